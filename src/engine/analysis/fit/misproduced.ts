// The runs of three tasks that a model does too often, and too seldom.
import { BLANK, tripleOf } from "../../mining/triples";
import { type Sides, sequencesOf } from "./sides";
import { triplesIn } from "./tally";

const MOST_LISTED = 6;

/** Times in a hundred observations. A null task is the start if it comes first, and the end if last. */
export type Sequence = { tasks: (string | null)[]; real: number; simulated: number };

export function misproduced(sides: Sides): Record<"over" | "under", Sequence[]> {
  const [real, simulated] = [sides.real, sides.simulated].map((side) => {
    const { triples } = triplesIn(sequencesOf(side));
    return new Map([...triples].map(([key, count]) => [key, (100 * count) / side.observations.length]));
  });
  const sequences = [...new Set([...real.keys(), ...simulated.keys()])]
    .filter((key) => tripleOf(key)[1] !== BLANK)
    .map((key) => ({ key, excess: (simulated.get(key) ?? 0) - (real.get(key) ?? 0) }))
    .sort((a, b) => b.excess - a.excess || a.key - b.key);
  const listed = (some: typeof sequences) =>
    some.slice(0, MOST_LISTED).map(({ key }) => ({
      tasks: tripleOf(key).map((task) => sides.words.names[task] ?? null),
      real: real.get(key) ?? 0,
      simulated: simulated.get(key) ?? 0,
    }));
  return {
    over: listed(sequences.filter(({ excess }) => excess >= 0.5)),
    under: listed(sequences.filter(({ excess }) => excess <= -0.5).reverse()),
  };
}
