import { readFile } from "node:fs/promises";
import type { Log } from "../engine/log/log";
import { aliasedLog, inspectTable } from "../engine/log/people/aliased-log";
import { readTable } from "../engine/log/table/read-table";
import type { Model } from "../engine/model/model";
import type { ValueHolders } from "../engine/project/document/column-values";
import type { Project } from "../engine/project/document/project";
import { isOutOfDate } from "../engine/project/document/recipe";
import { carriedBy, carriedSentence, taskColumnOf } from "../engine/project/people/carried";
import { matchedWith } from "../engine/project/people/match-files";
import { readProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";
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
  const files = paths.map(sourceFileAt);
  const table = await readTable(files, saved.logs[0].format);
  const project = matchedWith(saved, table, files.map(hashOf));
  const [spec] = project.logs;
  return { project, log: aliasedLog(inspectTable(table, spec), spec.people) };
}
