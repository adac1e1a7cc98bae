import { produce } from "immer";
import type { Model } from "../model/model";
import { defaultScenario, type Setting } from "../simulation/default-scenario";
import type { Project } from "./project";

/** Adds a model, or replaces the one with its id. A project's first model also gets somewhere to be played. */
export function withModel(project: Project, model: Model, setting?: Setting): Project {
  return produce(project, (draft) => {
    const index = project.models.findIndex(({ id }) => id === model.id);
    draft.models[index < 0 ? project.models.length : index] = model;
    if (project.scenarios.length > 0) return;
    const { site, scenario } = defaultScenario(model, setting);
    draft.sites.push(site);
    draft.scenarios.push(scenario);
  });
}
