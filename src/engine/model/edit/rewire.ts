// Rewrites that redirect, join or remove. Each passes over whatever the model lacks, since it is replayed on new data.

import { type Model, procedureOf, tasksInUse } from "../model";
import { isAdded } from "../origin";
import { roughTransitionsOf } from "../play/transitions";
import {
  aimOf,
  combined,
  countOf,
  type Exit,
  exitLists,
  leadsTo,
  listIdsOf,
  type NodeId,
  nodeIdOf,
  nodeOf,
  type Procedure,
  type ProcedureNode,
  totalWeight,
} from "../procedure";
import type { RewriteOf } from "../rewrite";
import {
  addNodes,
  type Edit,
  editedExit,
  editing,
  inTurn,
  newDecisionPoint,
  unbalanceHabits,
} from "./editing";
import { withMerged } from "./join";
import { removeOrphans } from "./orphans";
import { withIds } from "./rename-ids";
import { removeExit, replaceExits, shareOf } from "./shares";

export function predecessorsOf(procedure: Procedure, id: NodeId): ProcedureNode[] {
  return procedure.nodes.filter((node) => node.id !== id && leadsTo(node, id));
}

/** The nodes that hold the transition: `from` itself or, where mining has since put one between, its decision point. */
function holdersOf(procedure: Procedure, from: NodeId, to: NodeId): ProcedureNode[] {
  const source = nodeOf(procedure, from);
  if (!source) return [];
  if (leadsTo(source, to)) return [source];
  return procedure.nodes.filter(
    (node) =>
      node.kind === "decision" && leadsTo(source, node.id) && predecessorsOf(procedure, node.id).length === 1,
  );
}

/** A node's exits as one list, in which each rule weighs as much as it is used. */
export function overallExits(model: Model, procedure: Procedure, node: ProcedureNode): Exit[] {
  const lists = exitLists(node);
  const isAsCounted = lists.flat().every((exit) => exit.weight === exit.count);
  if (lists.length === 1 || isAsCounted) return combined(lists.flat());
  return roughTransitionsOf(model, procedure)
    .filter(({ from }) => from === node.id)
    .map(({ to, probability, count, origin }) => ({
      to,
      weight: probability,
      origin,
      ...(count > 0 && { count }),
    }));
}

function dropEmptiedRules(node: ProcedureNode, hadExits: boolean[]): void {
  if (node.kind !== "decision" || node.rules.every((rule) => rule.exits.length > 0)) return;
  node.rules = node.rules.filter((rule, index) => rule.exits.length > 0 || !hadExits[index]);
}

const filled = (node: ProcedureNode) => exitLists(node).map((list) => list.length > 0);

function bypassOne(id: NodeId): Edit {
  return (model, procedureId) => {
    const before = procedureOf(model, procedureId);
    const gone = nodeOf(before, id);
    if (gone?.kind !== "task" && gone?.kind !== "decision") return model;
    const onward = overallExits(model, before, gone).filter((exit) => exit.to !== id);
    const ways = predecessorsOf(before, id).map((node) => node.id);
    return editing((procedure, draft) => {
      procedure.nodes = procedure.nodes.filter((node) => node.id !== id);
      if (!isAdded(id)) unbalanceHabits(draft);
      for (const node of procedure.nodes.filter((each) => ways.includes(each.id))) {
        const hadExits = filled(node);
        // A decision point that led straight back to itself would decide nothing.
        const next = onward.filter((exit) => node.kind !== "decision" || exit.to !== node.id);
        for (const list of exitLists(node)) {
          const keepsCounts = list.length === 1 && ways.length === 1;
          replaceExits(list, (exit) => {
            if (exit.to !== id) return undefined;
            if (keepsCounts) return next;
            if (next.length === 1) return [withAim({ ...exit, to: next[0].to }, next[0].aim)];
            return next.map((each) => ({
              to: each.to,
              weight: exit.weight * shareOf(next, each),
              origin: each.origin === "edited" ? "edited" : exit.origin,
              ...(each.aim && { aim: each.aim }),
            }));
          });
        }
        dropEmptiedRules(node, hadExits);
      }
      removeOrphans(draft);
    })(model, procedureId);
  };
}

export function bypass({ nodes }: Pick<RewriteOf<"bypass">, "nodes">): Edit {
  return (model, id) =>
    inTurn(...nodes.flatMap((node) => withMerged(procedureOf(model, id), node)).map(bypassOne))(model, id);
}

export function cut({ transitions }: RewriteOf<"cut">): Edit {
  return editing((procedure, _, model) => {
    const before = procedureOf(model, procedure.id);
    for (const { from, to, only } of transitions) {
      for (const holder of holdersOf(before, from, to)) {
        const node = procedure.nodes[before.nodes.indexOf(holder)];
        const [hadExits, ids] = [filled(node), listIdsOf(node)];
        exitLists(node).forEach((list, index) => {
          if (only === undefined || only === (ids[index].rule ?? null)) removeExit(list, to);
        });
        // A rule that the user is working on stays, to be given another exit.
        if (only === undefined) dropEmptiedRules(node, hadExits);
      }
    }
  });
}

