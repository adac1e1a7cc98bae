// A model in BPMN's terms. BPMN forks and joins only at gateways, so these are put in where a task would do either.
import { groupBy } from "../../../maps";
import type { Model } from "../../../model/model";
import { nodeName } from "../../../model/names";
import { procedureAsRun } from "../../../model/play/as-run";
import { transitionsOf } from "../../../model/play/transitions";
import {
  DEEPEST_NESTING,
  END,
  nodeOf,
  type Procedure,
  type ProcedureNode,
  START,
} from "../../../model/procedure";
import { ruleSentences } from "../../../model/sentences";
import { reachableFrom } from "../../../reachable";
import { Refusal } from "../../../refusal";
import { mean } from "../../../stats/distribution";
import { sum } from "../../../stats/summary";

export type FlowNode = {
  id: string;
  kind: "startEvent" | "endEvent" | "task" | "subProcess" | "adHocSubProcess" | "exclusiveGateway";
  name?: string;
  documentation?: string;
  meanMs?: number;
  inside?: Process;
};

/** Only a flow out of a fork has a probability. */
type Flow = { id: string; from: string; to: string; probability?: number };

/** A row is one box with the gateways before and after it. */
export type Process = { rows: FlowNode[][]; flows: Flow[] };

type Move = { from: string; to: string; probability: number };

/** A decision point with one way out decides nothing, and BPMN has no shape for it. */
function withoutIdlePoints(moves: Move[], points: string[]): Move[] {
  const from = groupBy(moves, (move) => move.from);
  const idle = points.find((id) => from.get(id)?.length === 1 && from.get(id)?.[0].to !== id);
  if (idle === undefined) return moves;
  const onward = from.get(idle)?.[0].to ?? END;
  const rest = moves.flatMap((move) =>
    move.from === idle ? [] : move.to === idle ? { ...move, to: onward } : move,
  );
  const pooled = [...groupBy(rest, (move) => JSON.stringify([move.from, move.to])).values()].map((same) => ({
    ...same[0],
    probability: sum(same.map(({ probability }) => probability)),
  }));
  return withoutIdlePoints(pooled, points);
}

/** The nodes that can be reached, the likeliest ways first, and the moves between them. */
function graphOf(model: Model, procedure: Procedure): { nodes: ProcedureNode[]; moves: Move[] } {
  const points = procedure.nodes.flatMap(({ id, kind }) => (kind === "decision" ? id : []));
  const all = withoutIdlePoints(transitionsOf(model, procedure), points);
  const ways = groupBy(
    all.toSorted((a, b) => b.probability - a.probability),
    ({ from }) => from,
  );
  const reached = reachableFrom<string>([START], (id) => ways.get(id)?.map(({ to }) => to) ?? []);
  const nodes = [...reached].flatMap((id) => nodeOf(procedure, id) ?? []);
  const stuck = nodes.find(({ id }) => id !== END && !ways.has(id));
  if (stuck) throw new Refusal(`Nothing follows “${nodeName(model, stuck)}”. Draw a transition out of it.`);
  if (!reached.has(END)) throw new Refusal(`“${procedure.name}” never reaches its End. Give it a way there.`);
  return {
    nodes: nodes.toSorted((a, b) => Number(a.id === END) - Number(b.id === END)),
    moves: nodes.flatMap(({ id }) => ways.get(id) ?? []),
  };
}

/** The main procedure or, for a routine, a day in which its behaviours come in any order. */
export function processOf(model: Model): Process {
  let lastId = 0;
  const newId = (kind: string) => `${kind}_${++lastId}`;
  const gateway = (name?: string): FlowNode => ({ id: newId("Gateway"), kind: "exclusiveGateway", name });
  const flow = (from: FlowNode, to: FlowNode, probability?: number): Flow => ({
    id: newId("Flow"),
    from: from.id,
    to: to.id,
    probability,
  });
  const along = (row: FlowNode[]) => row.slice(1).map((node, at) => flow(row[at], node));

  function subProcess(name: string, id: string, depth: number): FlowNode {
    const procedure = model.procedures.find((each) => each.id === id);
    if (!procedure) throw new Refusal(`“${name}” opens into a procedure that is no longer in the model.`);
    if (depth > DEEPEST_NESTING) throw new Refusal(`“${name}” is nested more than ${DEEPEST_NESTING} deep.`);
    return { id: newId("Activity"), kind: "subProcess", name, inside: fromProcedure(procedure, depth + 1) };
  }

  function fromProcedure(procedure: Procedure, depth: number): Process {
    const { nodes, moves } = graphOf(model, procedure);
    const shown = procedureAsRun(model, procedure);
    const [waysIn, waysOut] = [groupBy(moves, ({ to }) => to), groupBy(moves, ({ from }) => from)];
    const several = (ways: typeof waysIn, id: string) => (ways.get(id)?.length ?? 0) > 1;
    function boxOf(node: ProcedureNode): FlowNode {
      const name = nodeName(model, node).trim() || "Unnamed";
      if (node.kind === "decision")
        return { ...gateway(name), documentation: ruleSentences(model, shown, node).join("\n") };
      if (node.kind !== "task") return { id: newId("Event"), kind: `${node.kind}Event`, name };
      const task = model.tasks.find(({ id }) => id === node.task);
      if (task?.opens) return subProcess(name, task.opens, depth);
      return { id: newId("Activity"), kind: "task", name, meanMs: task && mean(task.duration.ms) };
    }
    const rows = new Map<string, FlowNode[]>(
      nodes.map((node) => [
        node.id,
        [
          ...(several(waysIn, node.id) ? [gateway()] : []),
          boxOf(nodeOf(shown, node.id) ?? node),
          ...(node.kind !== "decision" && several(waysOut, node.id) ? [gateway("What next?")] : []),
        ],
      ]),
    );
    const between = moves.map(({ from, to, probability }) => {
      const [source = [], target = []] = [rows.get(from), rows.get(to)];
      return flow(source[source.length - 1], target[0], several(waysOut, from) ? probability : undefined);
    });
    return { rows: [...rows.values()], flows: [...[...rows.values()].flatMap(along), ...between] };
  }

  if (!model.routine) return fromProcedure(model.procedures[0], 0);
  const behaviours = model.procedures.map(({ id, name }) => [subProcess(name, id, 0)]);
  const row: FlowNode[] = [
    { id: newId("Event"), kind: "startEvent", name: "Start" },
    {
      id: newId("Activity"),
      kind: "adHocSubProcess",
      name: "A day",
      inside: { rows: behaviours, flows: [] },
    },
    { id: newId("Event"), kind: "endEvent", name: "End" },
  ];
  return { rows: row.map((node) => [node]), flows: along(row) };
}
