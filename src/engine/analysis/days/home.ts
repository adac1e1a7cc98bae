import type { HomeScenario, Scenario } from "../../simulation/scenario/scenario";
import type { Site } from "../../site/site";

/** Where a routine is lived. */
export type Home = { site: Site; scenario: HomeScenario };

/** The first scenario in which someone lives by the model, with its site. */
export function homeOf(project: { sites: Site[]; scenarios: Scenario[] }, modelId: string): Home | undefined {
  const scenario = project.scenarios.find(
    (each): each is HomeScenario => each.kind === "home" && each.cast.some(({ model }) => model === modelId),
  );
  const site = project.sites.find(({ id }) => id === scenario?.site);
  return scenario && site && { site, scenario };
}
