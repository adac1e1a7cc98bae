import Papa from "papaparse";
import { frequencies, sum } from "../../stats/summary";
import { namesAnyRole } from "../cells/column-names";
import { ARROW } from "../cells/sequence-text";
import type { Format } from "../spec";
import { isComment } from "./comments";

export type Separator = NonNullable<Format["separator"]>;

const SAMPLE_LINES = 300;
export const ALIGNED_GAP = /[ \t]*\t[ \t]*| {2,}/;

export function splitAtSpace(line: string, separator: "aligned" | "spaces"): string[] {
  return line.trim().split(separator === "aligned" ? ALIGNED_GAP : /\s+/);
}

/** The separator that splits the most lines, and the most of them into one number of cells. */
export function findSeparator(start: string): Separator {
  const declared = /^"?sep=([,;\t|])"?\n/i.exec(start);
  if (declared) return declared[1] as Separator;

  const filled = start.split("\n", SAMPLE_LINES).filter((line) => line.trim() !== "");
  // The first line that begins with "#" may be the header.
  const lines = filled.filter(isComment).length > 1 ? filled.filter((line) => !isComment(line)) : filled;
  const fitWith = (separator: Separator): SeparatorFit => fitOf(widths(lines, separator));
  // Ties go to the earlier: commas and spaces turn up inside cells far more often than tabs do.
  const best = (["\t", ";", "|", ",", "aligned"] as const)
    .map((separator) => ({ separator, ...fitWith(separator) }))
    .reduce((a, b) => (b.split + b.alike > a.split + a.alike + (b.separator === "," ? 0.02 : 0) ? b : a));
  const spaces = fitWith("spaces");
  const looseGaps = best.separator === "\t" || best.separator === "aligned";
  // Sensor logs that were edited by hand have tabs on some lines and spaces on others.
  const dated = lines.filter((line) => /^\d{4}-\d\d-\d\d\s+\d/.test(line));
  if (looseGaps && dated.length === lines.length && best.split < 1 && spaces.mean >= 4) return "spaces";
  if (best.split >= 0.3 && !(looseGaps && best.alike < 0.5 && spaces.alike > 0.9)) return best.separator;

  if (lines.filter((line) => ARROW.test(line)).length > lines.length / 2) return ",";
  // Nothing but spaces is left, and they may be the ones inside a single column of names.
  if (lines.length > 0 && namesAnyRole(lines[0]) && spaces.alike < 0.9 && spaces.mean < 4) return ",";
  if (best.split > 0 && spaces.alike < 0.9 && spaces.mean < 4) return best.separator;
  const loneHeading = !/\s/.test(lines[0]?.trim() ?? "") && namesAnyRole(lines[0] ?? "");
  return !loneHeading && (spaces.alike >= 0.9 || spaces.mean >= 2.5) ? "spaces" : ",";
}

/** The shares of lines with several cells and with the commonest such number, and the mean number. */
type SeparatorFit = { split: number; alike: number; mean: number };

function widths(lines: string[], separator: Separator): number[] {
  if (separator === "aligned" || separator === "spaces") {
    return lines.map((line) => splitAtSpace(line, separator).length);
  }
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter: separator, newline: "\n" });
  // Quotation marks that make no sense with this separator swallow lines, which must still be counted.
  const rows = errors.length > 0 ? lines.map((line) => line.replace(/"[^"]*"/g, "").split(separator)) : data;
  return rows.map((cells) => cells.length);
}

function fitOf(cellCounts: number[]): SeparatorFit {
  const several = cellCounts.filter((count) => count > 1);
  const lines = Math.max(1, cellCounts.length);
  return {
    split: several.length / lines,
    alike: Math.max(0, ...frequencies(several).values()) / lines,
    mean: sum(cellCounts) / lines,
  };
}
