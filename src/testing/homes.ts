import { DAY_MS } from "../engine/calendar";
import { watchOver } from "../engine/monitoring/watch";
import { resolveScenario } from "../engine/simulation/resolve";
import { playedThrough } from "../engine/simulation/run";
import { homeAloneProject } from "../examples/home-alone";

/** The resident of regular habits for a week, with no incidents unless they are given. */
export function resolvedHome(changes = {}, project = homeAloneProject()) {
  return resolveScenario(project, {
    ...project.scenarios[0],
    incidents: [],
    length: { ms: 7 * DAY_MS },
    ...changes,
  });
}

export function watched(resolved) {
  const trace = playedThrough(resolved);
  return { trace, ...watchOver(resolved, trace) };
}
