import { DAY_MS } from "../calendar";
import { type Firings, unionOf } from "../firings";
import type { SensorLog } from "../log/sensors/sensor-log";
import { outside } from "../log/sensors/spans";
import { Refusal } from "../refusal";
import type { Sensor } from "../site/sensor";
import { formatCount, formatDuration } from "../text";

const DAYS = { least: 4, most: 1100 };

/** A real log as the firings of a home's own sensors. `mapped` holds the sensor, if any, for each of its sources. */
export function asFitted(
  log: SensorLog,
  mapped: readonly (Sensor | undefined)[],
): { sensors: Sensor[]; firings: Firings[] } {
  const ms = log.endMs - log.startMs;
  if (ms < DAYS.least * DAY_MS || ms > DAYS.most * DAY_MS)
    throw new Refusal(
      `${log.fileName} covers ${formatDuration(ms)}. The monitor needs from ${DAYS.least} to ${formatCount(DAYS.most)} days: half to learn from, and half to watch.`,
    );
  const sensors = [...new Map(mapped.flatMap((sensor) => (sensor ? [[sensor.id, sensor]] : []))).values()];
  if (sensors.length === 0)
    throw new Refusal("Say which of the home’s sensors at least one name in the log stands for.");
  const firings = sensors.map(({ id }) => {
    const sources = log.sources.filter((_, index) => mapped[index]?.id === id);
    const all = (edge: keyof Firings) => sources.flatMap(({ firings }) => Array.from(firings[edge]));
    return unionOf(all("onMs"), all("offMs"));
  });
  return { sensors, firings };
}

/** Firings without those that begin while the log recorded nothing, so that simulated days have the same gaps. */
export function recordedOnly({ onMs, offMs }: Firings, { gaps }: SensorLog): Firings {
  if (gaps.length === 0) return { onMs, offMs };
  const starts = Array.from(onMs, (startMs, row) => ({ startMs, endMs: startMs + 1, row }));
  const rows = outside(starts, gaps).map(({ row }) => row);
  return {
    onMs: Float64Array.from(rows, (row) => onMs[row]),
    offMs: Float64Array.from(rows, (row) => offMs[row]),
  };
}
