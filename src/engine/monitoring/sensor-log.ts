// Reads a real sensor log: a row for each change of state, or for each firing with or without its end.

import { DAY_MS } from "../calendar";
import type { Column } from "../log/cells/column";
import { MomentReader } from "../log/cells/moment";
import { describePlace, type SourceTable } from "../log/table/table";
import { Refusal } from "../refusal";
import { type Firings, unionOf } from "../simulation/sensing/firings";
import { SENSOR_LIMITS } from "../site/sensor";
import { addTo } from "../stats/summary";
import { compareText } from "../text";

export type DateOrder = "dmy" | "mdy";

export type SensorLog = {
  fileName: string;
  /** How the columns were understood, in a sentence. */
  reading: string;
  startMs: number;
  endMs: number;
  sources: { name: string; firings: Firings }[];
  setAside: { reason: string; rows: number; first: string }[];
  /** A date that could be read either way, if no other in the file settles it. */
  openDate?: string;
};

const ON = /^(on|open(ed)?|present|true|yes|1(\.0+)?|active|detected|motion|occupied|pressed|start)$/i;
const OFF = /^(off|closed?|absent|false|no|0(\.0+)?|inactive|clear(ed)?|no motion|vacant|released|stop)$/i;
const NAMES_A_SENSOR = /sensor|device|entity|^name$/i;
const NAMES_AN_END = /end|stop|off|until|^to$/i;
const NAMES_THE_TRUTH = /activity|task|label|annotation|duration/i;
const SAMPLED_ROWS = 500;
/** A firing of which only the start is known. */
const MOMENT_MS = 1000;

type Times = { name: string; columns: Column[]; text(row: number): string };

function shareOf(table: SourceTable, holds: (row: number) => boolean): number {
  const count = Math.min(SAMPLED_ROWS, table.rowCount);
  const rows = Array.from({ length: count }, (_, index) => Math.floor((index * table.rowCount) / count));
  return rows.filter(holds).length / count;
}

/** Each column of dates with times, and each column of dates that has its times in the next. */
function timesIn(table: SourceTable): Times[] {
  const reader = new MomentReader("dmy");
  const found: Times[] = [];
  table.columns.forEach((column, index) => {
    // "Date, start, end": a second time of day shares the date of the first.
    const shared =
      found.length === 1 && found[0].columns[1] === table.columns[index - 1]
        ? [[found[0].columns[0], column]]
        : [];
    const choices = [table.columns.slice(index, index + 2), [column], ...shared].map((columns) => ({
      name: columns.map(({ name }) => `“${name}”`).join(" with "),
      columns,
      text: (row: number) => columns.map((each) => each.text(row)).join(" "),
    }));
    const times = choices.find(
      ({ columns, text }) =>
        shareOf(
          table,
          (row) => /\d:\d/.test(columns[columns.length - 1].text(row)) && reader.read(text(row)) > 0,
        ) > 0.6,
    );
    if (times && !found.some(({ columns }) => columns.includes(column))) found.push(times);
  });
  return found;
}

function columnsOf(table: SourceTable): { start: Times; end?: Times; state?: Column; names: Column[] } {
  const file = table.sources[0].name;
  const [start, second] = timesIn(table);
  if (!start)
    throw new Refusal(
      `${file} has no column of dates with times, such as 2024-03-01 08:30:00. A sensor log needs one.`,
    );
  const rest = table.columns.filter(
    (column) => ![...start.columns, ...(second?.columns ?? [])].includes(column),
  );
  const stateShare = (column: Column) =>
    shareOf(table, (row) => ON.test(column.text(row)) || OFF.test(column.text(row)));
  const state = rest
    .filter((column) => !NAMES_A_SENSOR.test(column.name) || /state|status|value/i.test(column.name))
    .filter((column) => stateShare(column) > 0.3)
    .sort((a, b) => stateShare(b) - stateShare(a))[0];
  const end = second && (!state || NAMES_AN_END.test(second.name)) ? second : undefined;
  const candidates = rest
    .slice(0, state && !table.hasHeader ? rest.indexOf(state) : undefined)
    .filter((column) => column !== state && !NAMES_THE_TRUTH.test(column.name))
    .filter((column) => shareOf(table, (row) => column.text(row) !== "") > 0.9)
    .filter(
      (column) => column.coded().values.length <= Math.min(SENSOR_LIMITS.sensors, 10 + table.rowCount / 2),
    );
  const named = candidates.filter(
    ({ name }) => NAMES_A_SENSOR.test(name) || /room|place|location/i.test(name),
  );
  const names = named.some(({ name }) => NAMES_A_SENSOR.test(name)) ? named : candidates;
  if (names.length === 0)
    throw new Refusal(
      `${file} has no column that names the sensors, of which there may be ${SENSOR_LIMITS.sensors} at most.`,
    );
  return { start, end, state, names };
}

