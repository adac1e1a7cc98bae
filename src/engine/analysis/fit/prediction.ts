// How well a model predicts each next step of some observations, beside a plain chain.

import type { Log } from "../../log/log";
import { getOrInsert } from "../../maps";
import { type Chain, smoothedChain } from "../../mining/corpus/chain";
import type { Model } from "../../model/model";
import { ln } from "../../stats/math";
import { sum, sumOfSquaredDeviations } from "../../stats/summary";
import { observedIn, unrecordedChances } from "./observed";
import { replay } from "./replay";
import type { Vocabulary } from "./vocabulary";

const MOST_DEPARTURES = 8;
const MOST_EXAMPLES = 10;

/** A move that observations made and the model cannot. Tasks are null for the start and the end; examples name observations. */
type Departure = {
  after: string | null;
  next: string | null;
  observations: number;
  examples: string[];
};

export type Prediction = {
  /** The end of an observation counts as a step. `margin` is that of the difference, at 95%. */
  bitsPerStep: { model: number; chain: number; margin: number };
  replay: { observations: number; replayed: number; share: number; departures: Departure[] };
};

export function predictionOf(
  model: Model,
  log: Log,
  observations: number[],
  words: Vocabulary,
  chain: Chain,
): Prediction {
  const end = words.names.length;
  const { after, overall } = smoothedChain(chain);
  const replayer = { model, after, overall, chancesOf: unrecordedChances(model) };
  const observedAt = observedIn(log, model, words);
  const departures = new Map<number, Departure>();
  const scores = observations.map((observation) => {
    const observed = observedAt(observation);
    const { sequence } = observed;
    const { nats, leavesAt } = replay(replayer, observed);
    if (leavesAt !== undefined) {
      const [from, to] = [sequence[leavesAt - 1] ?? end, sequence[leavesAt] ?? end];
      const key = from * (end + 1) + to;
      const move = { after: words.names[from] ?? null, next: words.names[to] ?? null };
      const departure = getOrInsert(departures, key, () => ({ ...move, observations: 0, examples: [] }));
      if (departure.observations++ < MOST_EXAMPLES)
        departure.examples.push(log.observationNames[observation]);
    }
    let chainNats = 0;
    for (let step = 0; step <= sequence.length; step++)
      chainNats -= ln(after[sequence[step - 1] ?? end][sequence[step] ?? end]);
    return { nats, chainNats, steps: sequence.length + 1, replayed: leavesAt === undefined };
  });

  const steps = sum(scores.map((each) => each.steps));
  const bits = (nats: number) => nats / Math.LN2 / steps;
  const differences = scores.map(({ nats, chainNats }) => chainNats - nats);
  const spread = Math.sqrt(sumOfSquaredDeviations(differences));
  const replayed = scores.filter((each) => each.replayed).length;
  return {
    bitsPerStep: {
      model: bits(sum(scores.map(({ nats }) => nats))),
      chain: bits(sum(scores.map(({ chainNats }) => chainNats))),
      margin: bits(1.96 * spread),
    },
    replay: {
      observations: scores.length,
      replayed,
      share: replayed / scores.length,
      departures: [...departures.values()]
        .sort((a, b) => b.observations - a.observations)
        .slice(0, MOST_DEPARTURES),
    },
  };
}
