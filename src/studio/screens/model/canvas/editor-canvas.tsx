import {
  Background,
  type OnEdgesChange,
  type OnNodesChange,
  Panel,
  SelectionMode,
  useReactFlow,
} from "@xyflow/react";
import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import type { Point } from "../../../../diagram/geometry";
import { addTask } from "../../../../engine/model/edit/nodes";
import { renameSection } from "../../../../engine/model/edit/sections";
import type { Ends } from "../../../../engine/model/edit/transitions";
import { sectionsOf } from "../../../../engine/model/outline/sections";
import { type NodeId, nodeOf } from "../../../../engine/model/procedure";
import { Failure } from "../../../jobs/failure";
import {
  type Open,
  openProcedure,
  select,
  toggleFold,
  toggleSection,
  useEditor,
} from "../../../state/project/editor-state";
import { arrowIdOf, type Drawing, faceOf } from "../../../views/graph/drawing/drawing";
import { arrangementOf, type Picture } from "../../../views/graph/drawing/picture";
import { type Arrow, edgeIdOf } from "../../../views/graph/drawing/pooling";
import { type FlowEdge, type FlowNode, GraphActions } from "../../../views/graph/elements";
import { frameIdOf } from "../../../views/graph/flow-elements";
import { GraphCanvas, LayingOut } from "../../../views/graph/graph-canvas";
import { layoutName } from "../../../views/graph/layout/layout-memory";
import { useLayout } from "../../../views/graph/use-layout";
import { usePicture } from "../../../views/graph/use-picture";
import { apply, applyAndName } from "../editing/apply";
import { arranged, placedAt, shownPositions } from "../editing/placing";
import { rename } from "../editing/rename";
import { moveTasks } from "../editing/sections";
import { dropOf, withFramesOf } from "./drop-target";
import { type Marks, useMarkedElements } from "./marked-elements";
import { NameOnNode } from "./name-on-node";
import { OverviewMap } from "./overview-map";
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
  const focusBox = focus && faceOf(props.drawing, focus);
  const likely = props.drawing.hidden.filter(
    ({ transition }) => transition.from === focusBox && transition.probability >= LIKELY,
  );
  const wanted = [
    ...edges.map((ends) => arrowIdOf(props.drawing, ends)),
    ...props.marks.keys(),
    ...likely.map(({ id }) => id),
  ];
  // Positions that were undone stand until the new layout comes, or the nodes would jump to the old one meanwhile.
  const placed = useRef(props.procedure);
  if (arrangementOf(props.procedure, props.drawing) || laidOut?.drawing === props.drawing)
    placed.current = props.procedure;
  const moving = usePicture(laidOut, placed.current, wanted, dragged);
  const still = useRef(moving);
  if (!dragged) still.current = moving;
  const picture = useMemo(
    () => (dragged && moving && still.current ? withFramesOf(still.current, moving) : moving),
    [moving, dragged],
  );
  if (layingOut.error) return <Failure {...layingOut} />;
  if (!picture || !laidOut) return <LayingOut />;
  const isArranged = arrangementOf(placed.current, picture) !== undefined;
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
  const [target, setTarget] = useState<string>();
  const { nodes, edges } = useMarkedElements(
    picture,
    useMemo(() => {
      if (target === undefined) return marks;
      return new Map(marks).set(picture.open?.includes(target) ? frameIdOf(target) : target, "graph-target");
    }, [marks, target, picture.open]),
  );
  const { wire, pull } = useWire();
  const actions = useMemo(
    () => ({
      toggleFold,
      toggleSection,
      drawFrom: (held: NodeId, event: Parameters<typeof pull>[1]) => pull({ held, loose: "to" }, event),
    }),
    [pull],
  );
  useCamera(frame, picture, { layout, isArranged, isReady });

  // React Flow cannot deselect what it does not hold yet, and it takes in a new picture only after that is rendered.
  const isDrawn = (id: NodeId) => flow.getNode(id) !== undefined;
  const hasBox = (id: NodeId) => isDrawn(picture.boxOf.get(id) ?? id);

  /** The model's own transitions where those say the same as the arrow, and otherwise the arrow itself. */
  function selectionOf(arrow: Arrow): Ends[] {
    const isPlain =
      nodeOf(procedure, arrow.from) && (nodeOf(procedure, arrow.to) || arrow.parts.length === 1);
    return isPlain ? arrow.parts : [arrow];
  }

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    const selections = changes.getByType("select");
    const now = useEditor.getState();
    if (selections.length > 0)
      select({
        edges: now.edges.filter(({ from, to }) => hasBox(from) && hasBox(to)),
        nodes: toggled(now.nodes.filter(isDrawn), selections, String, (id) => [id as NodeId]),
      });
    const moves = changes.getByType("position");
    if (moves.length === 0) return;
    const positions = shownPositions();
    for (const { id, position } of moves) if (position) positions.set(id as NodeId, position);
    // A drag is only previewed until it ends. A move by the arrow keys is over at once.
    const isOver = !moves.some(({ dragging }) => dragging);
    const moved = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position]] : [])));
    // Only the pointer drops a task into a section: the arrow keys may be just passing over one.
    const drop = (!isOver || target) && dropOf(picture, sectionsOf(model, procedure), moved);
    if (isOver && drop) {
      moveTasks(drop.tasks, drop.section);
      select({});
    } else if (isOver) apply("Move", arranged(positions));
    setTarget(drop && !isOver ? drop.box : undefined);
    onDrag(isOver ? undefined : positions);
  };

  const onEdgesChange: OnEdgesChange<FlowEdge> = (changes) => {
    const now = useEditor.getState();
    const endsOf = (id: string) =>
      picture.edges.flatMap((edge) => (edge.id === id ? selectionOf(edge.transition) : []));
    select({
      nodes: now.nodes.filter(isDrawn),
      edges: toggled(now.edges, changes.getByType("select"), (ends) => arrowIdOf(picture, ends), endsOf),
    });
  };

  function enter({ id }: FlowNode, isOnName: boolean): void {
    const isSection = sectionsOf(model, procedure).some((section) => section.id === id);
    const node = procedure.nodes.find((each) => each.id === id);
    const opens = model.tasks.find((task) => node?.kind === "task" && task.id === node.task)?.opens;
    if (isSection && isOnName) setNaming(id as NodeId);
    else if (isSection) toggleSection(id);
    else if (!node) toggleFold(id);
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
  // Only an arrow that is one transition, between the boxes of its own two nodes, can be pulled to another.
  const isPullable =
    isAlone &&
    selectedEdges[0].data?.transition.parts.every((part) => edgeIdOf(part) === selectedEdges[0].id);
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
          onNodeDoubleClick={({ target }, node) => enter(node, (target as Element).matches(".graph-label"))}
          onNodeContextMenu={(event, { id, selected }) => {
            if (!selected) select({ nodes: [id as NodeId] });
            menuAt(event);
          }}
          onEdgeContextMenu={(event, { data }) => {
            if (data) select({ edges: selectionOf(data.transition) });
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
          <WireLayer wire={wire} pull={pull} edge={isPullable ? selectedEdges[0].data : undefined} />
          {drawn && (
            <NameOnNode
              key={drawn.id}
              onCommit={(typed) =>
                named ? rename(model, named, typed) : apply("Rename section", renameSection(drawn.id, typed))
              }
              drawn={drawn}
              onDone={() => setNaming(undefined)}
            />
          )}
          <OverviewMap picture={picture} />
          {picture.caption && (
            <Panel position="top-left" className="graph-caption">
              {picture.caption}
            </Panel>
          )}
          {children}
        </GraphCanvas>
      </GraphActions>
    </div>
  );
}
