// Reading a trace at one instant. Every look-up is a binary search, so seeking costs the same anywhere.
import { direction, distance, moved, type Point } from "../../site/geometry";
import type { Route } from "../../site/routes";
import type { Spot } from "../../site/spots";
import { rowAt } from "./table";
import type { AgentTrack, BodyTrack, Trace } from "./trace";

export type Whereabouts = {
  at: Point;
  /** The spot it stands at or is making for. */
  spot: Spot;
  /** Its latest walk, which is over once `metres` reaches the route's length. */
  walk?: { route: Route; metres: number; startMs: number; endMs: number };
  moving: boolean;
};

export function pointAlong({ points }: Route, metres: number): Point {
  let left = Math.max(0, metres);
  for (let i = 1; i < points.length; i++) {
    const leg = distance(points[i - 1], points[i]);
    if (left < leg) return moved(points[i - 1], direction(points[i - 1], points[i]), left);
    left -= leg;
  }
  return points[points.length - 1];
}

export function whereabouts(trace: Trace, { walks, firstSpot }: BodyTrack, atMs: number): Whereabouts {
  const row = rowAt(walks.startMs, atMs);
  const spot = trace.spots[row < 0 ? firstSpot : walks.spot[row]];
  if (row < 0) return { at: spot.at, spot, moving: false };
  const [route, startMs, endMs] = [trace.routes[walks.route[row]], walks.startMs[row], walks.endMs[row]];
  const moving = atMs < endMs;
  const metres = route.metres * (moving ? (atMs - startMs) / (endMs - startMs) : 1);
  return { at: pointAlong(route, metres), spot, walk: { route, metres, startMs, endMs }, moving };
}

/** The observation under way, or the last one if she is between two. */
export function observationAt({ observations }: AgentTrack, atMs: number): number {
  return Math.max(0, rowAt(observations.startMs, atMs));
}

/** The rows of an observation's steps: from the first, up to but not including the second. */
export function stepsOf({ observations, steps }: AgentTrack, observation: number): [number, number] {
  const after = observation + 1;
  return [
    observations.firstStep[observation] ?? 0,
    after < observations.rows ? observations.firstStep[after] : steps.rows,
  ];
}

/** The step that she is doing or making for, or -1. */
export function stepAt({ steps }: AgentTrack, atMs: number): number {
  const row = rowAt(steps.chosenMs, atMs);
  return row >= 0 && atMs < steps.endMs[row] ? row : -1;
}

/** An index into the model's tasks. */
export function taskOfStep({ nodes, steps }: AgentTrack, step: number): number {
  return nodes[steps.node[step]].task;
}

/** The rows of the decisions in an observation that led to a step, or to its end if `step` is past its last. */
export function decisionsBefore(
  { decisions, observations }: AgentTrack,
  observation: number,
  step: number,
): number[] {
  const after = observation + 1;
  const from = Math.max(rowAt(decisions.step, step - 1) + 1, observations.firstDecision[observation]);
  const to = Math.min(
    rowAt(decisions.step, step) + 1,
    after < observations.rows ? observations.firstDecision[after] : decisions.rows,
  );
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

/** A behaviour is not looked for behind more interruptions than this. */
const DEEPEST_LOOK_BACK = 200;

/** The row of the innermost behaviour under way, or -1. */
export function behaviourAt({ behaviours: { startMs, endMs } }: AgentTrack, atMs: number): number {
  const last = rowAt(startMs, atMs);
  for (let row = last; row >= 0 && row > last - DEEPEST_LOOK_BACK; row--) if (atMs < endMs[row]) return row;
  return -1;
}

/** Whom one of the cast is attending to at each time: an index into the scenario's objects, or -1. */
export function subjectsOf({ agents, duties }: Trace, member: number): (atMs: number) => number {
  const agent = agents[member];
  if (duties.length === 0) return (atMs) => agent.observations.subject[observationAt(agent, atMs)] ?? -1;
  // In a shift, each of her behaviours is one duty.
  const own = duties
    .filter(({ doer }) => doer === member)
    .sort((a, b) => a.startMs - b.startMs || a.steps[0] - b.steps[0]);
  return (atMs) => own[behaviourAt(agent, atMs)]?.patient ?? -1;
}

/** The equipment that she is queueing for, as an index into the shift's, or -1. */
export function queueAt({ queues }: AgentTrack, atMs: number): number {
  const row = rowAt(queues.startMs, atMs);
  return atMs < queues.endMs[row] ? queues.equipment[row] : -1;
}
