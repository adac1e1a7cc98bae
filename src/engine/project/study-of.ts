// What a project's study comes to, with the versions among the models that can be played.

import { produce } from "immer";
import { droppedTasks, withoutDropped } from "../analysis/audit/dropped";
import type { Comparison } from "../experiments/comparison";
import type { Experiment } from "../experiments/experiment";
import { experimentOf } from "../experiments/experiment";
import type { Standing } from "../experiments/results";
import { resultsOf, standingOf } from "../experiments/results";
import type { Knob } from "../experiments/study/knobs";
import { knobsOf } from "../experiments/study/knobs";
import { notice, type Problem, problemsIn } from "../experiments/study/problems";
import { referencesOfScenario, referencesOfStudy } from "../experiments/study/references";
import type { Known } from "../experiments/study/study";
import { applicableStudy } from "../experiments/study/study";
import { isEdited } from "../model/as-mined";
import { stillTrue } from "../protocol/audited";
import { hasChecks, type Protocol } from "../protocol/protocol";
import { vocabularyOfModel } from "../protocol/vocabulary";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import type { Project } from "./document/project";
import { ingredientsOf, isOutOfDate } from "./document/recipe";
import { playableModels } from "./document/versions";

type Studied = Pick<Project, "scenarios" | "models" | "versions" | "sites" | "protocol" | "study"> &
  Partial<Pick<Project, "logs" | "lastAudit">>;

/** As much of the protocol as the models can be held to, and why not the rest. */
function checkable({ protocol, models, logs = [] }: Studied): { protocol?: Protocol; cautions: string[] } {
  const dropped = droppedTasks(logs.at(0)?.cleaning);
  return protocol && dropped.length > 0
    ? withoutDropped(protocol, models.flatMap(vocabularyOfModel), dropped)
    : { protocol, cautions: [] };
}

export function knownIn(project: Studied): Known {
  const [{ scenarios, sites }, { protocol }] = [project, checkable(project)];
  const audited = protocol && hasChecks(protocol) ? stillTrue(project.lastAudit, protocol) : [];
  return { scenarios, models: playableModels(project), sites, protocol, audited };
}

export function experimentIn(project: Studied, study = project.study): Experiment {
  const experiment = experimentOf(knownIn(project), study);
  const unplayed = project.models
    .filter((model) => modelsIn(project.scenarios, [model]).length === 0 && isEdited(model))
    .map(({ name }) => `No scenario plays “${name}”, so your edits to it are in none of these figures.`);
  const unchecked = project.scenarios[0].kind === "home" ? [] : checkable(project).cautions;
  return { ...experiment, problems: [...experiment.problems, ...[...unplayed, ...unchecked].map(notice)] };
}

/** Whether the data as they now stand are those that the models which are played came from. */
export function playsItsData(project: Project): boolean {
  const played = modelsIn(project.scenarios, playableModels(project));
  return (
    project.scenarios.at(0)?.kind !== "home" &&
    !played.some((model) => isOutOfDate(model, project.logs.at(0)))
  );
}

export function problemsOfProject(project: Studied): Problem[] {
  return project.scenarios.length > 0 ? experimentIn(project).problems : [];
}

export function knobsIn(project: Studied): Knob[] {
  return knobsOf(knownIn(project));
}

/** The project's observations as they are read, whatever its files are called. */
function dataOf({ logs }: Project): unknown {
  return logs.map(ingredientsOf);
}

/** `comparison` is of the project's experiment. */
export function withResults(project: Project, comparison: Comparison): Project {
  return { ...project, results: resultsOf(experimentIn(project), comparison, dataOf(project)) };
}

/** The saved results, and what has changed since. Those of another kind of scenario say nothing of this one. */
export function standingIn(project: Project): Standing | undefined {
  const { results, scenarios } = project;
  if (!results || results.comparison.kind !== scenarios.at(0)?.kind) return undefined;
  return standingOf(results, experimentIn(project), dataOf(project));
}

/** Those that bear on one run of a scenario, which takes the place of the project's with its id. */
export function problemsOfRun(project: Studied, scenario: Scenario): Problem[] {
  const scenarios = [scenario, ...project.scenarios.filter(({ id }) => id !== scenario.id)];
  const study = { ...applicableStudy({ ...project, scenarios }), sweep: undefined };
  return problemsIn({ ...knownIn(project), scenarios }, study).filter((problem) =>
    problem.scenarios.includes(scenario.id),
  );
}

/** Settles a problem by taking out what leads nowhere. */
export function withoutStray(project: Project, { stray, scenarios }: Problem): Project {
  return produce(project, ({ study, scenarios: all }) => {
    if (!stray) return;
    if (study && stray.keys.includes("sweep")) delete study.sweep;
    const references =
      stray.of === "scenarios"
        ? all.filter(({ id }) => scenarios.includes(id)).flatMap(referencesOfScenario)
        : study && referencesOfStudy(study);
    for (const { to, key, ids, set } of references ?? [])
      if (to === stray.to && stray.keys.includes(key) && ids.includes(stray.id))
        set(ids.filter((id) => id !== stray.id));
  });
}
