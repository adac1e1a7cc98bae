import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";

export const SPREADSHEET_DAY_ZERO = Date.UTC(1899, 11, 30);

/** English first; then the German, French, Spanish and Dutch names that begin differently. */
const MONTHS = [
  /^(jan|ene)/,
  /^(feb|fév|fev)/,
  /^(mar|mär|mrz|mrt|maa)/,
  /^(apr|avr|abr)/,
  /^(may|mai|mei)/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aoû|aou|ago)/,
  /^sep/,
  /^(oct|okt)/,
  /^nov/,
  /^(dec|dez|déc|dic)/,
];
const TIME = String.raw`(\d{1,5})(?:[:h](\d\d)(?::(\d\d))?([.,]\d+)?|(?= ?[ap]))(?: ?([ap])\.? ?m\.?)?`;
const ZONE = String.raw`(?: ?(?:z|(?:utc|gmt)? ?([+-])(\d\d?)(?::?(\d\d))?|utc|gmt|[a-z]{1,3}t))?`;
const CLOCK = new RegExp(`^${TIME}$`);
const TIME_OF_DAY = new RegExp(`^${TIME}${ZONE}$`);
const THEN_TIME = "(?:(?:t|,? (?:at |- )?|_|(?<=\\d{4}):)(.+))?$";
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
/** After an offset, as JavaScript and Java write them: "(British Summer Time)", "[Europe/London]". */
const ZONE_NAME = / ?[([][\p{L} /_]+[)\]]$/u;
const YEAR_LAST = /^(\p{L}{3} \d\d?) (\d\d:\d\d.*) (\d{4})$/u;
const TIME_FIRST = /^(\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?),? (?:on )?(.+)$/;
const NUMERIC = new RegExp(String.raw`^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?${THEN_TIME}`);
const EAST_ASIAN = /^(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일] ?(?:[(（].[)）] ?)?/u;
/** With no year to confirm it, a month must be spelt as one: "Marker 3" is no date. */
const MONTH =
  "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const THEN_CLOCK = String.raw`,? (?:at )?(\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?)`;
const YEARLESS_NAMED = new RegExp(`^(?:${MONTH}\\.?[- ]${DAY}|${DAY}[- ]${MONTH})(?:${THEN_CLOCK})?$`);
const YEARLESS_NUMERIC = new RegExp(String.raw`^(\d\d?)[/.](\d\d?)\.?${THEN_CLOCK}$`);

/** Stands in for the year of dates that have none. It is a leap year, so that every such date exists. */
export const ANY_YEAR = 2000;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:[t _]?(\d\d):?(\d\d):?(\d\d)?(.*))?$/;
const DAY_THEN_NAME =
  /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(\p{L}{3,10})\.?,?[-/ ]?(\d{4}|\d\d)(?:(?:t|:|,? (?:at )?)(.+))?$/u;
const NAME_THEN_DAY = new RegExp(
  String.raw`^(\p{L}{3,10})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d{4}|\d\d)${THEN_TIME}`,
  "u",
);

export function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.test(name)) + 1;
}

export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 70 ? 2000 : 1900);
}

/** Midnight at the start of a date, or NaN if there is no such date. */
export function dayStartMs(year: number, month: number, day: number): number {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : Number.NaN;
}

/** "8:30 pm" or "125:07:30.5" in milliseconds; NaN for anything else. */
export function readClock(text: string, shortTimes: "h:mm" | "m:ss"): number {
  const lower = text.trim().toLowerCase();
  const match = CLOCK.exec(lower) ?? CLOCK.exec(plainClock(lower));
  return match ? clockMs(match, shortTimes) : Number.NaN;
}

/** A video's hours, minutes, seconds and frames. */
export const TIMECODE = /^(\d\d?:\d\d:\d\d)[:;]\d\d$/;

/** Rewrites the times that people type by hand: "noon", "7.30am", "0800 hrs", "8:00 Uhr", "7:5:9". */
function plainClock(text: string): string {
  return text
    .replace(TIMECODE, "$1")
    .replace(/(?<=:\d\d) ?([ap])$/, " $1m")
    .replace(/^\d\d?:\d\d?:\d\d?(?!\d)/, (time) => time.replace(/:(?=\d(?!\d))/g, ":0"))
    .replace(/^(?:12 ?)?(?:noon|midday)$/, "12 pm")
    .replace(/^(?:12 ?)?midnight$/, "12 am")
    .replace(/^(\d\d?)\.(\d\d)(?= ?[ap])/, "$1:$2")
    .replace(/^(?:([01]\d|2[0-3])|(\d\d?):)(\d\d) ?(?:h|hrs?|hours|uhr)$/, "$1$2:$3:00");
}

