import { hasSeals, isPersonal } from "../../log/people/marks";
import type { LogSpec } from "../../log/spec";
import { FILE_COLUMN, withoutExtension } from "../../log/table/file-names";
import type { Project } from "../document/project";

/** Half of a SHA-256 in hex, which still tells any two files apart. */
const HALF_A_HASH = 32;

/** Whether there is a file for each person, under their name. */
export const filesNamePeople = (spec: LogSpec): boolean => isPersonal(spec, FILE_COLUMN);

/** The source files as an export names them: by number if their names are people's, and without the key to any seals. */
export function filesAsShared(spec: LogSpec): LogSpec["files"] {
  return spec.files.map(({ name, hash, ...reading }, index) => ({
    name: filesNamePeople(spec) ? `File ${index + 1}${name.slice(withoutExtension(name).length)}` : name,
    hash: hasSeals(spec) && index === 0 ? hash.slice(0, HALF_A_HASH) : hash,
    ...reading,
  }));
}

/** What a new project is called. */
export function nameAfterFiles(spec: LogSpec): string {
  const { length } = spec.files;
  if (filesNamePeople(spec)) return `${length} files`;
  return withoutExtension(spec.files[0].name) + (length > 1 ? ` and ${length - 1} more` : "");
}

/** A project that is still called after a file that names someone is called after none. */
export function withSafeName(project: Project): Project {
  const spec = project.logs.at(0);
  const isNaming =
    spec &&
    filesNamePeople(spec) &&
    spec.files.some(({ name }) => project.name.startsWith(withoutExtension(name)));
  return isNaming ? { ...project, name: nameAfterFiles(spec) } : project;
}

/** Whether a file with this hash is one that a project was made from. */
export const isFileOf = (wanted: { hash: string }, hash: string): boolean =>
  wanted.hash.length >= HALF_A_HASH && hash.startsWith(wanted.hash);
