import { DAY_MS, HOUR_MS, MINUTE_MS, WEEK_MS } from "../../calendar";
import { Refusal } from "../../refusal";
import { type CellKind, kindOfTexts, sampleOf } from "../cells/cell-kind";
import type { Column } from "../cells/column";
import { namesDate, unitNamed } from "../cells/column-names";
import { dayStartMs, type MomentReader, readClock, SPREADSHEET_DAY_ZERO, TIMECODE } from "../cells/moment";
import { findDecimalMark, readAmountOfTime, readNumber } from "../cells/number";
import type { NumberTime, StepsMapping, TimeUnit } from "../spec";

const YEAR_MS = 365.25 * DAY_MS;

export const UNIT_MS: Record<TimeUnit, number> = {
  milliseconds: 1,
  seconds: 1000,
  minutes: MINUTE_MS,
  hours: HOUR_MS,
  days: DAY_MS,
  weeks: WEEK_MS,
  months: YEAR_MS / 12,
  years: YEAR_MS,
  "spreadsheet days": DAY_MS,
};

const SLIPPED_COLON = /^([01]?\d|2[0-3]) ?[;.,:'" ]? ?([0-5]\d)$/;

/** How some columns write their times. A start and an end that are alike share one, chosen from both. */
export type TimeFormat = {
  /** A "day" is a time of day, which may pass midnight. */
  counts: "calendar" | "day" | "elapsed";
  /** No hour is 0 or past 12, and some say neither AM nor PM. */
  mayOmitPm?: boolean;
  read(text: string): number;
  /** The choices that were made and that a mapping can overrule. */
  timeUnit?: NumberTime;
  shortTimes?: "h:mm" | "m:ss";
  /** How a form that could mean something else was taken. */
  note?: string;
};

/** Amounts such as "9.25 s" count as numbers. */
export function kindOfTimes(texts: string[]): CellKind {
  const kind = kindOfTexts(texts);
  if (kind !== "text") return kind;
  return kindOfTexts(texts.map((text) => (Number.isNaN(readAmountOfTime(text)) ? text : "0")));
}

/** Undefined when the columns are empty. */
export function findTimeFormat(
  columns: Column[],
  mapping: StepsMapping,
  moments: MomentReader,
): TimeFormat | undefined {
  const texts = columns.flatMap(sampleOf);
  if (texts.length === 0) return undefined;
  const names = columns.map((column) => column.name).join(" ");
  const kind = kindOfTimes(texts);
  const compact =
    kind === "number" &&
    !mapping.timeUnit &&
    texts.every((text) => /^\d{8}(\d{4}|\d{6})?$/.test(text) && !Number.isNaN(moments.read(text)));
  if (kind === "moment" || kind === "date" || compact)
    return { counts: "calendar", read: (text) => moments.read(text) };
  if (kind === "clock") return clockFormat(texts, names, mapping);
  if (kind === "number") return numberFormat(texts, names, mapping);
  const example = texts.find((text) => kindOfTexts([text]) === "text") ?? texts[0];
  throw new Refusal(
    `The column “${columns[0].name}” does not hold times that Understudy can read: it has “${example}”. Choose another column, or write them like 2024-04-23 08:30:00.`,
  );
}

function clockFormat(texts: string[], names: string, mapping: StepsMapping): TimeFormat {
  const short = texts.filter((text) => /^\d+:\d\d$/.test(text));
  const firstParts = texts.map((text) => Number.parseInt(text, 10));
  const allShort = short.length === texts.length;
  const likeAStopwatch =
    /(?<!h:?)mm?:ss|elapsed|video|relative/i.test(names) ||
    firstParts.some((part) => part > 24) ||
    (firstParts[0] === 0 && Math.max(...firstParts) < 20 && !mapping.date);
  // A stopwatch drops its hours while they are zero, and a clock sometimes drops its seconds.
  const mixedStopwatch =
    texts.some((text) => /^\d+:\d\d[.,]/.test(text)) || short.some((text) => Number.parseInt(text, 10) > 24);
  const shortTimes =
    mapping.shortTimes ??
    ((allShort ? likeAStopwatch && !/hh?:mm/i.test(names) : mixedStopwatch) ? "m:ss" : "h:mm");
  /** Among times with a colon, 8;22, 8.22 and 822 are slips of the hand, and a spreadsheet makes 8.10 into 8.1 and 8.00 into 8. */
  const slipped = (text: string): number =>
    readClock(
      text
        .trim()
        .replace(/^(\d\d?[.,][0-5])$/, "$&0")
        .replace(/^(?:[1-9]|1\d|2[0-3])$/, "$&.00")
        .replace(SLIPPED_COLON, "$1:$2"),
      shortTimes,
    );
  // In a cell that is formatted as a time, 8.1 is shown as that many days.
  const beyond = texts.map((text) => readClock(text, shortTimes)).filter((ms) => ms > DAY_MS);
  const areSlips =
    beyond.length <= texts.length / 5 &&
    beyond.every((ms) => ms > 2 * DAY_MS && slipped(`${ms / DAY_MS}`) >= 0);
  function read(text: string): number {
    const ms = readClock(text, shortTimes);
    if (ms > DAY_MS && areSlips) return slipped(`${ms / DAY_MS}`);
    return Number.isNaN(ms) ? slipped(text) : ms;
  }
  const hasFrames = texts.some((text) => TIMECODE.test(text));
  const elapsed =
    hasFrames ||
    shortTimes === "m:ss" ||
    /elapsed|video|relative/i.test(names) ||
    texts.some((text) => read(text) > DAY_MS);
  return {
    counts: elapsed && !mapping.date ? "elapsed" : "day",
    mayOmitPm: !elapsed && mayOmitPm(texts, read),
    read,
    shortTimes: short.length > 0 ? shortTimes : undefined,
    note: allShort
      ? `Times such as ${short[0]} are read as ${shortTimes === "h:mm" ? "hours and minutes" : "minutes and seconds"}.`
      : hasFrames
        ? `Times such as ${texts.at(-1)} are read to the second, without their frames.`
        : undefined,
  };
}

/** Whether a time could be in either half of the day: it is from 1:00 to 12:59, and has no AM or PM. */
export const isBareTime = (text: string, ms: number): boolean =>
  ms >= HOUR_MS && ms < 13 * HOUR_MS && !/\p{L}/u.test(text);

function mayOmitPm(texts: string[], read: (text: string) => number): boolean {
  const unmarked = texts.filter((text) => !/\p{L}/u.test(text) && !Number.isNaN(read(text)));
  return unmarked.length > 0 && unmarked.every((text) => isBareTime(text, read(text)));
}

function numberFormat(texts: string[], names: string, mapping: StepsMapping): TimeFormat {
  const stated = mapping.timeUnit ?? unitNamed(names);
  if (mapping.timeUnit === "times of day" || (!stated && areTimesOfDay(texts, mapping.date !== undefined))) {
    const dotted = texts.some((text) => /[.,]/.test(text));
    function read(text: string): number {
      const digits = Math.round(readNumber(text, ",") * (dotted ? 100 : 1));
      if (digits % 100 < 60 && digits >= 0 && digits <= 2400)
        return Math.floor(digits / 100) * HOUR_MS + (digits % 100) * MINUTE_MS;
      return readClock(text, "h:mm");
    }
    // A spreadsheet drops the last zero of 8.10.
    const short = dotted ? texts.find((text) => /[.,][1-5]$/.test(text)) : undefined;
    const example = short ? `, so ${short} is ${short.replace(/[.,]/, ":")}0` : "";
    return {
      counts: "day",
      timeUnit: "times of day",
      mayOmitPm: (dotted || !texts.some((text) => text.startsWith("0"))) && mayOmitPm(texts, read),
      read,
      note: `Times such as ${texts.find(({ length }) => length > 3) ?? texts[0]} are read as hours and minutes${example}.`,
    };
  }
  const { mark, open } = findDecimalMark(texts);
  const numbers = texts
    .map((text) => readNumber(text, mark))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const middle = numbers[numbers.length >> 1];
  const timeUnit = mapping.timeUnit ?? unitOfNumbers(numbers, texts, names);
  if (timeUnit === "years" && middle > 1000) return calendarYears(mark, texts[0]);
  // Micro- and nanoseconds since 1970 are too large to be anything else.
  const finer = timeUnit !== "milliseconds" || middle < 1e14 ? 1 : middle < 1e17 ? 1e3 : 1e6;
  const scale = UNIT_MS[timeUnit] / finer;
  const days = timeUnit === "spreadsheet days";
  const isSince1970 = scale < DAY_MS && middle * scale > 3e11;
  const counts = days ? (middle < 1 ? "day" : "calendar") : isSince1970 ? "calendar" : "elapsed";
  const origin = days && counts === "calendar" ? SPREADSHEET_DAY_ZERO : 0;
  // A serial written with a few decimals is only good to about a second.
  const grain = days && !texts.some((text) => /[.,]\d{9}/.test(text)) ? 1000 : 1;
  const meaning = days
    ? "spreadsheet dates and times"
    : counts === "calendar"
      ? `${timeUnit} since 1970, in UTC`
      : timeUnit;
  return {
    counts,
    timeUnit,
    read(text) {
      const number = readNumber(text, mark);
      if (Number.isNaN(number)) return counts === "elapsed" ? readAmountOfTime(text) : number;
      return origin + Math.round((number * scale) / grain) * grain;
    },
    note: open
      ? `Times such as ${open} are read as ${readNumber(open, mark)} ${timeUnit}.`
      : stated === timeUnit || numbers.length === 0
        ? undefined
        : `Times such as ${texts.at(-1)} are read as ${meaning}.`,
  };
}

/** By the heading, or else by their size. `numbers` are sorted. */
function unitOfNumbers(numbers: number[], texts: string[], names: string): TimeUnit {
  const [named, least, most] = [unitNamed(names), numbers[0], numbers[numbers.length - 1]];
  const maySerial = least > 25_569 && most < 60_000;
  if (named) return named === "days" && maySerial ? "spreadsheet days" : named;
  const manyDecimals = texts.some((text) => /[.,]\d{5}/.test(text));
  if ((maySerial && (manyDecimals || namesDate(names))) || (manyDecimals && most < 1))
    return "spreadsheet days";
  if (least >= 1900 && most <= 2100 && numbers.every(Number.isInteger)) return "years";
  return numbers[numbers.length >> 1] > 1e11 ? "milliseconds" : "seconds";
}

function calendarYears(mark: "." | ",", example: string): TimeFormat {
  return {
    counts: "calendar",
    timeUnit: "years",
    read(text) {
      const year = readNumber(text, mark);
      return dayStartMs(Math.floor(year), 1, 1) + Math.round((year % 1) * 365) * DAY_MS;
    },
    note: `Times such as ${example} are read as years, each from 1 January.`,
  };
}

/**
 * 0830, 830 or 8.30, which a spreadsheet shortens to 8.3. Without a date or a leading zero it takes many minutes, none
 * of them over 59, and the fewer they are the more it takes waking hours.
 */
export function areTimesOfDay(all: string[], isBesideDate: boolean): boolean {
  const texts = all.filter((text) => kindOfTexts([text]) === "number");
  const isRunTogether = texts.every((text) => /^([01]?\d|2[0-3])[0-5]\d$/.test(text));
  const isDotted =
    texts.every((text) => /^([01]?\d|2[0-3])([.,][0-5]\d?)?$/.test(text)) &&
    texts.some((text) => /[.,]\d\d$|[.,][1-4]$/.test(text));
  if (texts.length === 0 || (!isRunTogether && !isDotted)) return false;
  if (isBesideDate && isDotted) return true;
  if (texts.some((text) => /^0[1-9][.,]?\d\d$/.test(text))) return true;
  const digits = texts.map((text) => Math.round(readNumber(text, ",") * (isDotted ? 100 : 1)));
  const minutes = new Set(digits.map((each) => each % 100)).size;
  const earliest = Math.min(...digits);
  return (minutes >= 6 && earliest >= 500) || (isDotted && minutes >= 12 && earliest >= 100);
}
