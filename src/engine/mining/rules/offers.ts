// The best division of one leaf, and what it is worth: its cross-validated gain, less penalties for overfitting.
import { ln } from "../../stats/math";
import { sum } from "../../stats/summary";
import type { Choices } from "./choices";
import type { Candidate, FamilyEvidence } from "./evidence";
import { passes, type Test } from "./features";
import { costOfDrawing, type GainMeter } from "./gain";
import type { Priors } from "./priors";

/** Counts of earlier tasks are confounded with much else, such as who was observed, so they need a larger gain. */
const COST_OF_HISTORY = 2;
const COST_OF_AN_INPUT = 1;
/** A rule that moves less of the probability than this is hardly worth reading, unless it applies very often. */
const SLIGHT_SHIFT = 0.1;
const COST_OF_A_SLIGHT_RULE = 3;

type Tree = { choices: Choices; meter: GainMeter; leaves: number };
export type Leaf = { tree: Tree; index: number; rows: Uint32Array; conditions: number };
export type Offer = { leaf: Leaf; test: Test; worth: number; passing: Uint32Array; failing: Uint32Array };

export function bestOffer(leaf: Leaf, weighed: FamilyEvidence[], { penalties }: Priors): Offer | undefined {
  const { rows, tree } = leaf;
  const gainOf = tree.meter(rows);
  const offers = weighed
    // A drawn count is tried only before any other split, since its cost is worked out for the whole tree.
    .filter(({ family }) => family !== "drawn" || tree.leaves === 1)
    .flatMap(({ family, tests, best }) =>
      best.map((candidate) => {
        const [passing, failing] = divided(rows, candidate);
        const { nats, error } = gainOf([passing, failing]);
        let cost = penalties.get(family) ?? 0;
        if (family === "drawn") cost = costOfDrawing(tree.choices) + COST_OF_AN_INPUT;
        // Picking the best of many tests overstates its gain. "previous" is a single question and needs no penalty.
        else if (family !== "previous")
          cost += ln(tests) + error + (family === "history" ? COST_OF_HISTORY : 0);
        if (shiftBetween(tree.choices, passing, failing) < SLIGHT_SHIFT) cost += COST_OF_A_SLIGHT_RULE;
        return { leaf, ...candidate, passing, failing, nats, worth: nats - cost };
      }),
    )
    .filter(({ nats }) => nats > 0);
  // Tests that say the same thing stay in their order of preference.
  const best = offers.find(({ worth }) => offers.every((other) => worth > other.worth - 1e-6));
  const drawn = offers.find(({ test, worth }) => test.feature.kind === "drawn" && worth > 0);
  if (!best || !drawn || best === drawn) return best;
  // If the best test keeps over half its gain given the drawn count, the two are independent: split on the count first.
  const remaining = sum(
    [drawn.passing, drawn.failing].map((half) => tree.meter(half)(divided(half, best)).nats),
  );
  return remaining > best.nats / 2 ? { ...drawn, worth: best.worth } : best;
}

function divided(rows: Uint32Array, { test, column }: Candidate): Uint32Array[] {
  return [true, false].map((wanted) => rows.filter((row) => passes(test, column.values[row]) === wanted));
}

function shiftBetween({ outcomes, targets }: Choices, passing: Uint32Array, failing: Uint32Array): number {
  const differences = new Float64Array(targets.length);
  for (const row of passing) differences[outcomes[row]] += 1 / passing.length;
  for (const row of failing) differences[outcomes[row]] -= 1 / failing.length;
  return sum(differences.map(Math.abs)) / 2;
}
