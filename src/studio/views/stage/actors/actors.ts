import { HOUR_MS, timeOfDayMs } from "../../../../engine/calendar";
import { KIT_FACTS, wearing } from "../../../../engine/kit";
import type { Model } from "../../../../engine/model/model";
import { comesAndGoes } from "../../../../engine/simulation/home/household";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import { floorToFallOn } from "../../../../engine/simulation/space/floor-to-fall-on";
import { valueAt } from "../../../../engine/simulation/trace/history";
import {
  behaviourAt,
  pointAlong,
  stepAt,
  subjectsOf,
  taskOfStep,
  whereabouts,
} from "../../../../engine/simulation/trace/moment";
import { rowAt } from "../../../../engine/simulation/trace/table";
import type { AgentTrack, BodyTrack, Trace } from "../../../../engine/simulation/trace/trace";
import { occupationsOf } from "../../../../engine/simulation/trace/who-plays";
import { direction, distance, type Point } from "../../../../engine/site/geometry";
import { isOnTheFloor, isRestful } from "../../../../engine/site/poses";
import type { Rest, Spot } from "../../../../engine/site/spots";
import type { Actor, Appearance } from "./appearance";
import { carried } from "./carrying";

const SAME_PICTURE_METRES = 4.8;
/** Patients sleep between these hours, unless someone is with them. */
const [LIGHTS_OUT, LIGHTS_ON] = [22, 6];
const WAKING_METRES = 2.5;

export function posedAt(spot: Spot, pose: string): Appearance {
  // With a sofa to herself, she lies along it.
  if (spot.rest && spot.place === "sofa" && !spot.isKept && pose === "lie") {
    const { x, y } = spot.rest.facing;
    return {
      at: spot.at,
      facing: spot.facing,
      pose,
      rest: { ...spot.rest, facing: { x: y, y: -x }, lying: true },
    };
  }
  if (spot.rest && isRestful(pose)) return { at: spot.at, facing: spot.facing, pose, rest: spot.rest };
  // She falls alongside whatever she was facing, not into it.
  if (isOnTheFloor(pose)) return { at: spot.at, facing: { x: spot.facing.y, y: -spot.facing.x }, pose };
  return { at: spot.at, facing: spot.facing, pose: pose === "sit" ? "stand" : pose };
}

function poseAt(agent: AgentTrack, model: Model, atMs: number, arrivedMs: number, spot: Spot): string {
  const { actMs, endMs } = agent.steps;
  const step = rowAt(actMs, atMs);
  if (step < 0) return "stand";
  const { pose } = model.tasks[taskOfStep(agent, step)].staging;
  if (atMs < endMs[step]) return pose;
  // Between tasks she keeps her seat until it is time to go.
  return actMs[step] >= arrivedMs && spot.rest && isRestful(pose) ? "sit" : "stand";
}

function actorOf(resolved: ResolvedScenario, trace: Trace, body: BodyTrack): Actor {
  const { scenario, site, models } = resolved;
  const member = trace.agents.findIndex(({ id }) => id === body.id);
  const agent: AgentTrack | undefined = trace.agents[member];
  const objectBodies = scenario.objects.map((object) => trace.bodies.find(({ id }) => id === object.id));

  const subjectAt = agent && subjectsOf(trace, member);

  function subjectNear(at: Point, atMs: number): Point | undefined {
    const subject = subjectAt && objectBodies[subjectAt(atMs)];
    const there = subject && whereabouts(trace, subject, atMs).at;
    return there && distance(at, there) < SAME_PICTURE_METRES ? there : undefined;
  }

  const occupationAt = agent && occupationsOf(resolved, trace, member);
  const ofKit = KIT_FACTS.flatMap(({ attribute }) =>
    trace.truth.changes.get(body.id)?.has(attribute) ? attribute : [],
  );

  // Where no task takes gloves off, the log is silent on it, and nobody is shown washing in them.
  const washesBareHanded = !models[member]?.tasks.some(({ staging }) => staging.kit?.gloves === false);

  const restingPose = body.figure === "dog" ? "stand" : "lie";
  const falls = new Map<Spot, Rest | undefined>();
  function fallenAt(spot: Spot): Rest | undefined {
    if (!falls.has(spot)) falls.set(spot, floorToFallOn(site, spot));
    return falls.get(spot);
  }

  function isAsleep(at: Point, atMs: number): boolean {
    if (agent)
      return !!models[member].routine?.behaviours[agent.behaviours.behaviour[behaviourAt(agent, atMs)]]
        ?.isSleep;
    const hour = timeOfDayMs(atMs) / HOUR_MS;
    const isNear = (other: BodyTrack) =>
      other.walks.rows > 0 && distance(at, whereabouts(trace, other, atMs).at) < WAKING_METRES;
    return (hour >= LIGHTS_OUT || hour < LIGHTS_ON) && !trace.bodies.some(isNear);
  }

  return {
    id: body.id,
    figure: body.figure,
    appearanceAt(atMs) {
      const { at, spot, walk, moving } = whereabouts(trace, body, atMs);
      const always = {
        isPet: scenario.cast[member]?.role === "pet",
        subject: subjectNear(at, atMs),
        occupation: occupationAt?.(atMs),
        kit: ofKit.filter((attribute) => valueAt(trace.truth, body.id, attribute, atMs)?.value === true),
      };
      if (walk && moving) {
        const { route, metres, startMs, endMs } = walk;
        const facing = direction(pointAlong(route, metres - 0.2), pointAlong(route, metres + 0.4));
        const metresPerSecond = (route.metres * 1000) / (endMs - startMs);
        const step = agent ? stepAt(agent, atMs) : -1;
        const crawls =
          agent && step >= 0 && models[member].tasks[taskOfStep(agent, step)].staging.pose === "crawl";
        return {
          at,
          facing,
          pose: crawls ? "crawl" : "stand",
          gait: { route, metres, metresPerSecond },
          ...always,
        };
      }
      const pose = agent
        ? poseAt(agent, models[member], atMs, walk?.endMs ?? trace.startMs, spot)
        : restingPose;
      return {
        ...posedAt(spot, pose),
        ...(isOnTheFloor(pose) && { rest: fallenAt(spot) }),
        ...(pose === "lie" && spot.rest && isAsleep(at, atMs) && { pose: "sleep" }),
        ...always,
        ...(washesBareHanded &&
          pose === "wash-hands" &&
          spot.place === "sink" && { kit: always.kit.filter((each) => each !== wearing("gloves")) }),
        isAway: member >= 0 && comesAndGoes(scenario, member) && spot.place === "outside",
      };
    },
  };
}

export function actorsOf(resolved: ResolvedScenario, trace: Trace): Actor[] {
  const actors = trace.bodies.map((body) => actorOf(resolved, trace, body));
  return actors.map((actor) =>
    actor.figure === "ball" ? carried(actor, actors, resolved.scenario, trace) : actor,
  );
}
