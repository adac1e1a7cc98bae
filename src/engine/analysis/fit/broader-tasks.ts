// Ways to merge tasks on Data, so that the same observations say more about fewer of them.
import type { Cleaning } from "../../log/spec";
import { type Corpus, sequenceOf } from "../../mining/corpus/corpus";
import type { Model, Renaming } from "../../model/model";
import { sectionsOf } from "../../model/outline/sections";
import { nodeOf } from "../../model/procedure";
import { addTo } from "../../stats/summary";
import { unusedName } from "../../text";
import { agreementOf, LEAST_AGREEMENT } from "./scarcity";
import { FEWEST_TO_KNOW } from "./support";
import type { Vocabulary } from "./vocabulary";

export type Broadening = {
  by: "sections" | "rarity";
  /** In the log's own names. */
  merges: Renaming[];
  tasks: { now: number; after: number };
  /** Between two halves of the observations, in their runs of three steps. */
  agreement: { now: number; after: number };
};

/** An offer has to raise the agreement by this much, and leave something to model. */
const LEAST_GAIN = 0.05;
const FEWEST_TASKS_LEFT = 3;
/** Tasks done in a smaller share of the observations are pooled. The first share that helps is offered. */
const RARE_SHARES = [0, 0.1, 0.15];

export function broaderTasks(model: Model, corpus: Corpus, words: Vocabulary): Broadening[] {
  const { taskNames, members } = corpus;
  const now = agreementOf(corpus);
  if (now >= LEAST_AGREEMENT) return [];
  const offer = (by: Broadening["by"], groups: Renaming[]): Broadening[] => {
    const merges = withFreeNames(
      groups.filter(({ tasks }) => tasks.length > 1),
      corpus.log.taskNames,
    );
    const renumbered = taskNames.map((name) =>
      taskNames.indexOf(merges.find(({ tasks }) => tasks.includes(name))?.tasks[0] ?? name),
    );
    const merged = new Set(merges.map(({ tasks }) => taskNames.indexOf(tasks[0])));
    const left = new Set(renumbered).size;
    const after = agreementOf(corpus, (sequence) =>
      sequence
        .map((task) => renumbered[task])
        .filter((task, step, all) => !merged.has(task) || task !== all[step - 1]),
    );
    if (left < FEWEST_TASKS_LEFT || after < now + LEAST_GAIN) return [];
    return [{ by, merges, tasks: { now: taskNames.length, after: left }, agreement: { now, after } }];
  };
  const seen = new Map<number, number>();
  for (const member of members.keys())
    for (const task of new Set(sequenceOf(corpus, member))) addTo(seen, task);
  const pools = RARE_SHARES.flatMap((share) => {
    const least = Math.max(FEWEST_TO_KNOW, share * members.length);
    return offer("rarity", [
      { tasks: taskNames.filter((_, task) => (seen.get(task) ?? 0) < least), to: "Other" },
    ]);
  });
  return [...offer("sections", sectionGroups(model, corpus, words)), ...pools.slice(0, 1)];
}

/** Runs are joined too: a stage of five small steps is done once, and a model would have to learn to do it five times. */
export function cleaningFor(merges: Renaming[]): Cleaning[] {
  return [
    ...merges.map((merge): Cleaning => ({ do: "rename", ...merge })),
    { do: "join-repeats", tasks: merges.map(({ to }) => to) },
  ];
}

/** A task that is done in two sections goes with the first. */
function sectionGroups(model: Model, { log, taskNames }: Corpus, { logged }: Vocabulary): Renaming[] {
  const sections = model.procedures.flatMap((procedure) =>
    sectionsOf(model, procedure).map(({ name, tasks: nodes }) => ({
      name,
      tasks: nodes
        .map((id) => nodeOf(procedure, id))
        .flatMap((node) => (node?.kind === "task" ? node.task : [])),
    })),
  );
  const homes = taskNames.map((name) => {
    const task = model.tasks.at(logged[log.taskNames.indexOf(name)]);
    return sections.find(({ tasks }) => task && tasks.includes(task.id));
  });
  return sections.map((section) => ({
    tasks: taskNames.filter((_, task) => homes[task] === section),
    to: section.name,
  }));
}

/** A merged task must not take the name of one outside it, which would be merged in as well. */
function withFreeNames(groups: Renaming[], taskNames: string[]): Renaming[] {
  const given: string[] = [];
  return groups.map(({ tasks, to }) => {
    const name = unusedName(to, [...given, ...taskNames.filter((each) => !tasks.includes(each))]);
    given.push(name);
    return { tasks, to: name };
  });
}
