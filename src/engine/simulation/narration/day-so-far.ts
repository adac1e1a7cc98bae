// A resident's day as it stands at one moment: what she has done, what she is doing, and what is pending.
import { DAY_MS, dayOf, isWeekend, MINUTE_MS } from "../../calendar";
import { type Behaviour, daysAhead, type Routine } from "../../model/routine";
import { rowAt } from "../trace/table";
import type { AgentTrack, Trace } from "../trace/trace";

/** A `row` of her behaviours. One that is under way has no `endMs`. */
type Begun = { row: number; startMs: number; endMs?: number };

/** A time of day at which her routine has a behaviour, by its index there, and she has not begun it. */
export type Awaited = {
  behaviour: number;
  opensMs: number;
  closesMs: number;
  state: "overdue" | "due" | "later";
};

export type DaySoFar = {
  /** Since midnight, latest first. */
  done: Begun[];
  doing?: Begun;
  /** What `doing` has broken off and she will go back to, latest first. */
  interrupted: Begun[];
  awaited: Awaited[];
};

/** What she does on fewer days than this is not expected of her. */
const USUALLY = 0.5;

/** The windows of a behaviour that open on these days, in order. */
function windowsOf(behaviour: Behaviour, days: number[]) {
  const slots = behaviour.trigger.kind === "scheduled" ? behaviour.trigger.slots : [];
  return days
    .flatMap((day) =>
      slots
        .filter(
          (slot) =>
            slot.days === "all" || (slot.days === "weekends") === isWeekend(day + daysAhead(behaviour, slot)),
        )
        .map(({ opensMinute, widthMinutes, probability }) => {
          const opensMs = day * DAY_MS + Math.round(opensMinute * MINUTE_MS);
          return { opensMs, closesMs: opensMs + Math.round(widthMinutes * MINUTE_MS), probability };
        }),
    )
    .sort((a, b) => a.opensMs - b.opensMs);
}

/** It never looks ahead in the run, so a dose that she is going to forget is due like any other, and then overdue. */
export function daySoFar(trace: Trace, { behaviours }: AgentTrack, routine: Routine, atMs: number): DaySoFar {
  const today = dayOf(atMs);
  const midnightMs = today * DAY_MS;
  const begun: Begun[] = [];
  for (let row = rowAt(behaviours.startMs, atMs); row >= 0; row--) {
    const [startMs, endMs] = [behaviours.startMs[row], behaviours.endMs[row]];
    begun.push({ row, startMs, ...(endMs <= atMs && { endMs }) });
    // Two days back is far enough for yesterday's windows, and for a long lie that began before them.
    if (startMs < midnightMs - 2 * DAY_MS) break;
  }

  const awaited = routine.behaviours.flatMap((each, behaviour) => {
    const windows = windowsOf(each, [today - 1, today]);
    const starts = begun.flatMap(({ row, startMs }) =>
      behaviours.behaviour[row] === behaviour ? startMs : [],
    );
    // One that she begins late still counts, until the next window opens.
    const unmet = windows.filter(({ opensMs, closesMs }) => {
      const untilMs = windows.find((next) => next.opensMs > closesMs)?.opensMs ?? Number.POSITIVE_INFINITY;
      return !starts.some((startMs) => opensMs <= startMs && startMs < untilMs);
    });
    return unmet.flatMap(({ opensMs, closesMs, probability }): Awaited[] => {
      const state = atMs < opensMs ? "later" : atMs <= closesMs ? "due" : "overdue";
      const isExpected = state === "overdue" ? probability === 1 : probability >= USUALLY;
      return isExpected && closesMs >= midnightMs && opensMs >= trace.startMs
        ? [{ behaviour, opensMs, closesMs, state }]
        : [];
    });
  });
  const [doing, ...interrupted] = begun.filter(({ endMs }) => endMs === undefined);
  return {
    done: begun.filter(({ endMs = midnightMs }) => endMs > midnightMs),
    doing,
    interrupted,
    awaited: awaited.sort((a, b) => a.opensMs - b.opensMs),
  };
}
