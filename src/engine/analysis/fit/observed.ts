// A log's observations in the form that a model is replayed on.
import { DAY_MS, MINUTE_MS } from "../../calendar";
import { type Log, wallTimeMs } from "../../log/log";
import { factsOf } from "../../mining/attributes/facts";
import { drawnSourceOf, type InputId, inputIdOf, type Value } from "../../model/input";
import type { Model } from "../../model/model";
import { drawInputs } from "../../model/play/draw-inputs";
import { valueText } from "../../model/sentences";
import { randomStream } from "../../stats/random";
import { addTo } from "../../stats/summary";
import type { Chances, Observed } from "./replay";
import type { Vocabulary } from "./vocabulary";

const INPUT_DRAWS = 200;

/** An input is recorded if it was mined from an attribute of the log, or has the name of one. */
export function observedIn(log: Log, model: Model, words: Vocabulary): (observation: number) => Observed {
  const facts = factsOf(log).flatMap((fact) => {
    const input = model.inputs.find(({ id, name }) => id === inputIdOf(fact.name) || name === fact.name);
    if (!input) return [];
    const values = input.type === "choice" ? fact.values.map(valueText) : fact.values;
    return { id: input.id, codes: fact.codes, values };
  });
  return (observation) => {
    const sequence = words.sequenceOf(observation);
    return {
      sequence,
      recorded: new Map(facts.map(({ id, codes, values }) => [id, values[codes[observation]]])),
      clockMinutes(step) {
        const ms = wallTimeMs(log, log.offsets[observation] + Math.min(step, sequence.length - 1));
        return log.clock === "calendar" && !Number.isNaN(ms) ? (ms % DAY_MS) / MINUTE_MS : undefined;
      },
    };
  };
}

/** Each input on its own: exactly where it is drawn as observed, and otherwise from a fixed sample. */
export function unrecordedChances(model: Model): (input: InputId) => Chances {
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
