import type { Interference } from "../../model/routine/agenda";
import { randomStream } from "../../stats/random";
import type { Production } from "../run";
import type { AgentTrack } from "../trace";
import { behavioursAt } from "./habits";
import type { Happening } from "./incident";
import type { Planned } from "./plan";

export type Disturbance = Interference & {
  /** Those that had begun by `endMs`, in order. */
  happenings(agent: AgentTrack, endMs: number): Happening[];
};

/** Brings planned incidents about in one run, and says when each really began. */
export function disturbanceOf({ scenario, models: [model], incidents = [] }: Production): Disturbance {
  const [outings, doses] = [behavioursAt(model, "outside"), behavioursAt(model, "medicines")];
  const declines = incidents.filter(({ kind }) => kind === "going-out-less");
  const lapses = incidents.filter(({ kind }) => kind === "forgotten-medication");
  const firstMissed = new Map<Planned, number>();
  const random = randomStream(scenario.seed, "incident", "outings");

  function staysIn(nowMs: number): boolean {
    return declines.some(
      ({ atMs, lastsMs }) =>
        nowMs >= atMs && nowMs < atMs + lastsMs && random() < (2 * (nowMs - atMs)) / lastsMs,
    );
  }

  function forgets(nowMs: number): boolean {
    const due = lapses.filter(
      (each) => nowMs >= each.atMs && nowMs < (firstMissed.get(each) ?? nowMs) + each.lastsMs,
    );
    for (const each of due) if (!firstMissed.has(each)) firstMissed.set(each, nowMs);
    return due.length > 0;
  }

  function beganMs(planned: Planned, { behaviours, steps }: AgentTrack): number | undefined {
    if (planned.kind === "forgotten-medication") return firstMissed.get(planned);
    if (planned.behaviour === undefined) return planned.atMs;
    return steps.actMs[behaviours.firstStep[behaviours.behaviour.indexOf(planned.behaviour)]];
  }

  return {
    extras: incidents.flatMap(({ behaviour, atMs }) => (behaviour === undefined ? [] : { behaviour, atMs })),
    alter: (need) =>
      (outings.includes(need.behaviour) && staysIn(need.atMs)) ||
      (doses.includes(need.behaviour) && forgets(need.atMs))
        ? undefined
        : need,
    happenings: (agent, endMs) =>
      incidents
        .flatMap((planned) => {
          const { atMs: _, behaviour: __, lastsMs, ...what } = planned;
          const fromMs = beganMs(planned, agent) ?? endMs;
          return fromMs < endMs ? { ...what, fromMs, toMs: fromMs + lastsMs } : [];
        })
        .sort((a, b) => a.fromMs - b.fromMs),
  };
}
