import { useEffect, useMemo, useRef, useState } from "react";
import type { Procedure } from "../../engine/model/procedure";
import type { Drawing } from "./drawing";
import { layoutKey } from "./layers";
import type { Layout } from "./layout";
import { latestLayout, layoutFor, useFreshStarts } from "./layout-memory";
import { type Picture, type Positions, pictureOf, positionsOf } from "./picture";

type LaidOut = { drawing: Drawing; layout: Layout };

/** Layouts are made one at a time, so that those overtaken while they wait are never made. */
let queue: Promise<unknown> = Promise.resolve();

/** The drawing with its layout. While a new one is being worked out, the previous pair stays on show. */
export function useLayout(drawing: Drawing, procedure: string): LaidOut | undefined {
  const key = useMemo(() => layoutKey(drawing), [drawing]);
  const [done, setDone] = useState(latestLayout(procedure));
  const [failure, setFailure] = useState<unknown>();
  const freshStarts = useFreshStarts();
  const shown = useRef<LaidOut>(undefined);

  useEffect(() => {
    if (done?.key === key && done.freshStarts === freshStarts) return;
    let isWanted = true;
    const work = async () => {
      const next = isWanted && (await layoutFor(drawing, procedure));
      if (next && isWanted) setDone(next);
    };
    queue = queue.then(work).catch(setFailure);
    return () => {
      isWanted = false;
    };
  }, [key, done, drawing, procedure, freshStarts]);

  const laidOut = useMemo(() => {
    if (done?.key === key) shown.current = { drawing, layout: done.layout };
    return shown.current;
  }, [key, done, drawing]);
  // The screen's boundary says what happened, and offers to try again.
  if (failure) throw failure;
  return laidOut;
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
