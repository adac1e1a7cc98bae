// Incidents that a resident acts out become behaviours of the copy of her model that is played.

import { DAY_MS, MINUTE_MS, WEEK_MS } from "../../calendar";
import type { Model } from "../../model/model";
import { END, nodeIdOf, type Procedure, type ProcedureId, START } from "../../model/procedure";
import type { Behaviour, Routine } from "../../model/routine";
import { type Task, taskIdOf } from "../../model/task";
import { distance } from "../../site/geometry";
import type { Place } from "../../site/places";
import type { Pose } from "../../site/poses";
import { layoutOf } from "../../site/sensors/layouts";
import { isOutdoors, type Room, roomAt, type Site } from "../../site/site";
import { spotsOf } from "../../site/spots";
import { ln } from "../../stats/math";
import { type Random, randomStream } from "../../stats/random";
import {
  type AfterFall,
  INCIDENT_TRAITS,
  type Incident,
  type IncidentKind,
  type PlannedIncident,
} from "../scenario/incident";
import type { ResolvedScenario } from "../scenario/resolved";
import { type HomeScenario, LONGEST_RUN_DAYS, type Scenario, withRole } from "../scenario/scenario";
import { exactly } from "../space/wayfinder";
import { nightsOf } from "./nights";
import { fixedTask } from "./played-household";
import { behavioursAt } from "./routine-facts";

const WANDERING_PAUSE_MS = MINUTE_MS;
const BEFORE_CRAWLING_MS = 10 * MINUTE_MS;
const LIGHTING_MS = 2 * MINUTE_MS;

export function isIncidentBehaviour({ id }: Behaviour): boolean {
  return id.startsWith("incident:");
}

/** The indoor rooms that have somewhere to stand, each with the indexes of those spots. */
export function roomsToFallIn(site: Site): { room: Room; spots: number[] }[] {
  const rooms = spotsOf(site).map(({ at }) => roomAt(site, at));
  return site.rooms
    .map((room) => ({ room, spots: rooms.flatMap((each, spot) => (each === room ? spot : [])) }))
    .filter(({ room, spots }) => !isOutdoors(room) && spots.length > 0);
}

/** Why the incident cannot happen here, if it cannot. */
export function obstacleTo(
  { kind, member }: Pick<Incident, "kind" | "member">,
  { scenario, site, models }: ResolvedScenario<HomeScenario>,
): string | undefined {
  if (kind === "dead-sensor")
    return layoutOf(site, scenario.layout).sensors.length === 0 ? "There are no sensors." : undefined;
  const model = models[scenario.cast.findIndex(({ id, role }) => id === member && role === "resident")];
  if (!model?.routine) return "It befalls nobody who lives here.";
  const lacks = (place: Place) => !spotsOf(site).some((spot) => spot.place === place);
  const neverAt = (place: Place) => behavioursAt(model, place).length === 0;
  if (roomsToFallIn(site).length === 0) return "The site has no room to stand in.";
  if (kind === "going-out-less" && neverAt("outside")) return "She never goes out.";
  if (kind === "forgotten-medication" && neverAt("medicines"))
    return "Nothing in her routine is done at the medicine cupboard.";
  if (kind === "cooker-left-on" && lacks("cooker")) return "The home has no cooker.";
  if (kind === "not-getting-up" && lacks("bed")) return "The home has no bed.";
  const isNightly = kind === "not-getting-up" || kind === "night-wandering";
  return isNightly && !model.routine.behaviours.some(({ isSleep }) => isSleep)
    ? "Her routine has no sleep."
    : undefined;
}

/** The first resident to whom this kind of incident can happen, or why it can to none. */
export function whomItCanBefall(
  kind: IncidentKind,
  resolved: ResolvedScenario<HomeScenario>,
): { member?: string; obstacle?: string } {
  const members = kind === "dead-sensor" ? [] : withRole(resolved.scenario, "resident").map(({ id }) => id);
  const member = members.find((id) => !obstacleTo({ kind, member: id }, resolved)) ?? members.at(0);
  return { member, obstacle: obstacleTo({ kind, member }, resolved) };
}

