import type { Scenario } from "../../simulation/scenario";
import type { Site } from "../../site/site";

/** Where a routine is lived. */
export type Home = { site: Site; scenario: Scenario };

/** The first scenario in which someone lives by the model, with its site. */
export function homeOf(project: { sites: Site[]; scenarios: Scenario[] }, modelId: string): Home | undefined {
  const scenario = project.scenarios.find(
    ({ cast, shift }) => !shift && cast.some(({ model }) => model === modelId),
  );
  const site = project.sites.find(({ id }) => id === scenario?.site);
  return scenario && site && { site, scenario };
}
