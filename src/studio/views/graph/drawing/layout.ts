import type { Diagram, Route } from "../../../../diagram/columns";
import { type Box, boundsOf, type Size } from "../../../../diagram/geometry";
import type { DrawnGroup } from "./drawing";

export type { Route };

/** An edge with no route runs straight, or round what is in its way. A packed map is kept as it is through edits. */
export type Layout = Diagram & { isPacked?: boolean };

/** The canvas in the smallest window that the studio is made for, 1280 by 720. */
export const SCREEN = { width: 880, height: 540 };

export const LOOP_PADDING = { top: 18, side: 12 };
const SECTION_PADDING = { top: 42, side: 16 };

/** The frame round a group's boxes, which is wide enough for its heading. */
export function frameOf(group: DrawnGroup, boxes: ReadonlyMap<string, Box>): Box {
  const { x, y, width, height } = boundsOf(group.nodes.flatMap((id) => boxes.get(id) ?? []));
  const { top, side } = group.heading ? SECTION_PADDING : LOOP_PADDING;
  const wider = Math.max(2 * side, (group.heading?.width ?? 0) - width);
  return { x: x - wider / 2, y: y - top, width: width + wider, height: height + top + side };
}

/** One width for every plain percentage, so that changing a probability does not move anything. */
export function labelSize(label = ""): Size {
  return { width: label.length > 6 ? 76 : 34, height: 14 };
}
