// Where to point the view. A framing is the point of the graph in the middle of the window, and the zoom.

import { type Box, boxAround, centreOf, distance, type Point, type Size } from "../../../diagram/geometry";
import { START } from "../../../engine/model/procedure";
import { type Picture, pictureBounds } from "./drawing/picture";
import { LEGIBLE_ZOOM } from "./graph-canvas";

export type Framing = Point & { zoom: number };

/** Seeing all of the graph at once is worth text down to this zoom. */
export const SMALLEST_WHOLE = 0.58;
/** One that was all in sight before an edit may shrink a little more. */
const SMALLEST_KEPT_WHOLE = 0.5;
const LARGEST_WHOLE = 1.1;

export function fitting(box: Box, window: Size): number {
  return Math.min(window.width / box.width, window.height / box.height);
}

export function isInSight(box: Box, framing: Framing, { width, height }: Size): boolean {
  const seen = boxAround(framing, { width: width / framing.zoom + 2, height: height / framing.zoom + 2 });
  return (
    box.x >= seen.x &&
    box.y >= seen.y &&
    box.x + box.width <= seen.x + seen.width &&
    box.y + box.height <= seen.y + seen.height
  );
}

/** The whole graph if that is legible, or else as much as is legible around the start. */
export function opening(picture: Picture, window: Size): Framing {
  const whole = pictureBounds(picture);
  const fit = fitting(whole, window);
  if (fit >= SMALLEST_WHOLE) return { ...centreOf(whole), zoom: Math.min(LARGEST_WHOLE, fit) };
  const start = centreOf(picture.nodes.find(({ id }) => id === START) ?? whole);
  return within(whole, { ...start, zoom: LEGIBLE_ZOOM }, window);
}

/** As near to `wanted` as leaves no part of the window empty for nothing. */
export function within(whole: Box, { x, y, zoom }: Framing, window: Size): Framing {
  const nearest = (wanted: number, low: number, size: number, half: number) =>
    size <= 2 * half ? low + size / 2 : Math.min(Math.max(wanted, low + half), low + size - half);
  return {
    x: nearest(x, whole.x, whole.width, window.width / zoom / 2),
    y: nearest(y, whole.y, whole.height, window.height / zoom / 2),
    zoom,
  };
}

/** After sections were opened or closed: the whole graph if that is legible, or else the one that has just opened. */
export function unfolding(before: Picture, after: Picture, window: Size): Framing {
  const whole = pictureBounds(after);
  const opened = after.groups.filter(({ id, heading }) => heading && !before.open?.includes(id));
  if (opened.length !== 1 || fitting(whole, window) >= SMALLEST_WHOLE) return opening(after, window);
  const zoom = Math.max(SMALLEST_WHOLE, Math.min(LEGIBLE_ZOOM, fitting(opened[0], window)));
  return within(whole, { ...centreOf(opened[0]), zoom }, window);
}

/** After a new layout: the whole again if the whole was in sight, or else with the middlemost node where it was. */
export function following(before: Picture, after: Picture, framing: Framing, window: Size): Framing {
  const whole = pictureBounds(after);
  const [old] = before.nodes
    .filter(({ id }) => after.nodes.some((node) => node.id === id))
    .sort((a, b) => distance(centreOf(a), framing) - distance(centreOf(b), framing));
  const anchor = after.nodes.find(({ id }) => id === old?.id);
  if (!anchor) return opening(after, window);
  const moved = { x: framing.x + anchor.x - old.x, y: framing.y + anchor.y - old.y, zoom: framing.zoom };
  const hasOutgrown = isInSight(pictureBounds(before), framing, window) && !isInSight(whole, moved, window);
  const zoom = Math.min(LARGEST_WHOLE, fitting(whole, window));
  return hasOutgrown && zoom >= Math.min(SMALLEST_KEPT_WHOLE, framing.zoom)
    ? { ...centreOf(whole), zoom }
    : moved;
}
