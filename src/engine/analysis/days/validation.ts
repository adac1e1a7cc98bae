// "Can I trust this routine?" Fitted on alternate dates of a diary, and tried on the rest.
import { type Log, wallTimeMs } from "../../log/log";
import { keepSteps } from "../../log/select";
import { corpusOf } from "../../mining/corpus";
import { mine } from "../../mining/mine";
import { diaryOf } from "../../mining/routine/diary";
import { fitRoutine } from "../../mining/routine/fit-routine";
import { mergeMined } from "../../model/merge/merge-mined";
import type { Model } from "../../model/model";
import { dayOf } from "../../model/routine/calendar";
import { Refusal } from "../../refusal";
import { counted, formatShare } from "../../text";
import type { Verdict } from "../fit/verdict";
import { type CurveTest, testCurves } from "./curve-tests";
import {
  type KsRow,
  ksRows,
  type Span,
  type TimeUse,
  testsPassed,
  timeUseDistance,
  timeUseOf,
} from "./measures";
import { datesOf, doingsIn, startingIn } from "./real-days";
import { simulatedDoings } from "./simulated-days";

const DAYS_SIMULATED = 364;
const DAYS_SHOWN = 14;
const FEWEST_DAYS = 4;
const FEWEST_TESTED = 5;

type Both<Of> = { real: Of; simulated: Of };

export type DayValidation = {
  verdict: Verdict;
  /** `halves` if the routine was fitted again to the odd dates, and `as-is` if it does not come from this diary. */
  protocol: "halves" | "as-is";
  days: { trained: number; tested: number };
  /** `replay` is what the odd dates themselves score against the even ones. */
  timeUseDistance: { model: number; replay: number };
  tests: { model: number; replay: number; of: number; rows: KsRow[] };
  curves: CurveTest[];
  /** Of the whole diary, and of the model as it is. */
  pictures: { days: Both<Span[]>; timeUse: Both<TimeUse> };
};

export function alternateDates(log: Log): { dates: Span[]; odd: Span[]; even: Span[]; oddLog: Log } {
  const dates = datesOf(doingsIn(log));
  const [odd, even] = [0, 1].map((parity) => dates.filter((_, i) => i % 2 === parity));
  const oddDays = new Set(odd.map(({ fromMs }) => dayOf(fromMs)));
  return { dates, odd, even, oddLog: keepSteps(log, (step) => oddDays.has(dayOf(wallTimeMs(log, step)))) };
}

export function validateDays(model: Model, log: Log): DayValidation {
  const diary = diaryOf(log);
  const { dates, odd, even, oddLog } = alternateDates(log);
  if (dates.length < FEWEST_DAYS) {
    throw new Refusal(
      `The diary has ${counted(dates.length, "day")}, too few to tell how good the routine is: it takes ${FEWEST_DAYS} to hold some back.`,
    );
  }
  const { mining } = model;
  const isOwn = mining?.training.fingerprint === corpusOf(log).fingerprint;
  const tried =
    mining && isOwn ? mergeMined(model, mine(oddLog, mining.settings), mining.renamings).model : model;
  const daysOf = (of: Model) => datesOf(simulatedDoings(of, DAYS_SIMULATED, 1, log.taskNames));
  const [trial, simulated] = [daysOf(tried), daysOf(model)];

  const distanceOf = (spans: Span[]) => timeUseDistance(timeUseOf(even), timeUseOf(spans));
  const [rows, replayed] = [trial, odd].map((spans) => ksRows(startingIn(even), startingIn(spans)));
  const figures = {
    days: { trained: odd.length, tested: even.length },
    timeUseDistance: { model: distanceOf(trial), replay: distanceOf(odd) },
    tests: { model: testsPassed(rows), replay: testsPassed(replayed), of: 2 * rows.length, rows },
  };
  return {
    verdict: verdictOf(figures),
    protocol: isOwn ? "halves" : "as-is",
    ...figures,
    curves: testCurves(fitRoutine(diary, mining?.settings.routine ?? { kinds: [] }).samples, diary.names),
    pictures: {
      days: {
        real: dates.slice(0, DAYS_SHOWN),
        simulated: simulated.slice(0, Math.min(DAYS_SHOWN, dates.length)),
      },
      timeUse: { real: timeUseOf(dates), simulated: timeUseOf(simulated) },
    },
  };
}

/** Without the pictures, which hold rows of the diary. */
export function dayFigures({ pictures: _, ...figures }: DayValidation): Omit<DayValidation, "pictures"> {
  return figures;
}

function verdictOf({
  days,
  timeUseDistance: { model, replay },
  tests,
}: Pick<DayValidation, "days" | "timeUseDistance" | "tests">): Verdict {
  const differs = `its use of the day differs from the diary's by ${formatShare(model)}, where two sets of the diary's own days differ by ${formatShare(replay)}`;
  if (model > 2 * replay + 0.05)
    return { level: "poor", sentence: `Not as a picture of this diary: ${differs}.` };
  if (days.tested < FEWEST_TESTED) {
    return {
      level: "too-few",
      sentence: `The days are too few to tell: the routine could be tested on only ${days.tested}.`,
    };
  }
  if (model > Math.max(1.25 * replay, replay + 0.02))
    return { level: "fair", sentence: `In part: ${differs}.` };
  return tests.model >= 0.75 * tests.replay
    ? { level: "good", sentence: `Yes, for this diary: ${differs}.` }
    : {
        level: "fair",
        sentence: `In part: it spends the day much as the diary does, but its start times or durations differ in ${tests.of - tests.model} of ${tests.of} tests.`,
      };
}
