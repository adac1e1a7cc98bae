// A log as sequences that can be acted out: its observations or, for a diary, its dates.
import { DAY_MS } from "../calendar";
import { withoutClockJumps } from "../log/clock-jumps";
import { type Log, timeMs } from "../log/log";
import { diaryFor } from "../mining/routine/diarists";
import type { Style } from "../model/mining-record";
import { isOfOccupations, type Occupation, occupationOf } from "../model/occupations";
import { isRefusal } from "../refusal";
import type { ObservedStep } from "../simulation/reenactment";
import type { RecordedPeriod } from "./days/measures";
import { datesOf, doingsIn } from "./days/real-days";

/** `occupation` is that of whoever was watched, where a column gives job titles. */
export type PlayableSequence = {
  name: string;
  length: number;
  occupation?: Occupation;
  steps(): ObservedStep[];
};

const MOST_TITLES = 200;

export function observationsIn(given: Log): PlayableSequence[] {
  const log = withoutClockJumps(given);
  const titles = log.attributes.find(
    ({ values }) => values.length <= MOST_TITLES && isOfOccupations(values.filter(Boolean)),
  );
  const occupations = titles?.values.map(occupationOf);
  return log.observationNames.map((name, observation) => {
    const first = log.offsets[observation];
    const length = log.offsets[observation + 1] - first;
    const steps = () =>
      Array.from({ length }, (_, step) => ({
        name: log.taskNames[log.tasks[first + step]],
        startMs: timeMs(log, first + step) - timeMs(log, first),
        // A step known only by its end is an instant there, and lasts until the next.
        endMs: Number.isNaN(log.startMs[first + step])
          ? Number.NaN
          : log.endMs[first + step] - timeMs(log, first),
      }));
    return { name, length, occupation: titles && occupations?.[titles.codes[first]], steps };
  });
}

/** From midnight. Where entries overlap, she is doing the one that began last. */
function stepsOfDate({ fromMs, toMs, doings }: RecordedPeriod): ObservedStep[] {
  const midnightMs = Math.floor(fromMs / DAY_MS) * DAY_MS;
  const within = (ms: number) => Math.max(fromMs, Math.min(toMs, ms));
  const edges = [...new Set(doings.flatMap(({ startMs, endMs }) => [within(startMs), within(endMs)]))];
  edges.sort((a, b) => a - b);
  const steps: ObservedStep[] = [];
  for (const [index, untilMs] of edges.slice(1).entries()) {
    const doing = doings.findLast(({ startMs, endMs }) => startMs <= edges[index] && untilMs <= endMs);
    const [last, startMs, endMs] = [steps.at(-1), edges[index] - midnightMs, untilMs - midnightMs];
    if (last && last.name === doing?.activity && last.endMs === startMs) last.endMs = endMs;
    else if (doing) steps.push({ name: doing.activity, startMs, endMs });
  }
  return steps;
}

export function datesIn(log: Log): PlayableSequence[] {
  return datesOf(doingsIn(log))
    .map((date) => ({ date, steps: stepsOfDate(date) }))
    .filter(({ steps }) => steps.length > 0)
    .map(({ date, steps }) => ({
      name: new Date(date.fromMs).toUTCString().slice(0, -13),
      length: steps.length,
      steps: () => steps,
    }));
}

/** The dates of whomever a routine of this style is of, without the rows of anyone else in the diary. None if she has no rows. */
export function datesBehind(style: Style | undefined, log: Log): PlayableSequence[] {
  try {
    return datesIn(log.whose ? diaryFor(log, style) : log);
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}
