import type { InputId, InputTable } from "./input";

/** The table with only some of its inputs, or no table if it lists none of them. */
export function tableOf(table: InputTable, wanted: readonly InputId[]): InputTable[] {
  const columns = table.inputs.flatMap((id, column) => (wanted.includes(id) ? column : []));
  if (columns.length === 0) return [];
  const rows = new Map<string, InputTable["rows"][number]>();
  for (const row of table.rows) {
    const values = columns.map((column) => row.values[column]);
    const key = JSON.stringify(values);
    rows.set(key, { values, count: (rows.get(key)?.count ?? 0) + row.count });
  }
  return [{ inputs: columns.map((column) => table.inputs[column]), rows: [...rows.values()] }];
}
