// Turns a laid-out drawing into React Flow's nodes and edges.
import { Position } from "@xyflow/react";
import type { NodeId, Procedure } from "../../engine/model/procedure";
import { formatShare } from "../../engine/text";
import type { Drawing, DrawnEdge } from "./drawing";
import { directRoute } from "./edge-shape";
import type { FlowEdge, FlowNode } from "./elements";
import { type Box, GROUP_PADDING, type Layout, type Point } from "./layout";

const KIND_NAMES = { start: "", end: "", task: "Task: ", decision: "Decision point: " };

export function positionsOf(procedure: Procedure): Map<NodeId, Point> {
  return new Map(procedure.nodes.flatMap(({ id, position }) => (position ? [[id, position]] : [])));
}

/** Where each node is: where the user put it, or else where the layout did. */
export function boxesOf(layout: Layout, positions: Map<NodeId, Point>): Map<string, Box> {
  return new Map(
    [...layout.boxes].map(([id, box]) => {
      const position = positions.get(id as NodeId);
      return [id, position ? { ...box, ...position } : box];
    }),
  );
}

/** Sizes and handles are stated rather than measured, so that rebuilding the nodes costs nothing. */
function placed({ x, y, width, height }: Box) {
  const handles = [
    { type: "target" as const, position: Position.Top, x: width / 2, y: 0 },
    { type: "source" as const, position: Position.Bottom, x: width / 2, y: height },
  ];
  return { position: { x, y }, width, height, measured: { width, height }, handles };
}

function around(members: Box[]): Box {
  const x = Math.min(...members.map((box) => box.x)) - GROUP_PADDING.side;
  const y = Math.min(...members.map((box) => box.y)) - GROUP_PADDING.top;
  const right = Math.max(...members.map((box) => box.x + box.width)) + GROUP_PADDING.side;
  const bottom = Math.max(...members.map((box) => box.y + box.height)) + GROUP_PADDING.side;
  return { x, y, width: right - x, height: bottom - y };
}

export function flowNodes(drawing: Drawing, boxes: Map<string, Box>): FlowNode[] {
  const boxOf = (id: string) => boxes.get(id) as Box;
  return [
    ...drawing.groups.map(
      ({ id, label, nodes }): FlowNode => ({
        id,
        type: "cycle",
        data: { label },
        ...placed(around(nodes.map(boxOf))),
        zIndex: -1,
        draggable: false,
        selectable: false,
        focusable: false,
      }),
    ),
    ...drawing.nodes.map(
      (node): FlowNode => ({
        id: node.id,
        type: "step",
        data: node,
        ariaLabel: KIND_NAMES[node.kind] + node.label,
        ...placed(boxOf(node.id)),
      }),
    ),
  ];
}

export function flowEdges(
  drawing: Drawing,
  edges: DrawnEdge[],
  layout: Layout,
  boxes: Map<string, Box>,
): FlowEdge[] {
  const names = new Map(drawing.nodes.map((node) => [node.id, node.label]));
  return edges.map((edge) => {
    const { from, to, probability } = edge.transition;
    const isInPlace = [from, to].every((id) => boxes.get(id) === layout.boxes.get(id));
    const route =
      (isInPlace && layout.routes.get(edge.id)) || directRoute(boxes.get(from) as Box, boxes.get(to) as Box);
    const ariaLabel = `From ${names.get(from)} to ${names.get(to)}, ${formatShare(probability)}`;
    return { id: edge.id, type: "transition", source: from, target: to, ariaLabel, data: { ...edge, route } };
  });
}
