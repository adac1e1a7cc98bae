// Files of sensor events as a log of inferred activities, which is then cleaned and mined like any diary.
import { dayOf, HOUR_MS } from "../../calendar";
import { groupBy, memoised } from "../../maps";
import { countBelow } from "../../stats/summary";
import { isoDate } from "../format-time";
import { logFromObservations } from "../from-observations";
import { EVIDENCE_COLUMN, EVIDENCE_JOINER, ORIGIN_COLUMN, ORIGINS } from "../inferred";
import { Interner } from "../interner";
import type { Log, LogAttribute } from "../log";
import { type Bout, type Sensing, WATCHED, WATCHED_LABELS } from "../sensing";
import type { SourceTable } from "../table/table";
import { type ShownBout, withCorrections } from "./corrections";
import { doubtsAbout, hindranceOf } from "./doubts";
import { inferActivities } from "./infer";
import { type PlacedSensor, placeSensors } from "./placed";
import { calledAs, readSensorRows, recordedDays, type SensorLog, type SensorRows } from "./sensor-log";
import { type Sign, signsIn } from "./signs";
import { lasting, outside, type Span } from "./spans";

/** All that is shown of a sensor log, as plain data. */
export type Sensed = {
  log: SensorLog;
  namedBy: string[];
  /** One for each of the log's sources. */
  sensors: PlacedSensor[];
  /** Before any correction. */
  inferred: Bout[];
  /** The log's gaps, less those in which she was seen to go out and come back. */
  gaps: Span[];
  /** How many were recorded. */
  days: number;
  doubts: string[];
  /** Why no routine can be built. */
  hindrance?: string;
};

const keptFor = memoised((_: SourceTable) => new Map<string, { key: unknown[]; value: unknown }>());

/** A correction infers nothing again, and a change to the table of sensors reads no file again. */
function kept<Value>(table: SourceTable, stage: string, key: unknown[], work: () => Value): Value {
  const last = keptFor(table).get(stage);
  if (last?.key.length === key.length && last.key.every((part, i) => part === key[i]))
    return last.value as Value;
  const value = work();
  keptFor(table).set(stage, { key, value });
  return value;
}

function attributeOf(name: string, texts: string[]): LogAttribute {
  const interner = new Interner([""]);
  return { name, codes: Uint32Array.from(texts, (text) => interner.code(text)), values: interner.values };
}

function asLog(bouts: ShownBout[], signs: Sign[], { rowMs }: SensorRows): Log {
  const days = [...groupBy(bouts, ({ startMs }) => dayOf(startMs)).values()].map((own) => ({
    name: isoDate(own[0].startMs),
    steps: own.map(({ activity, startMs, endMs }) => ({ task: activity, startMs, endMs })),
  }));
  const signMs = Float64Array.from(signs, ({ startMs }) => startMs);
  const evidence = bouts.map(({ startMs, endMs }) => {
    const during = signs.slice(countBelow(signMs, startMs - 500), countBelow(signMs, endMs - 500));
    const kinds = new Set(during.map(({ kind }) => kind));
    return WATCHED.flatMap((kind) => (kinds.has(kind) ? WATCHED_LABELS[kind] : [])).join(EVIDENCE_JOINER);
  });
  // Each activity points to the rows of the files that are nearest to its ends.
  const rows = Uint32Array.from(rowMs.keys())
    .filter((row) => !Number.isNaN(rowMs[row]))
    .sort((a, b) => rowMs[a] - rowMs[b]);
  const times = Float64Array.from(rows, (row) => rowMs[row]);
  const rowAt = (ms: number) => rows[Math.max(0, countBelow(times, ms + 500) - 1)];
  return {
    ...logFromObservations(days, "calendar"),
    firstRows: Uint32Array.from(bouts, ({ startMs }) => rowAt(startMs)),
    lastRows: Uint32Array.from(bouts, ({ endMs }) => rowAt(endMs)),
    attributes: [
      attributeOf(
        ORIGIN_COLUMN,
        bouts.map(({ isCorrected }) => ORIGINS[isCorrected ? "corrected" : "inferred"]),
      ),
      attributeOf(EVIDENCE_COLUMN, evidence),
    ],
  };
}

export function sensorRowsOf(
  tables: SourceTable[],
  { dateOrder, namedBy, shiftHours, sensors = [] }: Partial<Sensing> = {},
): SensorRows {
  const key = [...tables, dateOrder, shiftHours, JSON.stringify(namedBy)];
  const rows = kept(tables[0], "rows", key, () => readSensorRows(tables, { dateOrder, namedBy, shiftHours }));
  const names = sensors.map(({ name }) => name);
  return kept(tables[0], "named", [rows, JSON.stringify(names)], () => ({
    ...rows,
    log: calledAs(rows.log, names),
  }));
}

export function senseFiles(
  tables: SourceTable[],
  sensing: Sensing,
): { sensed: Sensed; activities: Log; setAside: SensorRows["setAside"] } {
  const rows = sensorRowsOf(tables, sensing);
  const { log, namedBy, setAside } = rows;
  const { sensors, signs, inferred } = kept(
    tables[0],
    "inferred",
    [rows, JSON.stringify(sensing.sensors)],
    () => {
      const sensors = placeSensors(log, sensing.sensors);
      const signs = signsIn(log, sensors);
      return { sensors, signs, inferred: inferActivities(log, sensors, signs) };
    },
  );
  const bouts = withCorrections(inferred, sensing.corrections);
  const gaps = lasting(
    outside(
      log.gaps,
      inferred.filter(({ activity }) => activity === "Out"),
    ),
    HOUR_MS,
  );
  const days = recordedDays({ ...log, gaps });
  const sensed = {
    log,
    namedBy,
    sensors,
    inferred,
    gaps,
    days,
    doubts: doubtsAbout(days, sensors, signs, bouts),
    hindrance: hindranceOf(log.fileName, days, sensors, bouts),
  };
  return { sensed, activities: asLog(bouts, signs, rows), setAside };
}
