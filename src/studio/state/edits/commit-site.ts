import type { Project } from "../../../engine/project/document/project";
import { onSite, withSite } from "../../../engine/project/edit/with-site";
import type { SavedMonitor } from "../../../engine/simulation/scenario/monitor";
import type { Scenario } from "../../../engine/simulation/scenario/scenario";
import type { Sensor } from "../../../engine/site/sensor";
import { addLayout, layoutsOf, removeLayout } from "../../../engine/site/sensors/layouts";
import type { Site } from "../../../engine/site/site";
import { counted, listed } from "../../../engine/text";
import { notify } from "../messages/messages";
import { commit, currentProject, replaceProject } from "../project/store";

const MOST_NAMED = 3;

/** Says who has left the scenarios for want of furniture. */
export function commitRehoused(label: string, project: Project): void {
  const before = currentProject();
  replaceProject(label, project);
  const gone = before.scenarios.flatMap(({ objects }, index) =>
    objects.filter(({ id }) => !project.scenarios[index].objects.some((kept) => kept.id === id)),
  );
  const names = [...new Set(gone.map(({ name }) => name))];
  const who =
    names.length > MOST_NAMED ? `${names[0]} and ${counted(names.length - 1, "other")}` : listed(names);
  if (names.length > 0)
    notify(
      `${who} left the scenario, having no bed or furniture to be on, and will be back when there is one.`,
    );
}

/** Puts an edited site in place of the one with its id. */
export function commitSite(label: string, site: Site): void {
  commitRehoused(label, withSite(currentProject(), site));
}

export function commitChoiceOfSite(label: string, scenario: Scenario, site: Site): void {
  commitRehoused(label, onSite(currentProject(), scenario.id, site));
}

/** The scenario goes back to the first layout. Any other that had this one is a listed problem. */
export function commitLayoutDeleted(site: Site, scenario: Scenario, layoutId: string): void {
  const project = withSite(currentProject(), removeLayout(site, layoutId));
  const { layout: _, ...unfitted } = scenario;
  const scenarios = project.scenarios.map((each) => (each.id === scenario.id ? unfitted : each));
  replaceProject("delete a sensor layout", { ...project, scenarios });
}

/** Adds a layout and fits it, in one step. */
export function commitNewLayout(
  site: Site,
  scenario: Scenario,
  name: string,
  sensors: Sensor[],
  monitor?: SavedMonitor,
): void {
  const edited = addLayout(site, name, sensors);
  commit("add a sensor layout", ({ sites, scenarios }) => {
    sites[sites.findIndex(({ id }) => id === site.id)] = edited;
    scenarios[scenarios.findIndex(({ id }) => id === scenario.id)] = {
      ...scenario,
      layout: layoutsOf(edited).at(-1)?.id,
      ...(monitor && { monitor }),
    };
  });
}
