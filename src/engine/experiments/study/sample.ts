// The observations that a scenario's figures rest on.
import type { Totals } from "../../model/group";
import { type Fixed, groupFor, keyOfSample, observationsWith } from "../../model/groups/fixed";
import { columnOfInput } from "../../model/input";
import type { Model } from "../../model/model";
import { countOf, exitLists, nodeOf, START } from "../../model/procedure";
import type { Scenario } from "../../simulation/scenario/scenario";

/** `key` is the same for the same observations, and `within` is that of all which the model was mined from. */
export type Sample = {
  key: string;
  within: string;
  observations: number;
  /** The columns that narrow it. */
  fixed: Fixed[];
  /** Of just these observations, if the model keeps them. */
  totals?: Totals;
};

/** Undefined for a model that was never measured. */
export function sampleOf(model: Model, inputs: readonly Fixed[] = []): Sample | undefined {
  const { training } = model.mining ?? {};
  const start = nodeOf(model.procedures[0], START);
  const observations = training?.observations ?? countOf(start ? exitLists(start).flat() : []);
  if (model.routine || observations === 0) return undefined;
  const group = groupFor(model, inputs);
  const fixed = inputs.filter(({ input }) => columnOfInput(input) !== undefined);
  const named = { key: keyOfSample(model, fixed), within: keyOfSample(model), fixed };
  if (!group) return { ...named, observations, ...(fixed.length === 0 && { totals: training?.whole }) };
  return fixed.length === 1
    ? { ...named, observations: group.observations, totals: group }
    : { ...named, observations: observationsWith(group, fixed) || group.observations };
}

/** One for each of the cast. */
export function samplesOf({ cast }: Scenario, models: Model[]): (Sample | undefined)[] {
  return cast.map(({ model: id, inputs }) => {
    const model = models.find((each) => each.id === id);
    return model && sampleOf(model, inputs);
  });
}

/** Where the whole cast rests on the same. */
export function sharedSample(scenario: Scenario, models: Model[]): Sample | undefined {
  const [first, ...others] = samplesOf(scenario, models);
  return others.every((other) => other?.key === first?.key) ? first : undefined;
}
