// What the data say of one exit, beside the share that the model now gives it.
import { memoised } from "../maps";
import { formatShare } from "../text";
import type { Model } from "./model";
import type { Origin } from "./origin";
import {
  boxOf,
  countOf,
  type Exit,
  type ListId,
  listOf,
  type NodeId,
  type Procedure,
  totalWeight,
} from "./procedure";

/** A share is `modelled` where it rests on counts, but habits or edits have moved it from theirs. */
export type ShownOrigin = Origin | "modelled";

/** It was taken `count` times out of `outOf`, which is 0 where nothing was counted. */
export type Evidence = { exit: Exit; origin: ShownOrigin; count: number; outOf: number };

const deletedSteps = memoised(({ procedures, tasks, mining }: Model) => {
  const kept = new Set<string>([
    ...procedures.flatMap(({ nodes }) => nodes.map(({ id }) => id)),
    ...tasks.flatMap(({ standsFor = [] }) => standsFor),
  ]);
  const mined = mining?.base.procedures.flatMap(({ nodes }) => nodes) ?? [];
  return new Set(mined.flatMap(({ id, kind }) => (kind === "task" && !kept.has(id) ? id : [])));
});

/** How often each exit of a list was taken. Moves that an edit has since cut off, or led past a deleted step, count as they were seen. */
export function countsIn(
  model: Model,
  procedure: Procedure,
  list: ListId,
  exits: Exit[],
): { counts: number[]; outOf: number } {
  const base = model.mining?.base.procedures.find(({ id }) => id === procedure.id);
  const restsOnCounts = exits.some(({ origin, count }) => origin === "observed" || count);
  const mined = (base && restsOnCounts && listOf(base, list)) || [];
  const outOf = Math.max(countOf(exits), countOf(mined));
  if (!mined.some(({ to }) => deletedSteps(model).has(to)))
    return { counts: exits.map(({ count = 0 }) => count), outOf };
  // The nodes of a merged task may share one exit.
  const exitTo = (node: NodeId) =>
    exits.find(({ to }) => to === node) ??
    exits.find(({ to }) => boxOf(procedure, to) === boxOf(procedure, node));
  return { counts: exits.map((exit) => countOf(mined.filter(({ to }) => exitTo(to) === exit))), outOf };
}

/** For each of a list's `exits`, which have the shares that runs give. */
export function evidenceIn(
  model: Model,
  procedure: Procedure,
  list: ListId,
  exits = listOf(procedure, list) ?? [],
): Evidence[] {
  const { counts, outOf } = countsIn(model, procedure, list, exits);
  const total = totalWeight(exits) || 1;
  return exits.map((exit, at) => {
    const count = counts[at];
    const isAsCounted = outOf > 0 && formatShare(count / outOf) === formatShare(exit.weight / total);
    return {
      exit,
      origin: exit.origin === "observed" && !isAsCounted ? "modelled" : exit.origin,
      count,
      outOf,
    };
  });
}
