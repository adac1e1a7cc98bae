// Reads a real sensor log: a row for each change of state, or for each firing with or without its end.

import { DAY_MS, HOUR_MS } from "../../calendar";
import { type Firings, unionOf } from "../../firings";
import { appendTo, getOrInsert } from "../../maps";
import { Refusal } from "../../refusal";
import { compareText, listed } from "../../text";
import { MomentReader } from "../cells/moment";
import { readNumber } from "../cells/number";
import type { RowsByReason } from "../cells/rows-by-reason";
import { LIMITS } from "../limits";
import type { Sensing } from "../sensing";
import { joinedTable } from "../table/joined-table";
import { describePlace, type SourceTable } from "../table/table";
import { checkOneHome, columnsOf, OFF, ON, type SensorColumns } from "./columns";
import { knownNames, nameless } from "./nameless";
import type { Span } from "./spans";

export type DateOrder = "dmy" | "mdy";

export type LoggedSource = {
  /** Without any part that may be a person's name. */
  name: string;
  /** As the log has it, where that differs. It must never be saved in a project. */
  written?: string;
  firings: Firings;
  /** The name without a room that the file gives beside it, or a prefix that says nothing. */
  shortName: string;
  /** What the file says of its kind and its room, if anything. */
  kindText: string;
  roomText: string;
  /** It reports OPEN and CLOSE. */
  opens: boolean;
  /** It reports watts, and is on while they are above what an appliance draws at rest. */
  isMeter: boolean;
};

export type SensorLog = Span & {
  fileName: string;
  /** How the columns were understood, in a sentence. */
  reading: string;
  sources: LoggedSource[];
  /** When nothing at all was recorded, for longer than a night or a day out. */
  gaps: Span[];
  setAside: { reason: string; rows: number; first: string }[];
  /** A date that could be read either way, if no other in the file settles it. */
  openDate?: string;
  /** Its times are written in UTC, which may not be the home's clock. */
  isUtc: boolean;
};

/** A log, and what became of each row of its files, counted through them all. */
export type SensorRows = { log: SensorLog; setAside: RowsByReason; rowMs: Float64Array; namedBy: string[] };

/** A firing of which only the start is known. */
export const MOMENT_MS = 1000;
export const LONGEST_SILENCE_MS = 18 * HOUR_MS;
const MEASURES_POWER = /(?<![a-z])(power|watts?)(?![a-z])/i;
/** Home Assistant puts this before every sensor's name. */
const ENTITY_DOMAIN = /^(binary_)?sensor\.(?=.)/;
const STANDBY_WATTS = 30;
const IN_UTC = /\d(z| ?utc|\+00:?00)$|^1\d{9}/i;
const NO_STATE = "has a state that is neither on nor off";

type Change = { row: number; atMs: number; untilMs: number; isOn: boolean; hasEnd: boolean };
type Gathered = Omit<LoggedSource, "firings"> & { changes: Change[]; readings: number };
type File = SensorColumns & { table: SourceTable };

function orderIn(files: File[], fileName: string): { order?: DateOrder; openDate?: string } {
  const trial = new MomentReader("dmy");
  for (const { table, start } of files)
    for (let row = 0; row < table.rowCount; row++) trial.read(start.text(row));
  const { dmy, mdy, open } = trial.examples;
  if (dmy && mdy)
    throw new Refusal(
      `${fileName} has the day first in “${dmy}” but the month first in “${mdy}”. Write all its dates one way.`,
    );
  return mdy || dmy ? { order: mdy ? "mdy" : "dmy" } : { openDate: open };
}

function firingsFrom(changes: Change[], isMeter: boolean): Firings {
  const [starts, ends]: number[][] = [[], []];
  // Files that overlap hold some rows twice, and a meter reports all the while that it is on.
  const isRepeat = (change: Change, before: Change | undefined) =>
    !change.hasEnd && change.isOn === before?.isOn && (isMeter || change.atMs === before.atMs);
  const rows = changes
    .sort((a, b) => a.atMs - b.atMs)
    .filter((change, i) => !isRepeat(change, changes[i - 1]));
  rows.forEach(({ atMs, untilMs, isOn, hasEnd }, index) => {
    if (!isOn) return;
    const next = rows[index + 1];
    const offMs = !hasEnd && next && !next.isOn ? next.atMs : untilMs;
    starts.push(atMs);
    ends.push(offMs > atMs ? offMs : atMs + MOMENT_MS);
  });
  return unionOf(starts, ends);
}

function gapsAmong(gathered: Gathered[]): Span & { gaps: Span[] } {
  const times = Float64Array.from(
    gathered.flatMap(({ changes }) =>
      changes.flatMap(({ atMs, untilMs, hasEnd }) => (hasEnd ? [atMs, untilMs] : atMs)),
    ),
  ).sort();
  const gaps: Span[] = [];
  for (let i = 1; i < times.length; i++)
    if (times[i] - times[i - 1] > LONGEST_SILENCE_MS)
      gaps.push({ startMs: times[i - 1] + MOMENT_MS, endMs: times[i] });
  return { startMs: times[0], endMs: times[times.length - 1] + MOMENT_MS, gaps };
}

function readingOf({ start, end, names, state }: SensorColumns): string {
  const parts = [
    `Times are from ${start.name}${end ? ` to ${end.name}` : ""}`,
    `sensors from ${names.map(({ name }) => `“${name}”`).join(" with ")}`,
    ...(state ? [`states from “${state.name}”`] : []),
  ];
  return `${parts.join(", ")}.`;
}

