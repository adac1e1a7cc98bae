// What a scenario or the study names that is not there, or not the same thing in every model. A figure that rests
// on any of it would be wrong, and is withheld.

import { z } from "zod";
import { readsDeleted } from "../../model/edit/problems";
import { type Input, TYPE_OF_VALUES, type Value } from "../../model/input";
import { heirsOf, sourcesOf } from "../../model/lineage";
import type { Model } from "../../model/model";
import { valueText } from "../../model/sentences";
import type { TaskId } from "../../model/task";
import { unmetNeeds } from "../../simulation/loose-ends";
import { attributesOf } from "../../simulation/scenario/object-kinds";
import type { ShiftScenario } from "../../simulation/scenario/scenario";
import { allPatients, jobsOf, modelsIn, type Scenario, shiftOf } from "../../simulation/scenario/scenario";
import { layoutOf, layoutsOf } from "../../site/sensors/layouts";
import { listed } from "../../text";
import { sweptKnob } from "./knobs";
import { type Reference, referencesOfScenario, referencesOfStudy } from "./references";
import type { Known, Study } from "./study";

export const problemSchema = z.object({
  message: z.string(),
  /** The ids of the scenarios whose figures it withholds. */
  scenarios: z.array(z.string()),
  /** The ids of the measures that it withholds. Left out, all. */
  measures: z.array(z.string()).optional(),
});

export type Problem = z.infer<typeof problemSchema> & {
  /** Where taking `id` out of what names it would settle the problem: in those scenarios, or in the study. */
  stray?: { of: "scenarios" | "study"; to: Reference["to"]; id: string; keys: string[] };
};

type Named = { id: string; name: string };

const has = (items: readonly { id: string }[], id: string) => items.some((item) => item.id === id);

/** A mined id holds the name that its task or input had. */
export function nameOf(id: string, items: readonly Named[] = []): string {
  const [, kind, name] = id.match(/^(task|attribute|behaviour|passes|job):(.*)$/s) ?? [];
  const inId = kind === "passes" ? `passes of ${name}` : name?.replace(/^(between|interruption):/, "");
  return items.find((item) => item.id === id)?.name ?? inId ?? "something since deleted";
}

function suits({ type, choices }: Input, value: Value | undefined): boolean {
  if (value === undefined) return true;
  return typeof value === TYPE_OF_VALUES[type] && (choices?.includes(String(value)) ?? true);
}

/** The end of a sentence that begins with the reference's role, and whether forgetting the id would settle it. */
type Fault = { says: string; isStray?: boolean };

const stray = (says: string): Fault => ({ says, isStray: true });

/** Where one of `own` has renamed, merged or parted the task, and another that is played has not. */
function disagreement(id: TaskId, together: string[], own: Model[], played: Model[]): Fault | undefined {
  for (const model of own) {
    for (const other of played) {
      const heirs = heirsOf(model, sourcesOf(other, id));
      if (heirs.every((heir) => together.includes(heir))) continue;
      const names = listed(heirs.map((heir) => `“${nameOf(heir, model.tasks)}”`));
      return {
        says: `names “${nameOf(id, other.tasks)}” of “${other.name}”, which in “${model.name}” is ${names}. Build each model again, or choose the same work in both.`,
      };
    }
  }
  return undefined;
}

function taskFault(id: string, together: string[], scenario: Scenario, known: Known): Fault | undefined {
  const played = modelsIn(known.scenarios, known.models);
  const jobs = known.scenarios.flatMap(jobsOf);
  if (has(jobs, id) || played.some(({ tasks }) => has(tasks, id)))
    return disagreement(id as TaskId, together, modelsIn([scenario], known.models), played);
  const tasks = known.models.flatMap((model) => model.tasks);
  return stray(`names “${nameOf(id, tasks)}”, which is no longer a task.`);
}

function inputFault(name: string, inputs: Input[], value: Value | undefined): Fault | undefined {
  if (inputs.length === 0) return stray(`names “${name}”, which is no longer an input of the model.`);
  if (value === undefined || inputs.some((input) => suits(input, value))) return undefined;
  return stray(`sets “${name}” to “${valueText(value)}”, which is no longer one of its values.`);
}

function faultOf(
  { to, ids, setting }: Reference,
  id: string,
  scenario: Scenario,
  known: Known,
): Fault | undefined {
  const own = modelsIn([scenario], known.models);
  const site = known.sites.find((each) => each.id === scenario.site);
  const unless = (isThere: boolean, says: string) => (isThere ? undefined : stray(says));
  switch (to) {
    case "task":
      return taskFault(id, ids, scenario, known);
    case "input": {
      const inputs = own.flatMap((model) => model.inputs).filter((input) => input.id === id);
      const all = known.models.flatMap((model) => model.inputs);
      return inputFault(nameOf(id, all), inputs, setting?.value);
    }
    case "attribute": {
      if (isOfAKind(scenario, id)) return undefined;
      const inputs = own.find((model) => model.id === shiftOf(scenario)?.careModel)?.inputs ?? [];
      return inputFault(
        id,
        inputs.filter(({ name }) => name === id),
        setting?.value,
      );
    }
    case "behaviour":
      return unless(
        own.some(({ routine }) => has(routine?.behaviours ?? [], id)),
        `names “${nameOf(id)}”, which is no longer in the routine.`,
      );
    case "layout":
      return unless(!site || has(layoutsOf(site), id), "names a layout that is no longer on the plan.");
    case "sensor":
      return unless(
        !site || has(layoutOf(site, scenario.layout).sensors, id),
        "names a sensor that is not fitted.",
      );
    case "room":
      return unless(!site || has(site.rooms, id), "names a room that is no longer on the plan.");
  }
}

