// A log's days in two halves: one to set the sensors from, and one to test them on.
import { DAY_MS, dayOf } from "../calendar";
import type { Firings } from "../firings";
import type { SensorLog } from "../log/sensors/sensor-log";
import { lengthOf, outside } from "../log/sensors/spans";
import { addTo, sum } from "../stats/summary";

/** `rates` are each sensor's firings a day, and `errors` their standard errors, from how much its days differ. */
export type Half = { days: number; firings: Firings[]; rates: number[]; errors: number[] };

function halfOf(log: SensorLog, all: Firings[], has: (day: number) => boolean): Half {
  const first = dayOf(log.startMs);
  const dates = Array.from({ length: dayOf(log.endMs) - first + 1 }, (_, i) => first + i)
    .filter(has)
    .map((day) => {
      const span = {
        startMs: Math.max(log.startMs, day * DAY_MS),
        endMs: Math.min(log.endMs, (day + 1) * DAY_MS),
      };
      return { day, recorded: sum(outside([span], log.gaps).map(lengthOf)) / DAY_MS };
    })
    .filter(({ recorded }) => recorded > 0);
  const days = Math.max(1, sum(dates.map(({ recorded }) => recorded)));
  const firings = all.map(({ onMs, offMs }) => {
    const isIn = (_: number, row: number) => has(dayOf(onMs[row]));
    return { onMs: onMs.filter(isIn), offMs: offMs.filter(isIn) };
  });
  const rates = firings.map(({ onMs }) => onMs.length / days);
  const errors = firings.map(({ onMs }, s) => {
    const counts = new Map<number, number>();
    for (const ms of onMs) addTo(counts, dayOf(ms));
    const squares = dates.map(({ day, recorded }) => ((counts.get(day) ?? 0) - rates[s] * recorded) ** 2);
    return Math.sqrt((sum(squares) * dates.length) / Math.max(1, dates.length - 1)) / days;
  });
  return { days, firings, rates, errors };
}

/** They take turns two days at a time, so that a habit of every other day falls equally in both. */
export function halvesOf(log: SensorLog, all: Firings[]): { fitted: Half; heldOut: Half } {
  const isFitted = (day: number) => (day - dayOf(log.startMs)) % 4 < 2;
  return { fitted: halfOf(log, all, isFitted), heldOut: halfOf(log, all, (day) => !isFitted(day)) };
}
