// Brings a project and its table to agree on which columns identify people.

import type { MappedTable } from "../../log/layout/reading";
import { aliasesOfColumn } from "../../log/people/aliased-log";
import { isAlias } from "../../log/people/aliases";
import { isPersonal } from "../../log/people/marks";
import { suspectsIn } from "../../log/people/recognise";
import type { LogSpec, People } from "../../log/spec";
import { joinedTable } from "../../log/table/joined-table";
import type { Table } from "../../log/table/table";
import type { Project } from "../document/project";
import { withRecipeRenewed } from "../document/recipe";
import { withColumnReplaced } from "./replace-column";
import { sealOf } from "./seals";
import { withSafeName } from "./shared-files";

function withEntry(project: Project, entry: People): Project {
  const [spec, ...others] = project.logs;
  const people = [...(spec.people ?? []).filter(({ column }) => column !== entry.column), entry];
  return withSafeName({ ...project, logs: [{ ...spec, people }, ...others] });
}

/** Aliases take the place of the column's values throughout the project, or give it back to them. */
export function withColumnMarked(
  project: Project,
  table: Table,
  column: string,
  identifies: boolean,
): Project {
  const aliases = aliasesOfColumn(table.column(column));
  const replace = (value: string) => (identifies ? aliases.of(value) : aliases.valuesOf(value)[0]);
  const was = isPersonal(project.logs[0], column);
  // The names of their scenarios and problems may quote the column's values.
  const { results: _, ...unrun } = project;
  return withEntry(was === identifies ? project : withColumnReplaced(unrun, column, replace), {
    column,
    identifies,
  });
}

/** The columns that look as if they identify people, and of which the project has no word yet. */
export function unmarkedPeople(files: MappedTable[], people: LogSpec["people"] = []): People[] {
  return suspectsIn(files)
    .filter(({ column }) => !people.some((each) => each.column === column))
    .map(({ column }) => ({ column, identifies: true }));
}

/** Gives each sealed alias the one that its value has in the table. One whose value is not there matches nothing. */
function unsealed(project: Project, table: Table, { column, seals = [] }: People, fileHash: string): Project {
  const found = table.find(column);
  const values = new Map(found?.coded().values.map((value) => [sealOf(fileHash, value), value]));
  const swaps = new Map(
    seals.map(({ alias, seal }, index) => {
      const value = values.get(seal);
      return [alias, found && value ? aliasesOfColumn(found).of(value) : `Unknown person ${index + 1}`];
    }),
  );
  const replace = (alias: string) => (isAlias(alias) && swaps.get(alias)) || alias;
  return withEntry(withColumnReplaced(project, column, replace), { column, identifies: true });
}

/**
 * The project once its files have been read, with seals undone and suspect columns marked: the same object if there
 * was nothing to do. `fileHash` is the whole hash of the first file.
 */
export function settledWith(before: Project, read: MappedTable[], fileHash: string): Project {
  const [spec] = before.logs;
  const table = joinedTable(read.map((file) => file.table));
  let project = before;
  for (const entry of spec.people ?? []) if (entry.seals) project = unsealed(project, table, entry, fileHash);
  for (const { column } of before.synthetic ? [] : unmarkedPeople(read, spec.people))
    project = withColumnMarked(project, table, column, true);
  if (project === before) return before;
  const [settled, ...others] = project.logs;
  const files = settled.files.with(0, { ...settled.files[0], hash: fileHash });
  return withRecipeRenewed({ ...project, logs: [{ ...settled, files }, ...others] }, spec);
}
