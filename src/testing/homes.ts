import { DAY_MS } from "../engine/calendar";
import { watchOver } from "../engine/monitoring/watch";
import { productionOf } from "../engine/simulation/resolve";
import { playedThrough } from "../engine/simulation/run";
import { homeAloneProject } from "../examples/home-alone";

/** The resident of regular habits for a week, with no incidents unless they are given. */
export function homeProduction(changes = {}, project = homeAloneProject()) {
  return productionOf(project, {
    ...project.scenarios[0],
    incidents: [],
    length: { ms: 7 * DAY_MS },
    ...changes,
  });
}

export function watched(production) {
  const trace = playedThrough(production);
  return { trace, ...watchOver(production, trace) };
}