/** The two ends of "07:00-07:30". */
export function splitClockRange(text: string): [string, string] | undefined {
  const [from, to, more] = text.split(/[-–—]|\bto\b/, 3).map((part) => part.trim());
  const isClock = (part: string): boolean => !Number.isNaN(readClock(part, "h:mm"));
  // 08:00:00-05:00 is a time and its offset.
  if (to === undefined || more !== undefined || from.split(":").length > Math.max(2, to.split(":").length))
    return undefined;
  return isClock(from) && isClock(to) ? [from, to] : undefined;
}

function clockMs(match: RegExpExecArray, shortTimes: "h:mm" | "m:ss"): number {
  const [, first, second = "0", third, fraction, half] = match;
  if (Number(second) > 59 || Number(third) > 60 || (half && Number(first) > 12)) return Number.NaN;
  const ms = fraction ? Math.round(Number(`0.${fraction.slice(1)}`) * 1000) : 0;
  if (third === undefined && !half && (fraction || shortTimes === "m:ss")) {
    return Number(first) * MINUTE_MS + Number(second) * 1000 + ms;
  }
  const hours = half ? (Number(first) % 12) + (half === "p" ? 12 : 0) : Number(first);
  return hours * HOUR_MS + Number(second) * MINUTE_MS + Number(third ?? 0) * 1000 + ms;
}

/**
 * Reads dates, with or without a time, as the wall clock counted as if it were UTC. It notes what each
 * date proves about the order of day and month, so that one pass over a column both reads and decides.
 */
export class MomentReader {
  /** The offset written in the last text read. */
  zoneMinutes = 0;
  /** The first text seen that can only be day first, only month first, or that could be either. */
  readonly examples: { dmy?: string; mdy?: string; open?: string; yearless?: string } = {};
  private lastYearless?: { year: number; month: number };
  private lastDate = -1;
  private lastDayMs = 0;

  /** Dates with no year are read only if `year` is given. It is that of the first, and the rest follow on. */
  constructor(
    private readonly order: "dmy" | "mdy",
    private readonly year?: number,
  ) {}

  /** Before each column. */
  restart(): void {
    this.zoneMinutes = 0;
    this.lastYearless = undefined;
  }

  read(text: string): number {
    this.zoneMinutes = 0;
    const ms = this.readIso(text);
    return Number.isNaN(ms) ? this.readAnyForm(text) : ms;
  }

  /** 2024-04-23 08:00:00 with optional milliseconds and Z: most large files, read with no allocation. */
  private readIso(text: string): number {
    const length = text.length - (text.charCodeAt(text.length - 1) === 90 ? 1 : 0);
    if (length !== 19 && !(length === 23 && text.charCodeAt(19) === 46)) return Number.NaN;
    if (text.charCodeAt(4) !== 45 || text.charCodeAt(7) !== 45) return Number.NaN;
    if (text.charCodeAt(13) !== 58 || text.charCodeAt(16) !== 58) return Number.NaN;
    const hours = twoDigits(text, 11);
    const minutes = twoDigits(text, 14);
    const seconds = twoDigits(text, 17);
    if (!(hours < 24 && minutes < 60 && seconds < 60)) return Number.NaN;
    const ms = length === 19 ? 0 : twoDigits(text, 20) * 10 + (twoDigits(text, 21) % 10);
    const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
    const dayMs = this.dayMs(year, twoDigits(text, 5), twoDigits(text, 8));
    return dayMs + hours * HOUR_MS + minutes * MINUTE_MS + seconds * 1000 + ms;
  }

