// A typed share belongs to one list of exits. Mining again may take that list's decision point away, or put a new one
// between the list and the share's target. Both are undone here, and whatever still cannot be kept is named.

import { formatShare } from "../../text";
import { beyond } from "../edit/kept-points";
import { bypass } from "../edit/rewire";
import { editOf } from "../edit/rewrites";
import { shareOf } from "../edit/shares";
import { type Model, procedureOf } from "../model";
import { nodeNames } from "../names";
import { isAdded } from "../origin";
import {
  type Exit,
  exitLists,
  isTyped,
  type ListId,
  listIdsOf,
  listOf,
  type NodeId,
  nodeOf,
  type Procedure,
} from "../procedure";
import type { Rewrite } from "../rewrite";
import { listEdits } from "./merge-exits";
import { isOwnPoint } from "./merge-nodes";

/** `exit` weighs its share. */
type Typed = { list: ListId; exit: Exit };

/** Tasks that were merged in the data now share an id, and are told apart by their order. */
function typedIn(before: Procedure, edited: Procedure): Typed[] {
  const unmatched = [...before.nodes];
  return edited.nodes.flatMap((node) => {
    const index = unmatched.findIndex(({ id }) => id === node.id);
    const old = { ...before, nodes: index < 0 ? [] : unmatched.splice(index, 1) };
    return listIdsOf(node).flatMap((list, i) => {
      const mined = listOf(old, list);
      const pins = (mined && listEdits(mined, exitLists(node)[i])?.pins) ?? [];
      return pins.filter(isTyped).map((exit) => ({ list, exit }));
    });
  });
}

/** The mined decision points that have gone although the user has worked on them, or typed a share of the way to them. */
function keeping(before: Model, edited: Procedure, fresh: Procedure): Rewrite[] {
  const old = procedureOf(before, edited.id);
  const gone = old.nodes.flatMap((node) =>
    node.kind === "decision" && !isAdded(node.id) && nodeOf(edited, node.id) && !nodeOf(fresh, node.id)
      ? node
      : [],
  );
  const aimedAt = typedIn(old, edited).map(({ exit }) => exit.to);
  const own = gone.flatMap((point) => {
    const theirs = nodeOf(edited, point.id);
    return aimedAt.includes(point.id) || (theirs?.kind === "decision" && isOwnPoint(point, theirs))
      ? point.id
      : [];
  });
  if (own.length === 0) return [];
  const others = gone.flatMap(({ id }) => (own.includes(id) ? [] : id));
  const { nodes, cycles } = procedureOf(bypass({ nodes: others })(before, old.id), old.id);
  const ways = nodes.flatMap((node) =>
    listIdsOf(node).flatMap((list, i) =>
      own.includes(node.id)
        ? []
        : exitLists(node)[i].flatMap(({ to }) => (own.includes(to) ? { ...list, point: to } : [])),
    ),
  );
  return [
    {
      do: "keep",
      procedure: old.id,
      points: nodes.filter(({ id }) => own.includes(id)),
      ways,
      cycles: cycles.filter(({ decisionPoint }) => own.includes(decisionPoint)),
    },
  ];
}

/** The first decision point that is new to a list, and stands between it and an exit that the user typed a share for. */
function skipping(typed: Typed[], before: Procedure, fresh: Procedure): Rewrite | undefined {
  for (const { list, exit } of typed) {
    const isKnown = (id: NodeId) => listOf(before, list)?.some(({ to }) => to === id);
    const between = listOf(fresh, list)?.find(
      ({ to }) =>
        !isKnown(to) &&
        nodeOf(fresh, to)?.kind === "decision" &&
        !isAdded(to) &&
        beyond(fresh, to).has(exit.to),
    );
    if (between) return { do: "skip", procedure: fresh.id, ...list, point: between.to };
  }
  return undefined;
}

/** `fresh` already has the user's own changes of structure. All three use the fresh ids. */
export function withTypedLists(
  before: Model,
  edited: Model,
  fresh: Model,
): { model: Model; rewrites: Rewrite[] } {
  const result = { model: fresh, rewrites: [] as Rewrite[] };
  function make(rewrite: Rewrite): void {
    result.model = editOf(rewrite)(result.model, rewrite.procedure);
    result.rewrites.push(rewrite);
  }
  for (const procedure of edited.procedures) {
    const [old, next] = [before, fresh].map(({ procedures }) =>
      procedures.find(({ id }) => id === procedure.id),
    );
    if (!old || !next) continue;
    keeping(before, procedure, next).forEach(make);
    const typed = typedIn(old, procedure);
    const nextSkip = () => skipping(typed, old, procedureOf(result.model, procedure.id));
    for (let rewrite = nextSkip(); rewrite; rewrite = nextSkip()) make(rewrite);
  }
  return result;
}

/**
 * A sentence for each typed share that `merged` does not give, or that now holds for more than it was typed for.
 * `baseline` and `current` have their own ids, and `ids` says what has become of those.
 */
export function changedShares(
  baseline: Model,
  current: Model,
  merged: Model,
  ids: ReadonlyMap<string, string>,
): string[] {
  const now = <Id extends string>(id: Id) => (ids.get(id) ?? id) as Id;
  return current.procedures.flatMap((procedure) => {
    const old = baseline.procedures.find(({ id }) => id === procedure.id);
    const next = merged.procedures.find(({ id }) => id === now(procedure.id));
    const names = nodeNames(current, procedure);
    return (old && next ? typedIn(old, procedure) : []).flatMap(({ list, exit }) => {
      const [from, to] = [now(list.node), now(exit.to)];
      // The loss of a whole node is reported with all its edits.
      if (!next || !nodeOf(next, from) || !nodeOf(next, to)) return [];
      const exits = listOf(next, { node: from, rule: list.rule && now(list.rule) }) ?? [];
      const kept = exits.find((each) => each.to === to);
      const share = kept ? shareOf(exits, kept) : 0;
      const yours = `Your ${formatShare(exit.weight)} from “${names.get(list.node)}” to “${names.get(exit.to)}”`;
      if (Math.abs(share - exit.weight) > 1e-6) return `${yours} would become ${formatShare(share)}.`;
      const sharer = [list.node, exit.to].flatMap((id) =>
        procedure.nodes
          .filter((other) => other.id !== id && other.kind === "task" && now(other.id) === now(id))
          .map((other) => ({ one: id, other: other.id })),
      )[0];
      return sharer
        ? `${yours} would hold for all of “${names.get(sharer.one)}” and “${names.get(sharer.other)}”, which become one task.`
        : [];
    });
  });
}
