import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { Refusal } from "../../refusal";
import { sampleOf } from "../cells/cell-kind";
import { Column } from "../cells/column";
import { ANY_YEAR, MomentReader, splitClockRange } from "../cells/moment";
import type { StepsMapping } from "../spec";
import type { SourceTable } from "../table/table";
import { endOnDayOfStart, passMidnights, passNoons } from "./midnights";
import { forgetMistypedHours } from "./mistyped-hours";
import { findTimeFormat, isBareTime, kindOfTimes, type TimeFormat } from "./time-column";
import type { Groups, RowTimes, Times } from "./timed-rows";

const YEAR_10000_MS = Date.UTC(10_000, 0);

export function readRowTimes(table: SourceTable, mapping: StepsMapping, groups: Groups): RowTimes {
  const named = [mapping.start, mapping.end, mapping.date].join(" ");
  const stated =
    mapping.dateOrder ??
    (/dmy|dd\W?mm/i.test(named) ? "dmy" : /mdy|mm\W?dd\W?yy/i.test(named) ? "mdy" : undefined);
  const year = mapping.year ?? ANY_YEAR;
  const moments = new MomentReader(stated ?? "dmy", year);
  let times = readWith(moments, table, mapping, groups);
  const { dmy, mdy, open, yearless } = moments.examples;
  const proven = dmy && mdy ? undefined : dmy ? "dmy" : mdy ? "mdy" : undefined;
  if (mapping.dateOrder && proven && proven !== mapping.dateOrder) {
    throw new Refusal(
      `The date ${dmy ?? mdy} cannot have its ${proven === "dmy" ? "month" : "day"} first. Choose the other order.`,
    );
  }
  if (open && proven && proven !== (stated ?? "dmy"))
    times = readWith(new MomentReader(proven, year), table, mapping, groups);
  if (dmy || mdy || open) times.choices.dateOrder = proven ?? stated ?? "dmy";
  if (open && !proven && !stated) {
    times.choices.openDates = { example: open, conflict: dmy && mdy ? [dmy, mdy] : undefined };
  }
  if (open && proven && !stated)
    times.notes.push(`Dates are read with the ${dmy ? "day" : "month"} first, as ${dmy ?? mdy} shows.`);
  if (dmy && mdy)
    times.notes.push(`The dates are written both ways: ${dmy} has its day first and ${mdy} its month.`);
  // Only whole minutes can have been typed. What a machine stamped is believed.
  const isWhole = (unitMs: number) =>
    [times.start, times.end].every((side) => !side.ms.some((ms) => ms % unitMs));
  if (times.clock === "calendar" && isWhole(MINUTE_MS) && !isWhole(HOUR_MS))
    forgetMistypedHours(times, groups, Number.POSITIVE_INFINITY);
  times.choices.yearless = yearless;
  if (yearless && mapping.year === undefined) countFromFirstDay(times, yearless);
  return times;
}

/** An invented year would give false dates and weekdays. */
function countFromFirstDay(times: RowTimes, example: string): void {
  const sides = [times.start.ms, times.end.ms];
  const earliest = (least: number, ms: number) => (Number.isNaN(ms) ? least : Math.min(ms, least));
  const firstMs = Math.min(...sides.map((ms) => ms.reduce(earliest, Number.POSITIVE_INFINITY)));
  for (const ms of sides) ms.set(ms.map((each) => each - Math.floor(firstMs / DAY_MS) * DAY_MS));
  times.clock = "elapsed";
  times.notes.push(
    `Dates such as ${example} have no year, so days are counted from the first. Give the year to keep the dates.`,
  );
}

