// Which of a decision point's lists can ever apply. Each operand is narrowed to a few telling values, so this is exact
// for comparisons with a literal. Anything else is taken to be free to hold or fail.
import { type Condition, holds, type Operand } from "./condition";
import { drawnSourceOf, type Value } from "./input";
import { observedValues } from "./input-table";
import type { ModelContent } from "./model";
import { type Rule, START } from "./procedure";

type Values = (Value | undefined)[];

/** A condition as a test of one unknown. */
type Test = { unknown: string; passes: (value: Value | undefined) => boolean };

/** The search gives up after this many tries, and then holds that the rule can apply. */
const MOST_TRIES = 20_000;

function tellingValues(model: ModelContent, operand: Operand, literals: Value[]): Values {
  const numbers = [0, ...literals.filter((value) => typeof value === "number")].sort((a, b) => a - b);
  if (operand.kind === "previous") return [START, ...model.tasks.map(({ id }) => id)];
  if (operand.kind === "passes" || operand.kind === "times") {
    return numbers.flatMap((each) => [Math.floor(each), Math.floor(each) + 1]).filter((each) => each >= 0);
  }
  const amounts = [
    numbers[0] - 1,
    ...numbers.flatMap((each, i) => [each, (each + (numbers[i + 1] ?? each + 2)) / 2]),
  ];
  if (operand.kind !== "input") return amounts.filter((each) => each >= 0);
  const input = model.inputs.find(({ id }) => id === operand.input);
  if (!input) return [undefined];
  const values =
    input.type === "number" ? amounts : input.type === "yesNo" ? [true, false] : (input.choices ?? literals);
  const canBeMissing = drawnSourceOf(input).kind === "observed" && observedValues(model, input.id).has(null);
  return canBeMissing ? [...values, undefined] : values;
}

export type Liveness = "can-apply" | "impossible" | "covered";

/** One answer for each rule, and a last one for `otherwise`. */
export function livenessOf(model: ModelContent, rules: readonly Rule[]): Liveness[] {
  const conditions = rules.flatMap(({ when }) => when);
  const literals = conditions.flatMap(({ right }) => (right.kind === "literal" ? right.value : []));
  const possible = new Map<string, Values>();
  function testOf({ left, is, right }: Condition): Test {
    const unknown = JSON.stringify(right.kind === "literal" ? left : [left, is, right]);
    if (right.kind !== "literal" || left.kind === "literal") {
      possible.set(unknown, [true, false]);
      return { unknown, passes: (value) => value === true };
    }
    if (!possible.has(unknown)) possible.set(unknown, [...new Set(tellingValues(model, left, literals))]);
    return { unknown, passes: (value) => holds(value, is, right.value) };
  }
  const tests = [...rules.map(({ when }) => when.map(testOf)), []];

  function narrowed(values: Map<string, Values>, { unknown, passes }: Test, outcome: boolean) {
    const left = values.get(unknown)?.filter((value) => passes(value) === outcome) ?? [];
    return left.length > 0 ? new Map(values).set(unknown, left) : undefined;
  }

  return tests.map((own, index) => {
    let values: Map<string, Values> | undefined = possible;
    for (const test of own) values &&= narrowed(values, test, true);
    if (!values) return "impossible";
    let tries = 0;
    const slipsPast = (earlier: number, left: Map<string, Values> | undefined): boolean =>
      left !== undefined &&
      (earlier === index ||
        ++tries > MOST_TRIES ||
        tests[earlier].some((test) => slipsPast(earlier + 1, narrowed(left, test, false))));
    return slipsPast(0, values) ? "can-apply" : "covered";
  });
}
