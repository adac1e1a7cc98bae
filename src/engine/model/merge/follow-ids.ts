// Finds what became of each mined thing whose id has changed, so that the edits made to it can follow.

import { dequal } from "dequal";
import { beyond } from "../edit/kept-points";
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
function pointAfter(procedure: Procedure, id: NodeId): DecisionPoint | undefined {
  const node = nodeOf(procedure, id);
  const point =
    node && "exits" in node && node.exits.length === 1 ? nodeOf(procedure, node.exits[0].to) : undefined;
  return point?.kind === "decision" && predecessorsOf(procedure, point.id).length === 1 ? point : undefined;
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
  // More data can make another spelling of a name the commonest.
  const spelt = (id: string) => id.toLowerCase().replace(/\s+/g, " ");
  for (const { id, name } of base.tasks) {
    const heir = fresh.tasks.find((task) => spelt(task.id) === spelt(id) && !has(base, task.id));
    if (!heir || has(fresh, id) || ids.has(id)) continue;
    ids.set(id, heir.id);
    for (const idOf of [behaviourIdOf, passesInputOf]) ids.set(idOf(name), idOf(heir.name));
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

/** The fresh point that asks what `old` asked, on the way to most of the same steps, or that turns the same loop. */
function heirOfPoint(old: DecisionPoint, before: Procedure, after: Procedure): DecisionPoint | undefined {
  const askedAt = ({ rules }: DecisionPoint) =>
    new Set(
      operandsOf(rules).flatMap((each) =>
        each.kind === "literal" ? [] : each.kind === "input" ? each.input : each.kind,
      ),
    );
  const ways = beyond(before, old.id);
  const shared = (point: DecisionPoint) => [...beyond(after, point.id)].filter((id) => ways.has(id)).length;
  const points = after.nodes.filter((node) => node.kind === "decision");
  const alike = points
    .filter(
      (point) =>
        (point.id === old.id || (old.rules.length > 0 && dequal(askedAt(point), askedAt(old)))) &&
        shared(point) > 0,
    )
    .sort((a, b) => shared(b) - shared(a) || Number(b.id === old.id) - Number(a.id === old.id));
  const looped = before.cycles.flatMap((cycle) => (cycle.decisionPoint === old.id ? cycle.nodes : []));
  const cycle = after.cycles.find(
    ({ nodes, decisionPoint }) => !nodeOf(before, decisionPoint) && nodes.some((id) => looped.includes(id)),
  );
  const isFree = (point: DecisionPoint) => {
    const rival = point.id !== old.id && nodeOf(before, point.id);
    return (
      !rival ||
      [...beyond(before, point.id)].filter((id) => beyond(after, point.id).has(id)).length < shared(point)
    );
  };
  return alike.find(isFree) ?? points.find(({ id }) => id === cycle?.decisionPoint);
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
    const [followed, tasks] = [withIds(before, ids), new Map(ids)];
    // Points that were kept for the user rejoin those that mining finds again.
    const kept = (mining.rewrites ?? []).flatMap((each) =>
      each.do === "keep" && each.procedure === before.id ? each.points : [],
    );
    followed.nodes.push(...withIds(kept, tasks));
    for (const old of [...before.nodes, ...kept].filter((node) => node.kind === "decision")) {
      const point = heirOfPoint(withIds(old, tasks), followed, after);
      // A point that asks the same thing somewhere else is another point.
      if (!point && nodeOf(after, old.id)) ids.set(old.id, `${old.id}, as it was`);
      if (!point) continue;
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
