import { DAY_MS, dayOf } from "../calendar";
import { behaviourAt } from "../simulation/trace/moment";
import { finishedObservations } from "../simulation/trace/summary";
import { rowAt } from "../simulation/trace/table";
import type { AgentTrack } from "../simulation/trace/trace";
import { addTo, sum } from "../stats/summary";
import type { WatchedRun } from "./told";

/** By the index of each behaviour. What interrupts one is not counted in it. */
export function timeSpent(agent: AgentTrack, fromMs: number, toMs: number): Map<number, number> {
  const { behaviour, startMs, endMs } = agent.behaviours;
  const spent = new Map<number, number>();
  for (let atMs = fromMs; atMs < toMs; ) {
    const row = behaviourAt(agent, atMs);
    const untilMs = Math.min(toMs, endMs[row] ?? toMs, startMs[rowAt(startMs, atMs) + 1] ?? toMs);
    if (row >= 0) addTo(spent, behaviour[row], untilMs - atMs);
    atMs = untilMs;
  }
  return spent;
}

/** Enough to find a usual one among, however long the run. */
const MOST_COMPARED = 100;

/** Each behaviour is held against its own average, so a meal that is left out counts for as much as a day out. */
function mostUsual(agent: AgentTrack, among: number[], all: number[]): number {
  const { startMs, endMs } = agent.observations;
  const spentOn = (row: number) => timeSpent(agent, startMs[row], endMs[row]);
  const days = all.slice(0, MOST_COMPARED).map(spentOn);
  const usual = new Map<number, number>();
  for (const day of days) for (const [behaviour, ms] of day) addTo(usual, behaviour, ms / days.length);
  const oddness = among
    .slice(0, MOST_COMPARED)
    .map(spentOn)
    .map((day) =>
      sum(
        [...usual].map(([behaviour, usualMs]) => {
          const ms = day.get(behaviour) ?? 0;
          return Math.abs(ms - usualMs) / (ms + usualMs);
        }),
      ),
    );
  return among[oddness.indexOf(Math.min(...oddness))] ?? 0;
}

/** The row of a typical day that begins with waking and has no incident nor, if any such day can be found, an alarm. */
export function ordinaryDay({ trace, resolved, watch }: WatchedRun, member: number): number {
  const [agent, { routine }] = [trace.agents[member], resolved.models[member]];
  const { startMs } = agent.observations;
  const wakesInto = (row: number) =>
    routine?.behaviours[agent.behaviours.behaviour[behaviourAt(agent, startMs[row] - 1)]]?.isSleep;
  const isCalm = (row: number) =>
    !trace.incidents.some(
      ({ fromMs, toMs }) => fromMs < startMs[row] + DAY_MS && toMs > dayOf(startMs[row]) * DAY_MS,
    );
  const isQuiet = (row: number) =>
    !watch.alarms.some(({ atMs }) => atMs >= dayOf(startMs[row]) * DAY_MS && atMs < startMs[row] + DAY_MS);
  const calm = finishedObservations(agent).filter((row) => wakesInto(row) && isCalm(row));
  const quiet = calm.filter(isQuiet);
  return mostUsual(agent, quiet.length > 0 ? quiet : calm, calm);
}
