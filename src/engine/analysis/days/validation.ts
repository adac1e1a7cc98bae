// "Can I trust this routine?" Fitted on alternate dates of a diary, and tried on the rest.

import { dayOf, MINUTE_MS } from "../../calendar";
import { isInferred } from "../../log/inferred";
import { clockTickMs, type Log, wallTimeMs } from "../../log/log";
import { keepSteps } from "../../log/select";
import { corpusOf } from "../../mining/corpus/corpus";
import { mine } from "../../mining/mine";
import { diaryFor } from "../../mining/routine/diarists";
import { diaryOf } from "../../mining/routine/diary";
import { fitRoutine } from "../../mining/routine/fit-routine";
import { withWrittenEnds } from "../../mining/routine/written";
import { mergeMined } from "../../model/merge/merge-mined";
import type { Model } from "../../model/model";
import { Refusal } from "../../refusal";
import { counted, formatDuration, formatShare } from "../../text";
import type { FitVerdict } from "../fit/verdict";
import { type CurveTest, testCurves } from "./curve-tests";
import type { Home } from "./home";
import {
  type KsRow,
  ksRows,
  type RecordedPeriod,
  type TimeUse,
  testsPassed,
  timeUseDistance,
  timeUseOf,
} from "./measures";
import { datesOf, doingsIn, startingIn } from "./real-days";
import { DAYS_SIMULATED, simulatedDoings } from "./simulated-days";
import { type TotalRow, totalRows } from "./totals";

const DAYS_SHOWN = 14;
const FEWEST_DAYS = 4;
const FEWEST_TESTED = 5;

type Both<Of> = { real: Of; simulated: Of };

export type DayValidation = {
  verdict: FitVerdict;
  /** The diary was inferred from sensors, so agreeing with it says nothing of whether that was right. */
  isInferred?: boolean;
  /** `halves` if the routine was fitted again to the odd dates, and `as-is` if it does not come from this diary. */
  protocol: "halves" | "as-is";
  /** `covered` is the time that the totals are spread over, days away from home included. */
  days: { trained: number; tested: number; covered: number };
  /** `replay` is what the odd dates themselves score against the even ones. */
  timeUseDistance: { model: number; replay: number };
  tests: { model: number; replay: number; of: number; rows: KsRow[] };
  /** Of the whole diary as it is written, and of the model as it is. */
  totals: TotalRow[];
  curves: CurveTest[];
  /** Of the whole diary, and of the model as it is. */
  pictures: { days: Both<RecordedPeriod[]>; timeUse: Both<TimeUse> };
};

type SplitDiary = Record<"dates" | "odd" | "even", RecordedPeriod[]> & { oddLog: Log };

export function alternateDates(log: Log): SplitDiary {
  const dates = datesOf(doingsIn(log));
  const [odd, even] = [0, 1].map((parity) => dates.filter((_, i) => i % 2 === parity));
  const oddDays = new Set(odd.map(({ fromMs }) => dayOf(fromMs)));
  const oddLog = keepSteps(withWrittenEnds(log), (step) => oddDays.has(dayOf(wallTimeMs(log, step))));
  return { dates, odd, even, oddLog };
}

