// Drawing a transition, or moving either end of one. React Flow's own connections join fixed handles,
// so they cannot serve for edges that may end anywhere on a node.
import { useReactFlow, ViewportPortal } from "@xyflow/react";
import { type PointerEvent, type ReactElement, useCallback, useState } from "react";
import {
  between,
  centreOf,
  distance,
  grown,
  overlap,
  type Point,
  passage,
} from "../../../../diagram/geometry";
import { addTaskAfter } from "../../../../engine/model/edit/nodes";
import { connect, type Ends, objectionTo, reconnect } from "../../../../engine/model/edit/transitions";
import type { NodeId } from "../../../../engine/model/procedure";
import { select } from "../../../state/project/editor-state";
import type { PlacedEdge, PlacedNode } from "../../../views/graph/drawing/picture";
import { apply, applyAndName } from "../editing/apply";
import { inPlace, placedAt, useCanvas } from "../editing/placing";

/** `held` is the end that stays, and `loose` says which end is being dragged. */
type Grip = { held: NodeId; loose: keyof Ends; replacing?: Ends };

type Wire = Grip & { at: Point; over?: PlacedNode };

const LEAST_DRAG = 12;

function endsOf({ held, loose }: Grip, other: NodeId): Ends {
  return loose === "to" ? { from: held, to: other } : { from: other, to: held };
}

function drop(wire: Wire): void {
  const { held, over, replacing, at } = wire;
  if (over) {
    const ends = endsOf(wire, over.id);
    apply(
      replacing ? "Reconnect transition" : "Draw transition",
      inPlace(replacing ? reconnect(replacing, ends) : connect(ends)),
    );
    if (!objectionTo(ends)) select({ edges: [ends] });
  } else if (!replacing) {
    applyAndName("Add task", placedAt(addTaskAfter(held), at));
  }
}

export function useWire(): { wire?: Wire; pull: (grip: Grip, event: PointerEvent) => void } {
  const flow = useReactFlow();
  const [wire, setWire] = useState<Wire>();
  const pull = useCallback(
    (grip: Grip, event: PointerEvent) => {
      if (event.button !== 0) return;
      const origin = { x: event.clientX, y: event.clientY };
      const listening = new AbortController();
      const { signal } = listening;
      let latest: Wire | undefined;
      const stop = () => {
        listening.abort();
        setWire(undefined);
      };
      const move = ({ clientX: x, clientY: y }: MouseEvent) => {
        if (!latest && distance(origin, { x, y }) < LEAST_DRAG) return;
        const at = flow.screenToFlowPosition({ x, y });
        const tip = grown({ ...at, width: 0, height: 0 }, 6);
        const over = useCanvas
          .getState()
          .picture?.nodes.find(
            (node) => !["loop", "section", "heading"].includes(node.kind) && overlap(node, tip),
          );
        latest = { ...grip, at, over };
        setWire(latest);
      };
      const release = ({ target }: MouseEvent) => {
        stop();
        if (latest && target instanceof Element && target.closest(".react-flow__pane")) drop(latest);
      };
      window.addEventListener("pointermove", move, { signal });
      window.addEventListener("pointerup", release, { signal });
      window.addEventListener("pointercancel", stop, { signal });
      window.addEventListener("keydown", ({ key }) => key === "Escape" && stop(), { signal });
    },
    [flow],
  );
  return { wire, pull };
}

/** The wire being dragged or else, on a selected edge, the knobs to pull it by. */
export function WireLayer({
  wire,
  pull,
  edge,
}: ReturnType<typeof useWire> & { edge?: PlacedEdge }): ReactElement {
  const held = useCanvas(({ picture }) => picture?.nodes.find(({ id }) => id === wire?.held));
  if (wire && held) {
    const { at, over } = wire;
    const objection = over && objectionTo(endsOf(wire, over.id));
    const hint = objection ?? (over || wire.replacing ? undefined : "Let go to add a task here");
    const start = between(centreOf(held), at, passage(centreOf(held), at, held)?.[1] ?? 0);
    return (
      <ViewportPortal>
        <svg className="wire" data-refused={objection} aria-hidden="true">
          <line x1={start.x} y1={start.y} x2={at.x} y2={at.y} />
          {over && <rect {...grown(over, 4)} rx={10} />}
          <text x={at.x + 14} y={at.y - 12}>
            {hint}
          </text>
        </svg>
      </ViewportPortal>
    );
  }
  const knob = ({ transition: { from, to }, route }: PlacedEdge, loose: keyof Ends) => {
    const { x, y } = route.points[loose === "from" ? 0 : route.points.length - 1];
    return (
      <span
        className={`knob wire-knob wire-knob-${loose} nopan`}
        title="Drag to reconnect"
        style={{ translate: `${x}px ${y}px` }}
        onPointerDown={(event) =>
          pull({ held: loose === "to" ? from : to, loose, replacing: { from, to } }, event)
        }
      />
    );
  };
  return (
    <ViewportPortal>
      {edge && knob(edge, "from")}
      {edge && knob(edge, "to")}
    </ViewportPortal>
  );
}
