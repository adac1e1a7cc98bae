import type { Operand } from "../condition";
import { drawnSourceOf, type Input } from "../input";
import { observedValues } from "../input-table";
import type { ModelContent } from "../model";
import { allRules } from "../model";

/**
 * What a number that is given for an input can sensibly be. It is whole if it was always observed or is drawn so,
 * or if a rule counts against it. It is never below zero unless the model knows of such a value.
 */
export function rangeOf(model: ModelContent, input: Input): { min?: number; isWhole: boolean } {
  const isIt = (operand: Operand) => operand.kind === "input" && operand.input === input.id;
  const against = allRules(model)
    .flatMap(({ when }) => when)
    .flatMap(({ left, right }) => (isIt(left) ? right : isIt(right) ? left : []));
  const drawn = drawnSourceOf(input);
  const observed = [...observedValues(model, input.id).keys()].filter((value) => value !== null);
  const given = [
    ...observed,
    ...(drawn.kind === "fixed" ? [drawn.value] : []),
    ...(drawn.kind === "chances" ? drawn.chances.map(({ value }) => value) : []),
  ];
  const literals = against.flatMap((operand) => (operand.kind === "literal" ? operand.value : []));
  const isCount =
    observed.length > 0 ||
    (drawn.kind === "distribution" && drawn.whole) ||
    against.some(({ kind }) => kind === "times" || kind === "passes");
  return {
    ...([...given, ...literals].every((value) => Number(value) >= 0) && { min: 0 }),
    isWhole: isCount && given.every(Number.isInteger),
  };
}
