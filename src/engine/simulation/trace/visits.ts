// The visits of a run, which are what a protocol is held against.
import { memoised } from "../../maps";
import type { Scenario } from "../scenario/scenario";
import { DUTY } from "../scenario/shift";
import { stepsOf, taskOfStep } from "./moment";
import type { AgentTrack, DutyRecord, Trace } from "./trace";

/** `steps` are rows of the member's: from the first, up to but not including the second. */
export type Visit = { member: number; steps: [number, number]; startMs: number; endMs: number };

export const isVisit = ({ behaviour }: DutyRecord): boolean => behaviour < DUTY.firstCall;

/** Those that one of the cast has begun, in order. The `endMs` of one that is not over is `Infinity`. */
export function visitsOf({ kind }: Scenario, { agents, duties }: Trace, member: number): Visit[] {
  const agent = agents[member];
  if (kind === "visits")
    return Array.from(agent.observations.startMs, (startMs, row) => ({
      member,
      steps: stepsOf(agent, row),
      startMs,
      endMs: agent.observations.endMs[row],
    }));
  return duties
    .filter((duty) => isVisit(duty) && duty.doer === member)
    .sort((a, b) => a.startMs - b.startMs)
    .map(({ steps: [first, after], startMs, endMs }) => ({
      member,
      steps: [first, Math.min(after, agent.steps.rows)],
      startMs,
      endMs,
    }));
}

const brokenOffIn = memoised((agent: AgentTrack) => new Set(agent.brokenOff));

/** The rows of its steps, and the task of each. A step that was broken off counts where it was taken up again. */
export function sequenceOf(
  { agents }: Trace,
  { member, steps: [first, after] }: Visit,
): { rows: number[]; tasks: number[] } {
  const agent = agents[member];
  const rows = Array.from({ length: after - first }, (_, step) => first + step).filter(
    (row) => !brokenOffIn(agent).has(row),
  );
  return { rows, tasks: rows.map((row) => taskOfStep(agent, row)) };
}
