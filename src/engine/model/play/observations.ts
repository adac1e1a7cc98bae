import { MINUTE_MS } from "../../calendar";
import { draw } from "../../stats/distribution";
import { type Random, randomStream } from "../../stats/random";
import type { Model } from "../model";
import { allRules, operandsOf } from "../model";
import type { NodeId } from "../procedure";
import { type Before, beforeNext, type Task, waitsAfter } from "../task";
import type { InputValues } from "./draw-inputs";
import { DrawnInputs } from "./drawn-inputs";
import { type Decision, type RuleContext, startWalk } from "./stepper";
import { playWithoutWorld } from "./without-world";

/** `decided` counts the observation's decisions up to it. */
type SampledStep = { task: Task; node: NodeId; startMs: number; endMs: number; decided: number };

export type SampledObservation = { inputs: InputValues; steps: SampledStep[]; decisions: Decision[] };

type Options = { count: number; seed: number; timed?: boolean } & Pick<RuleContext, "weighed">;

/** With no world around it, an observation's clock starts at nine in the morning. */
export const OPENING_MINUTE = 9 * 60;

const SOME = { observations: 10_000, steps: 100_000 };

export function drawTiming(task: Task, random: Random): { waitMs: number; durationMs: number } {
  return {
    waitMs: Math.round(draw(task.wait.ms, random)),
    durationMs: Math.max(1, Math.round(draw(task.duration.ms, random))),
  };
}

/** Enough of them to tell how often things happen, and the same each time. */
export function* someObservations(model: Model, most = SOME): Generator<SampledObservation> {
  let played = 0;
  for (const each of playObservations(model, { count: most.observations, seed: 0, timed: false })) {
    yield each;
    played += each.steps.length;
    if (played >= most.steps) return;
  }
}

/** With the tilts as they stand. */
export function* playObservations(
  model: Model,
  { count, seed, timed = true, weighed }: Options,
): Generator<SampledObservation> {
  const needsTimes = timed || operandsOf(allRules(model)).some(({ kind }) => kind === "clock");
  for (let index = 0; index < count; index++) {
    const random = randomStream(seed, index, "path");
    const timeRandom = needsTimes ? randomStream(seed, index, "times") : undefined;
    const inputs = new DrawnInputs(model, random);
    let nowMs = 0;
    let before: Before = "nothing";
    const clockMinutes = () => (OPENING_MINUTE + nowMs / MINUTE_MS) % 1440;
    const observation: SampledObservation = { inputs: inputs.first, steps: [], decisions: [] };
    const walk = startWalk(model);
    playWithoutWorld(walk, { inputs, path: random, clockMinutes, weighed }, (move) => {
      for (const decision of move.decisions) observation.decisions.push(decision);
      if (move.kind !== "task") return;
      let startMs = nowMs;
      if (timeRandom) {
        const { waitMs, durationMs } = drawTiming(move.task, timeRandom);
        if (waitsAfter(before, move.task)) startMs += waitMs;
        before = beforeNext(before, walk.plan.addedSteps.has(move.node));
        nowMs = startMs + durationMs;
      }
      const decided = observation.decisions.length;
      observation.steps.push({ task: move.task, node: move.node, startMs, endMs: nowMs, decided });
    });
    yield observation;
  }
}
