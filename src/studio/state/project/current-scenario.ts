import type { Project } from "../../../engine/project/document/project";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import { currentModel, useModel } from "./current-model";
import { commit, currentProject, useProject } from "./store";
import { useView } from "./view";

function scenarioFor(
  { scenarios }: Project,
  chosen: string | undefined,
  modelId: string | undefined,
): Scenario | undefined {
  return (
    scenarios.find(({ id }) => id === chosen) ??
    scenarios.find(({ cast }) => cast.some((member) => member.model === modelId)) ??
    scenarios.at(0)
  );
}

/** The scenario that was chosen, or else the first in which the model on show is played, or else the first. */
export function useScenario(): Scenario | undefined {
  const [chosen, modelId] = [useView((view) => view.scenarioId), useModel()?.id];
  return useProject((project) => scenarioFor(project, chosen, modelId));
}

export function currentScenario(): Scenario | undefined {
  return scenarioFor(currentProject(), useView.getState().scenarioId, currentModel()?.id);
}

export function commitScenario(label: string, edit: (draft: Scenario) => void): void {
  const scenario = currentScenario();
  if (scenario) commitTo(scenario, label, edit);
}

/** Changes the scenario with this id, which need not be the one on show. */
export function commitTo<Of extends Scenario>(
  { id, kind }: Of,
  label: string,
  edit: (draft: Of) => void,
): void {
  commit(label, ({ scenarios }) => {
    const draft = scenarios.find((each) => each.id === id && each.kind === kind);
    if (draft) edit(draft as Of);
  });
}

/** Sets some fields of the scenario with this id. */
export function setScenario<Of extends Scenario>(scenario: Of, label: string, fields: Partial<Of>): void {
  commitTo(scenario, label, (draft) => void Object.assign(draft, fields));
}
