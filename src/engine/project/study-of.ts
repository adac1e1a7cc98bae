// What a project's study comes to, with the versions among the models that can be played.
import { produce } from "immer";
import { ordersInLog } from "../analysis/experiments/order";
import { NEW_STUDY, type Order } from "../analysis/experiments/study";
import { type Problem, problemsIn } from "../analysis/references/problems";
import { referencesOfScenario, referencesOfStudy } from "../analysis/references/references";
import { modelsIn, type Scenario } from "../simulation/scenario";
import { renamingsOf } from "./follow-model";
import type { Project } from "./project";
import { playableModels } from "./versions";

type Studied = Pick<Project, "scenarios" | "models" | "versions" | "sites" | "study">;

export function problemsOfProject(project: Studied): Problem[] {
  return problemsIn({ ...project, models: playableModels(project) }, project.study);
}

/** Those that bear on one run of a scenario, which takes the place of the project's with its id. */
export function problemsOfRun(project: Studied, scenario: Scenario): Problem[] {
  const scenarios = [scenario, ...project.scenarios.filter(({ id }) => id !== scenario.id)];
  const models = playableModels(project);
  const isAtHome = modelsIn([scenario], models).some(({ routine }) => routine);
  const study = isAtHome ? undefined : project.study && { ...project.study, sweep: undefined };
  return problemsIn({ scenarios, models, sites: project.sites }, study).filter((problem) =>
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
  return ordersInLog((project.study ?? NEW_STUDY).orders, played, renamingsOf(project));
}
