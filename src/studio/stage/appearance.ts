import type { Model } from "../../engine/model/model";
import { pointAlong, taskOfStep, whereabouts } from "../../engine/simulation/moment";
import type { Figure } from "../../engine/simulation/scenario";
import { rowAt } from "../../engine/simulation/table";
import type { AgentTrack, BodyTrack, Trace } from "../../engine/simulation/trace";
import { direction, type Point } from "../../engine/site/geometry";
import type { Rest, Spot } from "../../engine/site/spots";

/** How a figure looks at one instant. */
export type Appearance = {
  at: Point;
  facing: Point;
  pose: string;
  gait?: { metres: number; metresPerSecond: number };
  /** What it sits or lies on. */
  rest?: Rest;
};

/** Anyone on stage, as a pure function of time. */
export type Actor = { id: string; figure: Figure; appearanceAt(atMs: number): Appearance };

/** The poses that she takes a seat for, where the place has one. */
const RESTFUL = new Set(["sit", "lie", "eat", "write", "type", "talk"]);

export function posedAt(spot: Spot, pose: string): Appearance {
  if (spot.rest && RESTFUL.has(pose)) return { at: spot.at, facing: spot.facing, pose, rest: spot.rest };
  return { at: spot.at, facing: spot.facing, pose: pose === "sit" ? "stand" : pose };
}

function poseAt(agent: AgentTrack, model: Model, atMs: number, arrivedMs: number, spot: Spot): string {
  const { actMs, endMs } = agent.steps;
  const step = rowAt(actMs, atMs);
  if (step < 0 || actMs[step] < arrivedMs) return "stand";
  const { pose } = model.tasks[taskOfStep(agent, step)].staging;
  if (atMs < endMs[step]) return pose;
  // Between tasks she keeps her seat until it is time to go.
  return spot.rest && RESTFUL.has(pose) ? "sit" : "stand";
}

function actorOf(trace: Trace, body: BodyTrack, models: Model[]): Actor {
  const agent = trace.agents.findIndex(({ id }) => id === body.id);
  return {
    id: body.id,
    figure: body.figure,
    appearanceAt(atMs) {
      const { at, spot, walk, moving } = whereabouts(trace, body, atMs);
      if (walk && moving) {
        const { route, metres, startMs, endMs } = walk;
        const facing = direction(pointAlong(route, metres - 0.2), pointAlong(route, metres + 0.4));
        return {
          at,
          facing,
          pose: "stand",
          gait: { metres, metresPerSecond: (route.metres * 1000) / (endMs - startMs) },
        };
      }
      if (agent < 0) return posedAt(spot, "lie");
      return posedAt(
        spot,
        poseAt(trace.agents[agent], models[agent], atMs, walk?.endMs ?? trace.startMs, spot),
      );
    },
  };
}

/** `models` holds one for each of the trace's agents. */
export function actorsOf(trace: Trace, models: Model[]): Actor[] {
  return trace.bodies.map((body) => actorOf(trace, body, models));
}
