import { livesAtHome, shiftOf } from "../../../engine/simulation/scenario/scenario";
import { roundTimes } from "../../../engine/simulation/shift/duties";
import { changesTheWorld, typicalObservation } from "../../../engine/simulation/trace/summary";
import { ordinaryDay } from "../../../engine/story/ordinary-day";
import type { RunResult } from "../../../workers/simulation";
import { roundVisitAt } from "./round-visit";

/**
 * The time at which a run opens: her first visit of a shift's first round, the waking that begins a typical day, or a
 * typical observation. An observation that waits for an answer is preferred to the last two. If observations change the world,
 * it is the first.
 */
export function openingMs(run: RunResult, member: number): number {
  const { trace, resolved } = run;
  const { question, startMs, endMs } = trace;
  const shift = shiftOf(resolved.scenario);
  const [agent, { routine }] = [trace.agents[member], resolved.models[member]];
  const { observations } = agent;
  if (shift) {
    const visit = roundVisitAt({ resolved, trace }, member, startMs);
    return agent.steps.actMs[visit?.step ?? -1] ?? roundTimes(shift, startMs, endMs)[0] ?? startMs;
  }
  if (question) return observations.startMs.at(-1) ?? startMs;
  if (!routine || !livesAtHome(resolved.scenario, member))
    return observations.startMs[changesTheWorld(trace) ? 0 : typicalObservation(agent)] ?? startMs;
  return Math.max(startMs, (observations.startMs[ordinaryDay(run, member)] ?? startMs) - 1);
}
