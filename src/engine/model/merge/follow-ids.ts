// Finds what became of each mined thing whose id has changed, so that the edits made to it can follow.

import { dequal } from "dequal";
import { withIds } from "../edit/rename-ids";
import { predecessorsOf } from "../edit/rewire";
import { renamed } from "../lineage";
import type { Model, ModelContent, Renaming } from "../model";
import { operandsOf } from "../model";
import { type DecisionPoint, type NodeId, nodeOf, type Procedure, type Rule } from "../procedure";
import { behaviourIdOf } from "../routine";
import { passesInputOf, taskIdOf } from "../task";

type Mining = NonNullable<Model["mining"]>;

/** The decision point that `id` alone leads to, and to nothing else. */
export function pointAfter(procedure: Procedure, id: NodeId): DecisionPoint | undefined {
  const node = nodeOf(procedure, id);
  const point =
    node && "exits" in node && node.exits.length === 1 ? nodeOf(procedure, node.exits[0].to) : undefined;
  return point?.kind === "decision" && predecessorsOf(procedure, point.id).length === 1 ? point : undefined;
}

export function nodeBefore(procedure: Procedure, point: NodeId): NodeId | undefined {
  const [first] = predecessorsOf(procedure, point);
  return first && pointAfter(procedure, first.id)?.id === point ? first.id : undefined;
}

function followTasks(
  { base, renamings = [] }: Mining,
  fresh: ModelContent,
  now: readonly Renaming[],
): Map<string, string> {
  const ids = new Map<string, string>();
  const has = ({ tasks }: ModelContent, id: string) => tasks.some((task) => task.id === id);
  for (const source of new Set([...renamings, ...now].flatMap(({ tasks, to }) => [to, ...tasks]))) {
    const [old, next] = [taskIdOf(renamed(source, renamings)), taskIdOf(renamed(source, now))];
    // Where a merge is taken back, the edits stay with the task that keeps the name, or else go to the first.
    if (!has(base, old) || !has(fresh, next) || (ids.has(old) && old !== next)) continue;
    ids.set(old, next);
    for (const idOf of [behaviourIdOf, passesInputOf])
      ids.set(idOf(renamed(source, renamings)), idOf(renamed(source, now)));
  }
  return ids;
}

function followRules(
  ids: Map<string, string>,
  old: DecisionPoint,
  point: DecisionPoint,
  fresh: ModelContent,
): void {
  const inputsOf = (rule: Rule) =>
    operandsOf([rule]).flatMap((operand) => (operand.kind === "input" ? operand.input : []));
  for (const rule of old.rules) {
    const same = point.rules.find(({ id }) => id === rule.id);
    const twin = same ?? point.rules.find(({ when }) => dequal(when, withIds(rule.when, ids)));
    if (twin && !same) ids.set(rule.id, twin.id);
    // A loop's input is named after its tasks, and so changes with them.
    inputsOf(rule).forEach((input, index) => {
      const next = same && inputsOf(same)[index];
      if (next && !fresh.inputs.some(({ id }) => id === input)) ids.set(input, next);
    });
  }
}

/** Old id to new id. Several old ids have one new id where tasks were merged. */
export function followIds(
  mining: Mining,
  fresh: ModelContent,
  renamings: readonly Renaming[],
): Map<string, string> {
  const ids = followTasks(mining, fresh, renamings);
  const now = (id: NodeId) => (ids.get(id) ?? id) as NodeId;
  for (const before of mining.base.procedures) {
    const after = fresh.procedures.find(({ id }) => id === before.id);
    if (!after) continue;
    for (const old of before.nodes.filter((node) => node.kind === "decision")) {
      const task = nodeBefore(before, old.id);
      const looped = before.cycles.flatMap((cycle) =>
        cycle.decisionPoint === old.id ? cycle.nodes.map(now) : [],
      );
      const cycle = after.cycles.find(
        ({ nodes, decisionPoint }) =>
          !nodeOf(before, decisionPoint) && nodes.some((id) => looped.includes(id)),
      );
      const point =
        nodeOf(after, old.id) ??
        (task && pointAfter(after, now(task))) ??
        (cycle && nodeOf(after, cycle.decisionPoint));
      if (point?.kind !== "decision") continue;
      ids.set(old.id, point.id);
      followRules(ids, old, point, fresh);
    }
    // A decision point of the user's own joins the one that mining now finds in its place.
    for (const rewrite of mining.rewrites ?? []) {
      const point =
        rewrite.do === "decide" && rewrite.procedure === before.id && pointAfter(after, now(rewrite.node));
      if (point && rewrite.do === "decide" && !nodeOf(before, point.id)) ids.set(rewrite.point, point.id);
    }
  }
  return ids;
}
