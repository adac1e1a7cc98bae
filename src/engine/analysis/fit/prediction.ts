// How well a model foresees each next step of some observations, beside a plain chain.
import { DAY_MS, type Log, MINUTE_MS, wallTimeMs } from "../../log/log";
import { factsOf, inputIdOf } from "../../mining/attributes/facts";
import { type Chain, smoothedChain } from "../../mining/chain";
import { drawInputs } from "../../model/draw-inputs";
import { drawnSourceOf, type InputId, type Value } from "../../model/input";
import type { Model } from "../../model/model";
import { ln } from "../../stats/math";
import { randomStream } from "../../stats/random";
import { addTo, average, sum } from "../../stats/summary";
import { type Chances, replay } from "./replay";
import type { Vocabulary } from "./vocabulary";

const INPUT_DRAWS = 200;
const MOST_DEPARTURES = 8;

/** A move that observations made and the model cannot. Names are null for the start and the end. */
export type Departure = {
  after: string | null;
  next: string | null;
  observations: number;
  examples: number[];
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
  const facts = factsOf(log).flatMap((fact) => {
    const input = model.inputs.find(({ id, name }) => id === inputIdOf(fact.name) || name === fact.name);
    return input ? [{ input, fact }] : [];
  });
  const departures = new Map<number, Departure>();
  const scores = observations.map((observation) => {
    const sequence = words.sequenceOf(observation);
    const first = log.offsets[observation];
    const { nats, leavesAt } = replay(replayer, {
      sequence,
      recorded: new Map(
        facts.map(({ input, fact }) => {
          const value = fact.values[fact.codes[observation]];
          return [input.id, input.type === "choice" && value !== undefined ? String(value) : value];
        }),
      ),
      clockMinutes: (step) => {
        const ms = wallTimeMs(log, first + Math.min(step, sequence.length - 1));
        return log.clock === "calendar" && !Number.isNaN(ms) ? (ms % DAY_MS) / MINUTE_MS : undefined;
      },
    });
    if (leavesAt !== undefined) {
      const [from, to] = [sequence[leavesAt - 1] ?? end, sequence[leavesAt] ?? end];
      const key = from * (end + 1) + to;
      const departure = departures.get(key) ?? {
        after: words.names[from] ?? null,
        next: words.names[to] ?? null,
        observations: 0,
        examples: [],
      };
      if (departure.observations++ < 20)
        departure.examples.push(first + Math.min(leavesAt, sequence.length - 1));
      departures.set(key, departure);
    }
    let chainNats = 0;
    for (let step = 0; step <= sequence.length; step++)
      chainNats -= ln(after[sequence[step - 1] ?? end][sequence[step] ?? end]);
    return { nats, chainNats, steps: sequence.length + 1, replayed: leavesAt === undefined };
  });

  const steps = sum(scores.map((each) => each.steps));
  const bits = (nats: number) => nats / Math.LN2 / steps;
  const differences = scores.map(({ nats, chainNats }) => chainNats - nats);
  const typical = average(differences);
  const spread = Math.sqrt(sum(differences.map((each) => (each - typical) * (each - typical))));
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

/** Each input on its own: exactly where it is drawn as observed, and otherwise from a fixed sample. */
function unrecordedChances(model: Model): (input: InputId) => Chances {
  const random = randomStream(0, "unrecorded inputs");
  const draws = Array.from({ length: INPUT_DRAWS }, () => drawInputs(model, random));
  const chances = new Map(
    model.inputs.map((input) => {
      const weights = new Map<Value | undefined, number>();
      const table = model.inputTables.find(({ inputs }) => inputs.includes(input.id));
      if (table && drawnSourceOf(input).kind === "observed") {
        for (const { values, count } of table.rows)
          addTo(weights, values[table.inputs.indexOf(input.id)] ?? undefined, count);
      } else for (const drawn of draws) addTo(weights, drawn.get(input.id));
      return [input.id, [...weights].map(([value, weight]) => ({ value, weight }))];
    }),
  );
  return (input) => chances.get(input) ?? [{ value: undefined, weight: 1 }];
}