export function readSensorRows(
  tables: SourceTable[],
  { dateOrder, namedBy, shiftHours = 0 }: Partial<Sensing> = {},
): SensorRows {
  const whole = joinedTable(tables);
  const fileName =
    tables.length > 2
      ? `${tables[0].source.name} and the other files`
      : listed(tables.map(({ source }) => source.name));
  for (const table of tables) checkOneHome(table);
  const files = tables.map((table) => ({ table, ...columnsOf(table, namedBy) }));
  const { order = dateOrder, openDate } = orderIn(files, fileName);
  const reader = new MomentReader(order ?? "dmy");

  const shiftMs = Math.round(shiftHours * HOUR_MS);
  const byName = new Map<string, Gathered>();
  const setAside: RowsByReason = new Map();
  const rowMs = new Float64Array(whole.rowCount);
  let through = 0;
  for (const { table, start, end, state, names, kind, room } of files) {
    const own =
      names.length > 1 && !(kind && names.includes(kind)) ? names.filter((each) => each !== room) : names;
    const coded = state?.coded();
    const words = coded && {
      ...coded,
      values: coded.values.map((text) => text.normalize("NFKC").replace(/\.$/, "")),
    };
    for (let row = 0; row < table.rowCount; row++, through++) {
      const atMs = reader.read(start.text(row)) + shiftMs;
      let untilMs = end ? reader.read(end.text(row)) + shiftMs : atMs;
      if (untilMs < atMs && end?.columns[0] === start.columns[0]) untilMs += DAY_MS;
      rowMs[through] = atMs;
      if (!(untilMs >= atMs)) {
        appendTo(
          setAside,
          untilMs < atMs ? "ends before it starts" : "has a time that cannot be read",
          through,
        );
        continue;
      }
      const name = names.map((column) => column.text(row)).join(" ");
      const source = getOrInsert(byName, name, () => ({
        name,
        shortName: own.map((column) => column.text(row).replace(ENTITY_DOMAIN, "")).join(" "),
        kindText: kind?.text(row) ?? "",
        roomText: room?.text(row) ?? "",
        opens: false,
        isMeter: MEASURES_POWER.test(name),
        changes: [],
        readings: 0,
      }));
      const written = words?.values[words.codes[row]] ?? "on";
      const watts = source.isMeter ? readNumber(written, ".") : Number.NaN;
      const word = Number.isNaN(watts) ? written : watts > STANDBY_WATTS ? "on" : "off";
      const isOn = ON.test(word);
      if (isOn || OFF.test(word)) source.changes.push({ row: through, atMs, untilMs, isOn, hasEnd: !!end });
      else appendTo(setAside, NO_STATE, through);
      if (!isOn && /^-?[\d.,]+$/.test(word) && !OFF.test(word)) source.readings++;
      source.opens ||= isOn && /^open/i.test(word);
    }
  }
  // A meter that happens to read 0 or 1 is still no switch.
  const isSwitch = ({ changes, readings }: Gathered) => changes.length > 4 * readings;
  for (const { changes } of [...byName.values()].filter((source) => !isSwitch(source)))
    for (const { row } of changes) appendTo(setAside, NO_STATE, row);
  setAside.get(NO_STATE)?.sort((a, b) => a - b);
  const switches = [...byName.values()].filter(isSwitch).sort((a, b) => compareText(a.name, b.name));
  if (switches.length === 0 || switches.length > LIMITS.sensors)
    throw new Refusal(
      `${fileName} seems to name ${switches.length} sensors that go on and off. Save it with three columns: the time, the sensor, and ON or OFF.`,
    );

  const gathered = nameless(switches);
  const isShared = (shortName: string) => gathered.filter((each) => each.shortName === shortName).length > 1;
  const log = {
    fileName,
    reading: readingOf(files[0]),
    ...gapsAmong(gathered),
    sources: gathered.map(({ changes, readings: _, ...source }) => ({
      ...source,
      shortName: isShared(source.shortName) ? source.name : source.shortName,
      firings: firingsFrom(changes, source.isMeter),
    })),
    setAside: [...setAside].map(([reason, rows]) => ({
      reason,
      rows: rows.length,
      first: describePlace(whole, rows[0]),
    })),
    openDate,
    isUtc: IN_UTC.test(files[0].start.columns[0].text(0)),
  };
  return { log, setAside, rowMs, namedBy: files[0].names.map(({ name }) => name) };
}

export const readSensorLog = (table: SourceTable, dateOrder?: DateOrder): SensorLog =>
  readSensorRows([table], { dateOrder }).log;

/** With its sources called as a project that has these `names` calls them. */
export function calledAs(log: SensorLog, names: readonly string[]): SensorLog {
  const known = knownNames(log.sources, names);
  if (log.sources.every(({ name }, index) => name === known[index])) return log;
  const sources = log.sources.map((source, index) =>
    source.name === known[index]
      ? source
      : {
          ...source,
          name: known[index],
          shortName: known[index].length < source.shortName.length ? known[index] : source.shortName,
          written: source.written ?? source.name,
        },
  );
  return { ...log, sources };
}

/** With those of the `names` that it lacks, as sensors that never fired. */
export function withSilent(log: SensorLog, names: readonly string[]): SensorLog {
  const silent = names
    .filter((name) => !log.sources.some((source) => source.name === name))
    .map((name) => ({
      name,
      shortName: name,
      firings: unionOf([], []),
      kindText: "",
      roomText: "",
      opens: false,
      isMeter: false,
    }));
  return { ...log, sources: [...log.sources, ...silent] };
}

/** How long it covers, less its gaps. */
export function recordedDays({ startMs, endMs, gaps }: SensorLog): number {
  return gaps.reduce((ms, gap) => ms - (gap.endMs - gap.startMs), endMs - startMs) / DAY_MS;
}
