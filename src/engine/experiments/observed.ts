// The observed figures that stand beside the simulated ones.

import { z } from "zod";
import { groupsBy } from "../analysis/observed/groups";
import { observedTallies, ratioAmong, STEPS, type Tallies, VISIT_LENGTH } from "../analysis/observed/tallies";
import type { Log } from "../log/log";
import { allObservations, sequenceOf } from "../mining/corpus/corpus";
import { observationsIn } from "../mining/styles/style";
import { FEWEST_IN_A_GROUP } from "../model/group";
import { type Fixed, fixedText } from "../model/groups/fixed";
import { columnOfInput } from "../model/input";
import type { Model, Renaming } from "../model/model";
import { valueText } from "../model/sentences";
import { meaningsIn } from "../protocol/audited";
import { bound, UNCLEAN_TOUCHES } from "../protocol/bound";
import { isNamed, type Vocabulary, vocabularyOfLog, vocabularyOfModel } from "../protocol/vocabulary";
import { isRefusal } from "../refusal";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import { sum } from "../stats/summary";
import type { Experiment } from "./experiment";
import type { Figures } from "./measures/measure";
import { type Sample, sharedSample } from "./study/sample";

/** `where` names the group, unless it is everyone. */
export const observedSchema = z.object({
  observations: z.int(),
  where: z.string().optional(),
  figures: z.record(z.string(), z.number()),
});

export type Observed = z.infer<typeof observedSchema>;

export type Data = { log: Log; renamings: Renaming[] };

/** Those of the model's that have these values. None, if the data no longer have such a group. */
export function observationsOf(log: Log, { mining }: Model, fixed: readonly Fixed[]): number[] {
  try {
    const wanted = fixed.map(({ input, value }) => {
      const [group] = groupsBy(log, columnOfInput(input) ?? "", [valueText(value)]);
      return new Set(group.observations);
    });
    return observationsIn(log, mining?.settings.style).filter((o) => wanted.every((set) => set.has(o)));
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** Of the measures that apply to any of them. */
export function figuresAmong(tallies: Map<string, Tallies>, observations: number[]): Figures {
  const figures = [...tallies].map(([id, each]) => [id, ratioAmong(each, observations, false).mean] as const);
  return Object.fromEntries(figures.filter(([, value]) => Number.isFinite(value)));
}

function timesDone(log: Log, vocabulary: Vocabulary, sources: string[], observations: number[]): number {
  const flags = vocabulary.map((term) => Number(isNamed(term, sources)));
  return (
    sum(observations.map((o) => sum(sequenceOf(log, o).map((task) => flags[task])))) / observations.length
  );
}

/** By the id of the first scenario that plays each set of observations. Without `data`, only what the project keeps. */
export function observedIn(
  { arms, models, protocol, audited, study }: Experiment,
  data?: Data,
): Map<string, Observed> {
  const vocabulary = data ? vocabularyOfLog(data.log.taskNames, data.renamings) : [];
  const tallies = data && observedTallies(data.log, bound(protocol, vocabulary));
  const ofProtocol = meaningsIn(protocol);
  function asKept({ key, totals }: Sample): Omit<Observed, "where"> | undefined {
    const figures = audited.find((each) => each.key === key)?.figures;
    return (
      totals && {
        observations: totals.observations,
        figures: {
          [STEPS]: totals.steps.mean,
          ...(totals.ms && { [VISIT_LENGTH]: totals.ms.mean }),
          ...figures,
        },
      }
    );
  }
  function asRead(model: Model, sample: Sample | undefined): Omit<Observed, "where"> | undefined {
    if (!data || !tallies) return sample && asKept(sample);
    const observations = sample ? observationsOf(data.log, model, sample.fixed) : allObservations(data.log);
    if (observations.length < (sample?.fixed.length ? FEWEST_IN_A_GROUP : 1)) return undefined;
    const own = vocabularyOfModel(model);
    const counts = model.tasks.flatMap(({ id }, task) =>
      study.tasks.includes(id)
        ? [[`count:${id}`, timesDone(data.log, vocabulary, own[task].sources, observations)] as const]
        : [],
    );
    return {
      observations: observations.length,
      figures: { ...figuresAmong(tallies, observations), ...Object.fromEntries(counts) },
    };
  }
  function of(scenario: Scenario, sample: Sample | undefined): Observed | undefined {
    const read = asRead(modelsIn([scenario], models)[0], sample);
    // A shift's visits have interruptions and errands in them, which the observed ones lack. As in the audit,
    // a guess at what each task touches is not enough to accuse anyone.
    const alike = Object.entries(read?.figures ?? {}).filter(
      ([id]) =>
        (scenario.kind === "visits" || ofProtocol.has(id)) && (id !== UNCLEAN_TOUCHES || protocol.hands),
    );
    const where = sample?.fixed.length ? { where: fixedText(sample.fixed) } : {};
    return read && alike.length > 0 ? { ...read, ...where, figures: Object.fromEntries(alike) } : undefined;
  }
  const seen = new Set<string>();
  const entries = arms.flatMap(({ scenario }) => {
    const sample = sharedSample(scenario, models);
    const key = JSON.stringify([sample?.within, sample?.fixed]);
    const isFirst = scenario.kind !== "home" && !scenario.changes?.length && seen.size < seen.add(key).size;
    const observed = isFirst && (sample || scenario === arms[0].scenario) && of(scenario, sample);
    return observed ? [[scenario.id, observed] as const] : [];
  });
  return new Map(entries);
}
