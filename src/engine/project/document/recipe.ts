// Whether a model was built from the observations as the project now reads, cleans and filters them.

import { dequal } from "dequal";
import { produce } from "immer";
import { populationName } from "../../log/clean/describe";
import { type LogSpec, logSpecSchema } from "../../log/spec";
import type { Model, Renaming } from "../../model/model";
import { hashText } from "../../stats/random";
import { modelsIn } from "./column-values";
import type { Project } from "./project";

/** The same for any two specs that read the same files in the same way. */
export function recipeOf(spec: LogSpec): number {
  // Parsing puts the keys in one order.
  const { files, cleaning, people = [] } = logSpecSchema.parse(spec);
  const hashes = files.map(({ hash }) => hash.slice(0, 16));
  const readings = files.map(({ format, mapping }) => [format, mapping]);
  // Saved models hold recipes in which a reading that all files share stands once.
  const read = readings.every((each) => dequal(each, readings[0])) ? readings[0] : readings.flat();
  const aliased = people.flatMap(({ column, identifies }) => (identifies ? column : [])).sort();
  return hashText(JSON.stringify([hashes, ...read, cleaning, aliased]));
}

export function builtFrom(model: Model, spec: LogSpec): Model {
  const { mining } = model;
  return mining
    ? { ...model, mining: { ...mining, training: { ...mining.training, recipe: recipeOf(spec) } } }
    : model;
}

export function isOutOfDate({ mining }: Model, spec: LogSpec | undefined): boolean {
  return (
    mining?.training.recipe !== undefined && spec !== undefined && mining.training.recipe !== recipeOf(spec)
  );
}

/** Takes each model that records no recipe to come from the project's own, unless its filters or renamings differ. */
export function withRecipes(project: Project): Project {
  const [spec] = project.logs;
  if (!spec) return project;
  const renamings = renamingsOf(project);
  return produce(project, (draft) => {
    for (const { mining } of modelsIn(draft)) {
      if (!mining) continue;
      const matches =
        mining.training.population === populationName(spec.cleaning) &&
        dequal(mining.renamings ?? [], renamings);
      mining.training.recipe ??= matches ? recipeOf(spec) : 0;
    }
  });
}

/** After a change to the spec that leaves the observations as they were: models that matched `before` match it now. */
export function withRecipeRenewed(project: Project, before: LogSpec): Project {
  const [was, now] = [before, project.logs[0]].map(recipeOf);
  return produce(project, (draft) => {
    for (const { mining } of modelsIn(draft))
      if (mining?.training.recipe === was) mining.training.recipe = now;
  });
}

export function renamingsOf({ logs }: Pick<Project, "logs">): Renaming[] {
  return (logs.at(0)?.cleaning ?? []).flatMap((step) =>
    step.do === "rename" ? { tasks: step.tasks, to: step.to } : [],
  );
}
