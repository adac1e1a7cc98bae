// The miner's tests as the conditions that rules and habits hold.
import type { Condition, Operand } from "../../model/condition";
import type { InputId } from "../../model/input";
import { inputIdOf } from "../../model/input";
import { nodeIdOf } from "../../model/procedure";
import { passesInputOf, taskIdOf } from "../../model/task";

import type { Test } from "./features";

export function conditionOf({ feature, is, value }: Test, taskNames: string[]): Condition {
  const times = (index: number): Operand => {
    const task = taskIdOf(taskNames[index]);
    return { kind: "times", task, node: nodeIdOf(task) };
  };
  const input = (id: InputId): Operand => ({ kind: "input", input: id });
  if (feature.kind === "fact") {
    const { name, values } = feature.fact;
    return { left: input(inputIdOf(name)), is, right: { kind: "literal", value: values[value] } };
  }
  const right =
    "other" in feature
      ? times(feature.other)
      : input(feature.kind === "due" ? inputIdOf(feature.fact.name) : passesInputOf(taskNames[feature.task]));
  return { left: times(feature.task), is: value === 1 ? "<" : ">=", right };
}

/** From its condition alone, so that mining again gives the same rule the same id. */
export function ruleIdOf({ left, is, right }: Condition): string {
  const text = (operand: Operand) => Object.values(operand).slice(0, 2).join(":");
  return `${text(left)} ${is} ${text(right)}`;
}
