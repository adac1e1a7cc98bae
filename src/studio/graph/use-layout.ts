import { useEffect, useMemo, useRef, useState } from "react";
import type { Procedure } from "../../engine/model/procedure";
import { report } from "../shell/messages";
import type { Drawing } from "./drawing";
import { type Layout, layOut, layoutKey } from "./layout";
import { type Picture, type Positions, pictureOf, positionsOf } from "./picture";

type LaidOut = { drawing: Drawing; layout: Layout };

/** Kept between screens, so that the Model tab and the live graph open at once on the same picture. */
let latest: { key: string; layout: Layout } | undefined;

/** The drawing with its layout. While a new one is being worked out, the previous pair stays on show. */
export function useLayout(drawing: Drawing): LaidOut | undefined {
  const key = useMemo(() => layoutKey(drawing), [drawing]);
  const [done, setDone] = useState(latest);
  const shown = useRef<LaidOut>(undefined);

  useEffect(() => {
    if (done?.key === key) return;
    let isWanted = true;
    layOut(key).then((layout) => {
      if (!isWanted) return;
      latest = { key, layout };
      setDone(latest);
    }, report);
    return () => {
      isWanted = false;
    };
  }, [key, done]);

  return useMemo(() => {
    if (done?.key === key) shown.current = { drawing, layout: done.layout };
    return shown.current;
  }, [key, done, drawing]);
}

/** `wanted` names edges to draw even if they are rare, and `dragged` holds the nodes on the move. */
export function usePicture(
  laidOut: LaidOut | undefined,
  { positions }: Procedure,
  wanted: readonly string[],
  dragged?: Positions,
): Picture | undefined {
  const hidden = laidOut?.drawing.hidden ?? [];
  const key = JSON.stringify(hidden.flatMap(({ id }) => (wanted.includes(id) ? id : [])));
  return useMemo(() => {
    if (!laidOut) return undefined;
    const ids = new Set<string>(JSON.parse(key));
    const revealed = laidOut.drawing.hidden.filter(({ id }) => ids.has(id));
    return pictureOf(laidOut.drawing, laidOut.layout, dragged ?? positionsOf({ positions }), revealed);
  }, [laidOut, positions, key, dragged]);
}
