// What one run of a home is: days for the monitor to learn from, weeks without incidents, and weeks with them.

import { DAY_MS } from "../../calendar";
import { type Lived, learningDays, learningEvents, sensed } from "../../monitoring/watch";
import { nightsOf } from "../../simulation/home/nights";
import {
  obstacleTo,
  roomsToFallIn,
  whomItCanBefall,
  withIncidents,
} from "../../simulation/home/plan-incidents";
import { playedThrough } from "../../simulation/run";
import {
  type AfterFall,
  type Happening,
  INCIDENT_TRAITS,
  type Incident,
  type IncidentKind,
} from "../../simulation/scenario/incident";
import type { Monitor } from "../../simulation/scenario/monitor";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import { type HomeScenario, withRole } from "../../simulation/scenario/scenario";
import type { SensorEvents } from "../../simulation/sensing/events";
import type { Sensor } from "../../site/sensor";
import { randomStream } from "../../stats/random";

export const TRIAL_WEEKS = 4;
export const TRIAL_DAYS = 7 * TRIAL_WEEKS;

/** Kinds that share a run take turns in it, one every so many days. */
const GROUPS: { kinds: IncidentKind[]; everyDays: number }[] = [
  { kinds: ["fall"], everyDays: 2 },
  { kinds: ["not-getting-up", "night-wandering", "forgotten-medication", "cooker-left-on"], everyDays: 2 },
  { kinds: ["going-out-less"], everyDays: TRIAL_DAYS },
  { kinds: ["dead-sensor"], everyDays: 7 },
];

/** `mortal` are the ids of the sensors that may be made to die. */
export type TrialPlan = {
  kinds: readonly IncidentKind[];
  afterFall: readonly AfterFall[];
  wandersOut: boolean;
  wandersAtAnyHour?: boolean;
  mortal: readonly string[];
};

/** Some days to learn from, and then trials, the first of which has no incidents. They may be simulated or logged. */
export type Trials = {
  sensors: readonly Sensor[];
  monitor: Monitor;
  learning: SensorEvents;
  trials: { incidents: Happening[]; events: SensorEvents }[];
};

/** Why a trial cannot have this kind of incident, if it cannot. */
export function obstacleToTrial(
  kind: IncidentKind,
  resolved: ResolvedScenario<HomeScenario>,
  { mortal }: Pick<TrialPlan, "mortal">,
): string | undefined {
  if (kind === "dead-sensor" && mortal.length === 0) return "The layouts have no sensor in common.";
  return whomItCanBefall(kind, resolved).obstacle;
}

/** Takes from each list that it is given in turn, so that over the turns every item of one meets every item of the others. */
function turnTaker(turn: number): <Item>(items: readonly Item[]) => Item {
  let [rounds, shift] = [turn, 0];
  return (items) => {
    shift += rounds % items.length;
    rounds = Math.floor(rounds / items.length);
    return items[shift % items.length];
  };
}

/** Moves a time of the run to the heart of the member's nearest night. Times all round the clock spread evenly over it. */
function inHerNight(
  { scenario, models }: ResolvedScenario<HomeScenario>,
  member: string,
  afterMs: number,
): number {
  const { routine } = models[scenario.cast.findIndex(({ id }) => id === member)];
  if (!routine) return afterMs;
  const share = (afterMs % DAY_MS) / DAY_MS;
  const movedMs = nightsOf(routine).inHeartOf(scenario.startMs + afterMs, share) - scenario.startMs;
  return movedMs < 0 ? movedMs + DAY_MS : movedMs;
}

/** The trial without incidents, and then those with, all with the scenario's seed. Playing one gives the same weeks again. */
export function trialsOf(resolved: ResolvedScenario<HomeScenario>, plan: TrialPlan): HomeScenario[] {
  const { scenario, site } = resolved;
  const rooms = roomsToFallIn(site).map(({ room }) => room.id);
  const residents = withRole(scenario, "resident").map(({ id }) => id);
  const groups = GROUPS.map(({ kinds, everyDays }, group): Incident[] => {
    const chosen = kinds
      .filter((kind) => plan.kinds.includes(kind) && !obstacleToTrial(kind, resolved, plan))
      .map((kind) => ({
        kind,
        members: residents.filter((member) => !obstacleTo({ kind, member }, resolved)),
      }));
    const random = randomStream(scenario.seed, "bench", group);
    const firstTurn = Math.floor(random() * 1000);
    return Array.from({ length: chosen.length > 0 ? TRIAL_DAYS / everyDays : 0 }, (_, number) => {
      const inTurn = turnTaker(firstTurn + number);
      const { kind, members } = inTurn(chosen);
      const { lastsMs } = INCIDENT_TRAITS[kind];
      const afterMs =
        number * everyDays * DAY_MS + Math.floor(random() * Math.min(DAY_MS, everyDays * DAY_MS - lastsMs));
      const incident = { id: `${kind} ${number}`, kind, when: { afterMs }, lastsMs };
      if (kind === "dead-sensor") return { ...incident, where: inTurn(plan.mortal) };
      if (kind === "night-wandering") {
        const [way, member] = [plan.wandersOut && { goesOut: inTurn([false, true]) }, inTurn(members)];
        const when = { afterMs: plan.wandersAtAnyHour ? afterMs : inHerNight(resolved, member, afterMs) };
        return { ...incident, ...way, member, when };
      }
      if (kind !== "fall") return { ...incident, member: inTurn(members) };
      return {
        ...incident,
        where: inTurn(rooms),
        afterFall: inTurn(plan.afterFall),
        member: inTurn(members),
      };
    });
  });
  return [[], ...groups.filter(({ length }) => length > 0)].map((incidents) => ({
    ...scenario,
    length: { ms: TRIAL_DAYS * DAY_MS },
    incidents,
  }));
}

/** The days of one run. Sensors do not change what anyone does, so any layout and any rules may watch them. */
export type LivedTrials = { learning: Lived; trials: Lived[] };

/** `resolved` is without incidents of its own. */
export function liveTrials(resolved: ResolvedScenario<HomeScenario>, plan: TrialPlan): LivedTrials {
  const trials = trialsOf(resolved, plan).map((scenario) => {
    const played = withIncidents({ ...resolved, scenario });
    return { resolved: played, trace: playedThrough(played, { explains: false }) };
  });
  return { learning: learningDays(resolved), trials };
}

export function senseTrials(
  { learning, trials }: LivedTrials,
  sensors: readonly Sensor[],
  monitor: Monitor,
): Trials {
  // Layouts may have their own names for one sensor.
  const named = (incident: Happening) => ({
    ...incident,
    where: sensors.find(({ id }) => id === incident.sensor)?.name ?? incident.where,
  });
  return {
    sensors,
    monitor,
    learning: learningEvents(learning, sensors),
    trials: trials.map(({ resolved, trace }) => ({
      incidents: trace.incidents.map(named),
      events: sensed(resolved, trace, sensors),
    })),
  };
}
