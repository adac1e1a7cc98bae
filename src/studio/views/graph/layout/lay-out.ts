// Chooses between ELK's layers, a figure and the packed map, and keeps the map still while it is edited.

import { inColumns } from "../../../../diagram/columns";
import { boundsOf } from "../../../../diagram/geometry";
import type { Drawing } from "../drawing/drawing";
import { frameOf, type Layout, SCREEN } from "../drawing/layout";
import { mainEdges } from "../drawing/main-paths";
import { asFigure, openedInPlace } from "./figure";
import { inLayers } from "./layers";
import { packed } from "./packed";

/** Layers wider than this cannot be read across without scrolling. */
const WIDEST_LAYERS = 1400;
/** With more transitions a node than this, the tasks have little order for layers to show. */
const MOST_ORDERLY = 6;
const FEWEST_PACKED = 24;
/** A map stays as it is while this share of the nodes was on it before, and this share of the old ones is left. */
const LEAST_OLD = 0.8;
const LEAST_LEFT = 0.6;
/** ELK would take a minute over a larger graph that is tangled or has such a hub, only for it to be packed. */
const MOST_LAYERED_NODES = 80;
const MOST_LAYERED_EXITS = 30;
/** ELK takes seconds beyond this many edges. The rarer ones are routed round the nodes afterwards. */
const MOST_LAYERED_EDGES = 220;

/** `previous` is the last layout of the same view, and `closed` that of `drawing.closed`. */
export async function layOut(drawing: Drawing, previous?: Layout, closed?: Layout): Promise<Layout> {
  if (drawing.open) return closed ? openedInPlace(drawing, closed) : asFigure(drawing, previous);
  const { nodes } = drawing;
  // A node that has grown or shrunk by a renaming finds a new place.
  const kept = new Map(
    nodes.flatMap(({ id, width }) => {
      const box = previous?.boxes.get(id);
      return box && Math.abs(box.width - width) < 20 ? [[id, box]] : [];
    }),
  );
  if (
    previous?.isPacked &&
    kept.size >= Math.max(LEAST_OLD * nodes.length, LEAST_LEFT * previous.boxes.size)
  ) {
    return packed(drawing, () => 0.5, kept);
  }
  const canPack = nodes.length >= FEWEST_PACKED;
  const isTangled = canPack && drawing.edges.length + drawing.hidden.length > MOST_ORDERLY * nodes.length;
  const fanOut = Math.max(
    ...nodes.map(({ id }) => drawing.edges.filter(({ transition }) => transition.from === id).length),
  );
  if (nodes.length > MOST_LAYERED_NODES && (isTangled || fanOut > MOST_LAYERED_EXITS))
    return packed(drawing, () => 0.5);
  const layers = await inLayers({
    ...drawing,
    edges: mainEdges(drawing.edges, isTangled ? 0 : MOST_LAYERED_EDGES),
  });
  if (!canPack || (!isTangled && boundsOf([...layers.boxes.values()]).width <= WIDEST_LAYERS))
    return inColumns(
      layers,
      drawing.groups.map((group) => frameOf(group, layers.boxes)),
      SCREEN,
    );
  const heights = [...layers.boxes.values()].map(({ y }) => y);
  const rankOf = (y: number) =>
    heights.filter((other) => other < y).length + heights.filter((other) => other === y).length / 2;
  return packed(drawing, (id) => rankOf(layers.boxes.get(id)?.y ?? 0) / nodes.length);
}
