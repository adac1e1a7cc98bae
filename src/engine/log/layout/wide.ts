import { appendTo } from "../../maps";
import { Refusal } from "../../refusal";
import { sampleOf } from "../cells/cell-kind";
import type { Column } from "../cells/column";
import type { RowsByReason } from "../cells/rows-by-reason";
import { ARROW, findJoiner, splitLabel } from "../cells/sequence-text";
import { distinctNames } from "../cut";
import { Interner } from "../interner";
import { gatherAttribute } from "../select";
import type { WideMapping } from "../spec";
import { spellingKey } from "../spelling";
import type { SourceTable } from "../table/table";
import { periodBounds } from "../time/periods";
import { checkTaskCount, type MappedLog } from "./reading";
import { columnsBetween } from "./task-columns";

/** The cells of one observation, and the row of the table that each came from. */
type Line = { name: string; cells: string[]; rowOf(cell: number): number };

/** Reads a table in which a row, or a column, is a whole observation. */
export function readWide(table: SourceTable, mapping: WideMapping): MappedLog {
  const columns = columnsBetween(table, mapping);
  const nameColumn = mapping.name === undefined ? undefined : table.column(mapping.name);
  const periods = mapping.layout === "periods";
  const headings = columns.map((column) => column.name);
  const forwards = periods ? periodBounds(headings) : undefined;
  const backwards = periods && !forwards ? periodBounds(headings.toReversed()) : undefined;
  if (backwards) columns.reverse();
  const bounds = forwards ?? backwards;
  const taskNames = new Interner();
  const names: string[] = [];
  const offsets = [0];
  const steps: Record<"tasks" | "rows" | "startMs" | "endMs", number[]> = {
    tasks: [],
    rows: [],
    startMs: [],
    endMs: [],
  };

  const lines = mapping.layout === "lists" ? columns.map(listIn) : rowsOf(columns, nameColumn, !periods);
  for (const { name, cells, rowOf } of lines) {
    // R pads short sequences with NA.
    while (cells.at(-1) === "" || cells.at(-1) === "NA") cells.pop();
    cells.forEach((cell, c) => {
      if (cell === "") return;
      if (!periods || !isSameState(cell, cells[c - 1] ?? "")) {
        steps.tasks.push(taskNames.code(cell));
        steps.rows.push(rowOf(c));
        steps.startMs.push(bounds?.ms[c] ?? Number.NaN);
      }
      steps.endMs[steps.tasks.length - 1] = bounds?.ms[c + 1] ?? Number.NaN;
    });
    if (steps.tasks.length === offsets[names.length]) continue;
    names.push(name || `${names.length + 1}`);
    offsets.push(steps.tasks.length);
  }
  if (names.length === 0)
    throw new Refusal(`The columns from “${mapping.from}” to “${mapping.to}” are empty. Choose others.`);
  checkTaskCount(taskNames.values.length, columns);

  const rows = Uint32Array.from(steps.rows);
  const isUsed = new Uint8Array(table.rowCount);
  for (const row of rows) isUsed[row] = 1;
  const setAside: RowsByReason = new Map();
  for (let row = 0; row < table.rowCount; row++) if (!isUsed[row]) appendTo(setAside, "has no task", row);
  return {
    log: {
      observationNames: distinctNames(names),
      offsets: Uint32Array.from(offsets),
      taskNames: taskNames.values,
      tasks: Uint16Array.from(steps.tasks),
      clock: bounds?.clock ?? "none",
      startMs: Float64Array.from(steps.startMs),
      endMs: Float64Array.from(steps.endMs),
      startZoneMinutes: new Int16Array(rows.length),
      endZoneMinutes: new Int16Array(rows.length),
      firstRows: rows,
      lastRows: rows,
      totalMs: new Float64Array(names.length).fill(Number.NaN),
      attributes: table.columns
        .filter((column) => column !== nameColumn && !columns.includes(column))
        .map((column) => gatherAttribute({ name: column.name, ...column.coded() }, rows))
        .filter((attribute) => attribute.values.length > 1),
    },
    setAside,
    flagged: new Map(),
    choices: {},
    notes: bounds ? ["Steps take their times from the names of the periods' columns."] : [],
  };
}

function isSameState(a: string, b: string): boolean {
  return a === b || spellingKey(a) === spellingKey(b);
}

function listIn(column: Column): Line {
  const cells = Array.from({ length: column.length }, (_, row) => column.text(row));
  return { name: column.name, cells, rowOf: (cell) => cell };
}

function* rowsOf(columns: Column[], nameColumn: Column | undefined, areSequences: boolean): Generator<Line> {
  const [first] = columns;
  const cellsIn = (row: number): string[] => columns.map((column) => column.text(row));
  const sample = Array.from({ length: Math.min(first.length, 100) }, (_, row) => cellsIn(row));
  const isLabelled = areSequences && sample.every(splitLabel);
  const joiner = (columns.length === 1 && findJoiner(sampleOf(first))) || ARROW;
  for (let row = 0; row < first.length; row++) {
    const { label, cells } = (isLabelled && splitLabel(cellsIn(row))) || { label: "", cells: cellsIn(row) };
    yield {
      name: nameColumn?.text(row) ?? label,
      cells: areSequences ? cells.flatMap((cell) => cell.split(joiner)).map((cell) => cell.trim()) : cells,
      rowOf: () => row,
    };
  }
}
