// Named copies of a model, to compare with, go back to, or play in an experiment.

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

/** Everything that a scenario's cast may name: the models, then each version under its own id and name. */
export function playableModels({ models, versions = [] }: Holder): Model[] {
  return [...models, ...versions.map(asModel)];
}
