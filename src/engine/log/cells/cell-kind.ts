import type { Column } from "./column";
import { ANY_YEAR, MomentReader, readClock, splitClockRange } from "./moment";
import { readNumber } from "./number";

/** A "moment" is a date with a time; a "clock" is hours and minutes with no date. */
export type CellKind = "moment" | "date" | "clock" | "number" | "text";

const SAMPLE = 300;
const MISSING = /^(?:|n\/?a|nan|nat|null|none|-+|\.|\?+|#.+)$/i;
const moments = new MomentReader("dmy", ANY_YEAR);

/** What people and programs write for "no value". Only times and numbers are read this way: `NA` is a fine id. */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

export function kindOfCell(text: string): CellKind {
  if (!/\d|^(?:noon|midday|midnight)$/i.test(text)) return "text";
  if (!Number.isNaN(readNumber(text, "."))) return "number";
  if (!Number.isNaN(readClock(text, "h:mm")) || splitClockRange(text)) return "clock";
  moments.restart();
  if (Number.isNaN(moments.read(text))) return "text";
  return /:|\dT\d|\d{4}.*\s\d\d[_-]\d\d|\s\d\d?\.\d\d|[ap]m$/i.test(text) ? "moment" : "date";
}

export const isTimeOrDate = (kind: CellKind): boolean => kind !== "text" && kind !== "number";

/** Cells that hold something, spread evenly down a column. */
export function sampleOf(column: Column): string[] {
  const texts: string[] = [];
  const stride = Math.max(1, Math.floor(column.length / SAMPLE));
  for (let from = 0; from < column.length; from += stride) {
    for (let row = from; row < Math.min(from + stride, from + 50, column.length); row++) {
      const text = column.text(row);
      if (isMissing(text)) continue;
      texts.push(text);
      break;
    }
  }
  return texts;
}

/** The kind of most of the texts. Dates among moments are midnights that lost their time. */
export function kindOfTexts(texts: string[]): CellKind {
  const kinds = texts.map(kindOfCell);
  const count = (kind: CellKind): number => kinds.filter((each) => each === kind).length;
  const enough = texts.length * 0.6;
  if (count("moment") + count("date") > enough) return count("moment") > 0 ? "moment" : "date";
  return (["clock", "number"] as const).find((kind) => count(kind) > enough) ?? "text";
}
