import type { ResolvedScenario } from "../../../engine/simulation/scenario/resolved";
import { DUTY } from "../../../engine/simulation/scenario/shift";
import type { Trace } from "../../../engine/simulation/trace/trace";

/** `step` is its first of the observed model, after any errand. `patient` is an index into the scenario's objects. */
type RoundVisit = { step: number; startMs: number; endMs: number; patient: number };

/** In a shift, her latest round visit at this time, or else her first. */
export function roundVisitAt(
  { resolved, trace }: { resolved: ResolvedScenario; trace: Trace },
  member: number,
  atMs: number,
): RoundVisit | undefined {
  const { steps, nodes } = trace.agents[member];
  const visits = trace.duties.filter(({ doer, behaviour }) => doer === member && behaviour === DUTY.visit);
  const visit = visits.findLast(({ startMs }) => startMs <= atMs) ?? visits.at(0);
  if (!visit) return undefined;
  const { id } = resolved.models[member].procedures[1];
  const step = steps.node.findIndex((node, row) => row >= visit.steps[0] && nodes[node].procedure === id);
  return { ...visit, step };
}
