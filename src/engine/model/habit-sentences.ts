// Habits in plain words. How much likelier is told from the counts that are shown beside it, so that the two agree.
import { counted, formatCount, timesText } from "../text";
import { kindTold, spokenName } from "./column-words";
import type { Condition } from "./condition";
import { type Habit, isTentative, isWait } from "./habit";
import type { ModelContent } from "./model";
import { inputName, nodeName } from "./names";
import { type NodeId, START } from "./procedure";
import { COMPARISON_WORDS, conditionText, valueText } from "./sentences";

const TIMES = [
  "Twice as likely",
  ...["Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"].map(
    (number) => `${number} times likelier`,
  ),
];
const RARE = 0.2;
/** These take no article, so that a value can stand before them: "in IV care". */
const MASS_NOUNS = /^(care|work|treatment|therapy|surgery|training)$/;

/** A merged step goes by the name that it had, since the habit is that step's alone. */
export function stepName(model: ModelContent, id: NodeId): string {
  const node = model.procedures.flatMap(({ nodes }) => nodes).find((each) => each.id === id);
  if (!node) return "a deleted task";
  return (node.kind === "task" && node.merged?.formerName) || nodeName(model, node);
}

function groupText(model: ModelContent, condition: Condition): string {
  const { left, is, right } = condition;
  if (left.kind !== "input" || right.kind !== "literal") return `while ${conditionText(model, condition)}`;
  const [name, value] = [spokenName(inputName(model, left.input)), valueText(right.value)];
  const kind = kindTold(name) ?? "";
  return is === "=" && MASS_NOUNS.test(kind)
    ? `in ${value} ${kind}`
    : `when ${name} ${COMPARISON_WORDS[is]} ${value}`;
}

function cueText(model: ModelContent, { node: own, when }: Habit): string {
  const quoted = (id: NodeId) => `“${stepName(model, id)}”`;
  switch (when.kind) {
    case "done": {
      const often = when.times === 1 ? "" : ` ${timesText(when.times)}`;
      return when.node === own
        ? `once it has been done${often}`
        : `once ${quoted(when.node)} is done${often}`;
    }
    case "waiting": {
      const [last, ...earlier] = when.nodes.map(quoted);
      if (earlier.length === 0) return `once ${last} is done`;
      return `once ${last} and ${earlier.length > 1 ? `${earlier.length} other steps` : earlier[0]} are done`;
    }
    case "neither":
      return `once ${quoted(when.node)} or ${quoted(when.other)} is done`;
    case "after":
      if (!when.other)
        return when.node === own
          ? "when it was the step before last"
          : `two steps after ${quoted(when.node)}`;
      if (when.node === START) return `when ${quoted(when.other)} was the first step`;
      if (when.node === when.other) return `after ${quoted(when.node)} twice running`;
      return `after ${quoted(when.node)} and then ${quoted(when.other)}`;
    case "since":
      return when.other === own
        ? `when it has not been done since ${quoted(when.node)}`
        : `between ${quoted(when.node)} and ${quoted(when.other)}`;
    case "behind":
      return `while it has been done fewer times than ${quoted(when.node)}`;
    case "length":
      return `after ${when.steps} steps or more`;
    case "condition":
      return groupText(model, when.condition);
  }
}

/** "Seldom done twice", "Five times likelier in IV care". */
export function habitText(model: ModelContent, habit: Habit): string {
  const { node, when, evidence } = habit;
  const cue = cueText(model, habit);
  if (isWait(habit)) return `Comes ${cue}`;
  if (evidence.isOnly) return `Seen only ${cue}`;
  const ratio =
    (evidence.when.count * evidence.otherwise.outOf) / (evidence.otherwise.count * evidence.when.outOf);
  const isOwn = when.kind === "done" && when.node === node;
  const likelier = ratio < 1.75 ? "Likelier" : (TIMES[Math.round(ratio) - 2] ?? "Far likelier");
  if (ratio >= 1)
    return isOwn ? `Tends to be repeated: ${likelier.toLowerCase()} ${cue}` : `${likelier} ${cue}`;
  if (ratio > RARE) return `Less likely ${cue}`;
  if (!isOwn || evidence.when.count > RARE * evidence.otherwise.count) return `Seldom comes ${cue}`;
  return `Seldom done ${when.times === 1 ? "twice" : `more than ${timesText(when.times)}`}`;
}

export function habitEvidence(habit: Habit): string {
  const { node, when, evidence } = habit;
  const [held, other] = [evidence.when, evidence.otherwise].map(
    ({ count, outOf }) => `${formatCount(count)} of ${formatCount(outOf)}`,
  );
  if (when.kind === "done" && when.node === node)
    return evidence.when.outOf === 0
      ? "never observed more often"
      : `${when.times === 1 ? "once done" : "after that many"}, it came next ${held} times, against ${other} before`;
  if (!isWait(habit)) return `it then came next ${held} times, against ${other} otherwise`;
  return evidence.when.outOf > 0
    ? `never sooner, in ${counted(evidence.when.outOf, "chance")}`
    : "never observed sooner";
}

/** With its task, and its evidence. */
export function habitSentence(model: ModelContent, habit: Habit): string {
  const off = habit.isOff || model.habits?.isOff ? "Switched off. " : "";
  return `${off}${stepName(model, habit.node)}: ${habitText(model, habit)} (${habitEvidence(habit)}${isTentative(habit) ? "; could be chance" : ""})`;
}
