// What a project's study comes to, with the versions among the models that can be played.

import { produce } from "immer";
import type { Comparison } from "../experiments/comparison";
import type { Experiment } from "../experiments/experiment";
import { experimentOf } from "../experiments/experiment";
import type { Standing } from "../experiments/results";
import { resultsOf, standingOf } from "../experiments/results";
import type { Knob } from "../experiments/study/knobs";
import { knobsOf } from "../experiments/study/knobs";
import { ordersInLog } from "../experiments/study/order";
import { type Problem, problemsIn } from "../experiments/study/problems";
import { referencesOfScenario, referencesOfStudy } from "../experiments/study/references";
import type { Known, Order } from "../experiments/study/study";
import { applicableStudy } from "../experiments/study/study";
import { modelsIn, type Scenario } from "../simulation/scenario/scenario";
import type { Project } from "./document/project";
import { ingredientsOf, renamingsOf } from "./document/recipe";
import { playableModels } from "./document/versions";

type Studied = Pick<Project, "scenarios" | "models" | "versions" | "sites" | "study">;

function knownIn(project: Studied): Known {
  return { scenarios: project.scenarios, models: playableModels(project), sites: project.sites };
}

export function experimentIn(project: Studied, study = project.study): Experiment {
  return experimentOf(knownIn(project), study);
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

/** The study's orders, as the project's log now names their tasks. */
export function ordersToObserve(project: Project): Order[] {
  const played = modelsIn(project.scenarios, playableModels(project));
  return ordersInLog(applicableStudy(project).orders, played, renamingsOf(project));
}
