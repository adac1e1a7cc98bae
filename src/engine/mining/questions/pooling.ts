// Which moves a question is put to: only those that it has a say in, from every list where the same choice arises.
import { groupBy } from "../../maps";
import { lnGamma } from "../../stats/math";
import { frequencies, sum } from "../../stats/summary";
import type { Choice } from "./choices";
import { branchOf, type Test } from "./features";
import type { Question, Routes } from "./routes";

/** An exit is left out of a question if it was taken this often, and about as readily whatever the answer. */
const INDIFFERENT = { moves: 5, errors: 2.5, ratio: 2 };
/** Another list faces the same choice if it has this many such moves, to exits that take this share of the first's. */
const SAME_CHOICE = { moves: 3, share: 0.8 };

/** The exits whose share depends on the test, or might. */
function exitsDecidedBy(test: Test, choices: readonly Choice[]): Set<number> {
  const passing = choices.filter(({ move }) => branchOf([test], move) === 0);
  const [passed, share] = [frequencies(passing.map(({ exit }) => exit)), passing.length / choices.length];
  const isIndifferent = ([exit, count]: [number, number]) => {
    const yes = passed.get(exit) ?? 0;
    const ratio = (yes / share + 1) / ((count - yes) / (1 - share) + 1);
    const variance = count * share * (1 - share) * (1 - count / choices.length);
    return (
      count >= INDIFFERENT.moves &&
      Math.abs(yes - count * share) < INDIFFERENT.errors * Math.sqrt(variance) &&
      Math.max(ratio, 1 / ratio) < INDIFFERENT.ratio
    );
  };
  const counts = [...frequencies(choices.map(({ exit }) => exit))];
  return new Set(counts.filter((each) => !isIndifferent(each)).map(([exit]) => exit));
}

/** The log of the chance of these exits under each answer, with Jeffreys's prior on the shares. */
function marginal(test: Test, choices: readonly Choice[], exitCount: number): number {
  const branches = [...groupBy(choices, ({ move }) => branchOf([test], move)).values()];
  return sum(
    branches.map((branch) => {
      const counts = [...frequencies(branch.map(({ exit }) => exit)).values()];
      const rising = sum(counts.map((count) => lnGamma(count + 0.5) - lnGamma(0.5)));
      return rising + lnGamma(exitCount / 2) - lnGamma(branch.length + exitCount / 2);
    }),
  );
}

/** A choice is narrow if so few exits take nearly all of it. */
const NARROW = { exits: 4, share: 0.93 };

export function isNarrow(choices: readonly Choice[]): boolean {
  const counts = [...frequencies(choices.map(({ exit }) => exit)).values()].sort((a, b) => b - a);
  return sum(counts.slice(0, NARROW.exits)) >= NARROW.share * choices.length;
}

export type Pool = Omit<Question, "tests"> & { choices: Choice[] };

function poolOf(host: number, choices: Choice[]): Pool {
  return { sources: [host], onward: new Map(choices.map(({ move, exit }) => [move.to, exit])), choices };
}

/**
 * `lists` holds the choices made from each list, and `host` is the one in which the test was found. A question about a
 * wide choice takes all of one list and nothing else: any part of it that was shared would mean nothing to a reader.
 */
export function poolFor(test: Test, host: number, lists: readonly Choice[][], routes: Routes): Pool {
  const exits = exitsDecidedBy(test, lists[host]);
  const own = lists[host].filter(({ exit }) => exits.has(exit));
  // A number of passes belongs to its own loop.
  if (test.feature.kind === "drawn" || !isNarrow(own)) return poolOf(host, lists[host]);
  const pool = poolOf(host, own);
  const [usual, beyond] = [frequencies(own.map(({ exit }) => exit)), routes.listsBeyond(exits)];
  const alone = marginal(test, own, exits.size);
  const joined: Choice[][] = [own];
  for (const [list, choices] of lists.entries()) {
    if (list === host || beyond.has(list) || !isNarrow(choices)) continue;
    const same = choices.filter(({ move, exit }) => pool.onward.get(move.to) === exit);
    const taken = new Set(same.map(({ exit }) => exit));
    const covered = sum([...taken].map((exit) => usual.get(exit) ?? 0));
    if (taken.size < 2 || same.length < SAME_CHOICE.moves || covered < SAME_CHOICE.share * own.length)
      continue;
    if (marginal(test, [...own, ...same], exits.size) < alone + marginal(test, same, exits.size)) continue;
    pool.sources.push(list);
    joined.push(same);
  }
  return { ...pool, choices: joined.flat().sort((a, b) => a.move.member - b.move.member) };
}
