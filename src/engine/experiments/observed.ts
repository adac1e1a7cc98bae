// The observed figures that stand beside the simulated ones.
import { groupsBy } from "../analysis/observed/groups";
import { observedTallies, ratioAmong, STEPS, VISIT_LENGTH } from "../analysis/observed/tallies";
import type { Log } from "../log/log";
import { allObservations, sequenceOf } from "../mining/corpus/corpus";
import { observationsIn } from "../mining/styles/style";
import { FEWEST_IN_A_GROUP } from "../model/group";
import { fixedText } from "../model/groups/fixed";
import { columnOfInput } from "../model/input";
import type { Model, Renaming } from "../model/model";
import { valueText } from "../model/sentences";
import { bound } from "../protocol/bound";
import { isNamed, type Vocabulary, vocabularyOfLog, vocabularyOfModel } from "../protocol/vocabulary";
import { isRefusal } from "../refusal";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import { sum } from "../stats/summary";
import type { Experiment } from "./experiment";
import type { Figures } from "./measures/measure";
import { type Sample, sharedSample } from "./study/sample";

/** `where` names the group, unless it is everyone. */
export type Observed = { observations: number; where?: string; figures: Figures };

export type Data = { log: Log; renamings: Renaming[] };

/** None, if the data no longer have the group. */
function observationsOf(log: Log, model: Model | undefined, sample: Sample | undefined): number[] {
  try {
    const wanted = (sample?.fixed ?? []).map(({ input, value }) => {
      const [group] = groupsBy(log, columnOfInput(input) ?? "", [valueText(value)]);
      return new Set(group.observations);
    });
    const own = sample ? observationsIn(log, model?.mining?.settings.style) : allObservations(log);
    return own.filter((o) => wanted.every((set) => set.has(o)));
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

function timesDone(log: Log, vocabulary: Vocabulary, sources: string[], observations: number[]): number {
  const flags = vocabulary.map((term) => Number(isNamed(term, sources)));
  return (
    sum(observations.map((o) => sum(sequenceOf(log, o).map((task) => flags[task])))) / observations.length
  );
}

/** By the id of the first scenario that plays each set of observations. Without `data`, only what the models keep. */
export function observedIn(
  { arms, models, protocol, study }: Experiment,
  data?: Data,
): Map<string, Observed> {
  const vocabulary = data ? vocabularyOfLog(data.log.taskNames, data.renamings) : [];
  const tallies = data && observedTallies(data.log, bound(protocol, vocabulary));
  function of(scenario: Scenario, sample: Sample | undefined): Observed | undefined {
    const [model] = modelsIn([scenario], models);
    const where = sample?.fixed.length ? { where: fixedText(sample.fixed) } : {};
    // A shift's visits have interruptions and errands in them, which the observed ones lack.
    const isAlike = scenario.kind === "visits";
    if (!data || !tallies) {
      const { observations, steps, ms } = sample?.totals ?? {};
      const figures = { [STEPS]: steps?.mean ?? 0, ...(ms && { [VISIT_LENGTH]: ms.mean }) };
      return observations && isAlike ? { observations, ...where, figures } : undefined;
    }
    const observations = observationsOf(data.log, model, sample);
    const own = vocabularyOfModel(model);
    const counts = model.tasks.flatMap(({ id }, task) =>
      isAlike && study.tasks.includes(id)
        ? [[`count:${id}`, timesDone(data.log, vocabulary, own[task].sources, observations)] as const]
        : [],
    );
    const figures = [...tallies]
      .filter(([id]) => isAlike || (id !== STEPS && id !== VISIT_LENGTH))
      .map(([id, each]) => [id, ratioAmong(each, observations, false).mean] as const);
    const known = [...figures, ...counts].filter(([, value]) => Number.isFinite(value));
    return observations.length >= ("where" in where ? FEWEST_IN_A_GROUP : 1)
      ? { observations: observations.length, ...where, figures: Object.fromEntries(known) }
      : undefined;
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
