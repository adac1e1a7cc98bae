import { produce } from "immer";
import type { Model } from "../model/model";
import { defaultScenario, type Setting } from "../simulation/default-scenario";
import type { Project } from "./project";

/**
 * Adds a model, or replaces the one with its id. A project's first model also gets somewhere to be played, and so
 * does a routine that takes the place of visits, or the other way round.
 */
export function withModel(project: Project, model: Model, setting?: Setting): Project {
  return produce(project, (draft) => {
    const index = project.models.findIndex(({ id }) => id === model.id);
    draft.models[index < 0 ? project.models.length : index] = model;
    const changesKind = index >= 0 && !project.models[index].routine !== !model.routine;
    if (project.scenarios.length > 0 && !changesKind) return;
    const { site, scenario } = defaultScenario(model, setting);
    const others = project.scenarios.filter(
      ({ id, cast }) => id !== scenario.id && !cast.some((member) => member.model === model.id),
    );
    const isInUse = (id: string) => id !== site.id && others.some((other) => other.site === id);
    draft.sites = [site, ...project.sites.filter(({ id }) => isInUse(id))];
    draft.scenarios = [scenario, ...others];
  });
}
