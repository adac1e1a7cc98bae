// What a body did, as far as a sensor could tell: where it walked, and how it held itself in between.
import { groupBy } from "../../maps";
import type { Model } from "../../model/model";
import { isRestful, stirsEveryMs } from "../../site/poses";
import { ln } from "../../stats/math";
import { type Random, randomStream } from "../../stats/random";
import type { ResolvedScenario } from "../scenario/resolved";
import { taskOfStep } from "../trace/moment";
import type { AgentTrack, BodyTrack, Trace } from "../trace/trace";

export type Period = { fromMs: number; toMs: number };

/** One pose at one spot. She `rests` if she is on its seat or bed. */
export type Stay = Period & { spot: number; pose: string; rests: boolean };

export type Motion = {
  walks: BodyTrack["walks"];
  stays: Stay[];
  /** Rows of the walks by route, and indexes of the stays by furniture, so that a sensor looks only at what concerns it. */
  walksAlong: Map<number, number[]>;
  staysAt: Map<string | undefined, number[]>;
  /** When she moved enough to be seen without walking, by spot: the start and end of each movement in turn. */
  stirs: Map<number, number[]>;
};

const STIR_MS = 1000;

function staysOf(trace: Trace, agent: AgentTrack, body: BodyTrack, model: Model): Stay[] {
  const { walks } = body;
  const { actMs, endMs, rows } = agent.steps;
  const stays: Stay[] = [];
  for (let walk = -1, step = 0; walk < walks.rows; walk++) {
    const spot = walk < 0 ? body.firstSpot : walks.spot[walk];
    const hasSeat = !!trace.spots[spot].rest;
    const leavesMs = Math.min(trace.endMs, walks.startMs[walk + 1] ?? trace.endMs);
    let fromMs = walk < 0 ? trace.startMs : walks.endMs[walk];
    const hold = (pose: string, untilMs: number) => {
      const toMs = Math.min(untilMs, leavesMs);
      if (toMs <= fromMs) return;
      stays.push({ fromMs, toMs, spot, pose, rests: hasSeat && isRestful(pose) });
      fromMs = toMs;
    };
    // Between tasks she keeps her seat until it is time to go.
    let between = "stand";
    for (; step < rows && actMs[step] < leavesMs; step++) {
      const { pose } = model.tasks[taskOfStep(agent, step)].staging;
      hold(between, actMs[step]);
      hold(pose, endMs[step]);
      // She has had to step aside, and goes on with it there.
      if (endMs[step] > leavesMs) break;
      between = hasSeat && isRestful(pose) ? "sit" : "stand";
    }
    hold(between, leavesMs);
  }
  return stays;
}

/** Stirs belong to the body, so every sensor that covers her sees the same ones. */
function motionOf(trace: Trace, agent: AgentTrack, model: Model, random: Random): Motion {
  const body = trace.bodies.find(({ id }) => id === agent.id) as BodyTrack;
  const stays = staysOf(trace, agent, body, model);
  const stirs = new Map<number, number[]>();
  for (const { fromMs, toMs, spot, pose } of stays) {
    if (trace.spots[spot].place === "outside") continue;
    const times = stirs.get(spot) ?? [];
    stirs.set(spot, times);
    const gapMs = stirsEveryMs(pose);
    if (gapMs === 0) times.push(fromMs, toMs);
    // Taking up a pose is itself a movement.
    for (let atMs = fromMs; gapMs > 0 && atMs < toMs; atMs += Math.ceil(-gapMs * ln(1 - random())))
      times.push(atMs, Math.min(toMs, atMs + STIR_MS));
  }
  const { walks } = body;
  const walksAlong = groupBy(walks.route.keys(), (row) => walks.route[row]);
  const staysAt = groupBy(stays.keys(), (index) => trace.spots[stays[index].spot].piece);
  return { walks, stays, walksAlong, staysAt, stirs };
}

/** For each of the cast. */
export function motionsOf({ scenario, models }: ResolvedScenario, trace: Trace): Motion[] {
  return trace.agents.map((agent, index) =>
    motionOf(trace, agent, models[index], randomStream(scenario.seed, agent.id, "stirs")),
  );
}
