import { memoised } from "../../maps";
import { type CellKind, isTimeOrDate, kindOfTexts, sampleOf } from "../cells/cell-kind";
import type { Coded } from "../cells/column";
import type { SourceTable } from "../table/table";
import { sampleTable } from "./sample";

/** A column as guessing sees it: a few thousand of its rows. */
export type Profile = Coded & {
  name: string;
  kind: CellKind;
  sample: string[];
  /** Not counting the empty text. */
  distinct: number;
  filledShare: number;
  /** The file's name or its notes gave it. */
  isAdded: boolean;
};

export const profilesOf = memoised((whole: SourceTable): Profile[] => {
  const table = sampleTable(whole);
  return table.columns.map((column) => {
    const { values, codes } = column.coded();
    const sample = sampleOf(column);
    return {
      name: column.name,
      kind: kindOfTexts(sample),
      sample,
      values,
      codes,
      distinct: values.length - 1,
      filledShare: codes.filter((code) => code !== 0).length / table.rowCount,
      isAdded: table.added.has(column),
    };
  });
});

/** The share of a column's filled cells that pass a test. */
export function shareOfCells({ values, codes }: Coded, test: (text: string) => boolean): number {
  const passes = values.map(test);
  const filled = codes.filter((code) => code !== 0);
  return filled.filter((code) => passes[code]).length / Math.max(1, filled.length);
}

/** Whether knowing a row's value in one column tells its value in the other, nearly always. */
export function determines(known: Coded, told: Coded): boolean {
  const partners = new Int32Array(known.values.length).fill(-1);
  const others = known.codes.filter((code, row) => {
    if (partners[code] < 0) partners[code] = told.codes[row];
    return partners[code] !== told.codes[row];
  });
  return others.length <= 0.02 * known.codes.length;
}

export function isTimeKind({ kind }: Profile): boolean {
  return isTimeOrDate(kind);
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
