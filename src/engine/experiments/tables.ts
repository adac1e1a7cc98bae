import { SAVED_UNITS } from "../amounts";
import { csvOf } from "../analysis/observed/csv";
import type { Comparison } from "./comparison";

export function estimatesCsv({ scenarios, measures }: Comparison): string {
  const rows = scenarios.flatMap(({ name, outcomes, withheld, observed }) =>
    measures
      .filter(({ id }) => outcomes[id] || withheld[id])
      .map(({ id, name: measure, unit }) => {
        const [[called, size], figure] = [SAVED_UNITS[unit], observed?.figures[id]];
        const seen = figure === undefined ? [null, null] : [figure / size, observed?.observations];
        if (withheld[id])
          return [name, measure, called, ...Array(6).fill(null), `Withheld. ${withheld[id]}`, ...seen];
        const { difference, ...outcome } = outcomes[id];
        const amounts = [outcome, difference].flatMap((each) =>
          each ? [each.mean / size, each.low / size, each.high / size] : [null, null, null],
        );
        return [name, measure, called, ...amounts, difference?.sentence, ...seen];
      }),
  );
  return csvOf([
    [
      "scenario",
      "measure",
      "unit",
      "mean",
      "low",
      "high",
      "difference",
      "difference_low",
      "difference_high",
      "in_words",
      "observed",
      "observations",
    ],
    ...rows,
  ]);
}

export function runsCsv({ scenarios, measures, seeds }: Comparison): string {
  const rows = scenarios.flatMap(({ name, outcomes }) =>
    seeds.map((seed, run) => [
      name,
      run + 1,
      seed,
      ...measures.map(({ id, unit }) => {
        const value = outcomes[id]?.values[run];
        return value && value / SAVED_UNITS[unit][1];
      }),
    ]),
  );
  return csvOf([
    ["scenario", "run", "seed", ...measures.map(({ name, unit }) => `${name} (${SAVED_UNITS[unit][0]})`)],
    ...rows,
  ]);
}
