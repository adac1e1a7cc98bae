// One stretch of firings, real or simulated, through the monitor.

import { DAY_MS, HOUR_MS, hourOf } from "../calendar";
import type { Firings } from "../firings";
import type { Monitor } from "../simulation/scenario/monitor";
import { eventsOf } from "../simulation/sensing/events";
import { sortedCopy, sortedQuantile } from "../stats/summary";
import { reasonFor } from "./alarm-text";
import { type LoggedPeriod, withGapsClosed } from "./closed-gaps";
import { type Alarm, alarmsAt, concernsIn, learn } from "./monitor";
import type { Label } from "./spells";
import { whereaboutsIn } from "./whereabouts";

/** The monitor learns from the first half of what was recorded, and watches the second. */
export function replay(labels: Label[], logged: Firings[], period: LoggedPeriod, monitor: Monitor) {
  const { firings, startMs, endMs, realMs } = withGapsClosed(logged, period);
  const days = (endMs - startMs) / DAY_MS;
  const middleMs = Math.round((startMs + endMs) / 2);
  const habits = learn(eventsOf(labels, firings, { startMs, endMs: middleMs }), labels, monitor);
  const concerns = concernsIn(eventsOf(labels, firings, { startMs: middleMs, endMs }), labels, habits);
  const { stillness } = whereaboutsIn(eventsOf(labels, firings, { startMs, endMs }), labels);
  const lengths = stillness.map(({ fromMs, toMs }) => toMs - fromMs);
  const silences = sortedCopy(lengths.length > 0 ? lengths : [0]);
  const hours = new Float64Array(24);
  let total = 0;
  for (const { onMs } of firings) {
    for (const atMs of onMs) hours[hourOf(atMs)]++;
    total += onMs.length;
  }
  return {
    firingsADay: firings.map(({ onMs }) => onMs.length / days),
    hours: hours.map((count) => count / Math.max(1, total)),
    longADay: silences.filter((ms) => ms > HOUR_MS).length / days,
    usualMs: sortedQuantile(silences, 0.5),
    longestMs: silences[silences.length - 1],
    alarms: alarmsAt(concerns, monitor.sensitivity).map(
      (alarm): Alarm => ({ ...alarm, atMs: realMs(alarm.atMs), cause: reasonFor(alarm) }),
    ),
  };
}
