import { memoised } from "../../maps";
import { type CellKind, kindOfTexts, sampleOf } from "../cells/cell-kind";
import type { Coded, Column } from "../cells/column";
import { Interner } from "../interner";
import type { SourceTable } from "../table/table";

const MOST_ROWS = 6000;
const MOST_CELLS = 600_000;

/** A column as guessing sees it: its first few thousand rows, and texts from all the way down. */
export type Profile = Coded & {
  name: string;
  column: Column;
  kind: CellKind;
  sample: string[];
  /** Among the first rows, not counting the empty text. */
  distinct: number;
  filledShare: number;
};

export const profilesOf = memoised((table: SourceTable): Profile[] => {
  const rows = Math.min(table.rowCount, MOST_ROWS, Math.ceil(MOST_CELLS / table.columns.length));
  return table.columns.map((column) => {
    const texts = new Interner([""]);
    const codes = new Uint32Array(rows).map((_, row) => texts.code(column.text(row)));
    const sample = sampleOf(column);
    return {
      name: column.name,
      column,
      kind: kindOfTexts(sample),
      sample,
      values: texts.values,
      codes,
      distinct: texts.values.length - 1,
      filledShare: codes.filter((code) => code !== 0).length / rows,
    };
  });
});

export function isTimeKind({ kind }: Profile): boolean {
  return kind === "moment" || kind === "date" || kind === "clock";
}

/** Stretches of neighbouring rows with one value. */
export function countRuns(codes: Uint32Array): number {
  return codes.filter((code, row) => row === 0 || code !== codes[row - 1]).length;
}

/** The share of rows that pass a test against the row before them in their observation. */
export function shareOfMoves(ids: Uint32Array, test: (before: number, row: number) => boolean): number {
  const last = new Map<number, number>();
  let moves = 0;
  let passed = 0;
  ids.forEach((id, row) => {
    const before = last.get(id);
    last.set(id, row);
    if (before === undefined) return;
    moves++;
    if (test(before, row)) passed++;
  });
  return moves === 0 ? 0 : passed / moves;
}

/** How often a column differs from one row of an observation to the next. */
export function changeShare({ codes }: Coded, ids: Uint32Array): number {
  return shareOfMoves(ids, (before, row) => codes[before] !== codes[row]);
}

/** The item with the highest score above zero; the earliest on a tie. */
export function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  const highest = Math.max(0, ...scores);
  return highest > 0 ? items[scores.indexOf(highest)] : undefined;
}
