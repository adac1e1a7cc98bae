import type { Interference } from "../../model/agenda/agenda";
import { randomStream } from "../../stats/random";
import type { Happening, PlannedIncident } from "../scenario/incident";
import type { ResolvedScenario } from "../scenario/resolved";
import type { AgentTrack } from "../trace/trace";
import type { Rescue } from "./help";
import { behavioursAt } from "./routine-facts";

type Disturbance = {
  /** What befalls one of the cast, by her place in it. */
  of(member: number): Interference;
  /** Those that had begun by `endMs`, in order. */
  happenings(agents: AgentTrack[], endMs: number, rescues?: Map<PlannedIncident, Rescue>): Happening[];
};

/** Brings planned incidents about in one run, and says when each really began. */
export function disturbanceOf({ scenario, models, incidents = [] }: ResolvedScenario): Disturbance {
  const firstMissed = new Map<PlannedIncident, number>();

  function of(member: number): Interference {
    const own = incidents.filter((each) => each.member === scenario.cast[member].id);
    const outings = behavioursAt(models[member], "outside");
    const doses = behavioursAt(models[member], "medicines");
    const declines = own.filter(({ kind }) => kind === "going-out-less");
    const lapses = own.filter(({ kind }) => kind === "forgotten-medication");
    const random = randomStream(scenario.seed, "incident", "outings");

    const staysIn = (nowMs: number) =>
      declines.some(
        ({ atMs, lastsMs }) =>
          nowMs >= atMs && nowMs < atMs + lastsMs && random() < (2 * (nowMs - atMs)) / lastsMs,
      );
    function forgets(nowMs: number): boolean {
      const due = lapses.filter(
        (each) => nowMs >= each.atMs && nowMs < (firstMissed.get(each) ?? nowMs) + each.lastsMs,
      );
      for (const each of due) if (!firstMissed.has(each)) firstMissed.set(each, nowMs);
      return due.length > 0;
    }
    return {
      extras: own.flatMap(({ behaviour, atMs }) => (behaviour === undefined ? [] : { behaviour, atMs })),
      alter: (need) =>
        (outings.includes(need.behaviour) && staysIn(need.atMs)) ||
        (doses.includes(need.behaviour) && forgets(need.atMs))
          ? undefined
          : need,
    };
  }

  function beganMs(planned: PlannedIncident, agents: AgentTrack[]): number | undefined {
    if (planned.kind === "forgotten-medication") return firstMissed.get(planned);
    const agent = agents.find(({ id }) => id === planned.member);
    if (!agent || planned.behaviour === undefined) return planned.atMs;
    const { behaviours, steps } = agent;
    return steps.actMs[behaviours.firstStep[behaviours.behaviour.indexOf(planned.behaviour)]];
  }

  return {
    of,
    happenings: (agents, endMs, rescues) =>
      incidents
        .flatMap((planned) => {
          const { atMs: _, behaviour: __, lastsMs, ...what } = planned;
          const fromMs = beganMs(planned, agents) ?? endMs;
          return fromMs < endMs ? { ...what, fromMs, toMs: fromMs + lastsMs, ...rescues?.get(planned) } : [];
        })
        .sort((a, b) => a.fromMs - b.fromMs),
  };
}
