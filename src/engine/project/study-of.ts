// What a project's study comes to, with the versions among the models that can be played.

import { produce } from "immer";
import type { Comparison } from "../experiments/comparison";
import type { Experiment } from "../experiments/experiment";
import { experimentOf } from "../experiments/experiment";
import type { Standing } from "../experiments/results";
import { resultsOf, standingOf } from "../experiments/results";
import type { Knob } from "../experiments/study/knobs";
import { knobsOf } from "../experiments/study/knobs";
import { type Problem, problemsIn } from "../experiments/study/problems";
import { referencesOfScenario, referencesOfStudy } from "../experiments/study/references";
import type { Known } from "../experiments/study/study";
import { applicableStudy } from "../experiments/study/study";
import { isEdited } from "../model/as-mined";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import type { Project } from "./document/project";
import { ingredientsOf } from "./document/recipe";
import { playableModels } from "./document/versions";

type Studied = Pick<Project, "scenarios" | "models" | "versions" | "sites" | "protocol" | "study">;

export function knownIn(project: Studied): Known {
  const { scenarios, sites, protocol } = project;
  return { scenarios, models: playableModels(project), sites, protocol };
}

export function experimentIn(project: Studied, study = project.study): Experiment {
  const experiment = experimentOf(knownIn(project), study);
  const unplayed = project.models
    .filter((model) => modelsIn(project.scenarios, [model]).length === 0 && isEdited(model))
    .map(({ name }) => ({
      message: `No scenario plays “${name}”, so your edits to it are in none of these figures.`,
      scenarios: [],
      measures: [],
    }));
  return { ...experiment, problems: [...experiment.problems, ...unplayed] };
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
