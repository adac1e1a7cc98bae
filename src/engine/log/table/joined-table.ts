import { groupBy, memoised } from "../../maps";
import { Refusal } from "../../refusal";
import { countBelow } from "../../stats/summary";
import { formatCount } from "../../text";
import type { Coded } from "../cells/column";
import { Interner } from "../interner";
import { LIMITS } from "../limits";
import { type Cells, columnKey, noSuchColumn, type SourceTable, type Table } from "./table";

/** Where each table's rows begin when all are counted through, and where the last one's end. */
export function firstRowsOf(tables: readonly { rowCount: number }[]): number[] {
  const firstRows = [0];
  for (const [t, { rowCount }] of tables.entries()) firstRows.push(firstRows[t] + rowCount);
  return firstRows;
}

export const tableAt = (firstRows: number[], row: number): number => countBelow(firstRows, row + 1) - 1;

const lastJoined = memoised((_: SourceTable): { tables?: SourceTable[]; joined?: Table } => ({}));

/** Several files as one table, one under another, without copying their cells. The same files give the same object. */
export function joinedTable(tables: SourceTable[]): Table {
  if (tables.length === 1) return tables[0];
  const last = lastJoined(tables[0]);
  if (
    !last.joined ||
    last.tables?.length !== tables.length ||
    tables.some((each, t) => each !== last.tables?.[t])
  )
    [last.tables, last.joined] = [tables, join(tables)];
  return last.joined;
}

function join(tables: SourceTable[]): Table {
  const firstRows = firstRowsOf(tables);
  const rowCount = firstRows[tables.length];
  const named = groupBy(
    tables.flatMap(({ columns }) => columns),
    ({ name }) => columnKey(name),
  );
  const sizes = { rows: rowCount, columns: named.size, cells: rowCount * named.size };
  for (const limit of ["rows", "columns", "cells"] as const) {
    if (sizes[limit] > LIMITS[limit])
      throw new Refusal(
        `Together the files have more than ${formatCount(LIMITS[limit])} ${limit}, the most Understudy reads. Leave some out.`,
      );
  }

  function joinedColumn(name: string): Cells {
    const parts = tables.map((table) => table.find(name));
    let coded: Coded | undefined;
    return {
      name,
      length: rowCount,
      text(row) {
        const t = tableAt(firstRows, row);
        return parts[t]?.text(row - firstRows[t]) ?? "";
      },
      coded() {
        coded ??= joinedCodes(
          parts.map((part) => part?.coded()),
          firstRows,
        );
        return coded;
      },
    };
  }
  const byKey = new Map([...named].map(([key, [{ name }]]) => [key, joinedColumn(name)]));
  const table: Table = {
    columns: [...byKey.values()],
    sources: tables.map(({ source }) => source),
    rowCount,
    find: (name) => byKey.get(columnKey(name)),
    column(name) {
      const column = table.find(name);
      if (!column) throw noSuchColumn(table, name);
      return column;
    },
    place(row) {
      const t = tableAt(firstRows, row);
      return tables[t].place(row - firstRows[t]);
    },
  };
  return table;
}

/** Part `p` fills the places from `offsets[p]` on, and a part that is absent leaves them empty. */
export function joinedCodes(parts: (Coded | undefined)[], offsets: number[]): Coded {
  const texts = new Interner([""]);
  const codes = new Uint32Array(offsets[parts.length]);
  for (const [p, part] of parts.entries()) {
    const renumbered = part?.values.map((value) => texts.code(value)) ?? [];
    part?.codes.forEach((code, at) => {
      codes[offsets[p] + at] = renumbered[code];
    });
  }
  return { values: texts.values, codes };
}
