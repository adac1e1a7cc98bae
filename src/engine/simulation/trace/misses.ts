// When in a run each standard was missed. They are the same misses that the run's measures count.
import { memoised } from "../../maps";
import { opportunitiesIn } from "../../protocol/standard";
import type { ResolvedScenario } from "../scenario/resolved";
import { observationAt } from "./moment";
import type { Trace } from "./trace";
import { sequenceOf, visitsOf } from "./visits";

/** `step` and `observation` are rows of her track. `standard` is an id, and `name` what the standard is called. */
export type MissedStandard = {
  atMs: number;
  step: number;
  observation: number;
  standard: string;
  name: string;
};

/** What is still owed this long before a visit's last step ends has been missed. */
const LAST_CHANCE_MS = 1000;

function missesOf({ scenario, conduct }: ResolvedScenario, trace: Trace, member: number): MissedStandard[] {
  const standards = conduct?.[member].protocol.standards ?? [];
  if (standards.length === 0) return [];
  const agent = trace.agents[member];
  const { actMs, endMs } = agent.steps;
  const misses = visitsOf(scenario, trace, member).flatMap((visit) => {
    const { rows, tasks } = sequenceOf(trace, visit);
    return standards.flatMap((check) =>
      opportunitiesIn(check, tasks).flatMap(({ isKept, at, to }) => {
        // What should follow something is not missed until her chance has gone.
        const position = ["done", "after", "after-each"].includes(check.kind) ? to : at;
        const isAtEnd = position === rows.length;
        const step = rows[isAtEnd ? position - 1 : position];
        if (isKept || step === undefined || (isAtEnd && visit.endMs > trace.endMs)) return [];
        const atMs = isAtEnd ? Math.max(actMs[step], endMs[step] - LAST_CHANCE_MS) : actMs[step];
        return { atMs, step, observation: observationAt(agent, atMs), standard: check.id, name: check.name };
      }),
    );
  });
  return misses.filter(({ atMs }) => atMs <= trace.endMs).sort((a, b) => a.atMs - b.atMs);
}

const known = memoised((_: Trace): MissedStandard[][] => []);

/** Those of one of the cast, in order of time. */
export function missesIn(resolved: ResolvedScenario, trace: Trace, member: number): MissedStandard[] {
  known(trace)[member] ??= missesOf(resolved, trace, member);
  return known(trace)[member];
}
