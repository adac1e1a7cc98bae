// Ranks every test that could divide a group of choices, by its Bayes factor against leaving the group whole.
import { lnGamma } from "../../stats/math";
import { logMean } from "../../stats/summary";
import { MISSING } from "../attributes/facts";
import type { Choices, FeatureColumn } from "./choices";
import type { Feature, Test } from "./features";

/** Tests of one family are equally likely beforehand, so that a family with many tests pays for its size. */
const FAMILIES = ["previous", "history", "attribute", "drawn"] as const;

export type TestFamily = (typeof FAMILIES)[number];

const FAMILY_OF: Record<Feature["kind"], TestFamily> = {
  previous: "previous",
  times: "history",
  behind: "history",
  fact: "attribute",
  due: "attribute",
  drawn: "drawn",
};

const FEWEST_PASSING = 2;
const KEPT_OF_A_FAMILY = 4;

export type Candidate = { test: Test; column: FeatureColumn; evidence: number };

/** `mean` is the log of the family's average Bayes factor, whose expectation by chance is at most 1. */
export type FamilyEvidence = { family: TestFamily; tests: number; mean: number; best: Candidate[] };

export function weighTests(choices: Choices, rows: Uint32Array): FamilyEvidence[] {
  const width = choices.targets.length;
  const outcomes = Uint16Array.from(rows, (row) => choices.outcomes[row]);
  const whole = new Int32Array(width);
  for (const outcome of outcomes) whole[outcome]++;
  const weigh = bayesFactorAgainst(whole, rows.length);
  const found = FAMILIES.map((): Candidate[] => []);

  for (const column of choices.columns) {
    // The first slice of the table counts the choices with no value.
    const table = new Int32Array((column.highest + 2) * width);
    const { values, feature } = column;
    const ofFamily = found[FAMILIES.indexOf(FAMILY_OF[feature.kind])];
    for (let i = 0; i < rows.length; i++) table[(values[rows[i]] - MISSING) * width + outcomes[i]]++;
    for (const { is, value, counts } of testsOf(feature, table, width)) {
      const evidence = weigh(counts);
      if (evidence === undefined) continue;
      ofFamily.push({ test: { feature, is, value }, column, evidence });
    }
  }
  return found.flatMap((candidates, i) => {
    if (candidates.length === 0) return [];
    // Tests that say the same thing stay in their order of preference, and what was done comes before what was not.
    const rank = ({ evidence, test }: Candidate) => Math.round(1e6 * evidence) - Number(test.is === "<") / 2;
    candidates.sort((a, b) => rank(b) - rank(a));
    const mean = logMean(candidates.map(({ evidence }) => evidence));
    return {
      family: FAMILIES[i],
      tests: candidates.length,
      mean,
      best: candidates.slice(0, KEPT_OF_A_FAMILY),
    };
  });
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
  const isOrdered = feature.kind === "times" || (fact?.type === "number" && fact.values.length > 2);
  if (!isOrdered) {
    if (present.length !== 2 || someMissing) return present;
    const readsAsYes = fact
      ? fact.type !== "choice" || /^(true|y)$/i.test(String(fact.values[1]))
      : feature.kind !== "previous";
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