/** Without a `home`, the routine is lived in the one that a new project has. */
export function validateDays(model: Model, whole: Log, home?: Home): DayValidation {
  const style = model.mining?.settings.style;
  // Another diary, with no column for the person, is taken to be hers.
  const log = whole.whose ? diaryFor(whole, style) : whole;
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
    mining && isOwn
      ? mergeMined(model, mine(oddLog, { ...mining.settings, style: undefined }), mining.renamings).model
      : model;
  const yearOf = (of: Model) => simulatedDoings(of, { days: DAYS_SIMULATED, seed: 1, home }, log.taskNames);
  const year = yearOf(model);
  const [trial, simulated] = [tried === model ? year : yearOf(tried), year].map(datesOf);

  const distanceOf = (spans: RecordedPeriod[]) => timeUseDistance(timeUseOf(even), timeUseOf(spans));
  const [rows, replayed] = [trial, odd].map((spans) =>
    ksRows(startingIn(even), startingIn(spans), clockTickMs(log)),
  );
  const figures = {
    days: { trained: odd.length, tested: even.length, covered: diary.days.all },
    timeUseDistance: { model: distanceOf(trial), replay: distanceOf(odd) },
    tests: { model: testsPassed(rows), replay: testsPassed(replayed), of: 2 * rows.length, rows },
    totals: totalRows(diary, year, DAYS_SIMULATED, isOwn),
  };
  return {
    verdict: isInferred(log) ? asInferred(verdictOf(figures), whole.doubts) : verdictOf(figures),
    ...(isInferred(log) && { isInferred: true }),
    protocol: isOwn ? "halves" : "as-is",
    ...figures,
    curves: testCurves(fitRoutine(diary, mining?.settings.routine ?? { kinds: [] }).samples),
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

type Figures = Pick<DayValidation, "days" | "timeUseDistance" | "tests" | "totals">;

function verdictOf({ days, timeUseDistance: { model, replay }, tests, totals }: Figures): FitVerdict {
  const differs = `its use of the day differs from the diary's by ${formatShare(model)}, where two sets of the diary's own days differ by ${formatShare(replay)}`;
  if (model > 2 * replay + 0.05)
    return { level: "poor", sentence: `Not as a picture of this diary: ${differs}.` };
  const far = totals.filter(({ match }) => match === "far");
  if (far.length > 0)
    return { level: "poor", sentence: `Not as a picture of this diary: ${mismatchOf(far)}.` };
  const off = totals.filter(({ match }) => match === "off");
  if (days.tested < FEWEST_TESTED) {
    const sentence = `The days are too few to tell: the routine could be tested on only ${days.tested}.`;
    return { level: "too-few", sentence };
  }
  if (model > Math.max(1.25 * replay, replay + 0.02))
    return { level: "fair", sentence: `In part: ${differs}.` };
  if (off.length > 0) return { level: "fair", sentence: `In part: ${mismatchOf(off)}.` };
  return tests.model >= 0.75 * tests.replay
    ? { level: "good", sentence: `Yes, for this diary: ${differs}.` }
    : {
        level: "fair",
        sentence: `In part: it spends the day much as the diary does, but its start times or durations differ in ${tests.of - tests.model} of ${tests.of} tests.`,
      };
}

/** A routine can only be as good as the activities that it repeats, and nobody saw these. */
function asInferred({ level, sentence }: FitVerdict, doubts: readonly string[] = []): FitVerdict {
  const fit = sentence
    .replace(
      "Yes, for this diary:",
      doubts.length > 0 ? "It repeats the inferred days:" : "Yes, as far as the sensors show:",
    )
    .replace("In part:", doubts.length > 0 ? "Also," : "In part:")
    .replace("this diary", "the inferred days")
    .replace("the diary's own days", "those days")
    .replace("the diary's", "the inferred one")
    .replace("the diary has", "the sensors suggest")
    .replace("the diary does", "the inferred days do");
  const unseen = "Its activities are inferred from sensors, and nobody observed them.";
  return doubts.length > 0 && level !== "poor"
    ? { level: level === "good" ? "fair" : level, sentence: ["Not yet.", unseen, ...doubts, fit].join(" ") }
    : { level, sentence: [fit, unseen, ...doubts].join(" ") };
}

/** Tells of the activity that is out by the most minutes. */
function mismatchOf(rows: TotalRow[]): string {
  const outBy = ({ minutes }: TotalRow) => Math.abs(minutes.routine - minutes.diary);
  const { activity, times, minutes } = rows.reduce((worst, row) => (outBy(row) > outBy(worst) ? row : worst));
  const daily = (side: "diary" | "routine") =>
    `${Number(times[side].toPrecision(2))} times and ${formatDuration(minutes[side] * MINUTE_MS)}`;
  const others =
    rows.length > 1
      ? `, and ${counted(rows.length - 1, "other activity differs", "other activities differ")} too`
      : "";
  return `“${activity}” comes to ${daily("routine")} a day where the diary has ${daily("diary")}${others}`;
}
