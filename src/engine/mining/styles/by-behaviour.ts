// Working styles with no column to go by: a mixture of chains, fitted by expectation-maximisation.
import { ln } from "../../stats/math";
import { indexOfLargest, sum } from "../../stats/summary";
import { chainOf } from "../corpus/chain";
import { type Corpus, sequenceOf, thinned } from "../corpus/corpus";
import { findPairs } from "../corpus/pairs";
import { contrast, countMoves, type MoveCounts, membershipOf, movesOf } from "./move-counts";

export const MOST_STYLES = 4;
const LEAST_SHARE = 0.08;
export const FEWEST_IN_A_STYLE = 5;
export const LEAST_EVIDENCE = 4;
const MOST_STEPS_SEARCHED = 20_000;
const STARTS = 8;
const ROUNDS = 20;

type Mixture = { membership: number[][]; logShares: number[]; logChances: Float64Array[]; evidence: number };

/** Leaves out the closing task of each pair, which would count the same difference twice: gloves on, and gloves off. */
export function sampledMoveCounts(whole: Corpus): { corpus: Corpus; moveCounts: MoveCounts } {
  const corpus = thinned(whole, MOST_STEPS_SEARCHED);
  const echoes = findPairs(corpus, chainOf(corpus))
    .filter(({ isNamed }) => isNamed)
    .map(({ closes }) => closes);
  return { corpus, moveCounts: countMoves(corpus, echoes) };
}

/** The log's observations in each style, the largest style first. None if one chain explains them as well as several. */
export function stylesByBehaviour(whole: Corpus): number[][] {
  const { moveCounts } = sampledMoveCounts(whole);
  let best: Mixture = {
    membership: moveCounts.made.map(() => [1]),
    logShares: [0],
    logChances: [],
    evidence: 0,
  };
  while (best.logShares.length < MOST_STYLES) {
    const [finer] = startsFrom(moveCounts, best.membership)
      .map((membership) => fitted(moveCounts, membership))
      .filter(({ membership, logShares }) =>
        logShares.every((_, style) => {
          const size = membership.filter((chances) => indexOfLargest(chances) === style).length;
          return size >= Math.max(FEWEST_IN_A_STYLE, LEAST_SHARE * membership.length);
        }),
      )
      .sort((a, b) => b.evidence - a.evidence);
    // A further style must add a good part of what the others gave: with enough data, any quirk is significant.
    if (!finer || finer.evidence < 1.25 * best.evidence + LEAST_EVIDENCE) break;
    best = finer;
  }
  if (best.logShares.length < 2) return [];

  const edge = whole.taskNames.length;
  const numbers = new Map(moveCounts.moves.map(({ from, to }, move) => [from * (edge + 1) + to, move]));
  const known = new Set(moveCounts.moves.map(({ to }) => to));
  const styles = best.logShares.map((): number[] => []);
  whole.members.forEach((observation, member) => {
    const path = [edge, ...sequenceOf(whole, member).filter((task) => known.has(task)), edge];
    const moves = Int32Array.from(
      path.slice(1).flatMap((to, i) => numbers.get(path[i] * (edge + 1) + to) ?? []),
    );
    const chances = membershipOf({ moves, counts: moves.map(() => 1) }, best.logShares, best.logChances);
    styles[indexOfLargest(chances)].push(observation);
  });
  return styles.map((style) => style.sort((a, b) => a - b)).sort((a, b) => b.length - a.length);
}

/** Starting points for EM. Each splits a style by a move that about half of it makes, the best-separated first. */
function startsFrom(moveCounts: MoveCounts, membership: number[][]): number[][][] {
  const styleOf = membership.map(indexOfLargest);
  const splits = membership[0].flatMap((_, style) => {
    const makers = moveCounts.moves.map(() => new Set<number>());
    moveCounts.made.forEach(({ moves }, member) => {
      if (styleOf[member] === style) for (const move of moves) makers[move].add(member);
    });
    const size = styleOf.filter((each) => each === style).length;
    const whole = movesOf(moveCounts, (member) => Number(styleOf[member] === style));
    return makers
      .filter((some) => Math.min(some.size, size - some.size) >= LEAST_SHARE * size)
      .sort((a, b) => Math.abs(2 * a.size - size) - Math.abs(2 * b.size - size))
      .slice(0, 4 * STARTS)
      .map((some) => {
        const theirs = movesOf(moveCounts, (member) => Number(some.has(member)));
        const entropy = -[some.size, size - some.size].reduce((total, n) => total + n * ln(n / size), 0);
        const { evidence } = contrast(moveCounts, [theirs, whole.map((n, move) => n - theirs[move])]);
        return { style, some, score: evidence - entropy };
      });
  });
  return splits
    .sort((a, b) => b.score - a.score)
    .slice(0, STARTS)
    .map(({ style, some }) =>
      membership.map((chances, member) => {
        const moved = chances[style] * (some.has(member) ? 0.9 : 0.1);
        return [...chances.with(style, chances[style] - moved), moved];
      }),
    );
}

/** The evidence is a variational lower bound, so it errs towards fewer styles. */
function fitted(moveCounts: MoveCounts, start: number[][]): Mixture {
  for (let round = 0, membership = start; ; round++) {
    const styles = [...membership[0].keys()];
    const logShares = styles.map((style) =>
      ln((sum(membership.map((each) => each[style])) + 1) / (membership.length + styles.length)),
    );
    const moves = styles.map((style) => movesOf(moveCounts, (member) => membership[member][style]));
    const { evidence, logChances } = contrast(moveCounts, moves);
    if (round < ROUNDS) {
      membership = moveCounts.made.map((made) => membershipOf(made, logShares, logChances));
      continue;
    }
    const entropy = sum(
      membership.flatMap((chances) =>
        chances.map((p, style) => (p > 0 ? p * (ln(p) - logShares[style]) : 0)),
      ),
    );
    const penalty = (styles.length - 1) * 0.5 * ln(membership.length);
    return { membership, logShares, logChances, evidence: evidence - entropy - penalty };
  }
}