  private readAnyForm(original: string): number {
    const text = original.trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
    const asian = EAST_ASIAN.exec(text);
    if (asian) {
      const [year, month, day] = asian.slice(1).map(Number);
      const dayMs = year ? this.dayMs(year, month, day) : this.yearlessDayMs(month, day, original);
      return dayMs + this.timeMs(text.slice(asian[0].length) || undefined);
    }
    const named = YEARLESS_NAMED.exec(text);
    if (named) {
      const [month, day] = [monthNamed(named[1] ?? named[4]), Number(named[2] ?? named[3])];
      return this.yearlessDayMs(month, day, original) + this.timeMs(named[5]);
    }
    const numeric = YEARLESS_NUMERIC.exec(text);
    if (numeric) {
      const [month, day] = this.monthAndDay(Number(numeric[1]), Number(numeric[2]), original);
      return this.yearlessDayMs(month, day, original) + this.timeMs(numeric[3]);
    }
    const ms = this.readDateFirst(text, original);
    if (!Number.isNaN(ms)) return ms;
    const turned = text.replace(ZONE_NAME, "").replace(YEAR_LAST, "$1 $3 $2").replace(TIME_FIRST, "$2 $1");
    return turned === text ? ms : this.readDateFirst(turned, original);
  }

  private readDateFirst(text: string, original: string): number {
    let match = NUMERIC.exec(text);
    if (match) return this.numericDayMs(match[1], match[3], match[4], original) + this.timeMs(match[5]);
    match = DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text);
    if (match) {
      const [day, month] = /^\d/.test(text) ? [match[1], match[2]] : [match[2], match[1]];
      return this.dayMs(fullYear(match[3]), monthNamed(month), Number(day)) + this.timeMs(match[4]);
    }
    match = COMPACT.exec(text);
    if (!match || !/^(19|20)/.test(text)) return Number.NaN;
    const time = match[4] && `${match[4]}:${match[5]}:${match[6] ?? "00"}${match[7]}`;
    return this.dayMs(Number(match[1]), Number(match[2]), Number(match[3])) + this.timeMs(time);
  }

  private numericDayMs(first: string, second: string, third: string, original: string): number {
    const [a, b] = [Number(first), Number(second)];
    if (first.length === 4) return this.dayMs(a, b, Number(third));
    if (third.length !== 2 && third.length !== 4) return Number.NaN;
    return this.dayMs(fullYear(third), ...this.monthAndDay(a, b, original));
  }

  private monthAndDay(a: number, b: number, original: string): [number, number] {
    if (a !== b && a <= 31 && b <= 31 && Math.min(a, b) <= 12 && Math.min(a, b) > 0) {
      this.examples[a > 12 ? "dmy" : b > 12 ? "mdy" : "open"] ??= original.trim();
    }
    const dayFirst = a > 12 || (b <= 12 && this.order === "dmy");
    return dayFirst ? [b, a] : [a, b];
  }

  /** In the year that brings it nearest to the date before, so that January can follow December. */
  private yearlessDayMs(month: number, day: number, original: string): number {
    if (this.year === undefined || month > 12) return Number.NaN;
    const last = this.lastYearless ?? { year: this.year, month };
    this.lastYearless = { year: last.year + Math.trunc((last.month - month) / 7), month };
    this.examples.yearless ??= original.trim();
    return this.dayMs(this.lastYearless.year, month, day);
  }

  private dayMs(year: number, month: number, day: number): number {
    const date = year * 10_000 + month * 100 + day;
    if (date !== this.lastDate) {
      this.lastDate = date;
      this.lastDayMs = dayStartMs(year, month, day);
    }
    return this.lastDayMs;
  }

  private timeMs(text: string | undefined): number {
    if (text === undefined) return 0;
    const match = TIME_OF_DAY.exec(
      plainClock(text).replace(
        /^(\d\d?)([._-])(\d\d)(?:\2(\d\d))?$/,
        (_, h, _mark, m, s) => `${h}:${m}:${s ?? "00"}`,
      ),
    );
    if (!match) return Number.NaN;
    if (match[6]) this.zoneMinutes = Number(`${match[6]}1`) * (Number(match[7]) * 60 + Number(match[8] ?? 0));
    const ms = clockMs(match, "h:mm");
    return ms <= DAY_MS ? ms : Number.NaN;
  }
}

function twoDigits(text: string, at: number): number {
  const tens = text.charCodeAt(at) - 48;
  const units = text.charCodeAt(at + 1) - 48;
  return tens >>> 0 < 10 && units >>> 0 < 10 ? tens * 10 + units : Number.NaN;
}