export function dropRule({ node, rule }: RewriteOf<"drop-rule">): Edit {
  return editing((procedure, draft) => {
    const point = nodeOf(procedure, node);
    if (point) unbalanceHabits(draft);
    if (point?.kind === "decision") point.rules = point.rules.filter(({ id }) => id !== rule);
  });
}

export function merge({ nodes, into }: Pick<RewriteOf<"merge">, "nodes" | "into">): Edit {
  return (model, id) => {
    const before = procedureOf(model, id);
    const members = [...new Set([into, ...nodes])]
      .map((each) => nodeOf(before, each))
      .filter((node) => node?.kind === "task");
    if (members.length === 0) return model;
    const [kept, ...absorbed] = members;
    const transitions = roughTransitionsOf(model, before);
    const flowOf = (node: NodeId) =>
      transitions.reduce((sum, { to, flow }) => sum + (to === node ? flow : 0), 1e-9);
    const isAsCounted = members.every(({ exits }) => exits.every((exit) => exit.weight === exit.count));
    const exits = members.flatMap((node) =>
      node.exits.map((exit) =>
        isAsCounted
          ? exit
          : { ...exit, weight: (exit.weight * flowOf(node.id)) / (totalWeight(node.exits) || 1) },
      ),
    );
    const notes = members.flatMap((node) => node.note || []);
    const isAbsorbed = (node: NodeId) => absorbed.some((each) => each.id === node);
    const joined = editing((procedure, draft) => {
      procedure.nodes = before.nodes
        .filter((node) => !isAbsorbed(node.id))
        .map((node) =>
          node === kept ? { ...kept, exits, ...(notes.length > 0 && { note: notes.join("\n") }) } : node,
        );
      for (const cycle of procedure.cycles) cycle.nodes = cycle.nodes.filter((node) => !isAbsorbed(node));
      procedure.positions &&= procedure.positions.filter(({ node }) => !isAbsorbed(node));
      const used = tasksInUse(draft);
      draft.tasks = draft.tasks.filter((task) => used.has(task.id));
    })(model, id);
    // Rules and pairs that spoke of an absorbed task now speak of the one that is kept.
    const ids = new Map<string, string>();
    // Where new data lack the task that was kept, the next takes its id.
    const heirId = kept.id === nodeIdOf(kept.task) ? into : kept.task;
    for (const node of members) {
      ids.set(node.id, into);
      if (!joined.tasks.some((task) => task.id === node.task)) ids.set(node.task, heirId);
    }
    const renamed = { ...joined, ...withIds({ tasks: joined.tasks, procedures: joined.procedures }, ids) };
    const standsFor = model.tasks
      .filter((task) => (ids.get(task.id) ?? task.id) === heirId)
      .flatMap((task) => [task.id, ...(task.standsFor ?? [])])
      .filter((task) => task !== heirId);
    return editing((procedure, draft) => {
      const heir = draft.tasks.find((task) => task.id === heirId);
      if (heir && standsFor.length > 0) heir.standsFor = [...new Set(standsFor)];
      for (const list of procedure.nodes.flatMap(exitLists)) replaceExits(list, (exit) => [exit]);
      removeOrphans(draft);
    })(renamed, id);
  };
}

function withAim({ aim: _, ...exit }: Exit, aim: NodeId | undefined): Exit {
  return aim && aim !== exit.to ? { ...exit, aim } : exit;
}

/** The exit, led to something that stands in between. Whatever made it likelier or rarer still does. */
export function detoured(model: Model, procedure: Procedure, exit: Exit, to: NodeId): Exit {
  const isWeighed = model.habits || model.procedures.some(({ pairs }) => pairs.some(({ nodes }) => nodes));
  const aim = isWeighed ? aimOf(procedure, exit) : undefined;
  return { ...exit, to, ...(aim && { aim }) };
}

export function precede({ node, from, added }: RewriteOf<"precede">): Edit {
  return editing((procedure, _, model) => {
    if (!nodeOf(procedure, node)) return;
    const sources = from === undefined ? procedure.nodes : holdersOf(procedure, from, node);
    for (const list of sources.flatMap(exitLists)) {
      replaceExits(list, (exit) =>
        exit.to === node ? [detoured(model, procedure, exit, added[0].id)] : undefined,
      );
    }
    addNodes(procedure, ...added);
    // What is done on each pass of a loop is part of it.
    for (const { nodes } of procedure.cycles) {
      if (nodes.includes(node) && (from === undefined || nodes.includes(from)))
        nodes.splice(nodes.indexOf(node), 0, ...added.map(({ id }) => id));
    }
  });
}

export function decide({ node, point }: Pick<RewriteOf<"decide">, "node" | "point">): Edit {
  return editing((procedure) => {
    const source = nodeOf(procedure, node);
    if (!source || !("exits" in source) || nodeOf(procedure, point)) return;
    const count = countOf(source.exits);
    addNodes(procedure, newDecisionPoint(point, "What next?", source.exits));
    source.exits = [count > 0 ? { to: point, weight: count, origin: "observed", count } : editedExit(point)];
  });
}
