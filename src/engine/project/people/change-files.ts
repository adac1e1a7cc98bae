// Aliases are dealt in the order in which people first appear, so other files can deal them differently.
import { produce } from "immer";
import type { MappedTable } from "../../log/layout/reading";
import { aliasesIn } from "../../log/people/aliased-log";
import { isAlias } from "../../log/people/aliases";
import { NOTHING_STATED } from "../../log/sensing";
import { isBestInferred } from "../../log/sensors/recognise";
import type { LogFile, LogSpec } from "../../log/spec";
import { joinedTable } from "../../log/table/joined-table";
import { heldValues } from "../document/column-values";
import type { Project } from "../document/project";
import { unmarkedPeople, withColumnMarked } from "./mark-people";
import { withColumnReplaced } from "./replace-column";

/**
 * The project with other source files, its cleaning kept and each alias still meaning the same person. `before` and
 * `after` are the files that it had and those that it gets, as read. Files that are added are never synthetic.
 */
export function withFiles(
  project: Project,
  files: LogFile[],
  before: MappedTable[],
  after: MappedTable[],
): Project {
  const tables = after.map((file) => file.table);
  const spec: LogSpec = project.logs.at(0) ?? {
    id: "log",
    files: [],
    cleaning: [],
    ...(!files.some(({ chosenFor }) => chosenFor !== undefined) &&
      isBestInferred(tables) && { sensing: NOTHING_STATED }),
  };
  const table = joinedTable(tables);
  const now = aliasesIn(table, spec.people);
  const { synthetic, ...rest } = project;
  const isReal = files.some(({ hash }) => !spec.files.some((file) => file.hash === hash));
  let changed: Project = { ...rest, ...(synthetic && !isReal && { synthetic }), logs: [{ ...spec, files }] };
  const dealt =
    before.length > 0 ? aliasesIn(joinedTable(before.map((file) => file.table)), spec.people) : [];
  for (const [column, was] of dealt) {
    const aliases = now.get(table.find(column)?.name ?? "");
    function replace(alias: string): string {
      const [value] = was.valuesOf(alias);
      if (!isAlias(alias) || value === alias) return alias;
      const next = aliases?.of(value) ?? value;
      return next === value ? alias.replace("Person", "Former person") : next;
    }
    const held = heldValues(changed).get(column) ?? [];
    if (held.some((alias) => replace(alias) !== alias))
      changed = withColumnReplaced(changed, column, replace);
  }
  for (const { column } of changed.synthetic ? [] : unmarkedPeople(after, spec.people))
    changed = withColumnMarked(changed, table, column, true);
  if (files.length === spec.files.length) return changed;
  return produce(changed, ({ models }) => {
    for (const { mining } of models) if (mining) mining.training.hasOtherFiles = true;
  });
}