/** Whether the patients have the attribute in the world, whatever the model's inputs are. */
export function isOfAKind(scenario: Scenario, attribute: string): boolean {
  const kinds = new Set(allPatients(scenario).map(({ kind }) => kind));
  return [...kinds].some((kind) => attributesOf(scenario.kinds, kind).some(({ name }) => name === attribute));
}

function referenceProblems(
  of: "scenarios" | "study",
  references: Reference[],
  scenario: Scenario,
  known: Known,
): Problem[] {
  return references.flatMap((reference) =>
    reference.ids.flatMap((id): Problem[] => {
      const { role, to, key } = reference;
      // Each of these tasks has measures of its own, so another cannot stand in for it.
      const isApart = key === "measured";
      const fault = role && faultOf(isApart ? { ...reference, ids: [id] } : reference, id, scenario, known);
      if (!fault) return [];
      const measures = isApart ? [`count:${id}`, `time:${id}`] : reference.measures;
      return [
        {
          message: `${role} ${fault.says}`,
          scenarios: [scenario.id],
          ...(measures && { measures }),
          ...(fault.isStray && { stray: { of, to, id, keys: [key] } }),
        },
      ];
    }),
  );
}

/** A shift whose references all lead somewhere can still ask for what cannot be. */
function shiftFaults({ shift }: ShiftScenario, { scenarios, models }: Known): string[] {
  const care = models.find(({ id }) => id === shift.careModel);
  if (!care) return [];
  const tasks = modelsIn(scenarios, models).flatMap((model) => model.tasks);
  const neverOwed = shift.medicationTasks.filter(
    (id) => has(tasks, id) && models.every((model) => heirsOf(care, sourcesOf(model, id)).length === 0),
  );
  const needed = shift.equipment.flatMap((item) => item.tasks);
  return [
    ...neverOwed.map(
      (id) =>
        `“${nameOf(id, tasks)}” counts as giving medication, but “${care.name}”, which says what care is needed, never does it.`,
    ),
    ...needed
      .filter((id, index) => needed.indexOf(id) < index)
      .map((id) => `“${nameOf(id, tasks)}” needs two kinds of equipment, and a nurse can hold only one.`),
  ];
}

function scenarioFaults(scenario: Scenario, known: Known): string[] {
  const cast = scenario.cast.flatMap(({ model }) => known.models.find(({ id }) => id === model) ?? []);
  return [
    ...(scenario.kind === "shift" ? shiftFaults(scenario, known) : []),
    ...modelsIn([scenario], known.models)
      .filter(readsDeleted)
      .map(({ name }) => `A rule of “${name}” reads a deleted task or input. See Problems on the Model tab.`),
    ...(cast.length === scenario.cast.length ? unmetNeeds(scenario, cast) : []),
  ];
}

function studyProblems(study: Study, known: Known): Problem[] {
  const scenarios = known.scenarios.map(({ id }) => id);
  const tasks = known.models.flatMap((model) => model.tasks);
  const problems = study.orders.flatMap(({ name, earlier, later }, index): Problem[] => {
    const both = earlier.find((id) => later.includes(id));
    const says =
      earlier.length === 0 || later.length === 0
        ? "needs a task on each side."
        : both && `has “${nameOf(both, tasks)}” on both sides, and it cannot come before itself.`;
    return says ? [{ message: `The order “${name}” ${says}`, scenarios, measures: [`order:${index}`] }] : [];
  });
  if (study.sweep && !sweptKnob(known, study))
    problems.push({
      message: "The sweep is of a number that the baseline no longer has, and is left out.",
      scenarios,
      measures: [],
      stray: { of: "study", to: "input", id: study.sweep.knob, keys: ["sweep"] },
    });
  return problems;
}

/** The same problem in several places is listed once. */
function gathered(problems: Problem[]): Problem[] {
  const all = new Map<string, Problem>();
  for (const problem of problems) {
    const key = JSON.stringify([problem.message, problem.measures, problem.stray?.id]);
    const first = all.get(key) ?? problem;
    first.scenarios = [...new Set([...first.scenarios, ...problem.scenarios])];
    if (first.stray) first.stray.keys = [...new Set([...first.stray.keys, ...(problem.stray?.keys ?? [])])];
    all.set(key, first);
  }
  return [...all.values()];
}

export function problemsIn(known: Known, study?: Study): Problem[] {
  const ofStudy = study ? referencesOfStudy(study) : [];
  return gathered([
    ...known.scenarios.flatMap((scenario) => [
      ...referenceProblems("scenarios", referencesOfScenario(scenario), scenario, known),
      ...scenarioFaults(scenario, known).map((message) => ({ message, scenarios: [scenario.id] })),
      ...referenceProblems("study", ofStudy, scenario, known),
    ]),
    ...(study ? studyProblems(study, known) : []),
  ]);
}

/** The first problem that withholds the measure from the scenario. */
export function withholding(problems: Problem[], scenario: string, measure: string): Problem | undefined {
  return problems.find(
    ({ scenarios, measures }) => scenarios.includes(scenario) && (measures?.includes(measure) ?? true),
  );
}
