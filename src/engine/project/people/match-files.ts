import type { MappedTable } from "../../log/layout/reading";
import { isAlias } from "../../log/people/aliases";
import { joinedTable } from "../../log/table/joined-table";
import { Refusal } from "../../refusal";
import { heldValues } from "../document/column-values";
import type { Project } from "../document/project";
import { settledWith } from "./mark-people";
import { isFileOf } from "./shared-files";

/**
 * The project, with aliases that mean the same people as they do in `files`, which have these
 * hashes. Other files deal other aliases, so a project that tells its people apart refuses them.
 */
export function matchedWith(project: Project, files: MappedTable[], hashes: string[]): Project {
  const table = joinedTable(files.map((file) => file.table));
  const spec = project.logs.at(0);
  const isOwn =
    spec?.files.length === hashes.length && spec.files.every((file, index) => isFileOf(file, hashes[index]));
  if (isOwn) return settledWith(project, files, hashes[0]);
  for (const [column, values] of heldValues({ logs: project.logs, models: project.models })) {
    const isSealed = spec?.people?.some((each) => each.column === column && each.seals);
    const isWrittenAsAliases = table.find(column)?.coded().values.some(isAlias) ?? true;
    if (values.some(isAlias) && !isSealed && !isWrittenAsAliases)
      throw new Refusal(
        `“${project.name}” knows the people in “${column}” only by aliases, which hold for the files that it was made from and no others. Give those files, or mine it again with --not-personal "${column}".`,
      );
  }
  return spec ? settledWith(project, files, spec.files[0].hash) : project;
}
