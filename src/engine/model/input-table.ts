import { addTo } from "../stats/summary";
import type { InputId, InputTable, Value } from "./input";
import type { ModelContent } from "./model";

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

/** Each observed value of an input, with how many observations had it. */
export function observedValues(model: ModelContent, id: InputId): Map<Value | null, number> {
  const counts = new Map<Value | null, number>();
  const table = model.inputTables.findLast(({ inputs }) => inputs.includes(id));
  const column = table?.inputs.indexOf(id) ?? -1;
  for (const { values, count } of table?.rows ?? []) addTo(counts, values[column], count);
  return counts;
}
