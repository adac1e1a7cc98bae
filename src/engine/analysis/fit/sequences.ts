// Sequences of task numbers drawn from a model, and from the plain chain that it has to beat.
import { type Chain, emptyChain } from "../../mining/corpus/chain";
import { BLANK, type TripleCounts, tripleOf } from "../../mining/triples";
import type { Model } from "../../model/model";
import type { SampledObservation } from "../../model/play/observations";
import { sampleObservations } from "../../model/play/sample";
import { drawIndex, randomStream } from "../../stats/random";

/** Sampling stops at whichever is reached first, so that long observations take no longer than short ones. */
export type Effort = { observations: number; steps: number };

/** `tasks` are numbered by their place in the model. The seed is fixed, so an edit changes only the observations that it touches. */
export function* samplesOf(
  model: Model,
  effort: Effort,
  timed = false,
): Generator<SampledObservation & { tasks: number[] }> {
  const numbers = new Map(model.tasks.map((task, number) => [task, number]));
  let total = 0;
  for (const sample of sampleObservations(model, { count: effort.observations, seed: 1, timed })) {
    yield { ...sample, tasks: sample.steps.map(({ task }) => numbers.get(task) ?? 0) };
    total += sample.steps.length;
    if (total > effort.steps) return;
  }
}

export function* modelSequences(model: Model, effort: Effort): Generator<number[]> {
  for (const { tasks } of samplesOf(model, effort)) yield tasks;
}

/** From the plain chain of the observations that the triples were counted in. */
export function* chainSequences(
  triples: TripleCounts,
  taskCount: number,
  effort: Effort,
): Generator<number[]> {
  const chain = chainBehind(triples, taskCount);
  const random = randomStream(1, "plain chain");
  const after = (task: number) => drawIndex(chain[task], random);
  for (let made = 0, total = 0; made < effort.observations && total <= effort.steps; made++) {
    const sequence: number[] = [];
    for (let task = after(taskCount); task >= 0 && task < taskCount; task = after(task)) sequence.push(task);
    yield sequence;
    total += sequence.length;
  }
}

/** The moves that some triples were counted from. */
export function chainBehind(triples: TripleCounts, taskCount: number): Chain {
  const chain = emptyChain(taskCount);
  for (const [key, count] of triples) {
    const [, from, to] = tripleOf(key);
    if (from !== BLANK || to !== BLANK) chain[from < 0 ? taskCount : from][to < 0 ? taskCount : to] += count;
  }
  return chain;
}
