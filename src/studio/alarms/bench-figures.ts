import type { BenchReport, LayoutResult, Tally } from "../../engine/analysis/alarms/bench";
import {
  type Catches,
  catchesOf,
  type Estimate,
  weeklyRate,
  withFallDeadline,
} from "../../engine/analysis/alarms/measures";
import type { Outcome } from "../../engine/analysis/alarms/score";
import { TRIAL_WEEKS } from "../../engine/analysis/alarms/trials";

/** A report, and the choices that it is read with. `result` is that of the fitted layout. */
export type Shown = {
  report: BenchReport;
  result: LayoutResult;
  sensitivity: number;
  fallDeadlineMs: number;
};

export type Figures = { falseAWeek: Estimate; catches(counts?: (outcome: Outcome) => boolean): Catches };

export const isFall = ({ kind }: Outcome): boolean => kind === "fall";

/** The deadline decides what is caught. Delays are those of every alarm, so that a short deadline cannot flatter them. */
export function figuresOf({ outcomes, falseAlarms }: Tally, fallDeadlineMs: number): Figures {
  return {
    falseAWeek: weeklyRate(
      falseAlarms.map(({ length }) => length),
      TRIAL_WEEKS,
    ),
    catches(counts = () => true) {
      const counted = outcomes.filter(counts);
      return { ...catchesOf(withFallDeadline(counted, fallDeadlineMs)), delayMs: catchesOf(counted).delayMs };
    },
  };
}
