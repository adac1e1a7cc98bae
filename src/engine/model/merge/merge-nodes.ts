// Carries the edits of one procedure's nodes over to the same procedure mined afresh.
import { dequal } from "dequal";
import {
  combined,
  type DecisionPoint,
  type Exit,
  exitLists,
  nodeOf,
  type Procedure,
  type ProcedureNode,
  type Rule,
} from "../procedure";
import { applyListEdits, listEdits } from "./merge-exits";
import { copyFields, editedFields } from "./merge-fields";

const LISTS = ["exits", "rules", "otherwise"];

function mergeList(mined: Exit[], edited: Exit[], fresh: Exit[]): void {
  const edits = listEdits(mined, edited);
  if (dequal(mined, fresh)) fresh.splice(0, fresh.length, ...edited);
  else if (edits) applyListEdits(fresh, edits);
}

function isOwnRule(mined: DecisionPoint, rule: Rule): boolean {
  const old = mined.rules.find(({ id }) => id === rule.id);
  return !old || !dequal(old.when, rule.when) || listEdits(old.exits, rule.exits) !== undefined;
}

/** Whether the user has worked on a decision point. */
export function isOwnPoint(mined: DecisionPoint, edited: DecisionPoint): boolean {
  return (
    editedFields(mined, edited, LISTS).length > 0 ||
    edited.rules.some((rule) => isOwnRule(mined, rule)) ||
    listEdits(mined.otherwise, edited.otherwise) !== undefined
  );
}

function mergeRules(mined: DecisionPoint, edited: DecisionPoint, fresh: DecisionPoint): void {
  const find = ({ rules }: DecisionPoint, { id }: Rule) => rules.find((rule) => rule.id === id);
  fresh.rules = fresh.rules.filter((rule) => find(edited, rule) || !find(mined, rule));
  const order = (point: DecisionPoint, other: DecisionPoint) =>
    point.rules.filter((rule) => find(other, rule)).map(({ id }) => id);
  if (!dequal(order(mined, edited), order(edited, mined))) {
    const reordered = edited.rules.flatMap((rule) => find(fresh, rule) ?? []);
    fresh.rules = fresh.rules.map((rule) => (find(edited, rule) ? (reordered.shift() ?? rule) : rule));
  }
  let place = 0;
  for (const rule of edited.rules) {
    const [old, next] = [find(mined, rule), find(fresh, rule)];
    if (next) {
      copyFields(rule, next, editedFields(old ?? next, rule, LISTS));
      mergeList(old?.exits ?? next.exits, rule.exits, next.exits);
      place = fresh.rules.indexOf(next) + 1;
    } else if (isOwnRule(mined, rule)) fresh.rules.splice(place++, 0, rule);
  }
}

export function mergeNode(mined: ProcedureNode, edited: ProcedureNode, fresh: Procedure): void {
  const next = nodeOf(fresh, edited.id);
  if (!next) return;
  copyFields(edited, next, editedFields(mined, edited, LISTS));
  if (mined.kind === "decision" && edited.kind === "decision" && next.kind === "decision") {
    mergeRules(mined, edited, next);
    mergeList(mined.otherwise, edited.otherwise, next.otherwise);
  } else if ("exits" in mined && "exits" in edited && "exits" in next) {
    mergeList(mined.exits, edited.exits, next.exits);
  }
  for (const list of exitLists(next)) list.splice(0, list.length, ...combined(list));
}

/** What the user has changed on a node, in words. */
export function nodeEdits(mined: ProcedureNode, edited: ProcedureNode): string[] {
  const words: string[] = editedFields(mined, edited, [...LISTS, "task"]);
  if (mined.kind === "decision" && edited.kind === "decision") {
    if (edited.rules.some((rule) => isOwnRule(mined, rule))) words.push("rules");
  }
  const [old, now] = [mined, edited].map((node) => exitLists(node).at(-1) ?? []);
  return listEdits(old, now)?.pins.length ? [...words, "probabilities"] : words;
}
