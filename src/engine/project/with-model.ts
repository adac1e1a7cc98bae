import { produce } from "immer";
import type { Model } from "../model/model";
import { defaultScenario, type Setting } from "../simulation/default-scenario";
import { isShipped } from "../site/layouts/shipped";
import type { Site } from "../site/site";
import type { Project } from "./project";
import { freeSiteId } from "./with-site";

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
    const isKept = (each: Site) => !isShipped(each) || others.some((other) => other.site === each.id);
    const kept = project.sites.filter(isKept);
    // A site that the user has changed keeps its id, so the shipped one takes another.
    const id = kept.some((each) => each.id === site.id && !isShipped(each))
      ? freeSiteId(project, site.id)
      : site.id;
    draft.sites = [{ ...site, id }, ...kept.filter((each) => each.id !== id)];
    draft.scenarios = [{ ...scenario, site: id }, ...others];
  });
}
