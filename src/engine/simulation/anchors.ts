// From a time in one run to the same visit and step in another.
import { isOrdered } from "./performer/cues";
import { isStepOf } from "./performer/orders";
import { type Anchor, onTheClock, type VisitId } from "./scenario/anchor";
import type { ResolvedScenario } from "./scenario/resolved";
import { jobsOf } from "./scenario/scenario";
import { observationAt, taskOfStep } from "./trace/moment";
import type { AgentTrack, Trace } from "./trace/trace";
import { isVisit, type Visit, visitOfDuty, visitOfObservation } from "./trace/visits";

export type Played = { resolved: ResolvedScenario; trace: Trace };

/** Nothing if the run has not come to it. */
export function visitCalled({ resolved, trace }: Played, member: number, id: VisitId): Visit | undefined {
  if (typeof id === "string") {
    const duty = trace.duties.find((each) => each.id === id && each.doer >= 0);
    return duty && visitOfDuty(trace, duty);
  }
  const isPlayed = resolved.scenario.kind === "visits" && id < trace.agents[member].observations.rows;
  return isPlayed ? visitOfObservation(trace, member, id) : undefined;
}

/** A home has none, and nor has a nurse on a shift while she is about other work. */
export function visitAt(run: Played, member: number, atMs: number): Visit | undefined {
  const duty = run.trace.duties.find(
    (each) => each.doer === member && isVisit(each) && each.startMs <= atMs && atMs < each.endMs,
  );
  return duty
    ? visitOfDuty(run.trace, duty)
    : visitCalled(run, member, observationAt(run.trace.agents[member], atMs));
}

/** A step of the visit itself, by its first row. It ends once whatever interrupted it is over and it has been finished. */
export type OwnStep = { row: number; endMs: number };

export function ownSteps({ steps, nodes, brokenOff }: AgentTrack, [first, after]: Visit["steps"]): OwnStep[] {
  const own: OwnStep[] = [];
  let broken: OwnStep | undefined;
  for (let row = first; row < after; row++) {
    if (broken ? steps.node[row] !== steps.node[broken.row] : isOrdered(nodes[steps.node[row]].procedure))
      continue;
    const step = broken ?? { row, endMs: 0 };
    if (!broken) own.push(step);
    step.endMs = steps.endMs[row];
    broken = brokenOff.includes(row) ? step : undefined;
  }
  return own;
}

export function anchorAt(run: Played, member: number, atMs: number): Anchor {
  const [agent, { tasks }] = [run.trace.agents[member], run.resolved.models[member]];
  const onClock = { member: agent.id, afterMs: Math.max(0, Math.floor(atMs - run.trace.startMs)) };
  const visit = visitAt(run, member, atMs);
  if (!visit) return onClock;
  const begun = ownSteps(agent, visit.steps).filter(({ row }) => agent.steps.chosenMs[row] <= atMs);
  const last = begun.pop();
  if (!last || atMs <= visit.startMs) return { ...onClock, visit: visit.id };
  const task = taskOfStep(agent, last.row);
  const step = {
    task: tasks[task].id,
    repeat: begun.filter(({ row }) => taskOfStep(agent, row) === task).length,
    number: begun.length,
    intoMs: Math.floor(atMs - Math.min(agent.steps.actMs[last.row], run.trace.endMs)),
  };
  return { ...onClock, visit: visit.id, step };
}

/** For an order. The errands of a shift are no part of the visit that they serve, so one given there goes by the clock. */
export function orderAt(run: Played, member: number, atMs: number): Anchor {
  const anchor = anchorAt(run, member, atMs);
  const isOnErrand = jobsOf(run.resolved.scenario).some(({ id }) => id === anchor.step?.task);
  return isOnErrand ? onTheClock(anchor) : anchor;
}

/**
 * Whom to follow, by her place in the cast, and when. A visit that now does the task less often gives the last time
 * that it does, and one without the task gives the step in its place. What lies beyond the run gives the run's end.
 */
export function momentOf(run: Played, anchor: Anchor): { member: number; atMs: number } {
  const { resolved, trace } = run;
  const named = Math.max(
    0,
    trace.agents.findIndex(({ id }) => id === anchor.member),
  );
  const found = (member: number, atMs: number) => ({ member, atMs: Math.min(atMs, trace.endMs) });
  const visit = anchor.visit === undefined ? undefined : visitCalled(run, named, anchor.visit);
  if (!visit) {
    const isBeyond = anchor.visit !== undefined && (trace.question || resolved.scenario.kind === "visits");
    return found(named, isBeyond ? trace.endMs : trace.startMs + anchor.afterMs);
  }
  const { member } = visit;
  const { step } = anchor;
  if (!step) return found(member, visit.startMs);
  const [agent, { tasks }] = [trace.agents[member], resolved.models[member]];
  const own = ownSteps(agent, visit.steps);
  const alike = own.filter(({ row }) => isStepOf(step, tasks[taskOfStep(agent, row)]));
  const same = alike.at(step.repeat);
  if (!same && trace.question && visit.endMs > trace.endMs) return found(member, trace.endMs);
  const nearest = same ?? alike.at(-1) ?? own.at(step.number) ?? own.at(-1);
  if (!nearest) return found(member, visit.startMs);
  const { chosenMs, actMs } = agent.steps;
  const lastMs = (nearest === own.at(-1) ? visit.endMs : nearest.endMs) - 1;
  const wantedMs = actMs[nearest.row] + (same ? step.intoMs : 0);
  return found(member, Math.max(chosenMs[nearest.row], Math.min(wantedMs, lastMs)));
}
