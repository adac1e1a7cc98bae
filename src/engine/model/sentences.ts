// Rules in plain words.
import { formatCount, formatShare, listed } from "../text";
import type { Comparator, Condition, Operand } from "./condition";
import { type Evidence, evidenceIn } from "./evidence";
import type { Value } from "./input";
import type { Model, ModelContent } from "./model";
import { inputName, nodeNames, taskName } from "./names";
import {
  type DecisionPoint,
  END,
  type ListId,
  listOf,
  type Procedure,
  type ProcedureNode,
  START,
  totalWeight,
} from "./procedure";

export const COMPARISON_WORDS: Record<Comparator, string> = {
  "=": "is",
  "!=": "is not",
  "<": "is less than",
  "<=": "is at most",
  ">": "is more than",
  ">=": "is at least",
};

const HOW_OFTEN: Record<Comparator, string> = {
  "=": "exactly",
  "!=": "other than",
  "<": "fewer than",
  "<=": "at most",
  ">": "more than",
  ">=": "at least",
};

const AS_OFTEN: Record<Comparator, string> = {
  "=": "as many times as",
  "!=": "more or fewer times than",
  "<": "fewer times than",
  "<=": "no more times than",
  ">": "more times than",
  ">=": "at least as many times as",
};

export function valueText(value: Value): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}

export function operandText(model: ModelContent, operand: Operand): string {
  switch (operand.kind) {
    case "input":
      return inputName(model, operand.input);
    case "passes":
      return "the number of passes so far";
    case "times":
      return `the number of times “${taskName(model, operand.task)}” was done`;
    case "previous":
      return operand.back === 1 ? "the task just done" : "the task before last";
    case "clock":
      return "the time";
    case "literal":
      return valueText(operand.value);
  }
}

export function conditionText(model: ModelContent, { left, is, right }: Condition): string {
  const quoted = (task: string) => `“${taskName(model, task)}”`;
  const literal = right.kind === "literal" ? right.value : undefined;
  if (left.kind === "times") {
    const task = quoted(left.task);
    const test = `${is} ${literal}`;
    if (["< 1", "= 0", "<= 0"].includes(test)) return `${task} has not been done yet`;
    if ([">= 1", "> 0", "!= 0"].includes(test)) return `${task} has been done`;
    if (typeof literal === "number") {
      return `${task} has been done ${HOW_OFTEN[is]} ${literal === 1 ? "once" : `${literal} times`}`;
    }
    const isPair = model.procedures.some(({ pairs }) =>
      pairs.some(
        ({ opens, closes }) => closes === left.task && right.kind === "times" && opens === right.task,
      ),
    );
    if (isPair && is === "<" && right.kind === "times")
      return `${quoted(right.task)} has not yet been followed by ${task}`;
    const other = right.kind === "times" ? quoted(right.task) : operandText(model, right);
    return `${task} has been done ${AS_OFTEN[is]} ${other}`;
  }
  let value = operandText(model, right);
  if (left.kind === "previous" && typeof literal === "string") {
    if (literal === START && left.back === 2 && (is === "=" || is === "!=")) {
      return `the task just done ${COMPARISON_WORDS[is]} the first`;
    }
    value = literal === START ? "the start" : quoted(literal);
  }
  if (left.kind === "clock" && typeof literal === "number") {
    value = [Math.floor(literal / 60), Math.floor(literal % 60)]
      .map((part) => String(part).padStart(2, "0"))
      .join(":");
    if (is === "<" || is === ">") return `the time is ${is === "<" ? "before" : "after"} ${value}`;
  }
  return `${operandText(model, left)} ${COMPARISON_WORDS[is]} ${value}`;
}

/** "If isolation is yes and “gloves on” has not been done yet". */
export function whenText(model: ModelContent, when: readonly Condition[]): string {
  return when.length === 0
    ? "Always"
    : `If ${listed(when.map((condition) => conditionText(model, condition)))}`;
}

/** Which of a node's lists this is, where it has several: a rule, `otherwise`, or one part of a merged task. */
export function listText(model: ModelContent, node: ProcedureNode, list: number): string {
  if (node.kind === "task" && node.merged) return `Where it was “${node.merged.formerName}”`;
  const rules = node.kind === "decision" ? node.rules : [];
  return rules[list] ? whenText(model, rules[list].when) : rules.length > 0 ? "Otherwise" : "";
}

const MOST_EXITS_NAMED = 3;
const LEAST_SHARE_NAMED = 0.1;

function supportText({ origin, count, outOf }: Evidence): string {
  if (origin === "observed") return ` of ${formatCount(outOf)}`;
  return origin === "modelled" && outOf > 0 ? `; seen in ${formatCount(count)} of ${formatCount(outOf)}` : "";
}

/** "put on gloves (96% of 54)". Rare exits go unnamed; their share is what the named ones leave. */
export function exitsText(
  model: Model,
  procedure: Procedure,
  list: ListId,
  exits = listOf(procedure, list) ?? [],
): string {
  const total = totalWeight(exits);
  if (total === 0) return "nowhere to go";
  const names = nodeNames(model, procedure).set(END, "end");
  const named = evidenceIn(model, procedure, list, exits)
    .toSorted((a, b) => b.exit.weight - a.exit.weight)
    .filter(
      ({ exit }, rank) => rank === 0 || (rank < MOST_EXITS_NAMED && exit.weight >= LEAST_SHARE_NAMED * total),
    )
    .map((evidence, rank) => {
      const { to, weight } = evidence.exit;
      return `${names.get(to)} (${formatShare(weight / total)}${rank === 0 ? supportText(evidence) : ""})`;
    });
  return listed(named, "or");
}

/** One sentence for each rule, and a last one for `otherwise`. */
export function ruleSentences(model: Model, procedure: Procedure, point: DecisionPoint): string[] {
  return [
    ...point.rules.map(
      (rule) =>
        `${whenText(model, rule.when)}: ${exitsText(model, procedure, { node: point.id, rule: rule.id }, rule.exits)}`,
    ),
    `${point.rules.length > 0 ? "Otherwise" : "By chance"}: ${exitsText(model, procedure, { node: point.id }, point.otherwise)}`,
  ];
}
