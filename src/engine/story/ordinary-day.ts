import { DAY_MS, dayOf } from "../calendar";
import { behaviourAt } from "../simulation/trace/moment";
import { finishedObservations, typicalObservation } from "../simulation/trace/summary";
import type { WatchedRun } from "./told";

/** The row of a typical day that begins with waking and has no incident nor, if any such day can be found, an alarm. */
export function ordinaryDay({ trace, resolved, watch }: WatchedRun, member: number): number {
  const [agent, { routine }] = [trace.agents[member], resolved.models[member]];
  const { startMs } = agent.observations;
  const wakesInto = (row: number) =>
    routine?.behaviours[agent.behaviours.behaviour[behaviourAt(agent, startMs[row] - 1)]]?.isSleep;
  const isCalm = (row: number) =>
    !trace.incidents.some(({ fromMs, toMs }) => fromMs < startMs[row] + DAY_MS && toMs > startMs[row]);
  const isQuiet = (row: number) =>
    !watch.alarms.some(({ atMs }) => atMs >= dayOf(startMs[row]) * DAY_MS && atMs < startMs[row] + DAY_MS);
  const calm = finishedObservations(agent).filter((row) => wakesInto(row) && isCalm(row));
  const quiet = calm.filter(isQuiet);
  const wanted = new Set(quiet.length > 0 ? quiet : calm);
  return typicalObservation(agent, (row) => wanted.has(row));
}
