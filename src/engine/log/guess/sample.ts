import { memoised } from "../../maps";
import { guardFormula } from "../formula-guard";
import { SourceTable } from "../table/table";

const MOST_ROWS = 6000;
const MOST_CELLS = 600_000;
const STRETCHES = 6;

/** A table small enough to read in many ways. It takes stretches from top to bottom, since rows may be sorted by anything. */
export const sampleTable = memoised((table: SourceTable): SourceTable => {
  const most = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / table.columns.length));
  if (table.rowCount <= most) return table;
  const sample = new SourceTable(table.source);
  const columns = table.columns.map((column) => {
    const copy = sample.open(column.name);
    for (const marks of ["added", "overflow"] as const) if (table[marks].has(column)) sample[marks].add(copy);
    return copy;
  });
  const length = Math.floor(most / STRETCHES);
  const afterBlank = new Set(table.afterBlank);
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const first = Math.floor((stretch * (table.rowCount - length)) / (STRETCHES - 1));
    for (let row = first; row < first + length; row++) {
      if (afterBlank.has(row)) sample.afterBlank.push(sample.rowCount);
      const cells = table.columns.map((column) => guardFormula(column.text(row)));
      sample.addRow(columns, cells, table.place(row).line);
    }
  }
  return sample;
});
