// The miner's tests as the conditions and questions that users read.
import type { Condition, Operand } from "../../model/condition";
import type { InputId, Value } from "../../model/input";
import { START } from "../../model/procedure";
import { passesInputOf, taskIdOf } from "../../model/task";
import { inputIdOf } from "../attributes/facts";
import type { Test } from "./features";

export function conditionOf({ feature, is, value }: Test, taskNames: string[]): Condition {
  const times = (task: number): Operand => ({ kind: "times", task: taskIdOf(taskNames[task]) });
  const literal = (of: Value): Operand => ({ kind: "literal", value: of });
  const input = (id: InputId): Operand => ({ kind: "input", input: id });
  const fewer = (task: number, right: Operand): Condition => ({
    left: times(task),
    is: value === 1 ? "<" : ">=",
    right,
  });
  switch (feature.kind) {
    case "previous": {
      const task = value < taskNames.length ? taskIdOf(taskNames[value]) : START;
      return { left: { kind: "previous", back: 2 }, is, right: literal(task) };
    }
    case "times":
      return { left: times(feature.task), is, right: literal(value) };
    case "fact":
      return { left: input(inputIdOf(feature.fact.name)), is, right: literal(feature.fact.values[value]) };
    case "due":
      return fewer(feature.task, input(inputIdOf(feature.fact.name)));
    case "behind":
      return fewer(feature.task, times(feature.other));
    case "drawn":
      return fewer(feature.task, input(passesInputOf(taskNames[feature.task])));
  }
}

/** Drops a bound that a later, tighter one on the same thing makes redundant. */
export function tightest(tests: Test[]): Test[] {
  return tests.filter(
    (test, i) => !tests.slice(i + 1).some((later) => later.feature === test.feature && later.is === test.is),
  );
}

/** From its conditions alone, so that mining again gives the same rule the same id. */
export function ruleIdOf(when: Condition[]): string {
  const text = (operand: Operand) => Object.values(operand).join(":");
  return when.map(({ left, is, right }) => `${text(left)} ${is} ${text(right)}`).join(" & ");
}

/** The question that a decision point's most telling test answers. `repeated` names its loop, or else its task. */
export function questionOf(
  { feature, value }: Test,
  from: number,
  repeated: string,
  taskNames: string[],
  isDoneOnce: (task: number) => boolean,
): string {
  const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  switch (feature.kind) {
    case "previous":
      return `What came before “${taskNames[from]}”?`;
    case "times":
      return value === 1
        ? `Has “${taskNames[feature.task]}” been done?`
        : `How often has “${taskNames[feature.task]}” been done?`;
    case "fact": {
      const { name, type, values } = feature.fact;
      if (type === "yesNo" || values.every((each) => /^(true|false|y|n|0|1)$/i.test(String(each)))) {
        return `${capital(name.replace(/\?$/, ""))}?`;
      }
      if (type === "choice") return `Which ${name}?`;
      return value === 1 && values[0] === 0 ? `Any ${name}?` : `How high is “${name}”?`;
    }
    case "due":
      return `How many ${feature.fact.name.replace(/^(number of|no\.? of|num|n)[ _]/i, "")}?`;
    case "behind":
      return isDoneOnce(feature.other)
        ? `Has “${taskNames[feature.task]}” been done?`
        : `Has “${taskNames[feature.task]}” caught up with “${taskNames[feature.other]}”?`;
    case "drawn":
      return `Repeat ${repeated}?`;
  }
}
