// The runs that a bench plays. Sensors do not change what she does, so one run serves every layout.
import { DAY_MS } from "../../model/routine/calendar";
import {
  type Happening,
  INCIDENT_TRAITS,
  type Incident,
  type IncidentKind,
} from "../../simulation/incidents/incident";
import { roomsToFallIn, withIncidents } from "../../simulation/incidents/plan";
import type { Production } from "../../simulation/run";
import type { Scenario } from "../../simulation/scenario";
import type { SensorEvents } from "../../simulation/sensing/events";
import type { Sensor } from "../../site/sensors/sensor";
import { hashText, randomStream } from "../../stats/random";
import { learningEvents, playedThrough, sensed } from "./watch";

export const TRIAL_WEEKS = 4;
const TRIAL_DAYS = 7 * TRIAL_WEEKS;

/** Kinds that share a run take turns in it, one every so many days. */
const GROUPS: { kinds: IncidentKind[]; everyDays: number }[] = [
  { kinds: ["fall"], everyDays: 2 },
  { kinds: ["not-getting-up", "night-wandering", "forgotten-medication", "cooker-left-on"], everyDays: 2 },
  { kinds: ["going-out-less"], everyDays: TRIAL_DAYS },
  { kinds: ["dead-sensor"], everyDays: 7 },
];

/** Playing `scenario` again gives the same run. */
type Trial = { scenario: Scenario; incidents: Happening[]; events: SensorEvents };

/** One seed's worth: the days that the monitor learns from, a trial without incidents, and then those with. */
export type Replication = { sensors: readonly Sensor[]; learning: SensorEvents; trials: Trial[] };

/** `mortal` are the sensors that may be made to die. */
export type TrialPlan = {
  sensors: readonly Sensor[];
  kinds: readonly IncidentKind[];
  mortal: readonly Sensor[];
};

/** `production` is without incidents. Replications with different `name`s are independent. */
export function replicate(
  production: Production,
  name: string,
  { sensors, kinds, mortal }: TrialPlan,
): Replication {
  const seed = hashText(name, production.scenario.seed) >>> 0;
  const ordinary = {
    ...production.scenario,
    seed,
    length: { ms: TRIAL_DAYS * DAY_MS },
    answers: [],
    incidents: [],
  };
  const rooms = roomsToFallIn(production.site).map(({ room }) => room);

  const groups = GROUPS.map(({ kinds: all, everyDays }, group): Incident[] => {
    const chosen = all.filter((kind) => kinds.includes(kind));
    const random = randomStream(seed, "bench", group);
    const firstTurn = Math.floor(random() * 1000);
    return Array.from({ length: chosen.length > 0 ? TRIAL_DAYS / everyDays : 0 }, (_, number) => {
      const inTurn = <Item>(items: readonly Item[]) => items[(firstTurn + number) % items.length];
      const kind = inTurn(chosen);
      const { lastsMs } = INCIDENT_TRAITS[kind];
      const afterMs =
        number * everyDays * DAY_MS + Math.floor(random() * Math.min(DAY_MS, everyDays * DAY_MS - lastsMs));
      const where =
        kind === "fall" ? inTurn(rooms).id : kind === "dead-sensor" ? inTurn(mortal).id : undefined;
      return { id: `${kind} ${number}`, kind, when: { afterMs }, lastsMs, where };
    });
  });

  const trials = [[], ...groups.filter((incidents) => incidents.length > 0)].map((incidents) => {
    const scenario = { ...ordinary, incidents };
    const played = withIncidents({ ...production, scenario });
    const trace = playedThrough(played);
    return { scenario, incidents: trace.incidents, events: sensed(played, trace, sensors) };
  });
  return { sensors, learning: learningEvents({ ...production, scenario: ordinary }, sensors), trials };
}
