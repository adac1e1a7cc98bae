// A project holds only aliases of the people in its log. Only code that holds the table sees their real values.

import { memoised } from "../../maps";
import type { Column } from "../cells/column";
import { cleanLog } from "../clean/clean-log";
import { distinctNames } from "../cut";
import type { Inspected } from "../findings/finding";
import { renameValues } from "../fold";
import { filledDown } from "../layout/grouping";
import { readLog } from "../layout/read-log";
import type { Log } from "../log";
import type { Cleaning, LogSpec } from "../spec";
import { namingColumns } from "../spec";
import type { SourceTable } from "../table/table";
import { Aliases } from "./aliases";

/** The aliases of each column that identifies people, by its name. */
export type AliasesByColumn = ReadonlyMap<string, Aliases>;

export const aliasesOfColumn = memoised((column: Column) => new Aliases(column.coded().values));

export function aliasesIn(table: SourceTable, people: LogSpec["people"] = []): AliasesByColumn {
  return new Map(
    people.flatMap(({ column: name, identifies }) => {
      const column = table.find(name);
      return column && identifies ? [[column.name, aliasesOfColumn(column)] as const] : [];
    }),
  );
}

/** A cleaning step with each value that it names replaced by one or more others. */
export function withStepValues(
  step: Cleaning,
  replace: (column: string, value: string) => string[],
): Cleaning {
  if (step.do !== "keep-values" && step.do !== "merge-values") return step;
  const values = [...new Set(step.values.flatMap((value) => replace(step.attribute, value)))];
  return step.do === "keep-values"
    ? { ...step, values }
    : { ...step, values, to: replace(step.attribute, step.to)[0] };
}

export function aliasedStep(step: Cleaning, aliases: AliasesByColumn): Cleaning {
  return withStepValues(step, (column, value) => [aliases.get(column)?.of(value) ?? value]);
}

/** Reads and cleans a table as a project says. The result holds people's own values: see `aliasedLog`. */
export function inspectTable(
  table: SourceTable,
  { mapping, cleaning, people }: Pick<LogSpec, "mapping" | "cleaning" | "people">,
  reading = readLog(table, mapping),
): Inspected {
  const aliases = aliasesIn(table, people);
  const steps = cleaning.map((step) =>
    withStepValues(step, (column, value) => aliases.get(column)?.valuesOf(value) ?? [value]),
  );
  return { table, mapping, reading, cleaned: cleanLog(reading.log, steps) };
}

export function withAliasedAttributes(log: Log, aliases: AliasesByColumn): Log {
  const attributes = log.attributes.map((attribute) => {
    const own = aliases.get(attribute.name);
    return own ? renameValues(attribute, (value) => own.of(value)) : attribute;
  });
  return { ...log, attributes };
}

/** Names that hold a person's value are made again from the columns that gave them, and the day that they were cut at. */
function aliasedNames(log: Log, columns: Column[], aliases: AliasesByColumn): string[] {
  if (!columns.some(({ name }) => aliases.has(name))) return log.observationNames;
  const sources = columns.map((column) => ({ ...filledDown(column.coded()), own: aliases.get(column.name) }));
  return distinctNames(
    log.observationNames.map((name, o) => {
      const row = log.firstRows[log.offsets[o]];
      const parts = sources.map(
        ({ values, codes, own }) => own?.of(values[codes[row]]) ?? values[codes[row]],
      );
      const day = /(?<= \/ )(?:\d{4}-\d\d-\d\d|day \d+)/.exec(name)?.[0];
      return [...new Set([...parts, day])].filter(Boolean).join(" / ") || "(empty)";
    }),
  );
}

/** The log that is mined, scored and shown on stage, so that nothing made from it can hold a person's value. */
export function aliasedLog({ table, mapping, cleaned: { log } }: Inspected, people: LogSpec["people"]): Log {
  const aliases = aliasesIn(table, people);
  if (aliases.size === 0) return log;
  const naming = namingColumns(mapping).map((name) => table.column(name));
  return { ...withAliasedAttributes(log, aliases), observationNames: aliasedNames(log, naming, aliases) };
}