function timesOf({ when, lastsMs }: Incident, { startMs, length }: Scenario, random: Random): number[] {
  if ("afterMs" in when) return [startMs + when.afterMs];
  const lengthMs = "ms" in length ? length.ms : length.observations * DAY_MS;
  const endMs = startMs + Math.min(lengthMs, LONGEST_RUN_DAYS * DAY_MS);
  // One is over before the next begins, so the gaps are shortened to keep the rate.
  const gapMs = Math.max(0, WEEK_MS / when.aWeek - lastsMs);
  const gap = () => Math.round(-gapMs * ln(1 - random()));
  const times: number[] = [];
  for (let atMs = startMs + gap(); atMs < endMs; atMs += lastsMs + gap()) times.push(atMs);
  return times;
}

const taskOf = (name: string, place: string, pose: Pose, ms: number): Task =>
  fixedTask(`incident:${name}:${place}:${pose}:${ms}`, name, place, pose, ms);

/** She crawls to the nearest spot in another room, other than a bathroom. With none to go to, she stays and stirs. */
function stepsOfAFall(site: Site, spot: number, lastsMs: number, afterFall: AfterFall = "still"): Task[] {
  const spots = spotsOf(site);
  const metresTo = (other: number) => distance(spots[spot].at, spots[other].at);
  const [refuge] = roomsToFallIn(site)
    .filter((each) => each.room.kind !== "bathroom" && !each.spots.includes(spot))
    .flatMap((each) => each.spots)
    .sort((a, b) => metresTo(a) - metresTo(b));
  if (afterFall !== "crawls" || refuge === undefined)
    return [taskOf("On the floor", exactly(spot), afterFall === "still" ? "fall" : "stir", lastsMs)];
  const lyingMs = Math.min(BEFORE_CRAWLING_MS, Math.round(lastsMs / 2));
  return [
    taskOf("On the floor", exactly(spot), "stir", lyingMs),
    {
      ...taskOf("Crawl for help", exactly(refuge), "crawl", lastsMs - lyingMs),
      durationIncludesTravel: true,
    },
  ];
}

/** The tasks in turn, `rounds` times over. */
function procedureOf(id: ProcedureId, name: string, tasks: Task[], rounds: number): Procedure {
  const steps = Array.from({ length: Math.max(1, Math.round(rounds * tasks.length)) }, (_, step) => {
    const task = tasks[step % tasks.length].id;
    return { id: nodeIdOf(taskIdOf(`${step}`)), kind: "task" as const, task };
  });
  const exitsTo = (step: number) => [{ to: steps[step]?.id ?? END, weight: 1, origin: "assumed" as const }];
  const nodes = steps.map((node, step) => ({ ...node, exits: exitsTo(step + 1) }));
  return {
    id,
    name,
    nodes: [{ id: START, kind: "start", exits: exitsTo(0) }, ...nodes, { id: END, kind: "end" }],
    cycles: [],
    pairs: [],
  };
}

/** An incident at one of its times, with a random stream of its own. */
type Occasion = Incident & { atMs: number; anyOf<Item>(items: readonly Item[]): Item };

/** Leaves out any incident that has an obstacle. */
export function withIncidents(resolved: ResolvedScenario<HomeScenario>): ResolvedScenario<HomeScenario> {
  const { scenario, site } = resolved;
  const occasions = (scenario.incidents ?? [])
    .filter((incident) => !obstacleTo(incident, resolved))
    .flatMap((incident) => {
      const stream = (...keys: number[]) => randomStream(scenario.seed, "incident", incident.id, ...keys);
      return timesOf(incident, scenario, stream()).map((atMs, number): Occasion => {
        const random = stream(number);
        return { ...incident, atMs, anyOf: (items) => items[Math.floor(random() * items.length)] };
      });
    });
  const befalling = resolved.models.map((model, index) => {
    const own = occasions.filter(
      ({ kind, member }) => kind !== "dead-sensor" && member === scenario.cast[index].id,
    );
    return model.routine && own.length > 0
      ? actedOut(own, model, model.routine, resolved)
      : { model, planned: [] };
  });
  const { sensors } = layoutOf(site, scenario.layout);
  const deaths = occasions
    .filter(({ kind }) => kind === "dead-sensor")
    .map(({ kind, atMs, lastsMs, where, anyOf }) => {
      const sensor = where ?? anyOf(sensors).id;
      return { kind, atMs, lastsMs, sensor, where: sensors.find(({ id }) => id === sensor)?.name };
    });
  return {
    ...resolved,
    models: befalling.map(({ model }) => model),
    incidents: [...befalling.flatMap(({ planned }) => planned), ...deaths],
  };
}

