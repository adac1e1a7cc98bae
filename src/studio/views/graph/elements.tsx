// The React Flow node and edge components.
import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from "@xyflow/react";
import { FoldVertical, Layers, Repeat, StickyNote } from "lucide-react";
import { type CSSProperties, createContext, type PointerEvent, type ReactElement, use } from "react";
import { boxAround } from "../../../diagram/geometry";
import type { NodeId } from "../../../engine/model/procedure";
import type { DrawnGroup, DrawnNode } from "./drawing/drawing";
import { labelSize } from "./drawing/layout";
import type { PlacedEdge } from "./drawing/picture";
import { edgeShape, edgeWidth, hexagon } from "./drawing/shapes";

export type FlowNode = Node<DrawnNode, "step"> | Node<DrawnGroup, "cycle">;

export type FlowEdge = Edge<PlacedEdge, "transition">;

/** What the elements can set going. A graph that is only watched has none of it. */
export const GraphActions = createContext<{
  toggleFold?: (cycle: string) => void;
  drawFrom?: (node: NodeId, event: PointerEvent) => void;
}>({});

function StepNode({ data }: NodeProps<Node<DrawnNode, "step">>): ReactElement {
  const { id, kind, label, lines, colour, mark, note, strength, width, height } = data;
  const { drawFrom } = use(GraphActions);
  const canDraw = drawFrom && kind !== "end" && kind !== "loop";
  return (
    <div
      className={`row graph-node graph-${kind}`}
      title={note ? `${label}\n${note}` : label}
      style={{ "--strength": strength, "--colour": colour } as CSSProperties}
    >
      {kind === "decision" && (
        <svg className="graph-decision-shape" width={width} height={height} aria-hidden="true">
          <polygon points={hexagon(data)} />
        </svg>
      )}
      <span className="graph-label" dir="auto">
        {lines.join("\n")}
      </span>
      {mark === "repeats" && <Repeat size={13} aria-label="repeats" />}
      {mark === "opens" && <Layers size={13} aria-label="opens into a sub-procedure" />}
      {note && <StickyNote className="graph-note" size={14} aria-label="has a note" />}
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle
        type="source"
        position={Position.Bottom}
        isConnectable={false}
        className={canDraw ? "graph-knob" : undefined}
        title="Drag to draw a transition"
        onPointerDown={(event) => drawFrom?.(id, event)}
      />
    </div>
  );
}

function CycleNode({ data }: NodeProps<Node<DrawnGroup, "cycle">>): ReactElement {
  const { toggleFold } = use(GraphActions);
  return (
    <div className="graph-cycle">
      <span>{data.label}</span>
      {toggleFold && (
        <button
          type="button"
          className="nopan"
          aria-label="Fold this loop"
          title="Fold this loop"
          onClick={() => toggleFold(data.id)}
        >
          <FoldVertical size={13} aria-hidden />
        </button>
      )}
    </div>
  );
}

function TransitionEdge({ data }: EdgeProps<FlowEdge>): ReactElement | null {
  if (!data) return null;
  const width = edgeWidth(data);
  const { line, head } = edgeShape(data.route.points, width);
  const at = data.route.label;
  return (
    <g
      className={data.isMain ? "graph-edge graph-main" : "graph-edge"}
      style={{ "--strength": Math.sqrt(data.strength) } as CSSProperties}
    >
      <BaseEdge path={line} style={{ strokeWidth: width }} interactionWidth={12} />
      <path d={head} className="graph-arrow" />
      {data.label && at && (
        <g className="graph-edge-label" transform={`translate(${at.x} ${at.y})`}>
          <rect {...boxAround({ x: 0, y: 0 }, labelSize(data.label))} rx={7} />
          <text>{data.label}</text>
        </g>
      )}
    </g>
  );
}

export const NODE_TYPES = { step: StepNode, cycle: CycleNode };

export const EDGE_TYPES = { transition: TransitionEdge };
