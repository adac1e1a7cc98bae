import { episodesOf } from "../engine/analysis/as-log/traced-log";
import { MINUTE_MS } from "../engine/calendar";
import { isoLocal } from "../engine/log/format-time";
import { NOTHING_STATED } from "../engine/log/sensing";
import { senseFiles } from "../engine/log/sensors/sensed";
import { readTable } from "../engine/log/table/read-table";
import { firingsOf } from "../engine/simulation/sensing/firings";

export const tableOf = (contents, name = "log.csv") =>
  readTable({ name, bytes: typeof contents === "string" ? new TextEncoder().encode(contents) : contents });

export const sensedFrom = async (contents, sensing = {}) =>
  senseFiles([await tableOf(contents)], { ...NOTHING_STATED, ...sensing }).sensed;

/** A synthetic log of a run: the time, the sensor and its state, and nothing of what she did. */
export function loggedText({ resolved, trace }, sensors, isRecorded = () => true) {
  const rows = firingsOf(resolved, trace, sensors).flatMap(({ onMs, offMs }, s) =>
    Array.from(onMs).flatMap((ms, row) => [
      [ms, sensors[s].name, "ON"],
      [offMs[row], sensors[s].name, "OFF"],
    ]),
  );
  const lines = rows
    .filter(([ms]) => ms < trace.endMs && isRecorded(ms - trace.startMs))
    .sort((a, b) => a[0] - b[0])
    .map(([ms, name, state]) => `${isoLocal(ms)},${name},${state}`);
  return ["time,sensor,state", ...lines].join("\n");
}

/** When the first of the cast really did something. */
export function reallyDone({ resolved, trace }, name) {
  const { behaviours } = resolved.models[0].routine;
  return episodesOf(trace.agents[0], trace.endMs).filter(
    ({ behaviour }) => behaviours[behaviour].name === name,
  );
}

/** When a diary has any of the named activities. */
export const writtenIn = (log, ...names) =>
  [...log.tasks.keys()]
    .filter((step) => names.includes(log.taskNames[log.tasks[step]]))
    .map((step) => ({ startMs: log.startMs[step], endMs: log.endMs[step] }));

/** Three sensors in place of each presence sensor, which stay on only briefly and have numbers for names. */
export const crowded = (sensors) =>
  sensors
    .flatMap((each) =>
      each.kind === "presence"
        ? [0, 0.3, 0.5].map((missedShare) => ({
            ...each,
            id: `${each.id} ${missedShare}`,
            holdMs: 4000,
            missedShare,
          }))
        : each,
    )
    .map((each, s) => ({ ...each, name: `M${100 + s}` }));

/** A minute belongs to a span if its middle does. */
function minutesOf(spans) {
  const minutes = new Set();
  for (const { startMs, endMs } of spans)
    for (let minute = Math.ceil(startMs / MINUTE_MS - 0.5); (minute + 0.5) * MINUTE_MS < endMs; minute++)
      minutes.add(minute);
  return minutes;
}

/** F1 by the minute, for one activity or a list of them. */
export function agreement({ inferred }, activities, truth) {
  const [found, real] = [inferred.filter((bout) => [activities].flat().includes(bout.activity)), truth].map(
    minutesOf,
  );
  return (2 * [...found].filter((minute) => real.has(minute)).length) / (found.size + real.size);
}
