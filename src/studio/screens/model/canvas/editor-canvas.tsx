import {
  Background,
  MiniMap,
  type OnEdgesChange,
  type OnNodesChange,
  SelectionMode,
  useReactFlow,
} from "@xyflow/react";
import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import type { Point } from "../../../../diagram/geometry";
import { addTask, placeNodes } from "../../../../engine/model/edit/nodes";
import type { NodeId } from "../../../../engine/model/procedure";
import { Failure } from "../../../jobs/failure";
import { type Open, openProcedure, select, toggleFold, useEditor } from "../../../state/project/editor-state";
import { type Drawing, edgeIdOf } from "../../../views/graph/drawing/drawing";
import type { Picture } from "../../../views/graph/drawing/picture";
import { type FlowEdge, type FlowNode, GraphActions } from "../../../views/graph/elements";
import { GraphCanvas, LayingOut } from "../../../views/graph/graph-canvas";
import { layoutName } from "../../../views/graph/layout/layout-memory";
import { useLayout } from "../../../views/graph/use-layout";
import { usePicture } from "../../../views/graph/use-picture";
import { apply, applyAndName } from "../editing/apply";
import { type Marks, useMarkedElements } from "./marked-elements";
import { NameOnNode } from "./name-on-node";
import { placedAt, shownPositions } from "./placing";
import { useCamera } from "./use-camera";
import { useWire, WireLayer } from "./wire";

type Props = Open & { drawing: Drawing; marks: Marks; onMenu: (at: Point) => void; children: ReactNode };

/** A hidden exit with this probability is drawn while its node is selected. */
const LIKELY = 0.05;

export function EditorCanvas(props: Props): ReactElement {
  const edges = useEditor((state) => state.edges);
  const [dragged, setDragged] = useState<Map<NodeId, Point>>();
  const { laidOut, ...layingOut } = useLayout(props.drawing, layoutName(props));
  const focus = useEditor(({ nodes, trail }) => trail?.at(-1) ?? (nodes.length === 1 ? nodes[0] : undefined));
  const likely = props.drawing.hidden.filter(
    ({ transition }) => transition.from === focus && transition.probability >= LIKELY,
  );
  const wanted = [...edges.map(edgeIdOf), ...props.marks.keys(), ...likely.map(({ id }) => id)];
  // Positions that were undone stand until the new layout comes, or the nodes would jump to the old one meanwhile.
  const placed = useRef(props.procedure);
  if (props.procedure.positions || laidOut?.drawing === props.drawing) placed.current = props.procedure;
  const picture = usePicture(laidOut, placed.current, wanted, dragged);
  if (layingOut.error) return <Failure {...layingOut} />;
  if (!picture || !laidOut) return <LayingOut />;
  const isArranged = placed.current.positions !== undefined;
  return <Canvas {...props} {...{ picture, isArranged }} layout={laidOut.layout} onDrag={setDragged} />;
}

type CanvasProps = Props & {
  picture: Picture;
  layout: object;
  isArranged: boolean;
  onDrag: (positions?: Map<NodeId, Point>) => void;
};

function toggled<Item>(
  items: Item[],
  changes: { id: string; selected: boolean }[],
  idOf: (item: Item) => string,
  itemOf: (id: string) => Item[],
): Item[] {
  const kept = items.filter((item) => !changes.some(({ id }) => id === idOf(item)));
  return [...kept, ...changes.flatMap(({ id, selected }) => (selected ? itemOf(id) : []))];
}

