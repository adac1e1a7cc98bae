// Working styles along a column: its values are joined until the groups that are left really differ.
import { memoised } from "../../maps";
import { valueText } from "../../model/sentences";
import { type AttributeFact, MISSING } from "../attributes/facts";
import type { Corpus } from "../corpus/corpus";
import { FEWEST_IN_A_STYLE, LEAST_EVIDENCE, MOST_STYLES } from "./by-behaviour";
import { contrast, type MoveCounts, movesOf } from "./move-counts";

const MOST_VALUES = 24;

export type AttributeStyles = { fact: AttributeFact; groups: string[][]; evidence: number };

export function stylesByAttribute(
  { members }: Corpus,
  moveCounts: MoveCounts,
  fact: AttributeFact,
): AttributeStyles | undefined {
  // A count, such as that of medications, says what there was to do and not how someone works.
  if (fact.values.length > MOST_VALUES || (fact.type === "number" && fact.values.length > 2))
    return undefined;
  const codes = Array.from(members, (observation) => fact.codes[observation]);
  let groups = [...new Set(codes)]
    .filter((code) => code !== MISSING)
    .sort((a, b) => a - b)
    .map((code) => ({
      codes: [code],
      size: codes.filter((each) => each === code).length,
      moves: movesOf(moveCounts, (member) => Number(codes[member] === code)),
    }));
  type Group = (typeof groups)[number];
  const differenceFrom = memoised((a: Group) =>
    memoised((b: Group) => contrast(moveCounts, [a.moves, b.moves]).evidence),
  );

  while (groups.length > 1) {
    const couples = groups
      .flatMap((a, i) => groups.slice(i + 1).map((b) => ({ a, b, difference: differenceFrom(a)(b) })))
      .sort((x, y) => x.difference - y.difference || y.a.size + y.b.size - x.a.size - x.b.size);
    const widest = couples[couples.length - 1].difference;
    const joined = couples.find(
      ({ a, b, difference }) =>
        groups.length > MOST_STYLES ||
        difference < Math.max(2 * LEAST_EVIDENCE, widest / 4) ||
        Math.min(a.size, b.size) < FEWEST_IN_A_STYLE,
    );
    if (!joined) break;
    const { a, b } = joined;
    const both = {
      codes: [...a.codes, ...b.codes],
      size: a.size + b.size,
      moves: a.moves.map((n, move) => n + b.moves[move]),
    };
    groups = [...groups.filter((group) => group !== a && group !== b), both];
  }
  if (groups.length < 2) return undefined;
  const moves = groups.map((group) => group.moves);
  return {
    fact,
    evidence: contrast(moveCounts, moves).evidence,
    groups: groups
      .sort((a, b) => b.size - a.size)
      .map((group) => group.codes.sort((a, b) => a - b).map((code) => valueText(fact.values[code]))),
  };
}
