// Rewrites that mining again makes for the user, so that the lists which hold typed shares stay as they were.

import { reachableFrom } from "../../reachable";
import type { Habit } from "../habit";
import { inputsReadBy, inputsReadByHabit, procedureOf } from "../model";
import {
  countOf,
  type Exit,
  exitLists,
  isBetweenSteps,
  listOf,
  type NodeId,
  nodeOf,
  type Procedure,
} from "../procedure";
import type { RewriteOf } from "../rewrite";
import { addNodes, type Edit, editing, unbalanceHabits } from "./editing";
import { removeOrphans } from "./orphans";
import { overallExits, predecessorsOf } from "./rewire";
import { replaceExits, shareOf } from "./shares";

/** All that a node leads to before the next mined task is done: through decision points, and through inserted steps. */
export function beyond(procedure: Procedure, id: NodeId): Set<NodeId> {
  const reached = reachableFrom([id], (each) => {
    const node = nodeOf(procedure, each);
    return node && (each === id || isBetweenSteps(node))
      ? exitLists(node)
          .flat()
          .map(({ to }) => to)
      : [];
  });
  const node = nodeOf(procedure, id);
  if (node?.kind === "decision") reached.delete(id);
  return reached;
}

/** Removes those of the points that nothing leads to any more. */
function dropUnused(procedure: Procedure, points: NodeId[]): void {
  const isUnused = (id: NodeId) => points.includes(id) && predecessorsOf(procedure, id).length === 0;
  while (procedure.nodes.some(({ id }) => isUnused(id)))
    procedure.nodes = procedure.nodes.filter(({ id }) => !isUnused(id));
}

export function keep({ points, ways, cycles }: RewriteOf<"keep">): Edit {
  return editing((procedure, draft) => {
    const mined = procedure.nodes.flatMap(({ id, kind }) =>
      kind === "decision" && predecessorsOf(procedure, id).length > 0 ? id : [],
    );
    const kept = structuredClone(points);
    addNodes(procedure, ...kept);
    unbalanceHabits(draft);
    for (const list of kept.flatMap(exitLists))
      replaceExits(list, ({ to }) => (nodeOf(procedure, to) ? undefined : []));
    for (const { point, ...from } of ways) {
      const taken = beyond(procedure, point);
      const isTaken = ({ to }: Exit) =>
        taken.has(to) || (mined.includes(to) && [...beyond(procedure, to)].every((id) => taken.has(id)));
      replaceExits(listOf(procedure, from) ?? [], (exit) => {
        const { tilt: _, aim: __, ...plain } = exit;
        return isTaken(exit) ? [{ ...plain, to: point }] : undefined;
      });
    }
    dropUnused(procedure, [...mined, ...kept.map(({ id }) => id)]);
    procedure.cycles.push(
      ...structuredClone(cycles).filter(({ id }) => !procedure.cycles.some((cycle) => cycle.id === id)),
    );

    // With the point gone, mining has put its question into habits, and it must not be asked twice.
    for (const point of kept) {
      const read = inputsReadBy(point.kind === "decision" ? point.rules : []);
      const targets = beyond(procedure, point.id);
      const asksAgain = (habit: Habit) =>
        targets.has(habit.node) && inputsReadByHabit(habit).some((id) => read.has(id));
      if (draft.habits) draft.habits.list = draft.habits.list.filter((habit) => !asksAgain(habit));
    }
    removeOrphans(draft);
  });
}

export function skip({ node, rule, point }: RewriteOf<"skip">): Edit {
  return (model, id) => {
    const before = procedureOf(model, id);
    const skipped = nodeOf(before, point);
    if (!skipped) return model;
    const onward = overallExits(model, before, skipped);
    return editing((procedure, draft) => {
      replaceExits(listOf(procedure, { node, rule }) ?? [], ({ to, weight, count }) => {
        if (to !== point) return undefined;
        // The counts of a point that other lists lead to as well are not this list's.
        return onward.map(({ count: own, ...exit }) => ({
          ...exit,
          weight: weight * shareOf(onward, exit),
          ...(count === countOf(onward) && { count: own }),
        }));
      });
      dropUnused(procedure, [point]);
      unbalanceHabits(draft);
      removeOrphans(draft);
    })(model, id);
  };
}
