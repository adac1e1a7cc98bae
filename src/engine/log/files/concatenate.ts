import { DAY_MS, MINUTE_MS } from "../../calendar";
import { groupBy } from "../../maps";
import { Interner } from "../interner";
import { checkTaskCount } from "../layout/reading";
import { type Log, wallTimeMs } from "../log";
import { spellingKey } from "../spelling";
import { firstRowsOf, joinedCodes } from "../table/joined-table";
import { columnKey } from "../table/table";

type Numbers = Uint16Array | Int16Array | Uint32Array | Float64Array;

/** Each observation's times, counted from the midnight before it began. */
function undated(log: Log): Log {
  const [startMs, endMs] = [log.startMs.slice(), log.endMs.slice()];
  for (let o = 0; o < log.observationNames.length; o++) {
    let zeroMs = Number.NaN;
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      const wallMs = wallTimeMs(log, step);
      if (Number.isNaN(zeroMs))
        zeroMs = Math.floor(wallMs / DAY_MS) * DAY_MS - log.startZoneMinutes[step] * MINUTE_MS;
      startMs[step] -= zeroMs;
      endMs[step] -= zeroMs;
    }
  }
  const none = new Int16Array(startMs.length);
  return { ...log, clock: "elapsed", startMs, endMs, startZoneMinutes: none, endZoneMinutes: none };
}

/** One log after another, with rows counted through from `firstRows`. If one has times but no dates, none keeps its dates. */
export function concatenate(given: Log[], firstRows: number[]): Log {
  const clocks = given.map(({ clock }) => clock);
  const clock = (["elapsed", "calendar"] as const).find((each) => clocks.includes(each)) ?? "none";
  const logs = given.map((log) => (clock === "elapsed" && log.clock === "calendar" ? undated(log) : log));
  const firstSteps = firstRowsOf(logs.map(({ tasks }) => ({ rowCount: tasks.length })));
  function joined<Values extends Numbers>(valuesOf: (log: Log, index: number) => Values): Values {
    const parts = logs.map(valuesOf);
    const whole = new (parts[0].constructor as new (length: number) => Values)(firstSteps[logs.length]);
    for (const [p, part] of parts.entries()) whole.set(part, firstSteps[p]);
    return whole;
  }
  const taskNames = new Interner();
  const tasks = joined((log) => {
    const codes = log.taskNames.map((name) => taskNames.code(name));
    return log.tasks.map((task) => codes[task]);
  });
  checkTaskCount(new Set(taskNames.values.map(spellingKey)).size, "Together the files hold");
  const named = groupBy(
    logs.flatMap(({ attributes }) => attributes),
    ({ name }) => columnKey(name),
  );
  return {
    observationNames: logs.flatMap(({ observationNames }) => observationNames),
    offsets: Uint32Array.from([
      0,
      ...logs.flatMap(({ offsets }, l) => Array.from(offsets.subarray(1), (step) => step + firstSteps[l])),
    ]),
    taskNames: taskNames.values,
    tasks,
    clock,
    startMs: joined((log) => log.startMs),
    endMs: joined((log) => log.endMs),
    startZoneMinutes: joined((log) => log.startZoneMinutes),
    endZoneMinutes: joined((log) => log.endZoneMinutes),
    firstRows: joined((log, l) => log.firstRows.map((row) => row + firstRows[l])),
    lastRows: joined((log, l) => log.lastRows.map((row) => row + firstRows[l])),
    totalMs: Float64Array.from(logs.flatMap(({ totalMs }) => [...totalMs])),
    attributes: [...named.values()].map((same) => ({
      name: same[0].name,
      ...joinedCodes(
        logs.map(({ attributes }) => attributes.find((each) => same.includes(each))),
        firstSteps,
      ),
    })),
  };
}
