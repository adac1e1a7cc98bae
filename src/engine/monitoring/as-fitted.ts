import { DAY_MS } from "../calendar";
import { Refusal } from "../refusal";
import { type Firings, unionOf } from "../simulation/sensing/firings";
import type { Sensor } from "../site/sensor";
import { formatCount, formatDuration } from "../text";
import type { SensorLog } from "./sensor-log";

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
