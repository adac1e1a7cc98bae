import type { Trace } from "./trace";

/** Each time that one of the cast was in the home: from starting back in, to being outside again. */
export function timesIndoors(trace: Trace, member: number): { fromMs: number; toMs: number }[] {
  const body = trace.bodies.find(({ id }) => id === trace.agents[member].id);
  if (!body) return [];
  const { walks, firstSpot } = body;
  const isOut = (spot: number) => trace.spots[spot].place === "outside";
  const times = isOut(firstSpot) ? [] : [{ fromMs: trace.startMs, toMs: trace.endMs }];
  for (let row = 0; row < walks.rows; row++) {
    const [was, is] = [isOut(walks.spot[row - 1] ?? firstSpot), isOut(walks.spot[row])];
    if (was && !is) times.push({ fromMs: walks.startMs[row], toMs: trace.endMs });
    if (is && !was) times[times.length - 1].toMs = Math.min(trace.endMs, walks.endMs[row]);
  }
  return times;
}
