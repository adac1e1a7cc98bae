import Papa from "papaparse";
import { MINUTE_MS } from "../calendar";
import { guardFormula } from "../log/formula-guard";
import type { Comparison } from "./comparison";

const UNITS = {
  ms: ["minutes", MINUTE_MS],
  count: ["count", 1],
  metres: ["metres", 1],
  share: ["percent", 0.01],
} as const;

type Cell = string | number | null | undefined;

function csvOf(rows: Cell[][]): string {
  const text = (cell: Cell) =>
    typeof cell === "string" ? guardFormula(cell) : cell && Number(cell.toFixed(4));
  return `${Papa.unparse(
    rows.map((row) => row.map(text)),
    { newline: "\n" },
  )}\n`;
}

export function estimatesCsv({ scenarios, measures }: Comparison): string {
  const rows = scenarios.flatMap(({ name, outcomes, withheld }) =>
    measures
      .filter(({ id }) => outcomes[id] || withheld[id])
      .map(({ id, name: measure, unit }) => {
        if (withheld[id])
          return [name, measure, UNITS[unit][0], ...Array(6).fill(null), `Withheld. ${withheld[id]}`];
        const [{ difference, ...outcome }, [called, size]] = [outcomes[id], UNITS[unit]];
        const amounts = [outcome, difference].flatMap((each) =>
          each ? [each.mean / size, each.low / size, each.high / size] : [null, null, null],
        );
        return [name, measure, called, ...amounts, difference?.sentence];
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
        return value && value / UNITS[unit][1];
      }),
    ]),
  );
  return csvOf([
    ["scenario", "run", "seed", ...measures.map(({ name, unit }) => `${name} (${UNITS[unit][0]})`)],
    ...rows,
  ]);
}
