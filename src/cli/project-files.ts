import { readFile, writeFile } from "node:fs/promises";
import { cleanLog } from "../engine/log/clean/clean-log";
import { readLog } from "../engine/log/layout/read-log";
import type { Log } from "../engine/log/log";
import { readTable } from "../engine/log/table/read-table";
import type { Model } from "../engine/model/model";
import type { Project } from "../engine/project/project";
import { readProjectFile, writeProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";
import { sourceFileAt } from "./source-file";

export async function loadProject(path: string): Promise<Project> {
  return readProjectFile(new TextDecoder().decode(await readFile(path)), path, console.error);
}

/** The project's first model. */
export async function loadModel(path: string): Promise<Model> {
  const [model] = (await loadProject(path)).models;
  if (!model) throw new Refusal(`“${path}” has no model yet. Open it in the studio and press Build model.`);
  return model;
}

export async function saveProject(path: string, project: Project): Promise<void> {
  await writeFile(path, writeProjectFile(project));
}

/** A project's source files, with the columns and the cleaning that it has saved. */
export async function readAsSaved(paths: string[], { name, logs: [spec] }: Project): Promise<Log> {
  if (!spec) throw new Refusal(`“${name}” was not mined from observations, so it cannot read any.`);
  const table = await readTable(paths.map(sourceFileAt), spec.format);
  return cleanLog(readLog(table, spec.mapping).log, spec.cleaning).log;
}