function readWith(
  moments: MomentReader,
  table: SourceTable,
  mapping: StepsMapping,
  groups: Groups,
): RowTimes {
  const [first, last, date, endDate] = [mapping.start, mapping.end, mapping.date, mapping.endDate].map(
    (name) => (name === undefined ? undefined : table.column(name)),
  );
  const [start, end] = (first && (last ?? first) === first && endsOfRanges(first)) || [first, last];
  const formatOf = (column?: Column) => column && findTimeFormat([column], mapping, moments);
  const alike = start && end && kindOfTimes(sampleOf(start)) === kindOfTimes(sampleOf(end));
  const startFormat = alike ? findTimeFormat([start, end], mapping, moments) : formatOf(start);
  const endFormat = alike ? startFormat : formatOf(end);
  const format = startFormat ?? endFormat;
  const times: RowTimes = {
    clock: !format ? "none" : format.counts === "calendar" ? "calendar" : "elapsed",
    start: readColumn(start, startFormat, moments, table.rowCount),
    end: readColumn(end, endFormat, moments, table.rowCount),
    choices: { timeUnit: format?.timeUnit, shortTimes: format?.shortTimes },
    notes: format?.note ? [format.note] : [],
    mistyped: new Set(),
  };

  const isDated = ({ counts }: TimeFormat) => counts === "calendar";
  if (startFormat && endFormat && isDated(startFormat) !== isDated(endFormat)) {
    if (endFormat.counts !== "day") {
      throw new Refusal(
        `“${start?.name}” and “${end?.name}” do not count time in the same way. Choose a start and an end that match.`,
      );
    }
    endOnDayOfStart(times);
  } else if (format && format.counts !== "calendar") {
    const days = date && readDays(date, moments, table.rowCount);
    const endDays = days && endDate && readDays(endDate, moments, table.rowCount);
    // With a date for each time, nothing is left to infer from the order of the rows.
    if (endDays) return addDays(times, days, endDays);
    if (format.counts === "day") forgetMistypedHours(times, groups, format.mayOmitPm ? DAY_MS / 2 : DAY_MS);
    if (format.mayOmitPm && passNoons(times, groups, days)) {
      times.notes.push(
        "Times with no AM or PM are taken to follow on from those around them, as 1:02 does from 12:58.",
      );
    } else if (format.counts === "day" && passMidnights(times, groups, days)) {
      times.notes.push("Where the time of day falls back, it is taken to have passed midnight.");
    }
    if (days) addDays(times, days, days);
  }
  return times;
}

/** A column of cells such as "07:00-07:30", as a start and an end. */
function endsOfRanges(column: Column): [Column, Column] | undefined {
  if (!sampleOf(column).some(splitClockRange)) return undefined;
  const [start, end] = [new Column(column.name), new Column(column.name)];
  for (let row = 0; row < column.length; row++) {
    const [from, to] = splitClockRange(column.text(row)) ?? [column.text(row), ""];
    start.push(from);
    end.push(to);
  }
  return [start, end];
}

function readColumn(
  column: Column | undefined,
  format: TimeFormat | undefined,
  moments: MomentReader,
  rowCount: number,
): Times {
  const ms = new Float64Array(rowCount);
  const zoneMinutes = new Int16Array(rowCount);
  if (!column || !format) return { ms: ms.fill(Number.NaN), zoneMinutes };
  const isBare = format.mayOmitPm ? new Uint8Array(rowCount) : undefined;
  moments.restart();
  for (let row = 0; row < rowCount; row++) {
    const text = column.roughText(row);
    const wallMs = text === "" ? Number.NaN : format.read(text);
    // Nothing beyond the year 9999 can be written out again.
    ms[row] = Math.abs(wallMs) < YEAR_10000_MS ? wallMs - moments.zoneMinutes * MINUTE_MS : Number.NaN;
    if (moments.zoneMinutes !== 0) zoneMinutes[row] = moments.zoneMinutes;
    if (isBare && isBareTime(text, wallMs)) isBare[row] = 1;
  }
  return { ms, zoneMinutes, isBare };
}

/** People write a date once, on the first row that it applies to. */
function readDays(date: Column, moments: MomentReader, rowCount: number): Float64Array | undefined {
  const format = findTimeFormat([date], { layout: "steps", task: [], observation: { columns: [] } }, moments);
  if (!format) return undefined;
  if (format.counts !== "calendar")
    throw new Refusal(`The column “${date.name}” does not hold dates. Choose another.`);
  const { ms, zoneMinutes } = readColumn(date, format, moments, rowCount);
  for (let row = 0; row < rowCount; row++) {
    const wallMs = ms[row] + zoneMinutes[row] * MINUTE_MS;
    ms[row] = row > 0 && date.roughText(row) === "" ? ms[row - 1] : Math.floor(wallMs / DAY_MS) * DAY_MS;
  }
  return ms;
}

function addDays(times: RowTimes, days: Float64Array, endDays: Float64Array): RowTimes {
  times.clock = "calendar";
  days.forEach((dayMs, row) => {
    times.start.ms[row] += dayMs;
    times.end.ms[row] += endDays[row];
  });
  return times;
}
