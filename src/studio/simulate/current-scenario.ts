import type { Draft } from "immer";
import type { Project } from "../../engine/project/project";
import type { Scenario } from "../../engine/simulation/scenario";
import { currentModel, useModel } from "../project/current-model";
import { commit, useProject } from "../project/store";

function scenarioFor<Of extends Project | Draft<Project>>(
  project: Of,
  modelId: string | undefined,
): Of["scenarios"][number] | undefined {
  return project.scenarios.find(({ cast }) => cast.some((member) => member.model === modelId));
}

/** The first scenario in which the model on show is played. */
export function useScenario(): Scenario | undefined {
  const modelId = useModel()?.id;
  return useProject((project) => scenarioFor(project, modelId));
}

export function commitScenario(label: string, edit: (scenario: Draft<Scenario>) => void): void {
  const modelId = currentModel()?.id;
  commit(label, (project) => {
    const scenario = scenarioFor(project, modelId);
    if (scenario) edit(scenario);
  });
}
