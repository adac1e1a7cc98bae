import { DAY_MS } from "../../calendar";
import { dayStartMs, fullYear, MomentReader, monthNamed, readClock } from "../cells/moment";
import type { Log } from "../log";

/** When each period begins, and when the last one ends, if the names are times of day, dates or months. */
export function periodBounds(names: string[]): { clock: Log["clock"]; ms: number[] } | undefined {
  const months = names.map(monthNumber);
  if (rises(months)) {
    const ms = withEnd(months).map((month) => dayStartMs(Math.floor(month / 12), (month % 12) + 1, 1));
    return { clock: "calendar", ms };
  }
  const clocks = names.map((name) => readClock(name.split(/ ?[-–] ?/)[0], "h:mm"));
  const acrossMidnight = clocks.map((ms) => (ms < clocks[0] ? ms + DAY_MS : ms));
  if (rises(acrossMidnight)) return { clock: "elapsed", ms: withEnd(acrossMidnight) };

  // Where both orders of day and month would do, periods are days far more often than months.
  const span = (ms: number[]): number => ms[ms.length - 1] - ms[0];
  const [dates] = (["dmy", "mdy"] as const)
    .map((order) => names.map((name) => new MomentReader(order).read(name)))
    .filter(rises)
    .sort((a, b) => span(a) - span(b));
  return dates && { clock: "calendar", ms: withEnd(dates) };
}

/** "Jul.93" or "1993-07", counted from the year 0. */
function monthNumber(name: string): number {
  const named = /^(\p{L}{3,10})[-./ ]*(\d{4}|\d\d)$/u.exec(name.toLowerCase());
  if (named) return fullYear(named[2]) * 12 + (monthNamed(named[1]) || Number.NaN) - 1;
  const numbered = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(name);
  return numbered ? Number(numbered[1]) * 12 + Number(numbered[2]) - 1 : Number.NaN;
}

function rises(numbers: number[]): boolean {
  return numbers.length > 1 && numbers.every((number, i) => i === 0 || number > numbers[i - 1]);
}

function withEnd(ms: number[]): number[] {
  return [...ms, 2 * ms[ms.length - 1] - ms[ms.length - 2]];
}
