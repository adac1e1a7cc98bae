// Length and time: how many steps an observation has and how long it takes, real beside simulated.
import { type KsResult, ksBetween } from "../../stats/kolmogorov-smirnov";
import { ln } from "../../stats/math";
import { average, sortedCopy, sortedQuantile } from "../../stats/summary";
import { formatCount, formatDuration } from "../../text";
import {
  afterEdits,
  type Difference,
  FALSE_ALARMS,
  SEVERE_GAP,
  SMALLEST_MOVE,
  type Standing,
} from "./difference";
import { type Sides, type SimulatedSide, sequencesOf } from "./sides";

const PERCENTILES = Array.from({ length: 101 }, (_, i) => i / 100);
/** With many observations any difference is beyond chance, so it must also take in this share of them, and this ratio. */
const LARGE = { distance: 0.2, ratio: 1.2 };
const SMALLEST_RATIO_MOVED = 1.03;

type Summary = { mean: number; median: number; percentiles: number[] };

/** `ratio` is the real mean over the simulated one. */
export type ComparedSizes = {
  real: Summary;
  simulated: Summary;
  ratio: number | null;
  ks: KsResult;
  difference: Difference;
};

export function compareLengths(sides: Sides): ComparedSizes {
  const lengths = (side: Sides["real"]) => sequencesOf(side).map(({ length }) => length);
  const kept = (side: SimulatedSide) =>
    sequencesOf(side).map(
      (sequence) => Array.from(sequence).filter((task) => !sides.setAside.has(task)).length,
    );
  return compare(sides, "length", lengths, kept);
}

/** Null where the log has no times. */
export function compareTimes(sides: Sides): ComparedSizes | null {
  return sides.real.ms.length > 0
    ? compare(
        sides,
        "time",
        ({ ms }) => ms,
        ({ keptMs }) => keptMs,
      )
    : null;
}

/** "have 18 to 25 steps", "last 12 min to 20 min": the middle half. */
export function typicalText(about: "length" | "time", { percentiles }: Summary): string {
  const [low, high] = [25, 75].map((at) =>
    (about === "time" ? formatDuration : formatCount)(percentiles[at]),
  );
  const range = low === high ? low : `${low} to ${high}`;
  return about === "time" ? `last ${range}` : `have ${range} ${range === "1" ? "step" : "steps"}`;
}

/** `keptOf` leaves out the tasks that the user added or deleted, so that doing only that does not count as a move. */
function compare(
  sides: Sides,
  about: "length" | "time",
  sizesOf: (side: Sides["real"]) => number[],
  keptOf: (side: SimulatedSide) => number[],
): ComparedSizes {
  const [real, simulated, unedited] = [sides.real, sides.simulated, sides.unedited].map((side) =>
    sortedCopy(sizesOf(side)),
  );
  const [keptNow, keptBefore] = [sides.simulated, sides.unedited].map((side) => sortedCopy(keptOf(side)));
  const standingOf = (other: Float64Array): Standing => {
    const { distance, p } = ksBetween(real, other);
    if (distance < LARGE.distance || !isApart(real, other, LARGE.ratio)) return "small";
    if (p > FALSE_ALARMS) return "chance";
    // Steps that are right and timed wrongly still make a model that is good in part.
    return about === "length" && distance >= SEVERE_GAP ? "severe" : "clear";
  };
  const move = ksBetween(keptNow, keptBefore);
  const hasMoved =
    move.distance >= SMALLEST_MOVE && move.p < 0.001 && isApart(keptNow, keptBefore, SMALLEST_RATIO_MOVED);
  const ks = ksBetween(real, simulated);
  const opened = ks.distance - ksBetween(real, unedited).distance;
  const summaries = { real: summaryOf(real), simulated: summaryOf(simulated) };
  return {
    ...summaries,
    ratio: average(simulated) > 0 ? average(real) / average(simulated) : null,
    ks,
    difference: {
      about,
      tasks: [],
      sentence: `Real ${sides.noun}s typically ${typicalText(about, summaries.real)}; simulated ones ${typicalText(about, summaries.simulated)}.`,
      ...afterEdits(standingOf(unedited), hasMoved ? standingOf(simulated) : undefined, opened),
      lnP: ln(Math.max(ks.p, Number.MIN_VALUE)),
    },
  };
}

/** Whether a quartile of one is `ratio` times that of the other. */
function isApart(a: Float64Array, b: Float64Array, ratio: number): boolean {
  return [0.25, 0.5, 0.75].some((p) => {
    const [x, y] = [sortedQuantile(a, p), sortedQuantile(b, p)];
    return Math.max(x, y) > ratio * Math.min(x, y);
  });
}

function summaryOf(sorted: Float64Array): Summary {
  return {
    mean: average(sorted),
    median: sortedQuantile(sorted, 0.5),
    percentiles: PERCENTILES.map((p) => sorted[Math.round(p * (sorted.length - 1))]),
  };
}
