// Turns a picture into React Flow's nodes and edges.
import { Position } from "@xyflow/react";
import type { Box } from "../../../diagram/geometry";
import { formatShare } from "../../../engine/text";
import type { Picture } from "./drawing/picture";
import type { FlowEdge, FlowNode } from "./elements";

export const KIND_NAMES = {
  start: "",
  end: "",
  task: "Task",
  decision: "Decision point",
  loop: "Folded loop",
  section: "Section",
  heading: "Open section",
};

/** React Flow lifts a selected node by 1000, and a section must not then cover its decision points. */
const ABOVE_THE_SELECTED = 1001;

/** Sizes and handles are stated rather than measured, so that rebuilding the nodes costs nothing. */
function placed({ x, y, width, height }: Box) {
  const handles = [
    { type: "target" as const, position: Position.Top, x: width / 2, y: 0 },
    { type: "source" as const, position: Position.Bottom, x: width / 2, y: height },
  ];
  return { position: { x, y }, width, height, measured: { width, height }, handles };
}

/** An open section's own id is its heading's. */
export const frameIdOf = (group: string): string => `frame ${group}`;

export function flowNodes({ groups, nodes }: Picture): FlowNode[] {
  const fixed = { zIndex: -1, draggable: false, selectable: false, focusable: false };
  return [
    ...groups.map(
      (group): FlowNode => ({
        id: frameIdOf(group.id),
        type: "frame",
        data: group,
        ...placed(group),
        ...fixed,
      }),
    ),
    ...nodes.map(
      (node): FlowNode => ({
        id: node.id,
        type: "step",
        data: node,
        ariaLabel: [KIND_NAMES[node.kind], node.label].filter(Boolean).join(": "),
        ...placed(node),
        ...(node.isFixed && { draggable: false, zIndex: ABOVE_THE_SELECTED }),
      }),
    ),
  ];
}

export function flowEdges({ nodes, edges }: Picture): FlowEdge[] {
  const names = new Map(nodes.map((node) => [node.id, node.label]));
  return edges.map((edge) => {
    const { from, to, probability } = edge.transition;
    const ariaLabel = `From ${names.get(from)} to ${names.get(to)}, ${formatShare(probability)}`;
    return { id: edge.id, type: "transition", source: from, target: to, ariaLabel, data: edge };
  });
}
