import { DAY_MS } from "../engine/calendar";
import { withNewcomer } from "../engine/project/edit/household";
import { playedThrough } from "../engine/simulation/run";
import { companion } from "../examples/companions";
import { homeAloneProject } from "../examples/home-alone";
import { resolvedHome } from "./homes";

/** The resident of regular habits, with others: each a name from the catalogue, or a newcomer. */
export function householdProject(others, project = homeAloneProject()) {
  return others.reduce(
    (now, other) => withNewcomer(now, "baseline", typeof other === "string" ? companion(other) : other),
    project,
  );
}

export function lived(others, { days = 7, project = homeAloneProject(), ...changes } = {}) {
  const resolved = resolvedHome(
    { length: { ms: days * DAY_MS }, ...changes },
    householdProject(others, project),
  );
  return { resolved, trace: playedThrough(resolved) };
}

/** Each step of one of the cast, with where it was done. */
export function stepsDone({ resolved, trace }, member) {
  const [{ steps, nodes, id }, { tasks }] = [trace.agents[member], resolved.models[member]];
  const { walks, firstSpot } = trace.bodies.find((body) => body.id === id);
  return Array.from(steps.actMs, (fromMs, row) => ({
    task: tasks[nodes[steps.node[row]].task].name,
    fromMs,
    toMs: Math.min(steps.endMs[row], trace.endMs),
    spot: trace.spots[walks.spot[walks.endMs.findLastIndex((ms) => ms <= fromMs)] ?? firstSpot],
  })).filter(({ fromMs }) => fromMs < trace.endMs);
}
