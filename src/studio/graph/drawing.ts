// What the graph shows of a procedure, before anything has a position.
import type { Model } from "../../engine/model/model";
import { nodeName } from "../../engine/model/names";
import type { Cycle, NodeId, Procedure, ProcedureNode } from "../../engine/model/procedure";
import { type Transition, transitionsOf } from "../../engine/model/transitions";
import { formatShare } from "../../engine/text";
import { taskColour } from "../controls/task-colour";
import { mainPaths } from "./main-paths";

export type Size = { width: number; height: number };

export type DrawnNode = Size & {
  id: NodeId;
  kind: ProcedureNode["kind"];
  label: string;
  colour?: string;
  /** It is a cycle by itself. */
  repeats: boolean;
};

/** `strength` is its flow as a share of the heaviest. A certain transition has no label. */
export type DrawnEdge = { id: string; transition: Transition; label?: string; strength: number };

export type DrawnGroup = { id: string; label: string; nodes: NodeId[] };

export type Drawing = {
  nodes: DrawnNode[];
  edges: DrawnEdge[];
  groups: DrawnGroup[];
  hidden: { transitions: number; share: number };
};

const LINE_HEIGHT = 17;
const WIDEST_TEXT = 132;

const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;

/** Up to three lines, broken between words. */
function textSize(text: string): Size {
  ruler.font = `560 14px ${getComputedStyle(document.body).fontFamily}`;
  const widthOf = (line: string) => Math.ceil(ruler.measureText(line).width) + 2;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= WIDEST_TEXT) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return {
    width: Math.min(1.5 * WIDEST_TEXT, Math.max(...lines.map(widthOf))),
    height: LINE_HEIGHT * Math.min(3, lines.length),
  };
}

function drawNode(model: Model, node: ProcedureNode, repeats: boolean): DrawnNode {
  const label = nodeName(model, node);
  const text = textSize(label);
  const padding = node.kind === "task" ? (repeats ? 50 : 32) : 40;
  const colour = node.kind === "task" ? taskColour(node.task) : undefined;
  return {
    id: node.id,
    kind: node.kind,
    label,
    colour,
    repeats,
    width: text.width + padding,
    height: text.height + 16,
  };
}

export function edgeIdOf(from: NodeId, to: NodeId): string {
  return JSON.stringify([from, to]);
}

export function drawnEdge(transition: Transition, strength: number): DrawnEdge {
  const { from, to, probability } = transition;
  return {
    id: edgeIdOf(from, to),
    transition,
    label: probability > 1 - 1e-9 ? undefined : formatShare(probability),
    strength,
  };
}

function groupLabel({ evidence }: Cycle): string {
  if (!evidence?.length) return "Loop";
  const [fewest, most] = [evidence[0].passes, evidence[evidence.length - 1].passes];
  return `Loop · ${fewest === most ? most : `${fewest}–${most}`}×`;
}

/** `paths` runs from 0, only the ways that hold the graph together, to 1, every transition. */
export function drawingOf(model: Model, procedure: Procedure, paths?: number): Drawing {
  const transitions = transitionsOf(model, procedure);
  const { shown, hiddenShare } = mainPaths(transitions, paths);
  const heaviest = Math.max(1e-9, ...transitions.map(({ flow }) => flow));
  const alone = new Set(procedure.cycles.flatMap(({ nodes }) => (nodes.length === 1 ? nodes : [])));
  return {
    nodes: procedure.nodes.map((node) => drawNode(model, node, alone.has(node.id))),
    edges: shown.map((transition) => drawnEdge(transition, transition.flow / heaviest)),
    groups: procedure.cycles
      .filter(({ nodes }) => nodes.length > 1)
      .map((cycle) => ({ id: cycle.id, label: groupLabel(cycle), nodes: cycle.nodes })),
    hidden: { transitions: transitions.length - shown.length, share: hiddenShare },
  };
}
