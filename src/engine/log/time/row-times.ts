import { Refusal } from "../../refusal";
import { DAY_MS, HOUR_MS, type Log, MINUTE_MS } from "../log";
import type { StepsMapping, TimeUnit } from "../spec";
import type { Column } from "../table/column";
import type { Table } from "../table/table";
import { kindOfTexts, sampleOf } from "./cell-kind";
import { MomentReader } from "./moment";
import { type Dialect, findDialect } from "./time-column";

/** One time for each row of a table: NaN where there is none. */
export type Times = { ms: Float64Array; zoneMinutes: Int16Array };

/** What was decided about the way times are written, by the mapping or from the columns. */
export type TimeChoices = {
  dateOrder?: "dmy" | "mdy";
  /** Dates that nothing settles: one that could be either way, and any that contradict each other. */
  openDates?: { example: string; conflict?: [string, string] };
  timeUnit?: TimeUnit;
  durationUnit?: TimeUnit;
  shortTimes?: "h:mm" | "m:ss";
};

export type RowTimes = {
  clock: Log["clock"];
  start: Times;
  end: Times;
  choices: TimeChoices;
  notes: string[];
};

/** Rows grouped by observation: group `g` is `rows[offsets[g]]` up to `rows[offsets[g + 1]]`. */
export type Groups = { rows: Uint32Array; offsets: Uint32Array };

/** A time of day that falls back by more than this has passed midnight; by less, it is out of order. */
const NEXT_DAY_START_MS = 12 * HOUR_MS;
const NEXT_DAY_END_MS = 6 * HOUR_MS;
const YEAR_10000_MS = Date.UTC(10_000, 0);

export function readRowTimes(table: Table, mapping: StepsMapping, groups: Groups): RowTimes {
  const named = [mapping.start, mapping.end, mapping.date].join(" ");
  const stated =
    mapping.dateOrder ??
    (/dmy|dd\W?mm/i.test(named) ? "dmy" : /mdy|mm\W?dd\W?yy/i.test(named) ? "mdy" : undefined);
  const moments = new MomentReader(stated ?? "dmy");
  let times = readWith(moments, table, mapping, groups);
  const { dmy, mdy, open } = moments.examples;
  const proven = dmy && mdy ? undefined : dmy ? "dmy" : mdy ? "mdy" : undefined;
  if (mapping.dateOrder && proven && proven !== mapping.dateOrder) {
    throw new Refusal(
      `The date ${dmy ?? mdy} cannot have its ${proven === "dmy" ? "month" : "day"} first. Choose the other order.`,
    );
  }
  if (open && proven && proven !== (stated ?? "dmy"))
    times = readWith(new MomentReader(proven), table, mapping, groups);
  if (dmy || mdy || open) times.choices.dateOrder = proven ?? stated ?? "dmy";
  if (open && !proven && !stated) {
    times.choices.openDates = { example: open, conflict: dmy && mdy ? [dmy, mdy] : undefined };
  }
  if (dmy && mdy)
    times.notes.push(`The dates are written both ways: ${dmy} has its day first and ${mdy} its month.`);
  return times;
}

function readWith(moments: MomentReader, table: Table, mapping: StepsMapping, groups: Groups): RowTimes {
  const [start, end, date] = [mapping.start, mapping.end, mapping.date].map((name) =>
    name === undefined ? undefined : table.column(name),
  );
  const dialectOf = (...columns: (Column | undefined)[]): Dialect | undefined =>
    findDialect(
      columns.filter((column) => column !== undefined),
      mapping,
      moments,
    );
  const alike = start && end && kindOfTexts(sampleOf(start)) === kindOfTexts(sampleOf(end));
  const startDialect = alike ? dialectOf(start, end) : dialectOf(start);
  const endDialect = alike ? startDialect : dialectOf(end);
  const dialect = startDialect ?? endDialect;
  const times: RowTimes = {
    clock: !dialect ? "none" : dialect.counts === "calendar" ? "calendar" : "elapsed",
    start: readColumn(start, startDialect, moments, table.rowCount),
    end: readColumn(end, endDialect, moments, table.rowCount),
    choices: { timeUnit: dialect?.timeUnit, shortTimes: dialect?.shortTimes },
    notes: dialect?.note ? [dialect.note] : [],
  };

  if (
    startDialect &&
    endDialect &&
    (startDialect.counts === "calendar") !== (endDialect.counts === "calendar")
  ) {
    if (endDialect.counts !== "day") {
      throw new Refusal(
        `“${start?.name}” and “${end?.name}” do not count time in the same way. Choose a start and an end that match.`,
      );
    }
    endOnDayOfStart(times);
  } else if (dialect && dialect.counts !== "calendar") {
    const days = date && readDays(date, moments, table.rowCount);
    if (dialect.counts === "day" && passMidnights(times, groups, days)) {
      times.notes.push("Where the time of day falls back, it is taken to have passed midnight.");
    }
    if (days) addDays(times, days);
  }
  return times;
}

