// Working styles with no column to go by: a mixture of chains, fitted by expectation-maximisation.
import { ln } from "../../stats/math";
import { indexOfLargest, sum } from "../../stats/summary";
import { chainOf } from "../corpus/chain";
import { type Corpus, sequenceOf, thinned } from "../corpus/corpus";
import { findPairs } from "../corpus/pairs";
import { belongingOf, contrast, type Habits, habitsOf, movesOf } from "./habits";

export const MOST_STYLES = 4;
const LEAST_SHARE = 0.08;
export const FEWEST_IN_A_STYLE = 5;
export const LEAST_EVIDENCE = 4;
const MOST_STEPS_SEARCHED = 20_000;
const STARTS = 8;
const ROUNDS = 20;

type Mixture = { belonging: number[][]; logShares: number[]; leanings: Float64Array[]; evidence: number };

/** Leaves out the closing task of each pair, which would count the same difference twice: gloves on, and gloves off. */
export function habitsIn(whole: Corpus): { corpus: Corpus; habits: Habits } {
  const corpus = thinned(whole, MOST_STEPS_SEARCHED);
  const echoes = findPairs(corpus, chainOf(corpus))
    .filter(({ isNamed }) => isNamed)
    .map(({ closes }) => closes);
  return { corpus, habits: habitsOf(corpus, echoes) };
}

/** The log's observations in each style, the largest style first. None if one chain explains them as well as several. */
export function stylesByBehaviour(whole: Corpus): number[][] {
  const { habits } = habitsIn(whole);
  let best: Mixture = { belonging: habits.made.map(() => [1]), logShares: [0], leanings: [], evidence: 0 };
  while (best.logShares.length < MOST_STYLES) {
    const [finer] = startsFrom(habits, best.belonging)
      .map((belonging) => fitted(habits, belonging))
      .filter(({ belonging, logShares }) =>
        logShares.every((_, style) => {
          const size = belonging.filter((chances) => indexOfLargest(chances) === style).length;
          return size >= Math.max(FEWEST_IN_A_STYLE, LEAST_SHARE * belonging.length);
        }),
      )
      .sort((a, b) => b.evidence - a.evidence);
    // A further style must add a good part of what the others gave: with enough data, any quirk is significant.
    if (!finer || finer.evidence < 1.25 * best.evidence + LEAST_EVIDENCE) break;
    best = finer;
  }
  if (best.logShares.length < 2) return [];

  const edge = whole.taskNames.length;
  const numbers = new Map(habits.moves.map(({ from, to }, move) => [from * (edge + 1) + to, move]));
  const known = new Set(habits.moves.map(({ to }) => to));
  const styles = best.logShares.map((): number[] => []);
  whole.members.forEach((observation, member) => {
    const path = [edge, ...sequenceOf(whole, member).filter((task) => known.has(task)), edge];
    const moves = Int32Array.from(
      path.slice(1).flatMap((to, i) => numbers.get(path[i] * (edge + 1) + to) ?? []),
    );
    const chances = belongingOf({ moves, counts: moves.map(() => 1) }, best.logShares, best.leanings);
    styles[indexOfLargest(chances)].push(observation);
  });
  return styles.map((style) => style.sort((a, b) => a - b)).sort((a, b) => b.length - a.length);
}

/** Starting points for EM. Each splits a style by a move that about half of it makes, the best-separated first. */
function startsFrom(habits: Habits, belonging: number[][]): number[][][] {
  const styleOf = belonging.map(indexOfLargest);
  const partings = belonging[0].flatMap((_, style) => {
    const makers = habits.moves.map(() => new Set<number>());
    habits.made.forEach(({ moves }, member) => {
      if (styleOf[member] === style) for (const move of moves) makers[move].add(member);
    });
    const size = styleOf.filter((each) => each === style).length;
    const whole = movesOf(habits, (member) => Number(styleOf[member] === style));
    return makers
      .filter((some) => Math.min(some.size, size - some.size) >= LEAST_SHARE * size)
      .sort((a, b) => Math.abs(2 * a.size - size) - Math.abs(2 * b.size - size))
      .slice(0, 4 * STARTS)
      .map((some) => {
        const theirs = movesOf(habits, (member) => Number(some.has(member)));
        const naming = -[some.size, size - some.size].reduce((total, n) => total + n * ln(n / size), 0);
        const { evidence } = contrast(habits, [theirs, whole.map((n, move) => n - theirs[move])]);
        return { style, some, promise: evidence - naming };
      });
  });
  return partings
    .sort((a, b) => b.promise - a.promise)
    .slice(0, STARTS)
    .map(({ style, some }) =>
      belonging.map((chances, member) => {
        const moved = chances[style] * (some.has(member) ? 0.9 : 0.1);
        return [...chances.with(style, chances[style] - moved), moved];
      }),
    );
}

/** The evidence is a variational lower bound, so it errs towards fewer styles. */
function fitted(habits: Habits, start: number[][]): Mixture {
  for (let round = 0, belonging = start; ; round++) {
    const styles = [...belonging[0].keys()];
    const logShares = styles.map((style) =>
      ln((sum(belonging.map((each) => each[style])) + 1) / (belonging.length + styles.length)),
    );
    const moves = styles.map((style) => movesOf(habits, (member) => belonging[member][style]));
    const { evidence, leanings } = contrast(habits, moves);
    if (round < ROUNDS) {
      belonging = habits.made.map((made) => belongingOf(made, logShares, leanings));
      continue;
    }
    const naming = sum(
      belonging.flatMap((chances) => chances.map((p, style) => (p > 0 ? p * (ln(p) - logShares[style]) : 0))),
    );
    const penalty = (styles.length - 1) * 0.5 * ln(belonging.length);
    return { belonging, logShares, leanings, evidence: evidence - naming - penalty };
  }
}
