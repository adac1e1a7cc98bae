// The attributes that rules read, as inputs with one table of the combinations in which they were observed.

import { groupBy } from "../../maps";
import type { Input, InputTable, Value } from "../../model/input";
import { inputIdOf } from "../../model/input";
import { frequencies } from "../../stats/summary";
import { compareText } from "../../text";
import { type AttributeFact, MISSING } from "../attributes/facts";
import type { Test } from "./features";

/** An attribute with more values keeps only the distinctions that rules make, so the model says less of any one person. */
const MOST_VALUES_KEPT = 12;
export const OTHER = "(other)";

export function attributeInputs(
  tests: Test[],
  members: Uint32Array,
): { inputs: Input[]; tables: InputTable[] } {
  const facts = [...new Set(tests.flatMap(({ feature }) => ("fact" in feature ? feature.fact : [])))].sort(
    (a, b) => compareText(a.name, b.name),
  );
  if (facts.length === 0) return { inputs: [], tables: [] };
  const testsOf = (fact: AttributeFact) =>
    tests.filter(({ feature }) => "fact" in feature && feature.fact === fact);
  const kept = facts.map((fact) => keptValues(fact, testsOf(fact), members));
  const rowOf = (o: number) => JSON.stringify(facts.map(({ codes }, i) => kept[i][codes[o]] ?? null));
  const combinations = frequencies(Array.from(members, rowOf));
  const rows = [...combinations]
    .sort(([a, many], [b, more]) => more - many || compareText(a, b))
    .map(([key, count]) => ({ values: JSON.parse(key) as (Value | null)[], count }));
  const inputs = facts.map(
    ({ name, type }, i): Input => ({
      id: inputIdOf(name),
      name,
      type,
      ...(type === "choice" && { choices: [...new Set(kept[i].map(String))] }),
      source: { kind: "observed" },
    }),
  );
  return { inputs, tables: [{ inputs: inputs.map(({ id }) => id), rows }] };
}

/** For each of the fact's values, the one that stands for it. */
function keptValues({ values, type, codes }: AttributeFact, tests: Test[], members: Uint32Array): Value[] {
  if (values.length <= MOST_VALUES_KEPT || tests.some(({ feature }) => feature.kind === "due")) return values;
  const cuts = tests.map(({ value }) => value);
  if (type === "choice") return values.map((value, code) => (cuts.includes(code) ? value : OTHER));
  const bandOf = (code: number) => cuts.filter((cut) => cut <= code).length;
  const observed = Int32Array.from(members, (member) => codes[member]).filter((code) => code !== MISSING);
  const bands = groupBy(observed.sort(), bandOf);
  return values.map((value, code) => {
    const band = bands.get(bandOf(code));
    return band ? values[band[band.length >> 1]] : value;
  });
}
