// Where the cast went over a whole run.
import type { Route } from "../../site/routes";
import type { Spot } from "../../site/spots";
import { addTo } from "../../stats/summary";
import type { Trace } from "./trace";

export type Footfall = {
  /** How often each was walked, and for how long in all. */
  routes: { route: Route; times: number; ms: number }[];
  stays: { spot: Spot; ms: number }[];
};

export function footfallOf({ bodies, agents, routes, spots, startMs, endMs }: Trace): Footfall {
  const [times, walkedMs, stayedMs] = [0, 1, 2].map(() => new Map<number, number>());
  const cast = new Set(agents.map(({ id }) => id));
  for (const { walks, firstSpot } of bodies.filter(({ id }) => cast.has(id))) {
    let [spot, sinceMs] = [firstSpot, startMs];
    for (let row = 0; row < walks.rows && walks.startMs[row] < endMs; row++) {
      addTo(stayedMs, spot, walks.startMs[row] - sinceMs);
      [spot, sinceMs] = [walks.spot[row], Math.min(endMs, walks.endMs[row])];
      addTo(times, walks.route[row]);
      addTo(walkedMs, walks.route[row], sinceMs - walks.startMs[row]);
    }
    addTo(stayedMs, spot, endMs - sinceMs);
  }
  return {
    routes: [...times].map(([row, count]) => ({
      route: routes[row],
      times: count,
      ms: walkedMs.get(row) ?? 0,
    })),
    stays: [...stayedMs].map(([row, ms]) => ({ spot: spots[row], ms })),
  };
}
