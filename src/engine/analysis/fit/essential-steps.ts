// How many observations leave out any step that all the real ones did. Small faults in many tasks add up to a large one here.
import type { Share } from "../../stats/fisher";
import { indexOfLargest } from "../../stats/summary";
import { capitalised } from "../../text";
import { type Difference, weighExcess } from "./difference";
import { realOnes, simulatedOnes } from "./phrases";
import { type Sides, sequencesOf } from "./sides";
import { TimesDone } from "./times-done";

/** Null where fewer than two steps were done by all, or there is no other observation to hold one to. */
export function compareEssentialSteps(sides: Sides): Difference | null {
  const { words, noun, setAside } = sides;
  const real = new TimesDone(sides.real.observations, words.names.length);
  const missedBy = (observations: number) =>
    [...words.names.keys()].filter(
      (task) => !setAside.has(task) && real.moreThan(0, task).count === real.observations - observations,
    );
  const essential = missedBy(0);
  if (essential.length < 2 || real.observations < 2) return null;
  const missingAny = (side: Sides["real"], tasks: number[]): Share => {
    const missing = sequencesOf(side).filter((sequence) => {
      const done = new Set(Array.from(sequence));
      return tasks.some((task) => !done.has(task));
    });
    return { count: missing.length, outOf: side.observations.length };
  };
  const shares = {
    // A real observation is held to the others, as if it had been left out of the data.
    real: missingAny(sides.real, missedBy(1)),
    simulated: missingAny(sides.simulated, essential),
    unedited: missingAny(sides.unedited, essential),
  };
  const simulated = new TimesDone(sides.simulated.observations, words.names.length);
  const worst =
    words.names[essential[indexOfLargest(essential.map((task) => -simulated.moreThan(0, task).count))]];
  const isKept = shares.simulated.count === 0;
  const steps = `${isKept ? "any" : "some"} of the ${essential.length} steps`;
  const example = isKept ? "" : `, most often “${worst}”`;

  return {
    about: "essential steps",
    tasks: isKept ? [] : [worst],
    sentence: `${capitalised(simulatedOnes(shares.simulated, noun))} leave out ${steps} that every real one had${example}.`,
    yardstick: isKept
      ? undefined
      : `For comparison, ${realOnes(shares.real, noun)} left out a step that all the others had.`,
    ...weighExcess(shares),
  };
}
