// Edits made by pointing at the canvas. They leave every other node where it is.
import { create } from "zustand";
import type { Point } from "../../../../diagram/geometry";
import type { Edit } from "../../../../engine/model/edit/editing";
import { placeNodes } from "../../../../engine/model/edit/nodes";
import { arrangeSections } from "../../../../engine/model/edit/sections";
import { procedureOf } from "../../../../engine/model/model";
import { type NodeId, nodeOf } from "../../../../engine/model/procedure";
import { freeBox, type Picture } from "../../../views/graph/drawing/picture";

/** The picture on the canvas, and how to find the middle of the view. Empty while the table is on show. */
export const useCanvas = create<{ picture?: Picture; middle?: () => Point }>(() => ({}));

export function shownPositions(): Map<NodeId, Point> {
  return new Map(useCanvas.getState().picture?.nodes.map(({ id, x, y }) => [id, { x, y }]));
}

/** Keeps positions for the picture on show: each choice of open sections has its own, as has that of all the tasks. */
export function arranged(positions: ReadonlyMap<NodeId, Point>): Edit {
  const open = useCanvas.getState().picture?.open;
  return open ? arrangeSections(open, positions) : placeNodes(positions);
}

export function inPlace(edit: Edit): Edit {
  return (model, id) => {
    const edited = edit(model, id);
    return edited === model ? model : arranged(shownPositions())(edited, id);
  };
}

const NEW_NODE = { width: 100, height: 31 };

/** Puts the nodes that `edit` adds in the free places nearest to a point, or to the middle of the view. */
export function placedAt(edit: Edit, point = useCanvas.getState().middle?.()): Edit {
  const { picture } = useCanvas.getState();
  if (!picture || !point) return edit;
  return (model, id) => {
    const edited = edit(model, id);
    const added = procedureOf(edited, id).nodes.filter((node) => !nodeOf(procedureOf(model, id), node.id));
    const taken = [...picture.nodes];
    const boxes = new Map<NodeId, ReturnType<typeof freeBox>>();
    for (const node of added) boxes.set(node.id, freeBox(point, NEW_NODE, [...taken, ...boxes.values()]));
    return arranged(new Map([...shownPositions(), ...boxes]))(edited, id);
  };
}
