/** Rows of the table, by what there is to say about them. */
export type RowsByReason = Map<string, number[]>;

export function addRow(rows: RowsByReason, reason: string, row: number): void {
  const list = rows.get(reason);
  if (list) list.push(row);
  else rows.set(reason, [row]);
}

export function countRows(rows: RowsByReason): number {
  return [...rows.values()].reduce((sum, list) => sum + list.length, 0);
}
