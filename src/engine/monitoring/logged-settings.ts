// The settings that a log shows directly, with no simulation: how long a sensor stays on, and how often it fires falsely.
import type { Firings } from "../firings";
import { SENSOR_LIMITS, type Sensor } from "../site/sensor";
import { sortedCopy, sortedQuantile } from "../stats/summary";
import type { Label } from "./spells";

const FEWEST_FIRINGS = 20;
/** The briefest cause that the simulation has, and the length given to a firing whose end the log lacks. */
const MOMENT_MS = 1000;
/** Nobody gets to another room and back without setting something else off within this time. */
const ALONE_MS = 90_000;

/** The briefest firings are a moment's movement and the hold. A log without ends shows it as the least time between two. */
export function loggedHoldMs({ kind }: Sensor, { onMs, offMs }: Firings): number | undefined {
  if (!["presence", "beam", "flush"].includes(kind) || onMs.length < FEWEST_FIRINGS) return undefined;
  const lengths = sortedCopy(onMs.map((ms, row) => offMs[row] - ms));
  const hasEnds = lengths[0] !== MOMENT_MS || lengths[lengths.length - 1] > 2 * MOMENT_MS;
  if (!hasEnds && kind !== "presence") return undefined;
  const brief = hasEnds
    ? sortedQuantile(lengths, kind === "flush" ? 0.5 : 0.1)
    : sortedQuantile(sortedCopy(onMs.subarray(1).map((ms, row) => ms - onMs[row])), 0.02);
  return Math.min(SENSOR_LIMITS.holdMs, 1000 * Math.max(0, Math.round((brief - MOMENT_MS) / 1000)));
}

/** For each sensor, its firings that came alone while she was seen in one other room, or at the front door, before and after. */
export function strayFirings(labels: readonly Label[], firings: readonly Firings[]): number[] {
  const all = firings
    .flatMap(({ onMs }, sensor) => Array.from(onMs, (atMs) => ({ atMs, label: labels[sensor], sensor })))
    .sort((a, b) => a.atMs - b.atMs);
  const strays = labels.map(() => 0);
  for (let i = 1; i + 1 < all.length; i++) {
    const [before, { atMs, label, sensor }, after] = [all[i - 1], all[i], all[i + 1]];
    const isAlone = atMs - before.atMs > ALONE_MS && after.atMs - atMs > ALONE_MS;
    const isElsewhere = before.label.room === after.label.room && before.label.room !== label.room;
    if (isAlone && isElsewhere && label.kind === "presence") strays[sensor]++;
  }
  return strays;
}
