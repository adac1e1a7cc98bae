// The settings that a log shows directly, with no simulation: how long a sensor stays on, and how often it fires falsely.
import type { Firings } from "../firings";
import { FEWEST_TO_TIME, holdMsIn } from "../log/sensors/firing";
import { ALONE_MS } from "../log/sensors/signs";
import { SENSOR_LIMITS, type Sensor } from "../site/sensor";
import { sortedCopy, sortedQuantile } from "../stats/summary";
import type { Label } from "./spells";

const PASSING_MS = 10_000;
const LONGEST_CALL_MS = 180_000;

/** A log without ends shows a presence sensor's hold as the least time between two of its firings. */
function loggedHoldMs({ kind }: Sensor, firings: Firings): number | undefined {
  const { onMs } = firings;
  if (!["presence", "beam", "flush"].includes(kind) || onMs.length < FEWEST_TO_TIME) return undefined;
  const leastGapMs = () =>
    sortedQuantile(sortedCopy(onMs.subarray(1).map((ms, row) => ms - onMs[row])), 0.02);
  const ms =
    holdMsIn(firings, kind === "flush" ? 0.5 : 0.1) ??
    (kind === "presence" ? leastGapMs() - 1000 : undefined);
  return ms === undefined ? ms : Math.min(SENSOR_LIMITS.holdMs, 1000 * Math.max(0, Math.round(ms / 1000)));
}

/**
 * Undefined where the log does not show it. A room that is never just passed through has no firing as brief as its
 * sensor's hold, so one that is somewhat longer than the home's usual is taken to be the same.
 */
export function loggedHoldsMs(
  sensors: readonly Sensor[],
  firings: readonly Firings[],
): (number | undefined)[] {
  const holdsMs = sensors.map((sensor, s) => loggedHoldMs(sensor, firings[s]));
  const ofPresence = sortedCopy(
    holdsMs.flatMap((ms, s) => (sensors[s].kind === "presence" ? (ms ?? []) : [])),
  );
  const usualMs = ofPresence[Math.floor((ofPresence.length - 1) / 2)];
  return holdsMs.map((ms, s) => {
    if (sensors[s].kind !== "presence" || ms === undefined) return ms;
    // Where she does pass through, the briefest firings are all alike.
    const [least = 0, brief = Number.POSITIVE_INFINITY] = [0.01, 0.1].map((share) =>
      holdMsIn(firings[s], share),
    );
    return brief - least > PASSING_MS && ms > usualMs && ms < usualMs + LONGEST_CALL_MS ? usualMs : ms;
  });
}

/** For each sensor, its firings that came alone while she was seen in one other room, or at the front door, before and after. */
export function strayFirings(labels: readonly Label[], firings: readonly Firings[]): number[] {
  const all = firings
    .flatMap(({ onMs, offMs }, sensor) =>
      Array.from(onMs, (atMs, row) => ({ atMs, ms: offMs[row] - atMs, label: labels[sensor], sensor })),
    )
    .sort((a, b) => a.atMs - b.atMs);
  const strays = labels.map(() => 0);
  for (let i = 1; i + 1 < all.length; i++) {
    const [before, { atMs, ms, label, sensor }, after] = [all[i - 1], all[i], all[i + 1]];
    // A sensor that is still on cannot show her passing it.
    const sinceMs = before.atMs + (before.label.kind === "presence" ? before.ms : 0);
    const isAlone = atMs - sinceMs > ALONE_MS && after.atMs - atMs > Math.max(ALONE_MS, ms);
    const isElsewhere = before.label.room === after.label.room && before.label.room !== label.room;
    if (isAlone && isElsewhere && label.kind === "presence") strays[sensor]++;
  }
  return strays;
}
