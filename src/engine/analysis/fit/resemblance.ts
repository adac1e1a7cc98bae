// How much simulated observations look like real ones: in their sequences, their lengths and their durations.
import type { Log } from "../../log/log";
import { observationMs } from "../../log/observation-length";
import { addTriples, BLANK, type TripleCounts, tripleOf } from "../../mining/triples";
import type { Model } from "../../model/model";
import { sampleObservations } from "../../model/play/sample";
import { type KsResult, ksBetween } from "../../stats/kolmogorov-smirnov";
import { average, sortedCopy, sortedQuantile, sum } from "../../stats/summary";
import { sharesOf } from "./distances";

/** With 10,000 the seed alone moves the gap closed by 0.2 on a small log. */
export const SAMPLES = 200_000;
const MOST_STEPS_SAMPLED = 6_000_000;
const TIMED_SAMPLES = 3000;
const MOST_STEPS_TIMED = 100_000;
const MOST_SEQUENCES_LISTED = 6;
const PERCENTILES = Array.from({ length: 101 }, (_, i) => i / 100);

export type Sampled = { triples: TripleCounts; lengths: number[] };

export function sampleSequences(model: Model, count: number): Sampled {
  const indexes = new Map(model.tasks.map((task, index) => [task, index]));
  const sampled: Sampled = { triples: new Map(), lengths: [] };
  let total = 0;
  for (const { steps } of sampleObservations(model, { count, seed: 1, timed: false })) {
    const sequence = steps.map(({ task }) => indexes.get(task) ?? BLANK);
    addTriples(sampled.triples, sequence);
    sampled.lengths.push(steps.length);
    total += steps.length;
    if (total > MOST_STEPS_SAMPLED) break;
  }
  return sampled;
}

type Summary = { mean: number; median: number; percentiles: number[] };

/** `ratio` is the real mean over the simulated one. */
export type ComparedSamples = { real: Summary; simulated: Summary; ratio: number | null; ks: KsResult };

export function compare(real: number[], simulated: number[]): ComparedSamples {
  const [a, b] = [sortedCopy(real), sortedCopy(simulated)];
  const summaryOf = (sorted: Float64Array): Summary => ({
    mean: average(sorted),
    median: sortedQuantile(sorted, 0.5),
    percentiles: PERCENTILES.map((p) => sorted[Math.round(p * (sorted.length - 1))]),
  });
  const ratio = average(b) > 0 ? average(a) / average(b) : null;
  return { real: summaryOf(a), simulated: summaryOf(b), ratio, ks: ksBetween(a, b) };
}

/** Null where the log has no times. A log that never says when a step ends is measured up to its last start. */
export function compareDurations(model: Model, log: Log, observations: number[]): ComparedSamples | null {
  const real = observations.map((observation) => observationMs(log, observation)).filter((ms) => ms >= 0);
  if (!real.some((ms) => ms > 0)) return null;
  const isKnown = (ms: number) => !Number.isNaN(ms);
  const isWhole = log.totalMs.some(isKnown);
  const [fromStart, toEnd] = [isWhole || log.startMs.some(isKnown), isWhole || log.endMs.some(isKnown)];
  const simulated: number[] = [];
  let total = 0;
  for (const { steps } of sampleObservations(model, { count: TIMED_SAMPLES, seed: 1 })) {
    const [first, last] = [steps[0], steps[steps.length - 1]];
    simulated.push(first ? last[toEnd ? "endMs" : "startMs"] - first[fromStart ? "startMs" : "endMs"] : 0);
    total += steps.length;
    if (total > MOST_STEPS_TIMED) break;
  }
  return compare(real, simulated);
}

/** Times in a hundred observations. A null task is the start if it comes first, and the end if last. */
export type Sequence = { tasks: (string | null)[]; real: number; simulated: number };

export function misproduced(
  real: Sampled,
  simulated: Sampled,
  names: string[],
): Record<"over" | "under", Sequence[]> {
  const rate = ({ triples, lengths }: Sampled) => {
    const [shares, windows] = [sharesOf(triples), sum(lengths) + 2 * lengths.length];
    return (key: number) => (100 * shares(key) * windows) / lengths.length;
  };
  const [realRate, simulatedRate] = [rate(real), rate(simulated)];
  const sequences = [...new Set([...real.triples.keys(), ...simulated.triples.keys()])]
    .filter((key) => tripleOf(key)[1] !== BLANK)
    .map((key) => ({ key, excess: simulatedRate(key) - realRate(key) }))
    .sort((a, b) => b.excess - a.excess || a.key - b.key);
  const listed = (some: typeof sequences) =>
    some.slice(0, MOST_SEQUENCES_LISTED).map(({ key }) => ({
      tasks: tripleOf(key).map((task) => names[task] ?? null),
      real: realRate(key),
      simulated: simulatedRate(key),
    }));
  return {
    over: listed(sequences.filter(({ excess }) => excess >= 0.5)),
    under: listed(sequences.filter(({ excess }) => excess <= -0.5).reverse()),
  };
}
