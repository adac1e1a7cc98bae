// Ranks every test that could divide a group of choices, by its Bayes factor against leaving the group whole.
import { yesOrNo } from "../../model/column-words";
import { lnGamma } from "../../stats/math";
import { MISSING } from "../attributes/facts";
import type { Choices } from "./choices";
import type { Feature, Test } from "./features";

const FEWEST_PASSING = 2;

/** The best first. Tests that say the same thing stay in their order of preference. */
export function rankTests(choices: Choices, rows: Uint32Array): { test: Test; evidence: number }[] {
  const width = choices.targets.length;
  const outcomes = Uint16Array.from(rows, (row) => choices.outcomes[row]);
  const whole = new Int32Array(width);
  for (const outcome of outcomes) whole[outcome]++;
  const weigh = bayesFactorAgainst(whole, rows.length);
  const weighed = choices.columns.flatMap(({ feature, values, highest }) => {
    // The first slice of the table counts the choices with no value.
    const table = new Int32Array((highest + 2) * width);
    for (let i = 0; i < rows.length; i++) table[(values[rows[i]] - MISSING) * width + outcomes[i]]++;
    return testsOf(feature, table, width).flatMap(({ is, value, counts }) => {
      const evidence = weigh(counts);
      return evidence === undefined ? [] : { test: { feature, is, value }, evidence };
    });
  });
  return weighed.sort((a, b) => Math.round(1e6 * (b.evidence - a.evidence)));
}

/** Dirichlet-multinomial marginals, with a prior centred on the whole group's shares. */
function bayesFactorAgainst(whole: Int32Array, size: number): (passing: Int32Array) => number | undefined {
  const seen = [...whole.keys()].filter((outcome) => whole[outcome] > 0);
  const weight = seen.length;
  /** ln Γ(start + n) − ln Γ(start), worked out once for each n that is asked for. */
  const rising = (start: number, most: number) => {
    const [known, base] = [new Float64Array(most + 1).fill(Number.NaN), lnGamma(start)];
    return (n: number) => {
      if (Number.isNaN(known[n])) known[n] = lnGamma(start + n) - base;
      return known[n];
    };
  };
  const ofOutcome = seen.map((outcome) => rising((weight * whole[outcome]) / size, whole[outcome]));
  const ofSize = rising(weight, size);
  const undivided =
    seen.reduce((total, outcome, i) => total + ofOutcome[i](whole[outcome]), 0) - ofSize(size);
  return (passing) => {
    let [passed, marginal] = [0, 0];
    for (let i = 0; i < seen.length; i++) {
      const count = passing[seen[i]];
      passed += count;
      marginal += ofOutcome[i](count) + ofOutcome[i](whole[seen[i]] - count);
    }
    if (passed < FEWEST_PASSING || passed === size) return undefined;
    return marginal - ofSize(passed) - ofSize(size - passed) - undivided;
  };
}

type Partition = Pick<Test, "is" | "value"> & { counts: Int32Array };

/** Each way to divide by one feature, put so that it reads well: the exception is the rule, and the rest is otherwise. */
function testsOf(feature: Feature, table: Int32Array, width: number): Partition[] {
  const total = (counts: Int32Array) => counts.reduce((a, b) => a + b, 0);
  const present: Partition[] = [];
  for (let value = 0; (value + 1) * width < table.length; value++) {
    const counts = table.subarray((value + 1) * width, (value + 2) * width);
    if (counts.some(Boolean)) present.push({ is: "=", value, counts });
  }
  const someMissing = table.subarray(0, width).some(Boolean);
  const fact = feature.kind === "fact" ? feature.fact : undefined;
  if (!fact) return present.filter(({ value }) => value === 1);
  if (fact.type !== "number" || fact.values.length <= 2) {
    if (present.length !== 2 || someMissing) return present;
    const readsAsYes = fact.type !== "choice" || yesOrNo(fact.values[1]);
    return [present[readsAsYes || total(present[1].counts) < total(present[0].counts) ? 1 : 0]];
  }

  const all = new Int32Array(width);
  const add = (counts: Int32Array, to: Int32Array) => {
    for (let outcome = 0; outcome < width; outcome++) to[outcome] += counts[outcome];
  };
  for (const { counts } of present) add(counts, all);
  const size = total(all);
  const divisions: Partition[] = [];
  const below = new Int32Array(width);
  let sizeBelow = 0;
  present.forEach(({ value, counts }, rank) => {
    if (rank > 0) {
      const fromBelow = 2 * sizeBelow < size;
      if (fromBelow || someMissing) divisions.push({ is: "<", value, counts: below.slice() });
      if (!fromBelow || someMissing)
        divisions.push({ is: ">=", value, counts: all.map((n, i) => n - below[i]) });
    }
    add(counts, below);
    sizeBelow += total(counts);
  });
  return divisions;
}
