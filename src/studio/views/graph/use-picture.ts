import { useMemo } from "react";
import type { Procedure } from "../../../engine/model/procedure";
import type { Drawing } from "./drawing/drawing";
import type { Layout } from "./drawing/layout";
import { arrangementOf, type Picture, type Positions, pictureOf, positionsOf } from "./drawing/picture";

export type LaidOut = { drawing: Drawing; layout: Layout };

/** `wanted` names edges to draw even if they are rare, and `dragged` holds the nodes on the move. */
export function usePicture(
  laidOut: LaidOut | undefined,
  procedure: Procedure,
  wanted: readonly string[],
  dragged?: Positions,
): Picture | undefined {
  const positions = laidOut && arrangementOf(procedure, laidOut.drawing);
  const hidden = laidOut?.drawing.hidden ?? [];
  const key = JSON.stringify(hidden.flatMap(({ id }) => (wanted.includes(id) ? id : [])));
  return useMemo(() => {
    if (!laidOut) return undefined;
    const ids = new Set<string>(JSON.parse(key));
    const revealed = laidOut.drawing.hidden.filter(({ id }) => ids.has(id));
    return pictureOf(laidOut.drawing, laidOut.layout, dragged ?? positionsOf(positions), revealed);
  }, [laidOut, positions, key, dragged]);
}
