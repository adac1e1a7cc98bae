// What the graph shows of a procedure, before anything has a position.

import type { Size } from "../../../../diagram/geometry";
import type { Model } from "../../../../engine/model/model";
import { nodeName, nodeNames } from "../../../../engine/model/names";
import { type Transition, transitionsOf } from "../../../../engine/model/play/transitions";
import {
  type Cycle,
  type NodeId,
  nodeOf,
  type Procedure,
  type ProcedureNode,
} from "../../../../engine/model/procedure";
import { addTo } from "../../../../engine/stats/summary";
import { formatShare, listed } from "../../../../engine/text";
import { taskColour } from "../../../controls/task-colour";
import { foldedTransitions, foldsOf } from "./folding";
import { mainPaths, mainWay } from "./main-paths";
import { textLines } from "./text-lines";

export type DrawnNode = Size & {
  id: NodeId;
  /** A `loop` is a folded cycle, and has the cycle's id. */
  kind: ProcedureNode["kind"] | "loop";
  label: string;
  lines: string[];
  colour?: string;
  mark?: "repeats" | "opens";
  note?: string;
  /** How often it is reached, as a share of the busiest. */
  strength: number;
};

/** A certain transition has no label. */
export type DrawnEdge = {
  id: string;
  transition: Transition;
  label?: string;
  strength: number;
  isMain?: boolean;
};

export type DrawnGroup = { id: string; label: string; nodes: NodeId[] };

export type Drawing = {
  nodes: DrawnNode[];
  edges: DrawnEdge[];
  groups: DrawnGroup[];
  /** The rare paths, and the share of all moves that they carry. */
  hidden: DrawnEdge[];
  hiddenShare: number;
  paths: number;
  hasRarePaths: boolean;
};

export type DrawingOptions = {
  /** From 0, only the ways that hold the graph together, to 1, every transition. */
  paths?: number;
  /** Ids of cycles. */
  folded?: readonly string[];
};

export function edgeIdOf({ from, to }: { from: string; to: string }): string {
  return JSON.stringify([from, to]);
}

function sizedNode(node: Omit<DrawnNode, keyof Size | "lines">): DrawnNode {
  const { lines, width, height } = textLines(node.label);
  const padding = node.kind === "task" || node.kind === "loop" ? 26 : 38;
  return { ...node, lines, width: width + padding + (node.mark ? 18 : 0), height: height + 14 };
}

export function drawnEdge(transition: Transition, strength: number): DrawnEdge {
  const label = transition.probability > 1 - 1e-9 ? undefined : formatShare(transition.probability);
  return { id: edgeIdOf(transition), transition, label, strength };
}

function groupLabel({ evidence }: Cycle): string {
  if (!evidence?.length) return "Loop";
  const [fewest, most] = [evidence[0].passes, evidence[evidence.length - 1].passes];
  return `Loop ${fewest === most ? most : `${fewest}–${most}`}×`;
}

export function drawingOf(
  model: Model,
  procedure: Procedure,
  { paths, folded = [] }: DrawingOptions = {},
  unfolded: Transition[] = transitionsOf(model, procedure),
): Drawing {
  const folds = foldsOf(procedure, folded);
  const transitions = foldedTransitions(unfolded, folds);
  // The step from a task to its own decision point carries all that leaves the task, and would dwarf the real choices.
  const isHalfMove = ({ to, probability }: Transition) =>
    probability === 1 && nodeOf(procedure, to)?.kind === "decision";
  const { shown, hidden, ...choice } = mainPaths(transitions, isHalfMove, paths);
  const main = mainWay(shown);
  const heaviest = Math.max(
    1e-9,
    ...transitions.map((each) => (isHalfMove(each) && !main.has(each) ? 0 : each.flow)),
  );
  const visits = new Map<NodeId, number>();
  for (const { to, flow } of transitions) addTo(visits, to, flow);
  const busiest = Math.max(
    1e-9,
    ...[...visits].map(([id, count]) => (nodeOf(procedure, id)?.kind === "decision" ? 0 : count)),
  );
  const strengthOf = (id: NodeId) => Math.min(1, (visits.get(id) ?? 0) / busiest);
  const names = nodeNames(model, procedure);
  const cycles = procedure.cycles.filter(({ nodes }) => nodes.length > 1);

  const drawNode = (node: ProcedureNode): DrawnNode => {
    const { id, kind, note } = node;
    const task = model.tasks.find((each) => node.kind === "task" && each.id === node.task);
    const repeats = procedure.cycles.some(({ nodes }) => nodes.length === 1 && nodes[0] === id);
    const mark = task?.opens ? "opens" : repeats ? "repeats" : undefined;
    const colour = task && taskColour(task.id);
    return sizedNode({
      id,
      kind,
      note,
      mark,
      colour,
      label: nodeName(model, node),
      strength: strengthOf(id),
    });
  };
  const drawFold = (cycle: Cycle): DrawnNode => {
    const members = cycle.nodes.map((id) => names.get(id) ?? "");
    const label = listed(members.length > 2 ? [members[0], `${members.length - 1} more`] : members);
    const id = cycle.id as NodeId;
    return sizedNode({ id, kind: "loop", label, mark: "repeats", strength: strengthOf(id) });
  };
  const drawEdge = (transition: Transition) => ({
    ...drawnEdge(transition, Math.min(1, transition.flow / heaviest)),
    isMain: main.has(transition),
  });
  return {
    nodes: [
      ...procedure.nodes.filter(({ id }) => !folds.has(id)).map(drawNode),
      ...cycles.filter(({ id }) => folded.includes(id)).map(drawFold),
    ],
    edges: shown.map(drawEdge),
    groups: cycles
      .map((cycle) => ({
        id: cycle.id,
        label: groupLabel(cycle),
        nodes: cycle.nodes.filter((id) => !folds.has(id)),
      }))
      .filter(({ nodes }) => nodes.length > 0),
    hidden: hidden.map(drawEdge),
    ...choice,
  };
}