export function readSensorLog(table: SourceTable, order?: DateOrder): SensorLog {
  const fileName = table.sources[0].name;
  const { start, end, state, names } = columnsOf(table);
  const trial = new MomentReader("dmy");
  for (let row = 0; row < table.rowCount; row++) trial.read(start.text(row));
  const { dmy, mdy, open } = trial.examples;
  if (dmy && mdy)
    throw new Refusal(
      `${fileName} has the day first in “${dmy}” but the month first in “${mdy}”. Write all its dates one way.`,
    );
  const reader = new MomentReader(mdy ? "mdy" : dmy ? "dmy" : (order ?? "dmy"));

  const changes = new Map<string, { atMs: number; isOn: boolean; untilMs: number }[]>();
  const [counts, firsts] = [new Map<string, number>(), new Map<string, number>()];
  let [startMs, endMs] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let row = 0; row < table.rowCount; row++) {
    const atMs = reader.read(start.text(row));
    let untilMs = end ? reader.read(end.text(row)) : atMs;
    if (untilMs < atMs && end?.columns[0] === start.columns[0]) untilMs += DAY_MS;
    const word = state?.text(row) ?? "on";
    const reason = Number.isNaN(untilMs - atMs)
      ? "its time cannot be read"
      : untilMs < atMs
        ? "it ends before it starts"
        : !ON.test(word) && !OFF.test(word) && "its state is neither on nor off";
    if (reason) {
      addTo(counts, reason);
      if (!firsts.has(reason)) firsts.set(reason, row);
      continue;
    }
    const name = names.map((column) => column.text(row)).join(" ");
    if (!changes.has(name)) changes.set(name, []);
    changes.get(name)?.push({ atMs, untilMs, isOn: ON.test(word) });
    [startMs, endMs] = [Math.min(startMs, atMs), Math.max(endMs, untilMs + MOMENT_MS)];
  }
  if (changes.size === 0 || changes.size > SENSOR_LIMITS.sensors)
    throw new Refusal(
      `${fileName} seems to name ${changes.size} sensors. Save it with three columns: the time, the sensor, and ON or OFF.`,
    );

  const sources = [...changes].map(([name, rows]) => {
    const [starts, ends]: number[][] = [[], []];
    rows.sort((a, b) => a.atMs - b.atMs);
    rows.forEach(({ atMs, untilMs, isOn }, index) => {
      if (!isOn) return;
      const next = rows[index + 1];
      const offMs = !end && next && !next.isOn ? next.atMs : untilMs;
      starts.push(atMs);
      ends.push(offMs > atMs ? offMs : atMs + MOMENT_MS);
    });
    return { name, firings: unionOf(starts, ends) };
  });
  const parts = [
    `Times are from ${start.name}${end ? ` to ${end.name}` : ""}`,
    `sensors from ${names.map(({ name }) => `“${name}”`).join(" with ")}`,
    ...(state ? [`states from “${state.name}”`] : []),
  ];
  return {
    fileName,
    reading: `${parts.join(", ")}.`,
    startMs,
    endMs,
    sources: sources.sort((a, b) => compareText(a.name, b.name)),
    setAside: [...counts].map(([reason, rows]) => ({
      reason,
      rows,
      first: describePlace(table, firsts.get(reason) ?? 0),
    })),
    openDate: dmy || mdy ? undefined : open,
  };
}
