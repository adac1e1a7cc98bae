import { readFile, writeFile } from "node:fs/promises";
import type { Model } from "../engine/model/model";
import type { Project } from "../engine/project/project";
import { readProjectFile, writeProjectFile } from "../engine/project/project-file";
import { Refusal } from "../engine/refusal";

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
