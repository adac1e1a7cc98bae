// Named copies of a model, to compare with, go back to, or play in an experiment.

import { dequal } from "dequal";
import { z } from "zod";
import { memoised } from "../../maps";
import { type Model, modelSchema } from "../../model/model";

export const versionSchema = z.object({
  id: z.string(),
  name: z.string(),
  savedAt: z.iso.datetime(),
  /** It keeps the id of the model that it is a version of. */
  model: modelSchema,
});

export type Version = z.infer<typeof versionSchema>;

type Holder = { models: Model[]; versions?: Version[] };

const asModel = memoised(({ model, id, name }: Version): Model => ({ ...model, id, name }));

export const asMinedId = (modelId: string): string => `${modelId}, as mined`;

/** With none of the user's edits. Undefined for a model that was drawn. */
export const asMined = memoised((model: Model): Model | undefined => {
  if (!model.mining) return undefined;
  const { rewrites: _, ...mining } = model.mining;
  return { ...model, habits: undefined, ...mining.base, mining };
});

/** The data say nothing of where a task is done, so the user's word on that stands here too. */
const playedAsMined = memoised((model: Model): Model[] => {
  const mined = asMined(model);
  if (!mined) return [];
  const tasks = mined.tasks.map((task) => {
    const { staging, caption } = model.tasks.find(({ id }) => id === task.id) ?? task;
    return { ...task, staging, ...(caption && { caption }) };
  });
  return [{ ...mined, tasks, id: asMinedId(model.id), name: `As mined: ${model.name}` }];
});

/** Whether a run of it can differ from one of the model as mined. */
export function isEdited(model: Model): boolean {
  const asRun = ({ tasks, inputs, procedures, habits }: Model) => [
    tasks.map(({ id, duration, wait }) => [id, duration, wait]),
    procedures.map(({ nodes, pairs }) => [
      nodes.map((node) => ({ ...node, note: undefined, name: undefined })),
      pairs,
    ]),
    inputs.map(({ id, source }) => [id, source]),
    habits,
  ];
  const mined = asMined(model);
  return !!mined && !(dequal(asRun(model), asRun(mined)) && dequal(model.routine, mined.routine));
}

/** Everything that a scenario's cast may name: the models, each version under its own id and name, and each model as mined. */
export function playableModels({ models, versions = [] }: Holder): Model[] {
  return [...models, ...versions.map(asModel), ...models.flatMap(playedAsMined)];
}
