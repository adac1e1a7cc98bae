import { hasTaskColumns, type Mapping } from "../spec";
import type { SourceTable } from "../table/table";
import { withPlainNumbers } from "./plain-numbers";
import type { MappedLog } from "./reading";
import { readSteps } from "./steps";
import { readTaskColumns } from "./task-columns";
import { readWide } from "./wide";

export function readLog(table: SourceTable, mapping: Mapping): MappedLog {
  const reading =
    mapping.layout === "steps"
      ? readSteps(table, mapping)
      : hasTaskColumns(mapping)
        ? readTaskColumns(table, mapping)
        : readWide(table, mapping);
  reading.log.attributes = reading.log.attributes.map((each) => withPlainNumbers(each, table, reading.notes));
  for (const { name, hasDittoMarks } of table.columns)
    if (hasDittoMarks) reading.notes.push(`A ditto mark in “${name}” is taken to repeat the cell above it.`);
  return reading;
}
