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
import { Repeat } from "lucide-react";
import type { ReactElement } from "react";
import type { DrawnEdge, DrawnNode } from "./drawing";
import { edgeShape } from "./edge-shape";
import type { Route } from "./layout";

export type FlowNode = Node<DrawnNode, "step"> | Node<{ label: string }, "cycle">;

export type FlowEdge = Edge<DrawnEdge & { route: Route }, "transition">;

const POINT = 13;

function StepNode({ data }: NodeProps<Node<DrawnNode, "step">>): ReactElement {
  const { kind, label, colour, repeats, width: w, height: h } = data;
  return (
    <div className={`graph-node graph-${kind}`} title={label}>
      {kind === "decision" && (
        <svg className="graph-decision-shape" width={w} height={h} aria-hidden="true">
          <polygon
            points={`0,${h / 2} ${POINT},0 ${w - POINT},0 ${w},${h / 2} ${w - POINT},${h} ${POINT},${h}`}
          />
        </svg>
      )}
      {colour && <span className="graph-task-colour" style={{ background: colour }} />}
      <span className="graph-label" dir="auto">
        {label}
      </span>
      {repeats && <Repeat size={13} aria-label="repeats" />}
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </div>
  );
}

function CycleNode({ data }: NodeProps<Node<{ label: string }, "cycle">>): ReactElement {
  return (
    <div className="graph-cycle">
      <Repeat size={12} aria-hidden />
      {data.label}
    </div>
  );
}

function TransitionEdge({ data }: EdgeProps<FlowEdge>): ReactElement | null {
  if (!data) return null;
  const width = 1 + 4 * Math.sqrt(data.strength);
  const { line, head } = edgeShape(data.route.points, width);
  const at = data.route.label;
  return (
    <>
      <BaseEdge path={line} style={{ strokeWidth: width }} interactionWidth={12} />
      <path d={head} className="graph-arrow" />
      {data.label && at && (
        <g className="graph-edge-label" transform={`translate(${at.x} ${at.y})`}>
          <rect x={-19} y={-8} width={38} height={16} rx={8} />
          <text>{data.label}</text>
        </g>
      )}
    </>
  );
}

export const NODE_TYPES = { step: StepNode, cycle: CycleNode };

export const EDGE_TYPES = { transition: TransitionEdge };
