import { roomAt } from "../../site/site";
import type { ResolvedScenario } from "../scenario/resolved";
import type { BodyTrack, Trace } from "../trace/trace";

/** The elder paper's anomalous state. It is the truth about her, which no monitor is told, and raises no alarm. */
export type Anomaly = { member: string; room: string; enteredMs: number; fromMs: number; toMs: number };

/** Each time that a resident had been in a room for longer than her routine allows. The paper's run stops there; ours goes on. */
export function anomaliesOf(resolved: ResolvedScenario, trace: Trace): Anomaly[] {
  return resolved.scenario.cast.flatMap(({ role }, member) =>
    role === "resident" ? longStays(resolved, trace, member) : [],
  );
}

function longStays({ site, models }: ResolvedScenario, trace: Trace, member: number): Anomaly[] {
  const limits = models[member].routine?.longestStays ?? [];
  const { walks, firstSpot } = trace.bodies.find(({ id }) => id === trace.agents[member].id) as BodyTrack;
  const rooms = trace.spots.map(({ at }) => roomAt(site, at));
  const anomalies: Anomaly[] = [];
  let [room, enteredMs] = [rooms[firstSpot], trace.startMs];
  for (let walk = 0; walk <= walks.rows; walk++) {
    const next = rooms[walks.spot[walk]];
    if (walk < walks.rows && next === room) continue;
    const toMs = Math.min(trace.endMs, walks.startMs[walk] ?? trace.endMs);
    const limit = limits.find((each) => each.room === room?.kind);
    if (room && limit && enteredMs + limit.ms < toMs)
      anomalies.push({
        member: trace.agents[member].id,
        room: room.name,
        enteredMs,
        fromMs: enteredMs + Math.round(limit.ms),
        toMs,
      });
    [room, enteredMs] = [next, walks.endMs[walk]];
  }
  return anomalies;
}
