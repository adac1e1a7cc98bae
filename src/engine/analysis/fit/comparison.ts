// Whole simulated observations against whole real ones.
import type { Input } from "../../model/input";
import { quoted } from "../../text";
import { counts, type Difference } from "./difference";
import { compareEssentialSteps } from "./essential-steps";
import { compareOrders, type Orders } from "./orders";
import { realOnes, simulatedOnes } from "./phrases";
import type { Sides } from "./sides";
import { type ComparedSizes, compareLengths, compareTimes } from "./sizes";
import { compareSteps, type Steps } from "./steps";
import { TimesDone } from "./times-done";

export type Comparison = {
  steps: Steps;
  essentialSteps: Difference | null;
  orders: Orders | null;
  /** In steps, and in milliseconds. */
  length: ComparedSizes;
  duration: ComparedSizes | null;
};

export function compare(sides: Sides, inputs: Input[]): Comparison {
  return {
    steps: compareSteps(sides, inputs),
    essentialSteps: compareEssentialSteps(sides),
    orders: compareOrders(sides),
    length: compareLengths(sides),
    duration: compareTimes(sides),
  };
}

export function differencesOf({ steps, essentialSteps, orders, length, duration }: Comparison): Difference[] {
  const others = [
    essentialSteps ?? undefined,
    orders?.overall,
    length.difference,
    duration?.difference,
  ].filter((each) => each !== undefined);
  return [...steps.differences, ...(orders?.differences ?? []), ...others];
}

/** Those that count, and after them the likeliest others, up to `fewest` in all. */
export function worthTelling(differences: Difference[], fewest: number): Difference[] {
  return differences.filter((each, place) => counts(each) || place < fewest);
}

/** A sentence for each task that the user added, deleted or merged. */
export function describeOwnChanges(sides: Sides): string[] {
  const { words, noun } = sides;
  const [real, simulated] = [sides.real, sides.simulated].map(
    ({ observations }) => new TimesDone(observations, words.names.length),
  );
  return sides.changes.map((change) => {
    const name = `“${words.names[change.task]}”`;
    const [did, does] = [real, simulated].map((done) => done.moreThan(0, change.task));
    if (change.kind === "merged")
      return `You merged ${quoted(change.absorbed)} into ${name}, so they count as one in the real ${noun}s too.`;
    if (change.kind === "deleted") return `You deleted ${name}, which ${realOnes(did, noun)} included.`;
    return did.count === 0
      ? `You added ${name}, which is not in the data; ${simulatedOnes(does, noun)} include it.`
      : `You added ${name} in another place: ${realOnes(did, noun)} included it, and ${simulatedOnes(does)} do.`;
  });
}
