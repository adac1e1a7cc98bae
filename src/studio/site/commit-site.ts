import type { Scenario } from "../../engine/simulation/scenario";
import { addLayout, layoutsOf } from "../../engine/site/sensors/layouts";
import type { Sensor } from "../../engine/site/sensors/sensor";
import type { Site } from "../../engine/site/site";
import { commit } from "../project/store";

/** Puts an edited site in place of the one with its id. */
export function commitSite(label: string, site: Site): void {
  commit(label, ({ sites }) => {
    sites[sites.findIndex(({ id }) => id === site.id)] = site;
  });
}

/** Adds a layout and fits it, in one step. */
export function commitNewLayout(
  site: Site,
  scenario: Scenario,
  name: string,
  sensors: Sensor[],
  monitor = scenario.monitor,
): void {
  const edited = addLayout(site, name, sensors);
  commit("add a sensor layout", ({ sites, scenarios }) => {
    sites[sites.findIndex(({ id }) => id === site.id)] = edited;
    scenarios[scenarios.findIndex(({ id }) => id === scenario.id)] = {
      ...scenario,
      layout: layoutsOf(edited).at(-1)?.id,
      monitor,
    };
  });
}
