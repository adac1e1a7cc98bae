/** Rows of the table, by the reason why they were set aside or flagged. */
export type RowsByReason = Map<string, number[]>;

export function countRows(rows: RowsByReason): number {
  return [...rows.values()].reduce((sum, list) => sum + list.length, 0);
}