function Canvas({
  model,
  procedure,
  picture,
  layout,
  isArranged,
  marks,
  onDrag,
  onMenu,
  children,
}: CanvasProps): ReactElement {
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const [isReady, setIsReady] = useState(false);
  const [naming, setNaming] = useState<NodeId>();
  const { nodes, edges } = useMarkedElements(picture, marks);
  const { wire, pull } = useWire();
  const actions = useMemo(
    () => ({
      toggleFold,
      drawFrom: (held: NodeId, event: Parameters<typeof pull>[1]) => pull({ held, loose: "to" }, event),
    }),
    [pull],
  );
  useCamera(frame, picture, { layout, isArranged, isReady });

  // React Flow cannot deselect what it has not been given yet, such as a node whose layout is still to come.
  const isDrawn = (id: NodeId) => picture.nodes.some((node) => node.id === id);

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    const selections = changes.getByType("select");
    const now = useEditor.getState();
    if (selections.length > 0)
      select({
        edges: now.edges.filter(({ from, to }) => isDrawn(from) && isDrawn(to)),
        nodes: toggled(now.nodes.filter(isDrawn), selections, String, (id) => [id as NodeId]),
      });
    const moves = changes.getByType("position");
    if (moves.length === 0) return;
    const positions = shownPositions();
    for (const { id, position } of moves) if (position) positions.set(id as NodeId, position);
    // A drag is only previewed until it ends. A move by the arrow keys is over at once.
    const isOver = !moves.some(({ dragging }) => dragging);
    if (isOver) apply("Move", placeNodes(positions));
    onDrag(isOver ? undefined : positions);
  };

  const onEdgesChange: OnEdgesChange<FlowEdge> = (changes) => {
    const now = useEditor.getState();
    const endsOf = (id: string) => picture.edges.flatMap((edge) => (edge.id === id ? edge.transition : []));
    select({
      nodes: now.nodes.filter(isDrawn),
      edges: toggled(now.edges, changes.getByType("select"), edgeIdOf, endsOf),
    });
  };

  function enter({ id }: FlowNode): void {
    const node = procedure.nodes.find((each) => each.id === id);
    const opens = model.tasks.find((task) => node?.kind === "task" && task.id === node.task)?.opens;
    if (!node) toggleFold(id);
    else if (opens) openProcedure(opens);
    else if (node.kind === "task" || node.kind === "decision") setNaming(node.id);
  }

  function menuAt(event: { preventDefault: () => void; clientX: number; clientY: number }): void {
    event.preventDefault();
    onMenu({ x: event.clientX, y: event.clientY });
  }

  const named = procedure.nodes.find(({ id }) => id === naming);
  const drawn = picture.nodes.find(({ id }) => id === naming);
  const selectedEdges = edges.filter(({ selected }) => selected);
  const isAlone = selectedEdges.length === 1 && !nodes.some(({ selected }) => selected);
  return (
    <div ref={frame} className="model-canvas">
      <GraphActions value={actions}>
        <GraphCanvas
          aria-label="The model"
          nodes={nodes}
          edges={edges}
          onInit={() => setIsReady(true)}
          onNodesChange={onNodesChange}
          onEdgesChange={onEdgesChange}
          onNodeDoubleClick={(_, node) => enter(node)}
          onNodeContextMenu={(event, { id, selected }) => {
            if (!selected) select({ nodes: [id as NodeId] });
            menuAt(event);
          }}
          onEdgeContextMenu={(event, { data }) => {
            if (data) select({ edges: [data.transition] });
            menuAt(event);
          }}
          onPaneClick={() => select({})}
          onPaneContextMenu={menuAt}
          onDoubleClick={({ target, clientX: x, clientY: y }) => {
            if (!(target as Element).matches(".react-flow__pane")) return;
            applyAndName("Add task", placedAt(addTask({}), flow.screenToFlowPosition({ x, y })));
          }}
          multiSelectionKeyCode={["Shift", "Meta", "Control"]}
          selectionMode={SelectionMode.Partial}
          zoomOnDoubleClick={false}
          nodeDragThreshold={4}
          edgesFocusable={false}
        >
          <Background gap={22} />
          <WireLayer wire={wire} pull={pull} edge={isAlone ? selectedEdges[0].data : undefined} />
          {named && drawn && (
            <NameOnNode
              key={named.id}
              model={model}
              node={named}
              drawn={drawn}
              onDone={() => setNaming(undefined)}
            />
          )}
          {picture.nodes.length > 12 && (
            <MiniMap<FlowNode>
              pannable
              zoomable
              style={{ width: 120, height: 90 }}
              nodeColor={(node) =>
                node.type === "cycle" ? "var(--accent-soft)" : (node.data.colour ?? "var(--text-soft)")
              }
            />
          )}
          {children}
        </GraphCanvas>
      </GraphActions>
    </div>
  );
}