function actedOut(
  occasions: Occasion[],
  model: Model,
  routine: Routine,
  { scenario, site }: ResolvedScenario,
): { model: Model; planned: PlannedIncident[] } {
  const rooms = roomsToFallIn(site);
  const nights = nightsOf(routine);
  const outings = behavioursAt(model, "outside");
  const atHome = routine.behaviours.filter((_, index) => !outings.includes(index));
  const priority = 1 + Math.max(0, ...routine.behaviours.map((each) => each.priority));
  const tasks = new Map(model.tasks.map((task) => [task.id, task]));
  const [procedures, behaviours] = [[...model.procedures], [...routine.behaviours]];

  function enact(kind: IncidentKind, steps: Task[], interrupts: Behaviour[], rounds = 1): number {
    const [id, name] = [`incident:${behaviours.length}` as ProcedureId, INCIDENT_TRAITS[kind].label];
    for (const task of steps) tasks.set(task.id, task);
    procedures.push(procedureOf(id, name, steps, rounds));
    const trigger = { kind: "scheduled" as const, slots: [] };
    return (
      behaviours.push({
        id,
        name,
        trigger,
        priority,
        interrupts: interrupts.map((each) => each.id),
        origin: "edited",
      }) - 1
    );
  }

  function plan({
    kind,
    member,
    atMs,
    lastsMs,
    where,
    afterFall,
    goesOut,
    anyOf,
  }: Occasion): PlannedIncident {
    const nightMs = nights.nearest(atMs) + (nights.nearest(atMs) < scenario.startMs ? DAY_MS : 0);
    const planned = { kind, member, atMs, lastsMs };
    switch (kind) {
      case "fall": {
        const drawn = anyOf(rooms);
        const { room, spots } = rooms.find((each) => each.room.id === where) ?? drawn;
        const steps = stepsOfAFall(site, anyOf(spots), lastsMs, afterFall);
        return {
          ...planned,
          where: room.name,
          ...(afterFall && { afterFall }),
          behaviour: enact(kind, steps, atHome),
        };
      }
      case "not-getting-up":
        return {
          ...planned,
          atMs: nightMs,
          behaviour: enact(kind, [taskOf("Stay in bed", "bed", "lie", lastsMs)], []),
        };
      case "night-wandering": {
        const steps = rooms.map(({ spots }) =>
          taskOf("Wander", exactly(anyOf(spots)), "stand", WANDERING_PAUSE_MS),
        );
        const rounds = Math.min(lastsMs, DAY_MS) / WANDERING_PAUSE_MS / steps.length;
        const leaves = goesOut && spotsOf(site).some(({ place }) => place === "outside");
        const outsideMs = Math.max(WANDERING_PAUSE_MS, lastsMs - steps.length * WANDERING_PAUSE_MS);
        const behaviour = leaves
          ? enact(kind, [...steps, taskOf("Wander outside", "outside", "stand", outsideMs)], atHome)
          : enact(kind, steps, atHome, rounds);
        return {
          ...planned,
          ...(leaves && { goesOut }),
          atMs: nights.isUsuallyAsleep(atMs) ? atMs : nightMs,
          behaviour,
        };
      }
      case "cooker-left-on": {
        const spots = spotsOf(site);
        const spot = spots.findIndex(({ place }) => place === "cooker");
        const light = taskOf("Turn the cooker on", exactly(spot), "cook", LIGHTING_MS);
        const awake = atHome.filter(
          ({ isSleep, whileAsleep, onceAwake }) => !isSleep && !whileAsleep && !onceAwake,
        );
        return { ...planned, leftOn: spots[spot].piece, behaviour: enact(kind, [light], awake) };
      }
      default:
        return planned;
    }
  }

  const planned = occasions.map(plan);
  return {
    model: { ...model, tasks: [...tasks.values()], procedures, routine: { ...routine, behaviours } },
    planned,
  };
}
