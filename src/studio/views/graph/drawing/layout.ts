import type { Box, Point, Size } from "../../../../diagram/geometry";

export type Route = { points: Point[]; label?: Point };

/** Boxes of nodes and routes of edges, by id and in one frame of reference. */
export type Layout = { boxes: Map<string, Box>; routes: Map<string, Route>; isPacked?: boolean };

export const GROUP_PADDING = { top: 18, side: 12 };

/** One width for every plain percentage, so that changing a probability does not move anything. */
export function labelSize(label = ""): Size {
  return { width: label.length > 6 ? 76 : 34, height: 14 };
}
