// Observations that share the value of an input. A broken rule can leave the totals right and every group wrong.
import { groupBy } from "../../maps";
import type { Input, Value } from "../../model/input";
import { valueText } from "../../model/sentences";
import { frequencies, sortedCopy } from "../../stats/summary";
import { compareText } from "../../text";
import type { Observation } from "./sides";

/** `name` completes "Where …". */
export type Group = { name: string; has: (observation: Observation) => boolean };

const FEWEST_IN_A_GROUP = 5;
/** A number with more values than this is cut into quarters, and a choice keeps only its commonest. */
const MOST_VALUES = 12;

export function groupsBy({ id, name }: Input, real: Observation[]): Group[] {
  const values = real.flatMap(({ inputs }) => inputs.get(id) ?? []);
  const seen = [...frequencies(values)];
  const isAmount = seen.length > MOST_VALUES && values.every((value) => typeof value === "number");
  const parts = isAmount ? quarters(values.map(Number)) : commonest(seen);
  return parts
    .filter(({ size }) => size >= FEWEST_IN_A_GROUP && size < real.length)
    .map(({ text, holds }) => ({ name: `${name} is ${text}`, has: ({ inputs }) => holds(inputs.get(id)) }));
}

type Part = { text: string; size: number; holds: (value: Value | undefined) => boolean };

function commonest(seen: [Value, number][]): Part[] {
  return seen
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(String(a), String(b)))
    .slice(0, MOST_VALUES)
    .map(([value, size]) => ({ text: valueText(value), size, holds: (other) => other === value }));
}

function quarters(values: number[]): Part[] {
  const sorted = sortedCopy(values);
  const tops = [1, 2, 3, 4].map((quarter) => sorted[Math.ceil((quarter * sorted.length) / 4) - 1]);
  return [...groupBy(sorted, (value) => tops.find((top) => value <= top)).values()].map((members) => {
    const [low, high] = [members[0], members[members.length - 1]];
    return {
      text: low === high ? String(low) : `${low} to ${high}`,
      size: members.length,
      holds: (value) => typeof value === "number" && value >= low && value <= high,
    };
  });
}
