// What a decision went by, as the facts stood when she made it.

import { kindTold, spokenName, yesOrNo } from "../../model/column-words";
import type { Comparator, Condition } from "../../model/condition";
import type { Value } from "../../model/input";
import { type Model, procedureOf } from "../../model/model";
import { inputName, taskName } from "../../model/names";
import { type DecisionPoint, nodeOf } from "../../model/procedure";
import { conditionText } from "../../model/sentences";
import { capitalised, listed } from "../../text";
import type { Reason } from "../trace/reasons";
import type { AgentTrack } from "../trace/trace";
import { isPlural, LINKS, nounPhrase, plainWords, setOf } from "./english";
import { usualSentence } from "./task-sentence";

const MOST_FACTS = 2;

const OPPOSITES: Record<Comparator, Comparator> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

const STATES = setOf(
  "asleep awake available busy clean closed cold dirty done due empty full hot ill open present ready urgent wet",
);

const the = (words: string[]) => nounPhrase(words).replace(/^(?!the )/, "the ");

/** "Telephone ringing", "patient refuses", "needs other care", "isolation". */
function stateText(words: string[], isSo: boolean): string {
  const not = isSo ? "" : " not";
  const [first, rest, last] = [words[0], words.slice(1), words[words.length - 1]];
  const be = (subject: string[]) => (isPlural(subject[subject.length - 1]) ? "are" : "is");
  if (/^(?:needs|requires)$/.test(first) && rest.length > 0)
    return `${nounPhrase(rest)} ${be(rest)}${not} needed`;
  if (/^(?:has|is)$/.test(first) && rest.length > 0)
    return first === "has" ? stateText(rest, isSo) : `the patient is${not} ${rest.join(" ")}`;
  if (/^(?:patient|resident)$/.test(first) && rest.length > 0 && /^(?!is$|has$).+s$/.test(rest[0])) {
    const plain = rest[0].replace(/ies$/, "y").replace(/(?<=ss|sh|ch|o)es$|s$/, "");
    return [`the ${first}`, isSo ? rest[0] : `does not ${plain}`, ...rest.slice(1)].join(" ");
  }
  const state = words.findIndex(
    (word, at) => at > 0 && (STATES.has(word) || LINKS.has(word) || /^is$|..(?:ed|ing)$/.test(word)),
  );
  if (state > 0) {
    const [subject, said] = [words.slice(0, state), words.slice(state).filter((word) => word !== "is")];
    const verb = /ed$/.test(said[0]) && LINKS.has(last) ? "has" : be(subject);
    return `${the(subject)} ${verb}${not} ${said.join(" ")}`;
  }
  if (/^(?:isolation|precautions)$/.test(last)) return `${words.join(" ")} ${be(words)}${not} required`;
  if (words.length === 1 && (STATES.has(first) || /..ed$/.test(first))) return `this case is${not} ${first}`;
  return `there ${be(words)}${isSo ? "" : " no"} ${words.join(" ")}`;
}

/** An input and its value, as a clause. */
export function factText(name: string, value: Value | undefined): string {
  const words = plainWords(spokenName(name));
  const [first, last] = [words[0], words[words.length - 1]];
  if (value === undefined) return `“${name}” is not known`;
  const isSo = typeof value === "number" ? undefined : yesOrNo(value);
  if (words.length === 0 || name.endsWith("?"))
    return `the answer to “${name}” is ${isSo === undefined ? `“${value}”` : isSo ? "yes" : "no"}`;
  if (isSo !== undefined) return stateText(words, isSo);
  if (first === "who") return [value, ...words.slice(1)].join(" ");
  if (typeof value === "number" && isPlural(last))
    return value === 1
      ? `there is 1 ${words.join(" ").slice(0, -1)}`
      : `there are ${value || "no"} ${words.join(" ")}`;
  const kind = kindTold(words.join(" "));
  const subject =
    kind === undefined
      ? `${the(words)} ${isPlural(last) ? "are" : "is"}`
      : `the type of ${kind || "case"} is`;
  return `${subject} ${typeof value === "number" ? value : `“${value}”`}`;
}

function reasonText(model: Model, condition: Condition, reason: Reason): string {
  const { left, is, right } = condition;
  const [done, wanted] = [reason.left.value, reason.right.value];
  if (left.kind === "input") return factText(inputName(model, left.input), done);
  if (right.kind === "input" && typeof done === "number" && typeof wanted === "number") {
    const [counted, toGo] = [inputName(model, right.input), Math.max(0, wanted - done)];
    const isOfThings = left.kind === "times" && isPlural(counted) && !counted.startsWith("passes");
    const what = left.kind === "times" && !isOfThings ? ` of “${taskName(model, left.task)}”` : "";
    if (left.kind === "times" || left.kind === "passes")
      return `${factText(isOfThings ? counted : "rounds", toGo)}${what} left to do`;
  }
  if (left.kind === "times" && right.kind === "times" && is === "<") {
    const [off, on] = [left, right].map(({ task }) => model.tasks.find(({ id }) => id === task));
    const worn =
      on && off && usualSentence(off).startsWith("Takes off") && /^Puts on (.+)/.exec(usualSentence(on))?.[1];
    if (worn) return `she is${reason.held ? "" : " not"} wearing ${worn}`;
  }
  if (right.kind === "input" && wanted === undefined)
    return factText(inputName(model, right.input), undefined);
  return conditionText(model, reason.held ? condition : { ...condition, is: OPPOSITES[is] });
}

/** "Isolation is required": what the chosen rule asked for or, if none applied, what ruled them out. */
export function decisionSentence(
  { nodes, decisions, reasons }: AgentTrack,
  model: Model,
  row: number,
): string {
  const { procedure, node } = nodes[decisions.node[row]];
  const { rules } = nodeOf(procedureOf(model, procedure), node) as DecisionPoint;
  const chosen = decisions.rule[row];
  const found = reasons[decisions.reasons[row]]
    .filter(({ rule }) => chosen < 0 || rule === chosen)
    .map((reason) => ({ reason, condition: rules[reason.rule].when[reason.condition] }));
  // Whoever is watching has just seen the task before.
  const unseen = found.filter(({ condition }) => condition.left.kind !== "previous");
  const facts = new Set(
    (unseen.length > 0 ? unseen : found).map(({ condition, reason }) => reasonText(model, condition, reason)),
  );
  if (facts.size > 0) return capitalised(listed([...facts].slice(0, MOST_FACTS)));
  return rules.length === 0 ? "What comes next is left to chance" : "She always does this next";
}