function readColumn(
  column: Column | undefined,
  dialect: Dialect | undefined,
  moments: MomentReader,
  rowCount: number,
): Times {
  const ms = new Float64Array(rowCount);
  const zoneMinutes = new Int16Array(rowCount);
  if (!column || !dialect) return { ms: ms.fill(Number.NaN), zoneMinutes };
  moments.zoneMinutes = 0;
  for (let row = 0; row < rowCount; row++) {
    const text = column.roughText(row);
    const wallMs = text === "" ? Number.NaN : dialect.read(text);
    // Nothing beyond the year 9999 can be written out again.
    ms[row] = Math.abs(wallMs) < YEAR_10000_MS ? wallMs - moments.zoneMinutes * MINUTE_MS : Number.NaN;
    if (moments.zoneMinutes !== 0) zoneMinutes[row] = moments.zoneMinutes;
  }
  return { ms, zoneMinutes };
}

/** People write a date once, on the first row that it applies to. */
function readDays(date: Column, moments: MomentReader, rowCount: number): Float64Array | undefined {
  const dialect = findDialect([date], { layout: "steps", task: [], observation: { columns: [] } }, moments);
  if (!dialect) return undefined;
  if (dialect.counts !== "calendar")
    throw new Refusal(`The column “${date.name}” does not hold dates. Choose another.`);
  const { ms, zoneMinutes } = readColumn(date, dialect, moments, rowCount);
  for (let row = 0; row < rowCount; row++) {
    const wallMs = ms[row] + zoneMinutes[row] * MINUTE_MS;
    ms[row] = row > 0 && date.roughText(row) === "" ? ms[row - 1] : Math.floor(wallMs / DAY_MS) * DAY_MS;
  }
  return ms;
}

function addDays(times: RowTimes, days: Float64Array): void {
  times.clock = "calendar";
  days.forEach((dayMs, row) => {
    times.start.ms[row] += dayMs;
    times.end.ms[row] += dayMs;
  });
}

function endOnDayOfStart({ start, end }: RowTimes): void {
  start.ms.forEach((startMs, row) => {
    const zoneMs = start.zoneMinutes[row] * MINUTE_MS;
    end.ms[row] += Math.floor((startMs + zoneMs) / DAY_MS) * DAY_MS - zoneMs;
    end.zoneMinutes[row] = start.zoneMinutes[row];
    if (end.ms[row] < startMs - NEXT_DAY_END_MS) end.ms[row] += DAY_MS;
  });
}

/** Where each row has its own date, only ends can pass midnight; a date for a whole session is its first. */
function passMidnights(
  { start, end }: RowTimes,
  { rows, offsets }: Groups,
  days: Float64Array | undefined,
): boolean {
  let passed = false;
  for (let g = 0; g + 1 < offsets.length; g++) {
    const group = rows.subarray(offsets[g], offsets[g + 1]);
    const oneDate = !days || group.every((row) => days[row] === days[group[0]]);
    let latestMs = Number.NaN;
    for (const row of group) {
      const firstMs = Number.isNaN(start.ms[row]) ? end.ms[row] : start.ms[row];
      const behindMs = latestMs - NEXT_DAY_START_MS - firstMs;
      const carriedMs = oneDate && behindMs > 0 ? Math.ceil(behindMs / DAY_MS) * DAY_MS : 0;
      const overnight = end.ms[row] < start.ms[row] - NEXT_DAY_END_MS;
      start.ms[row] += carriedMs;
      end.ms[row] += carriedMs + (overnight ? DAY_MS : 0);
      passed ||= overnight || carriedMs > 0;
      if (!Number.isNaN(firstMs)) latestMs = firstMs + carriedMs;
      if (end.ms[row] > latestMs) latestMs = end.ms[row];
    }
  }
  return passed;
}
