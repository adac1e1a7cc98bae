import { DAY_MS } from "../engine/calendar";
import { watchOver } from "../engine/monitoring/watch";
import { resolveScenario } from "../engine/simulation/resolve";
import { playedThrough } from "../engine/simulation/run";
import { firingsOf } from "../engine/simulation/sensing/firings";
import { layoutOf } from "../engine/site/sensors/layouts";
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

/** Two days of hers on another site, with the names of the sensors that she set off. None fires falsely. */
export function watchedOn(plan) {
  const project = homeAloneProject();
  const sensors = layoutOf(plan, undefined).sensors.map((sensor) => ({ ...sensor, falseADay: 0 }));
  const site = { ...plan, id: project.sites[0].id, layouts: [{ id: "full", name: "Full set", sensors }] };
  const resolved = resolvedHome({ length: { ms: 2 * DAY_MS } }, { ...project, sites: [site] });
  const trace = playedThrough(resolved);
  const firings = firingsOf(resolved, trace, sensors);
  return {
    resolved,
    trace,
    fired: sensors.flatMap(({ name }, index) => (firings[index].onMs.length > 0 ? name : [])),
  };
}
