import { counted, formatDuration, formatShare } from "../../text";
import type { Prediction } from "./prediction";
import type { ComparedSamples } from "./resemblance";

export type FitVerdict = { level: "good" | "fair" | "poor" | "too-few"; sentence: string };

export type Distances = { model: number; chain: number; floor: number };

type Sizes = { length: ComparedSamples; duration: ComparedSamples | null };

const FEWEST_TESTED = 15;
/** Above this, two samples of the real thing have too little in common for a model to be held against either. */
const HIGHEST_FLOOR = 1 / 3;

export function verdictOf(
  { model, chain, floor }: Distances,
  { bitsPerStep: bits, replay }: Prediction,
  sizes: Sizes,
): FitVerdict {
  const slack = Math.max(0.015, 0.2 * floor);
  const tested = counted(replay.observations, "observation");
  if (model > chain + 2 * slack && model > floor + 2 * slack) {
    return {
      level: "poor",
      sentence: `Not as a picture of these data: ${formatShare(model)} of its sequences differ from the observed ones, against ${formatShare(chain)} for a plain chain of tasks.`,
    };
  }
  if (replay.observations < FEWEST_TESTED || floor > HIGHEST_FLOOR) {
    return {
      level: "too-few",
      sentence:
        floor > HIGHEST_FLOOR
          ? `The data are too few to tell: two sets of observations already differ in ${formatShare(floor)} of their sequences, and the model differs in ${formatShare(model)}.`
          : `The data are too few to tell: the model could be tested on only ${tested}.`,
    };
  }
  const gain = bits.chain - bits.model;
  if (model > floor + slack) {
    return {
      level: "fair",
      sentence: `In part: ${formatShare(model)} of its sequences differ from the observed ones, where chance alone would explain ${formatShare(floor)}.`,
    };
  }
  const misfit = misfitOf(sizes);
  if (misfit)
    return { level: "fair", sentence: `In part: its sequences match the observed ones, but ${misfit}.` };
  const beside =
    gain > bits.margin + 0.001
      ? ", and it foresees the next task better than a plain chain"
      : -gain > bits.margin + 0.001
        ? ", although a plain chain foresees the next task better"
        : "";
  return {
    level: "good",
    sentence: `Yes, for these data: its sequences are about as close to the observed ones as those are to each other${beside}.`,
  };
}

/** With many observations any difference is significant, so it must be large as well. */
function misfitOf({ length, duration }: Sizes): string | undefined {
  const isOff = ({ ks }: ComparedSamples) => ks.p < 0.01 && ks.distance > 0.2;
  const spread = ({ percentiles }: ComparedSamples["real"], format: (value: number) => string) =>
    `${format(percentiles[25])} to ${format(percentiles[75])}`;
  if (isOff(length)) {
    return `its observations typically have ${spread(length.simulated, String)} steps where the data have ${spread(length.real, String)}`;
  }
  if (duration && isOff(duration)) {
    return `its observations typically last ${spread(duration.simulated, formatDuration)} where the data have ${spread(duration.real, formatDuration)}`;
  }
  return undefined;
}
