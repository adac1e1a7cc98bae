import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED_BY_COMMAS = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+(?:e[+-]?\d+)?$/i;
const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/;

/** A number however it is grouped; the mark settles only texts such as 1,234 that could be either. */
export function readNumber(cell: string, decimalMark: "." | ","): number {
  if (decimalMark === "." && PLAIN.test(cell)) return Number(cell);
  const text = cell
    .normalize("NFKC")
    .trim()
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, "");
  const commasGroup = GROUPED_BY_COMMAS.test(text) && (decimalMark === "." || !DECIMAL_COMMA.test(text));
  if (commasGroup) return Number(text.replaceAll(",", ""));
  if (DECIMAL_COMMA.test(text) || (decimalMark === "," && GROUPED_BY_POINTS.test(text))) {
    return Number(text.replaceAll(".", "").replace(",", "."));
  }
  return PLAIN.test(text) ? Number(text) : Number.NaN;
}

/** Decided from all the texts together. `open` is an example, if the mark stays ambiguous. */
export function findDecimalMark(texts: string[]): { mark: "." | ","; open?: string } {
  const withComma = texts.filter((text) => text.includes(",") && !Number.isNaN(readNumber(text, ",")));
  if (withComma.length === 0) return { mark: "." };
  if (withComma.some((text) => !GROUPED_BY_COMMAS.test(text))) return { mark: "," };
  if (texts.some((text) => /\d\.\d|,\d+,/.test(text))) return { mark: "." };
  // A program that writes three decimals writes them on every number; grouping leaves small ones bare.
  const someBare = texts.some((text) => /^[1-9]\d*$/.test(text));
  return { mark: someBare ? "." : ",", open: withComma[0] };
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
const AMOUNT =
  /(\d+(?:[.,]\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)(?![a-z])[ ,]*/gy;

/** A length of time that names its units, as "90 s", "1h 30min" and "PT2M" do, in milliseconds. */
export function readAmountOfTime(cell: string): number {
  const text = cell.trim().toLowerCase().replace(/^pt/, "");
  let ms = 0;
  let read = 0;
  for (const [whole, amount, unit] of text.matchAll(AMOUNT)) {
    ms += Number(amount.replace(",", ".")) * UNIT_MS[unit === "ms" ? unit : unit[0]];
    read += whole.length;
  }
  return read > 0 && read === text.length ? Math.round(ms) : Number.NaN;
}
