// The visits that a story can hold against the protocol, and what was missed in them.
import { observationsIn } from "../analysis/observed-sequences";
import { sequenceOf } from "../mining/corpus/corpus";
import { occupationOf } from "../model/occupations";
import { renamingsOf } from "../project/document/recipe";
import { aligned } from "../protocol/alignment";
import { type BoundProtocol, bound, measureIdOf } from "../protocol/bound";
import { NO_PROTOCOL } from "../protocol/protocol";
import { type Check, opportunitiesIn } from "../protocol/standard";
import { shownNames, type Vocabulary, vocabularyOfLog, vocabularyOfModel } from "../protocol/vocabulary";
import { type Held, type ScriptStep, scriptOf } from "../simulation/reenactment";
import { jobsOf, type Scenario } from "../simulation/scenario/scenario";
import { columnOfTitles } from "../simulation/trace/who-plays";
import { median } from "../stats/summary";
import { quoted } from "../text";
import { modelOf, observedGroups } from "./sides";
import type { Sources } from "./sources";
import { stepsIn, visitsIn } from "./visit";

/** `tasks` are indexes into the vocabulary. It `isMiscast` if someone of another job than the figure's made it. */
export type Case = { tasks: number[]; isMiscast?: boolean; script(): ScriptStep[] };

export type Cases = Held & { isObserved: boolean; checks: BoundProtocol; cases: Case[] };

function withChecks(sources: Sources, vocabulary: Vocabulary, cases: Case[], isObserved: boolean): Cases {
  const { protocol = NO_PROTOCOL } = sources.known;
  return { isObserved, protocol, vocabulary, checks: bound(protocol, vocabulary), cases };
}

export function observedCases(sources: Sources, scenario: Scenario): Cases | undefined {
  const { log, project } = sources;
  if (!log) return undefined;
  const model = modelOf(sources, scenario);
  const titles = model && columnOfTitles(model);
  const miscast = new Set(
    (titles ? observedGroups(sources, titles.id) : []).flatMap(({ value, observations }) =>
      occupationOf(value) === scenario.cast[0].figure ? [] : observations,
    ),
  );
  const cases = observationsIn(log).map(({ steps }, observation) => ({
    tasks: Array.from(sequenceOf(log, observation)),
    isMiscast: miscast.has(observation),
    script: () => scriptOf(steps()),
  }));
  return withChecks(sources, vocabularyOfLog(log.taskNames, renamingsOf(project)), cases, true);
}

/** Those of the first of the cast, without a shift's errands and calls. */
export function simulatedCases(sources: Sources, scenario: Scenario): Cases {
  const run = sources.run(scenario);
  const [model] = run.resolved.models;
  const { chosenMs, startMs, endMs } = run.trace.agents[0].steps;
  const isJob = (id: string) => jobsOf(scenario).some((job) => job.id === id);
  const cases = visitsIn(run)
    .filter((visit) => visit.member === 0 && visit.endMs <= run.trace.endMs)
    .map((visit) => stepsIn(run, visit).filter(({ task }) => !isJob(task.id)))
    .map((steps) => ({
      tasks: steps.map(({ task }) => model.tasks.indexOf(task)),
      script: () =>
        steps.map(({ row, task }) => ({
          name: task.name,
          lengthMs: endMs[row] - startMs[row],
          waitMs: startMs[row] - chosenMs[row],
        })),
    }));
  const { mining } = sources.known.models.find(({ id }) => id === scenario.cast[0].model) ?? model;
  return withChecks(sources, vocabularyOfModel({ ...model, mining }), cases, false);
}

/** Something was due, or was barred, from the step `from` up to `to`. It shows at `at`, which may be past the last. */
export type Lapse = { from: number; to: number; at: number };

/** A standard, or a step of the correct procedure, with its first lapse in each case that has one. */
export type Missable = {
  id: string;
  name: string;
  isTask: Uint8Array;
  check?: Check;
  lapses: Map<Case, Lapse>;
  /** How many cases it applies to. */
  applies: number;
};

/** Those that were ever missed, the most often missed first. */
export function missablesIn({ cases, checks, protocol, vocabulary }: Cases): Missable[] {
  const standards = checks.standards.map((check): Missable => {
    const all = cases.map((each) => ({ each, opportunities: opportunitiesIn(check, each.tasks) }));
    const lapses = all.flatMap(({ each, opportunities }) => {
      const lapse = opportunities.find(({ isKept }) => !isKept);
      return lapse && each.tasks.length > 0 ? [[each, lapse] as const] : [];
    });
    const applies = all.filter(({ opportunities }) => opportunities.length > 0).length;
    return {
      id: measureIdOf(check),
      name: check.name,
      isTask: check.isTask,
      check,
      lapses: new Map(lapses),
      applies,
    };
  });
  const steps = (protocol.checklist ?? []).map(({ tasks }, index, all): Missable => {
    const repeat = all.slice(0, index).filter((each) => each.tasks[0] === tasks[0]).length;
    const name = quoted(shownNames(tasks, vocabulary), "or");
    const { isTask } = checks.checklist[index];
    return { id: `step:${repeat}:${tasks[0]}`, name, isTask, lapses: new Map(), applies: cases.length };
  });
  for (const each of steps.length > 0 ? cases : []) {
    const moves = aligned(checks.checklist, each.tasks);
    // One that is done at another point is out of order, and was not left out.
    const isDoneElsewhere = (listed: number) =>
      moves.some(({ kind, step }) => kind === "extra" && steps[listed].isTask[each.tasks[step]]);
    for (const { kind, step, listed } of moves.toReversed())
      if (kind === "skipped" && !isDoneElsewhere(listed))
        steps[listed].lapses.set(each, { from: step, to: step, at: step });
  }
  return [...standards, ...steps]
    .filter(({ lapses }) => lapses.size > 0)
    .sort((a, b) => b.lapses.size - a.lapses.size);
}

/** The clearest first: by someone like the figure, of ordinary length, with little else amiss, and not so early that the room has seen nothing. */
export function examplesOf({ lapses }: Missable, all: Missable[], { cases }: Cases): Case[] {
  const middle = Math.max(1, median(cases.map(({ tasks }) => tasks.length)));
  const muddle = (each: Case) =>
    all.filter((other) => other.lapses.has(each)).length +
    (4 * Math.abs(each.tasks.length - middle)) / middle +
    Number(lapses.get(each)?.to === 0);
  return [...lapses.keys()]
    .map((each) => ({ each, muddle: muddle(each) }))
    .sort((a, b) => Number(!!a.each.isMiscast) - Number(!!b.each.isMiscast) || a.muddle - b.muddle)
    .map(({ each }) => each);
}
