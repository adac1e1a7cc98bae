import Papa from "papaparse";
import { guardFormula } from "../../log/formula-guard";

export type Cell = string | number | null | undefined;

/** A table of results. Text stays text in a spreadsheet, and a figure that could not be had is left empty. */
export function csvOf(rows: Cell[][]): string {
  const text = (cell: Cell) =>
    typeof cell === "string" ? guardFormula(cell) : Number.isFinite(cell) ? Number(cell?.toFixed(4)) : null;
  return `${Papa.unparse(
    rows.map((row) => row.map(text)),
    { newline: "\n" },
  )}\n`;
}
