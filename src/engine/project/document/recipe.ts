// Whether a model was built from the observations as the project now reads, cleans and filters them.

import { dequal } from "dequal";
import { produce } from "immer";
import { populationName } from "../../log/clean/describe";
import { type LogSpec, logSpecSchema } from "../../log/spec";
import type { Model, Renaming } from "../../model/model";
import { hashText } from "../../stats/random";
import { modelsIn } from "./column-values";
import type { Project } from "./project";

/**
 * What a log's observations rest on, with its keys in one order. A reading that all its files share stands once, as it
 * does in the fingerprints that saved models and results hold.
 */
export function ingredientsOf(spec: LogSpec) {
  const { id, files, cleaning, people, sensing } = logSpecSchema.parse(spec);
  const once = <Part>(parts: Part[]) => (parts.every((part) => dequal(part, parts[0])) ? parts[0] : parts);
  const [format, mapping] = [once(files.map((file) => file.format)), once(files.map((file) => file.mapping))];
  return {
    id,
    format,
    mapping,
    cleaning,
    people,
    files: files.map(({ hash }) => hash),
    ...(sensing && { sensing }),
  };
}

/** The same for any two specs that read the same files in the same way. */
export function recipeOf(spec: LogSpec): number {
  const { files, format, mapping, cleaning, people = [], sensing } = ingredientsOf(spec);
  const hashes = files.map((hash) => hash.slice(0, 16));
  const aliased = people.flatMap(({ column, identifies }) => (identifies ? column : [])).sort();
  return hashText(
    JSON.stringify([hashes, format, mapping, cleaning, aliased, ...(sensing ? [sensing] : [])]),
  );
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
