import { ReactFlowProvider, useReactFlow } from "@xyflow/react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { type Model, procedureOf } from "../../engine/model/model";
import { type NodeId, type ProcedureId, START } from "../../engine/model/procedure";
import { transitionsOf } from "../../engine/model/transitions";
import { Progress } from "../controls/progress";
import { drawingOf, drawnEdge, edgeIdOf } from "./drawing";
import { boxesOf, flowEdges, flowNodes, positionsOf } from "./flow-elements";
import { GraphCanvas, LEGIBLE_ZOOM } from "./graph-canvas";
import { useLayout } from "./use-layout";

type Props = {
  model: Model;
  procedureId?: ProcedureId;
  activeNode?: NodeId;
  cameFrom?: NodeId;
  /** The decision points passed between the two. */
  via?: readonly NodeId[];
};

/** The graph beside the stage: it lights the current task and the way to it, and keeps them in view. */
export function LiveGraph(props: Props): ReactElement {
  return (
    <ReactFlowProvider>
      <LitGraph {...props} />
    </ReactFlowProvider>
  );
}

function LitGraph({ model, procedureId, activeNode, cameFrom, via = [] }: Props): ReactElement {
  const procedure = procedureId ? procedureOf(model, procedureId) : model.procedures[0];
  const laidOut = useLayout(useMemo(() => drawingOf(model, procedure), [model, procedure]));
  const flow = useReactFlow();
  const [isReady, setIsReady] = useState(false);

  const still = useMemo(() => {
    if (!laidOut) return undefined;
    const { drawing, layout } = laidOut;
    const boxes = boxesOf(layout, positionsOf(procedure));
    return {
      boxes,
      nodes: flowNodes(drawing, boxes),
      edges: flowEdges(drawing, drawing.edges, layout, boxes),
    };
  }, [laidOut, procedure]);

  const focus = still?.boxes.get(activeNode ?? START);
  useEffect(() => {
    if (!focus || !isReady) return;
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 300;
    const centre = { x: focus.x + focus.width / 2, y: focus.y + focus.height / 2 };
    void flow.setCenter(centre.x, centre.y, { zoom: flow.getZoom(), duration, interpolate: "linear" });
  }, [focus, flow, isReady]);

  if (!laidOut || !still) {
    return (
      <div className="empty-state">
        <Progress message="Laying out the graph" />
      </div>
    );
  }

  const way = [cameFrom, ...via, activeNode].filter((id) => id !== undefined);
  const lit = new Set(way.slice(1).map((to, i) => edgeIdOf(way[i], to)));
  const nodes = still.nodes.map((node) => {
    const className =
      node.id === activeNode ? "graph-active" : way.includes(node.id as NodeId) ? "graph-passed" : undefined;
    return className
      ? { ...node, className, domAttributes: { "aria-current": node.id === activeNode } }
      : node;
  });
  // A rare path that is hidden from view appears while it is being taken.
  const rare = transitionsOf(model, procedure)
    .filter(({ from, to }) => lit.has(edgeIdOf(from, to)) && still.boxes.has(from) && still.boxes.has(to))
    .map((transition) => drawnEdge(transition, 0.1))
    .filter(({ id }) => !laidOut.layout.routes.has(id));
  const edges = [...still.edges, ...flowEdges(laidOut.drawing, rare, laidOut.layout, still.boxes)].map(
    (edge) => (lit.has(edge.id) ? { ...edge, className: "graph-lit" } : edge),
  );

  return (
    <GraphCanvas
      aria-label="The model, with the current task lit"
      nodes={nodes}
      edges={edges}
      nodesDraggable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      defaultViewport={{ x: 0, y: 0, zoom: LEGIBLE_ZOOM + 0.1 }}
      onInit={() => setIsReady(true)}
    />
  );
}
