import { DAY_MS } from "../../../engine/calendar";
import { livesAtHome, shiftOf } from "../../../engine/simulation/scenario/scenario";
import { roundTimes } from "../../../engine/simulation/shift/duties";
import { behaviourAt } from "../../../engine/simulation/trace/moment";
import {
  changesTheWorld,
  finishedObservations,
  typicalObservation,
} from "../../../engine/simulation/trace/summary";
import type { RunResult } from "../../../workers/simulation";
import { roundVisitAt } from "./round-visit";

/**
 * The time at which a run opens: her first visit of a shift's first round, the waking that begins a typical day, or a
 * typical observation. An observation that waits for an answer is preferred to the last two. If observations change the world,
 * it is the first.
 */
export function openingMs({ trace, resolved, watch }: RunResult, member: number): number {
  const { question, incidents, startMs, endMs } = trace;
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
  const wakesInto = (row: number) =>
    routine.behaviours[agent.behaviours.behaviour[behaviourAt(agent, observations.startMs[row] - 1)]]
      ?.isSleep;
  const isCalm = (row: number) =>
    !incidents.some(
      ({ fromMs, toMs }) => fromMs < observations.startMs[row] + DAY_MS && toMs > observations.startMs[row],
    );
  const isQuiet = (row: number) => {
    const wakingMs = observations.startMs[row];
    const midnightMs = Math.floor(wakingMs / DAY_MS) * DAY_MS;
    return !watch.alarms.some(({ atMs }) => atMs >= midnightMs && atMs < wakingMs + DAY_MS);
  };
  const calm = finishedObservations(agent).filter((row) => wakesInto(row) && isCalm(row));
  const quiet = calm.filter(isQuiet);
  const wanted = new Set(quiet.length > 0 ? quiet : calm);
  const day = typicalObservation(agent, (row) => wanted.has(row));
  return Math.max(startMs, (observations.startMs[day] ?? startMs) - 1);
}
