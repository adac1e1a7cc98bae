// The best question for one list, and what it is worth: its cross-validated gain, less charges for having been picked.
import { ln } from "../../stats/math";
import { sum } from "../../stats/summary";
import { type Choice, type Choices, tabled } from "./choices";
import { rankTests } from "./evidence";
import { type Feature, passes, type Test } from "./features";
import { gainMeter } from "./gain";
import { isNarrow, poolFor } from "./pooling";
import { isCounting, type Question, type Routes } from "./routes";

/** Every rule, and `otherwise`, rests on at least so many moves, from so many observations. */
const FEWEST_MOVES = 10;
const FEWEST_OBSERVATIONS = 3;
const MOST_RULES_A_POINT = 3;
const TESTS_TRIED = 3;
/** The share of the probability that an answer must move. */
const DECISIVE_SHIFT = 0.45;

export type Offer = {
  question: Question;
  /** In nats. */
  worth: number;
  /** The answer settles the choice, and does not merely tilt it, which a habit says better. */
  isDecisive: boolean;
};

/** `chargeFor` gives what a feature must gain before it is believed. */
export type Setting = {
  routes: Routes;
  lists: Choice[][];
  featuresFor(list: number): Feature[];
  chargeFor(feature: Feature): number;
};

type Division = { test: Test; passing: Uint32Array; failing: Uint32Array };

function divide(
  { columns: [column], members }: Choices,
  rows: Uint32Array,
  test: Test,
): Division | undefined {
  const [passing, failing] = [true, false].map((wanted) =>
    rows.filter((row) => passes(test, column.values[row]) === wanted),
  );
  const isEnough = (half: Uint32Array) =>
    half.length >= FEWEST_MOVES && new Set(half.map((row) => members[row])).size >= FEWEST_OBSERVATIONS;
  return isEnough(passing) && isEnough(failing) ? { test, passing, failing } : undefined;
}

function shiftOf({ outcomes, targets }: Choices, { passing, failing }: Division): number {
  const differences = new Float64Array(targets.length);
  for (const row of passing) differences[outcomes[row]] += 1 / passing.length;
  for (const row of failing) differences[outcomes[row]] -= 1 / failing.length;
  return sum(differences.map(Math.abs)) / 2;
}

function offerOf(first: Test, host: number, { routes, lists, chargeFor }: Setting): Offer | undefined {
  const { choices, ...pool } = poolFor(first, host, lists, routes);
  const table = tabled(choices, [first.feature]);
  const all = Uint32Array.from(choices.keys());
  const division = table.targets.length > 1 ? divide(table, all, first) : undefined;
  if (!division) return undefined;
  const meter = gainMeter(table);
  const worthOf = (rows: Uint32Array, { passing, failing }: Division) => {
    const { nats, error } = meter(rows)([passing, failing]);
    // The number of passes tells the future exactly, and has its own charge.
    return first.feature.kind === "drawn" ? nats : nats - error;
  };
  const tests = [first];
  let worth = worthOf(all, division) - chargeFor(first.feature);
  // As in the paper, a plain loop that is often gone round has its question even where chance would explain its passes.
  if (first.feature.kind === "drawn" && first.feature.isCommon && isNarrow(choices))
    worth = Math.max(worth, 1);
  // Other answers to the same question get rules of their own.
  for (let rest = division.failing; first.feature.kind === "fact" && tests.length < MOST_RULES_A_POINT; ) {
    const ranked = rankTests(table, rest);
    const next = ranked.slice(0, TESTS_TRIED).flatMap(({ test }) => divide(table, rest, test) ?? [])[0];
    const gained = next ? worthOf(rest, next) - ln(2 * ranked.length) : 0;
    if (gained <= 0) break;
    tests.push(next.test);
    worth += gained;
    rest = next.failing;
  }
  return { question: { tests, ...pool }, worth, isDecisive: shiftOf(table, division) >= DECISIVE_SHIFT };
}

/** One for each of the most telling features, in their order of preference where they say the same. */
export function offersFor(list: number, setting: Setting): Offer[] {
  const choices = setting.lists[list];
  // One question leads to another only where both are plain to read.
  const isRule = list > setting.routes.taskCount;
  const asksMore = choices.some(({ exit }) => setting.routes.questionAt(exit) >= 0);
  if ((isRule || asksMore) && !isNarrow(choices)) return [];
  if (choices.length < FEWEST_MOVES || choices.every(({ exit }) => exit === choices[0].exit)) return [];
  const ranked = rankTests(tabled(choices, setting.featuresFor(list)), Uint32Array.from(choices.keys()));
  const [drawn, others] = [true, false].map((wanted) =>
    ranked.filter(({ test, evidence }) => evidence > 0 && (test.feature.kind === "drawn") === wanted),
  );
  const offers = others.slice(0, TESTS_TRIED).flatMap(({ test }) => offerOf(test, list, setting) ?? []);
  // A number of passes is drawn only where nothing else says how many to make.
  const isCounted = offers.some(({ question, worth }) => worth > 0 && isCounting(question));
  return isCounted ? offers : [...offers, ...drawn.flatMap(({ test }) => offerOf(test, list, setting) ?? [])];
}
