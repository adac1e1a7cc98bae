import type { BenchReport, LayoutResult, Tally } from "../../../../engine/analysis/alarms/bench";
import {
  type Catches,
  catchesOf,
  type Estimate,
  weeklyRate,
} from "../../../../engine/analysis/alarms/measures";
import { judged, type Outcome } from "../../../../engine/analysis/alarms/score";
import { TRIAL_WEEKS } from "../../../../engine/analysis/alarms/trials";

/** A report, and the choices that it is read with. `result` is that of the fitted layout. */
export type Shown = {
  report: BenchReport;
  result: LayoutResult;
  sensitivity: number;
  fallDeadlineMs: number;
};

export type Figures = { falseAWeek: Estimate; catches(counts?: (outcome: Outcome) => boolean): Catches };

export const isFall = ({ kind }: Outcome): boolean => kind === "fall";

export function figuresOf({ outcomes, falseAlarms }: Tally, fallDeadlineMs: number): Figures {
  return {
    falseAWeek: weeklyRate(
      falseAlarms.map(({ length }) => length),
      TRIAL_WEEKS,
    ),
    catches: (counts = () => true) =>
      catchesOf(outcomes.filter(counts).map((outcome) => judged(outcome, fallDeadlineMs))),
  };
}
