import { blankModel } from "../model/edit/editing";
import type { Occupation } from "../model/occupations";
import { taskCalled } from "../simulation/changes/changed-model";
import { defaultScenario } from "../simulation/default-scenario";
import { type ObservedStep, reenact } from "../simulation/reenactment";
import type { Project } from "./document/project";
import { playableModels } from "./document/versions";

/** One observation on the project's first site or, if it has no model yet, on whichever suits the tasks. */
export function actOut(
  project: Pick<Project, "models" | "versions" | "sites" | "scenarios">,
  taskNames: string[],
  steps: ObservedStep[],
  occupation?: Occupation,
): ReturnType<typeof reenact> {
  const own = project.scenarios.at(0);
  const model = playableModels(project).find(({ id }) => id === own?.cast[0].model) ?? {
    ...blankModel(),
    tasks: taskNames.map((name) => taskCalled(name)),
  };
  const plan = project.sites.find(({ id }) => id === own?.site);
  const { scenario, site } = own && plan ? { scenario: own, site: plan } : defaultScenario(model);
  return reenact({ scenario, site, models: [model] }, steps, {
    member: 0,
    occupation,
    subject: scenario.cast[0].subjects.at(0),
    fromMs: scenario.startMs,
  });
}
