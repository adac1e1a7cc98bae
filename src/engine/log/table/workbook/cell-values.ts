// Numbers, dates and times as the text that the rest of import reads. No time zone is ever consulted.
import { DAY_MS, HOUR_MS } from "../../../calendar";
import { SPREADSHEET_DAY_ZERO } from "../../cells/moment";
import { isoLocal } from "../../format-time";
import type { NumberFormat } from "./number-formats";

const DAY_ZERO_1904 = Date.UTC(1904, 0, 1);
const END_OF_DATES = Date.UTC(10_000, 0, 1);

/**
 * Times of day and lengths of time are stored as dates just after day zero, and a real date may be shown as a time
 * alone. These are the most days that still mean a length; dates before day 61 are out by a leap day anyway.
 */
const MOST_DAYS = { date: 61, time: 3653, elapsed: 3653 };

/** A spreadsheet shows no more, and what lies beyond is the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;

const ISO = /^(\d{4}-\d\d-\d\d)?(?:[T ]?(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?(?:Z|([+-]\d\d:?\d\d))?$/;
const ISO_LENGTH = /^(-)?P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;

const dayZeroOf = (is1904: boolean): number => (is1904 ? DAY_ZERO_1904 : SPREADSHEET_DAY_ZERO);

function lengthText(ms: number): string {
  if (ms < 0) return `-${lengthText(-ms)}`;
  return `${Math.floor(ms / HOUR_MS)}${isoLocal(ms % HOUR_MS).slice(13)}`;
}

function momentText(wallMs: number): string {
  return Math.abs(wallMs) < END_OF_DATES ? isoLocal(wallMs).replace("T", " ") : "not a date";
}

function masked(digits: string, mask: string): string {
  const [first, ...pairs] = mask.split(":");
  const padded = digits.padStart(first.length + 2 * pairs.length, "0");
  const cut = padded.length - 2 * pairs.length;
  return padded.slice(0, cut) + padded.slice(cut).replace(/../g, ":$&");
}

export function numberText(written: string, format: NumberFormat | undefined, is1904: boolean): string {
  const number = Number(written);
  if (written === "" || !Number.isFinite(number)) return written;
  if (format && format.kind !== "number" && format.kind !== "digits") {
    const ms = Math.round(number * DAY_MS);
    return Math.abs(number) < MOST_DAYS[format.kind] ? lengthText(ms) : momentText(dayZeroOf(is1904) + ms);
  }
  // A long whole number is an id or a timestamp, and every digit of it counts.
  if (/^\d+$/.test(written)) return format?.kind === "digits" ? masked(written, format.mask) : written;
  const text = String(Number.isInteger(number) ? number : Number(number.toPrecision(SIGNIFICANT_DIGITS)));
  return format?.kind === "digits" && /^\d+$/.test(text) ? masked(text, format.mask) : text;
}

const msOf = (hours = "0", minutes = "0", seconds = "0"): number =>
  Math.round(((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000);

/** A cell of type `d`, which holds ISO 8601. Its Z means nothing, since writers put one after local times. */
export function isoCellText(written: string, format: NumberFormat | undefined, is1904: boolean): string {
  const length = ISO_LENGTH.exec(written);
  if (length) {
    const [, minus = "", days = "0", ...clock] = length;
    const ms = Number(days) * DAY_MS + msOf(...clock);
    return ms < END_OF_DATES ? minus + lengthText(ms) : written;
  }
  const [, date, hours, minutes, seconds, offset = ""] = ISO.exec(written) ?? [];
  const timeMs = msOf(hours, minutes, seconds);
  if (!date) return hours ? lengthText(timeMs) : written;
  const dayMs = Date.parse(`${date}T00:00:00Z`);
  if (Number.isNaN(dayMs)) return written;
  // Writers disagree on whether a time of day falls on 30 or 31 December 1899.
  if (date.startsWith("1899-12-3") && format?.kind !== "elapsed") return lengthText(timeMs);
  const days = (dayMs - dayZeroOf(is1904 && date >= "1904")) / DAY_MS;
  const mostDays = format?.kind === "elapsed" ? MOST_DAYS.elapsed : MOST_DAYS.date;
  return days >= 0 && days < mostDays
    ? lengthText(days * DAY_MS + timeMs)
    : momentText(dayMs + timeMs) + offset;
}
