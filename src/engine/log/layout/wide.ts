import { Refusal } from "../../refusal";
import { distinctNames } from "../cut";
import { Interner } from "../interner";
import { gatherAttribute } from "../select";
import type { WideMapping } from "../spec";
import type { Column } from "../table/column";
import type { Table } from "../table/table";
import { periodBounds } from "../time/periods";
import { checkTaskCount, type Reading } from "./reading";
import { addRow, type RowsByReason } from "./rows-by-reason";

const ARROW = /^(?:-*>|=>|→)$/;

export function stepColumns(table: Table, mapping: WideMapping): Column[] {
  const ends = [mapping.from, mapping.to].map((name) => table.columns.indexOf(table.column(name)));
  return table.columns.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** Reads a table in which a row is a whole observation. */
export function readWide(table: Table, mapping: WideMapping): Reading {
  const columns = stepColumns(table, mapping);
  const nameColumn = mapping.name === undefined ? undefined : table.column(mapping.name);
  const periods = mapping.layout === "periods";
  const bounds = periods ? periodBounds(columns.map((column) => column.name)) : undefined;
  const setAside: RowsByReason = new Map();
  const taskNames = new Interner();
  const names: string[] = [];
  const offsets = [0];
  const steps = {
    tasks: [] as number[],
    rows: [] as number[],
    startMs: [] as number[],
    endMs: [] as number[],
  };

  for (let row = 0; row < table.rowCount; row++) {
    const cells = columns.map((column) => column.text(row));
    // R pads short sequences with NA.
    while (cells.at(-1) === "" || cells.at(-1) === "NA") cells.pop();
    cells.forEach((cell, c) => {
      if (cell === "" || ARROW.test(cell)) return;
      if (!periods || cell !== cells[c - 1]) {
        steps.tasks.push(taskNames.code(cell));
        steps.rows.push(row);
        steps.startMs.push(bounds?.ms[c] ?? Number.NaN);
      }
      steps.endMs[steps.tasks.length - 1] = bounds?.ms[c + 1] ?? Number.NaN;
    });
    if (steps.tasks.length === offsets[names.length]) {
      addRow(setAside, "has no task", row);
    } else {
      names.push(nameColumn?.text(row) || `${names.length + 1}`);
      offsets.push(steps.tasks.length);
    }
  }
  if (names.length === 0)
    throw new Refusal(`The columns from “${mapping.from}” to “${mapping.to}” are empty. Choose others.`);
  checkTaskCount(taskNames.values.length, columns);

  const rows = Uint32Array.from(steps.rows);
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
