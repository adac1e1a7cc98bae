// Rewrites that give a set of nodes one way in and one way out: a loop around them, or a procedure of their own.

import { type Model, procedureOf } from "../model";
import { roughTransitionsOf, type Transition } from "../play/transitions";
import {
  anotherPass,
  combined,
  END,
  type Exit,
  exitLists,
  type NodeId,
  type Procedure,
  type ProcedureId,
  START,
} from "../procedure";
import type { RewriteOf } from "../rewrite";
import type { TaskId } from "../task";
import { addNodes, type Edit, editedExit, editing, newDecisionPoint, newTask } from "./editing";
import { groupingOf, stepsAmong } from "./groupable";
import { removeOrphans } from "./orphans";
import { detoured, predecessorsOf } from "./rewire";
import { replaceExits } from "./shares";

function asExits(transitions: Transition[]): Exit[] {
  return combined(
    transitions.map(({ to, flow, count, origin }) => ({
      to,
      // A part that nothing reaches yet still has to lead somewhere.
      weight: flow || 1e-9,
      origin,
      ...(count > 0 && { count }),
    })),
  );
}

/** The nodes, with the decision points that only they lead to. */
function withTheirPoints(procedure: Procedure, nodes: readonly NodeId[]): Set<NodeId> {
  const inside = new Set(stepsAmong(procedure, nodes));
  for (const { id, kind } of procedure.nodes) {
    const ways = kind === "decision" ? predecessorsOf(procedure, id) : [];
    if (ways.length > 0 && ways.every((way) => inside.has(way.id))) inside.add(id);
  }
  return inside;
}

/** How often each way in and out is taken. */
function waysOf(
  model: Model,
  procedure: Procedure,
  inside: Set<NodeId>,
): Record<"entries" | "departures", Exit[]> {
  const transitions = roughTransitionsOf(model, procedure);
  const entries = asExits(transitions.filter(({ from, to }) => !inside.has(from) && inside.has(to)));
  return {
    entries: entries.length > 0 ? entries : [...inside].slice(0, 1).map((id) => editedExit(id)),
    departures: asExits(transitions.filter(({ from, to }) => inside.has(from) && !inside.has(to))),
  };
}

function reroute(
  model: Model,
  procedure: Procedure,
  inside: Set<NodeId>,
  entering: NodeId,
  leaving: NodeId,
): void {
  for (const node of procedure.nodes) {
    const isInside = inside.has(node.id);
    for (const list of exitLists(node)) {
      replaceExits(list, (exit) =>
        inside.has(exit.to) === isInside
          ? undefined
          : [detoured(model, procedure, exit, isInside ? leaving : entering)],
      );
      if (isInside && list.length === 0) list.push(editedExit(leaving));
    }
  }
}

export function loop({ nodes, point, input }: RewriteOf<"loop">): Edit {
  return (model, id) => {
    const inside = withTheirPoints(procedureOf(model, id), nodes);
    if (inside.size === 0) return model;
    const { entries, departures } = waysOf(model, procedureOf(model, id), inside);
    return editing((procedure, draft) => {
      reroute(model, procedure, inside, point, point);
      const rules = [anotherPass(input, entries, "edited")];
      addNodes(procedure, newDecisionPoint(point, "Repeat?", departures, rules));
      for (const cycle of procedure.cycles) cycle.nodes = cycle.nodes.filter((node) => !inside.has(node));
      procedure.cycles.push({ id: `cycle:${point}`, decisionPoint: point, nodes: [...inside] });
      removeOrphans(draft);
    })(model, id);
  };
}

export function group({ nodes, node, isExact }: RewriteOf<"group">): Edit {
  return (model, id) => {
    const before = procedureOf(model, id);
    const grouping = isExact ? groupingOf(model, before, nodes) : { inside: withTheirPoints(before, nodes) };
    if (!("inside" in grouping) || grouping.inside.size === 0) return model;
    const { inside } = grouping;
    const { entries, departures } = waysOf(model, before, inside);
    const [task, opens] = [node as string as TaskId, node as string as ProcedureId];
    return editing((procedure, draft) => {
      reroute(model, procedure, inside, node, END);
      const moved = procedure.nodes.filter((each) => inside.has(each.id));
      const tasks = moved.map((each) => each.kind === "task" && each.task);
      const pairs = procedure.pairs.filter(
        (pair) => !pair.nodes && tasks.includes(pair.opens) && tasks.includes(pair.closes),
      );
      draft.tasks.push({ ...newTask(task, "Sub-procedure"), opens });
      draft.procedures.push({
        id: opens,
        name: "Sub-procedure",
        nodes: [{ id: START, kind: "start", exits: entries }, ...moved, { id: END, kind: "end" }],
        cycles: procedure.cycles.map((cycle) => ({ ...cycle, nodes: [...cycle.nodes] })),
        pairs,
      });
      procedure.nodes = procedure.nodes.filter((each) => !inside.has(each.id));
      addNodes(procedure, { id: node, kind: "task", task, exits: departures });
      procedure.pairs = procedure.pairs.filter((pair) => !pairs.includes(pair));
      removeOrphans(draft);
    })(model, id);
  };
}
