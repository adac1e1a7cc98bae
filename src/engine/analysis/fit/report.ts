// "Can I trust this model?" A model is never scored on the observations that it was counted from.

import type { Log } from "../../log/log";
import { corpusOf } from "../../mining/corpus/corpus";
import { mine } from "../../mining/mine";
import { observationsIn } from "../../mining/styles/style";
import { addTriples, BLANK, type TripleCounts, tripleKey } from "../../mining/triples";
import { mergeMined } from "../../model/merge/merge-mined";
import type { Model } from "../../model/model";
import { Refusal } from "../../refusal";
import { addTo, sum } from "../../stats/summary";
import type { Certainty } from "./certainty";
import { certaintyOf } from "./certainty";
import { chainShares, distanceTo, sharesOf } from "./distances";
import { type Prediction, predictionOf } from "./prediction";
import {
  type ComparedSamples,
  compare,
  compareDurations,
  misproduced,
  SAMPLES,
  type Sampled,
  sampleSequences,
} from "./resemblance";
import { chainBehind } from "./sequences";
import { type Distances, type FitVerdict, verdictOf } from "./verdict";
import { type Vocabulary, vocabularyOf } from "./vocabulary";

const MOST_STEPS_REPLAYED = 60_000;

/**
 * - `halves`: the model's own data. It is mined again from the odd observations, given the user's edits, and tested
 *   on the even ones.
 * - `other-data`: it is tested as it is on all of them, and the chain and the floor come from its own data.
 * - `as-is`: it has no record of data. It is tested as it is on the even observations, and the odd ones give the chain.
 */
type Protocol = "halves" | "other-data" | "as-is";

export type FitReport = Prediction &
  Certainty & {
    verdict: FitVerdict;
    protocol: Protocol;
    observations: { trained: number; tested: number; simulated: number };
    /** `gapClosed` is null where a plain chain is already at the floor. */
    trigramDistance: Distances & { gapClosed: number | null };
    /** In steps, and in milliseconds. */
    length: ComparedSamples;
    duration: ComparedSamples | null;
    sequences: ReturnType<typeof misproduced>;
  };

export function fitReport(model: Model, log: Log, samples = SAMPLES): FitReport {
  const { protocol, tried, training, testing } = trialOf(model, log);
  const words = vocabularyOf(tried, log);
  const real = observed(testing, words);
  const trained = training ? observed(training, words).triples : storedTriples(model, words);
  const chain = chainBehind(trained, words.names.length);
  const simulated = sampleSequences(tried, samples);
  const distances = {
    model: distanceTo(real.triples, sharesOf(simulated.triples)),
    chain: distanceTo(real.triples, chainShares(chain)),
    floor: distanceTo(real.triples, sharesOf(trained)),
  };
  const gap = distances.chain - distances.floor;
  const stride = Math.ceil(sum(real.lengths) / MOST_STEPS_REPLAYED);
  const replayed = testing.filter((_, i) => i % stride === 0);
  const prediction = predictionOf(tried, log, replayed, words, chain);
  const sizes = {
    length: compare(real.lengths, simulated.lengths),
    duration: compareDurations(tried, log, testing),
  };
  return {
    verdict: verdictOf(distances, prediction, sizes),
    protocol,
    observations: {
      trained: training?.length ?? model.mining?.training.observations ?? 0,
      tested: testing.length,
      simulated: simulated.lengths.length,
    },
    trigramDistance: {
      ...distances,
      gapClosed: gap > 0.002 ? (distances.chain - distances.model) / gap : null,
    },
    ...prediction,
    ...sizes,
    sequences: misproduced(real, simulated, words.names),
    ...certaintyOf(model),
  };
}

type Trial = { protocol: Protocol; tried: Model; training?: number[]; testing: number[] };

function trialOf(model: Model, log: Log): Trial {
  const { mining } = model;
  const all = observationsIn(log, mining?.settings.style);
  const isOwn = mining?.training.fingerprint === corpusOf(log, all).fingerprint;
  if (mining?.training.triples && !isOwn) return { protocol: "other-data", tried: model, testing: all };
  if (all.length < 2) {
    throw new Refusal(
      "One observation is too few to tell how good a model is: some must be held back to test it on.",
    );
  }
  const [training, testing] = [0, 1].map((parity) => all.filter((_, i) => i % 2 === parity));
  if (!mining || !isOwn) return { protocol: "as-is", tried: model, training, testing };
  const tried = mergeMined(model, mine(log, mining.settings, training), mining.renamings).model;
  return { protocol: "halves", tried, training, testing };
}

function observed(observations: number[], words: Vocabulary): Sampled {
  const triples: TripleCounts = new Map();
  const lengths = observations.map((observation) => {
    const sequence = words.sequenceOf(observation);
    addTriples(triples, sequence);
    return sequence.length;
  });
  return { triples, lengths };
}

function storedTriples({ mining }: Model, { mined }: Vocabulary): TripleCounts {
  const triples: TripleCounts = new Map();
  for (const [a, b, c, count] of mining?.training.triples ?? []) {
    addTo(triples, tripleKey(mined[a] ?? BLANK, mined[b] ?? BLANK, mined[c] ?? BLANK), count);
  }
  return triples;
}
