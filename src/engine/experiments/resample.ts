// The models that other observations of the same people might have given: a bootstrap, with the user's edits kept.

import type { Log } from "../log/log";
import { groupBy } from "../maps";
import { factsOf } from "../mining/attributes/facts";
import { allObservations } from "../mining/corpus/corpus";
import { mine } from "../mining/mine";
import { observationsIn } from "../mining/styles/style";
import { mergeMined } from "../model/merge/merge-mined";
import type { Model } from "../model/model";
import { taskIdOf } from "../model/task";
import { Refusal } from "../refusal";
import { randomStream } from "../stats/random";
import type { Study } from "./study/study";

export function resampledModels(
  { models, study }: { models: Model[]; study: Study },
  resample: number,
  log: Log | undefined,
): Model[] {
  if (!log) throw new Refusal("Resampling needs the observations, and they are not at hand.");
  const by = study.resample?.by;
  const fact = factsOf(log).find(({ name }) => name === by);
  if (by !== undefined && !fact)
    throw new Refusal(`The observations have no “${by}” to be resampled by. Choose another.`);
  const groups = groupBy(allObservations(log), (observation) =>
    fact ? fact.codes[observation] : observation,
  );
  const [all, random] = [[...groups.values()], randomStream(study.seed, "resample", resample)];
  const drawn = all.flatMap(() => all[Math.floor(random() * all.length)]);

  return models.map((model) => {
    if (!model.mining) return model;
    const { settings, renamings, base } = model.mining;
    const missing = base.tasks.find(({ id }) => !log.taskNames.some((name) => taskIdOf(name) === id));
    if (missing)
      throw new Refusal(
        `The observations no longer have “${missing.name}”, which “${model.name}” was built with, so they cannot be resampled for it. Build it again.`,
      );
    const own = new Set(observationsIn(log, settings.style));
    const observations = drawn.filter((observation) => own.has(observation));
    // A style that none of those drawn has says nothing new.
    return observations.length === 0
      ? model
      : mergeMined(model, mine(log, settings, observations), renamings).model;
  });
}
