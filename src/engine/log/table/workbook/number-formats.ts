// A workbook stores dates and times as numbers, and only a cell's format says which they are.
import type { Part } from "./archive";
import { walkXml } from "./xml";

/** An "elapsed" time counts past 24 hours. A "digits" format pads with zeros, as in 007 and 08:30. */
export type NumberFormat =
  { kind: "number" | "date" | "time" | "elapsed" } | { kind: "digits"; mask: string };

/** Formats that a file need not spell out, the East Asian and Thai among them: ECMA-376, part 1, 18.8.30. */
const BUILT_IN = [
  ["date", 14, 17],
  ["time", 18, 21],
  ["date", 22, 22],
  ["time", 32, 33],
  ["date", 27, 36],
  ["elapsed", 46, 46],
  ["time", 45, 47],
  ["date", 50, 58],
  ["elapsed", 79, 79],
  ["time", 75, 76],
  ["time", 78, 80],
  ["date", 71, 81],
] as const;

const LONGEST_CODE = 255;
/** Quoted words, escaped letters, padding, colours, conditions and locales. */
const DECORATION = /"[^"]*"|[\\_*].|\[(?!(?:h+|m+|s+)\])[^\]]*\]|general|standard/gi;

function formatOfCode(code: string): NumberFormat {
  const mask = code.replace(/["\\]/g, "");
  if (/^(?:00+|0+(?::00)+)$/.test(mask)) return { kind: "digits", mask };
  const signs = code.replace(DECORATION, "").toLowerCase();
  if (/\[[hms]/.test(signs)) return { kind: "elapsed" };
  // The only digits in a time are fractions of a second.
  if (/[0#?]/.test(signs.replace(/s[.,]0+/g, "s"))) return { kind: "number" };
  if (/[yd]|mmm/.test(signs)) return { kind: "date" };
  return { kind: /[hms]/.test(signs) ? "time" : "number" };
}

function builtIn(id: number): NumberFormat {
  return { kind: BUILT_IN.find(([, from, to]) => id >= from && id <= to)?.[0] ?? "number" };
}

/** The format of each style, by the number that cells give it. */
export function readNumberFormats(part: Part): NumberFormat[] {
  const custom = new Map<number, NumberFormat>();
  const ids: number[] = [];
  walkXml(part, {
    open(tag, attributes, parent, decode) {
      if (tag === "xf" && parent === "cellXfs") ids.push(Number(attributes().numFmtId));
      if (tag !== "numFmt" || parent !== "numFmts") return;
      const { numFmtId, formatCode = "" } = attributes();
      custom.set(Number(numFmtId), formatOfCode(decode(formatCode).slice(0, LONGEST_CODE)));
    },
  });
  return ids.map((id) => custom.get(id) ?? builtIn(id));
}
