// How files are told from one another: by their columns, and as a part of their observations' ids.
import { hashText } from "../../stats/random";
import type { Mapping } from "../spec";
import { FILE_COLUMN } from "../table/file-names";
import { columnKey, type SourceTable } from "../table/table";

export const tellsFilesApart = (mapping: Mapping): boolean =>
  mapping.layout === "steps" && mapping.observation.columns.includes(FILE_COLUMN);

export const headerNamed = (names: string[]): number => hashText(JSON.stringify(names.map(columnKey)));

/** Equal for files with the same columns. */
export function headerOf({ columns, added }: SourceTable): number {
  return headerNamed(columns.flatMap((column) => (added.has(column) ? [] : column.name)));
}

/** With the file as the first part of each observation's id, or as no part of it. */
export function withFileInId(mapping: Mapping, isPart: boolean): Mapping {
  if (mapping.layout !== "steps" || tellsFilesApart(mapping) === isPart) return mapping;
  const columns = mapping.observation.columns.filter((name) => name !== FILE_COLUMN);
  return {
    ...mapping,
    observation: { ...mapping.observation, columns: isPart ? [FILE_COLUMN, ...columns] : columns },
  };
}
