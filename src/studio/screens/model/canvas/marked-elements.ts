import { dequal } from "dequal";
import { useMemo, useRef } from "react";
import type { NodeId } from "../../../../engine/model/procedure";
import { useEditor } from "../../../state/project/editor-state";
import { arrowIdOf, faceOf } from "../../../views/graph/drawing/drawing";
import type { Picture } from "../../../views/graph/drawing/picture";
import type { FlowEdge, FlowNode } from "../../../views/graph/elements";
import { flowEdges, flowNodes, frameIdOf } from "../../../views/graph/flow-elements";

/** Class names for nodes and edges, by id. A marked edge is drawn however rare it is. */
export type Marks = ReadonlyMap<string, string>;

/** React Flow's elements with the selection and the marks. Around one selected node, all but its neighbours dim. */
export function useMarkedElements(picture: Picture, marks: Marks): { nodes: FlowNode[]; edges: FlowEdge[] } {
  const chosenNodes = useEditor((state) => state.nodes);
  const chosenEdges = useEditor((state) => state.edges);
  const plain = useMemo(() => ({ nodes: flowNodes(picture), edges: flowEdges(picture) }), [picture]);
  // React Flow redraws only the elements that are new objects, which keeps a drag smooth.
  const drawn = useRef(new Map<string, FlowNode | FlowEdge>());
  return useMemo(() => {
    // A closed section only shows that it holds the selection, so that it can still be selected itself.
    const isHidden = (id: NodeId) =>
      picture.nodes.some((node) => node.id !== id && node.id === faceOf(picture, id) && node.kind !== "task");
    const holding = new Set<string>(chosenNodes.filter(isHidden).map((id) => faceOf(picture, id)));
    const selected = new Set<string>([
      ...chosenNodes.map((id) => (isHidden(id) ? id : faceOf(picture, id))),
      ...chosenEdges.map((ends) => arrowIdOf(picture, ends)),
    ]);
    const centre = selected.size === 1 ? picture.nodes.find(({ id }) => selected.has(id))?.id : undefined;
    const near = new Set(
      plain.edges.flatMap(({ id, source, target }) =>
        source === centre || target === centre ? [id, source, target] : [],
      ),
    );
    const isFrame = new Set(
      picture.groups.flatMap(({ id, heading }) => (heading ? [id, frameIdOf(id)] : [])),
    );
    function marked<Element extends FlowNode | FlowEdge>(element: Element): Element {
      const isDim =
        near.size > 0 &&
        !near.has(picture.boxOf.get(element.id as NodeId) ?? element.id) &&
        !isFrame.has(element.id);
      const className = [
        marks.get(element.id),
        isDim && "graph-dim",
        holding.has(element.id) && "graph-holding",
      ]
        .filter(Boolean)
        .join(" ");
      const next = { ...element, className, selected: selected.has(element.id) };
      if (!dequal(drawn.current.get(next.id), next)) drawn.current.set(next.id, next);
      return drawn.current.get(next.id) as Element;
    }
    return { nodes: plain.nodes.map(marked), edges: plain.edges.map(marked) };
  }, [picture, plain, marks, chosenNodes, chosenEdges]);
}
