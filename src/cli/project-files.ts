import { readFile } from "node:fs/promises";
import { tellsFilesApart, withFileInId } from "../engine/log/files/telling-apart";
import type { Log } from "../engine/log/log";
import { aliasedLog, inspectFiles } from "../engine/log/people/aliased-log";
import type { Model } from "../engine/model/model";
import type { ValueHolders } from "../engine/project/document/column-values";
import type { Project } from "../engine/project/document/project";
import { isOutOfDate } from "../engine/project/document/recipe";
import { carriedBy, carriedSentence, taskColumnOf } from "../engine/project/people/carried";
import { matchedWith } from "../engine/project/people/match-files";
import { isFileOf } from "../engine/project/people/shared-files";
import { readProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";
import { readTables } from "./read-files";
import { hashOf, sourceFileAt } from "./source-file";

export async function loadProject(path: string): Promise<Project> {
  const project = readProjectFile(new TextDecoder().decode(await readFile(path)), path, console.error);
  if (project.models.some((model) => isOutOfDate(model, project.logs.at(0))))
    console.error(`The model in “${path}” is out of date: it was built before the last change to its data.`);
  return project;
}

export function firstModel({ models: [model] }: Project, path: string): Model {
  if (!model) throw new Refusal(`“${path}” has no model yet. Open it in the studio and press Build model.`);
  return model;
}

/** `holders` are the parts of the project that went into the output. */
export function sayCarried(subject: string, project: Project, holders: ValueHolders = project): void {
  console.error(carriedSentence(carriedBy(holders, taskColumnOf(project)), { subject }));
}

/** A project's source files, with the columns and the cleaning that it has saved, and the project to go with them. */
export async function readAsSaved(paths: string[], saved: Project): Promise<{ project: Project; log: Log }> {
  if (saved.logs.length === 0)
    throw new Refusal(`“${saved.name}” was not mined from observations, so it cannot read any.`);
  const [sources, readings] = [paths.map(sourceFileAt), saved.logs[0].files];
  const hashes = sources.map(hashOf);
  // A file that is not one of the project's own is read as the one in its place is.
  const readingOf = (f: number) =>
    [readings[f], ...readings].find((each) => each && isFileOf(each, hashes[f])) ??
    readings[f] ??
    readings[0];
  const tables = await readTables(sources, (f) => readingOf(f).format);
  const files = tables.map((table, f) => ({
    table,
    mapping: withFileInId(readingOf(f).mapping, tables.length > 1 && tellsFilesApart(readingOf(f).mapping)),
  }));
  const project = matchedWith(saved, files, hashes);
  const [spec] = project.logs;
  return { project, log: aliasedLog(inspectFiles(files, spec), spec.people) };
}
