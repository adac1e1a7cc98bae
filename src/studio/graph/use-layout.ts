import { useEffect, useMemo, useRef, useState } from "react";
import type { Procedure } from "../../engine/model/procedure";
import type { Drawing } from "./drawing";
import { layOut } from "./lay-out";
import { layoutKey } from "./layers";
import type { Layout } from "./layout";
import { type Picture, type Positions, pictureOf, positionsOf } from "./picture";

type LaidOut = { drawing: Drawing; layout: Layout };

type Done = { key: string; layout: Layout };

/** By procedure, and kept between screens, so that the Model tab and the live graph open at once on one picture. */
const latest = new Map<string, Done>();

export async function layoutFor(drawing: Drawing, procedure: string): Promise<Done> {
  const [key, before] = [layoutKey(drawing), latest.get(procedure)];
  const done = before?.key === key ? before : { key, layout: await layOut(drawing, before?.layout) };
  latest.set(procedure, done);
  return done;
}

/** Layouts are made one at a time, so that those overtaken while they wait are never made. */
let queue: Promise<unknown> = Promise.resolve();

/** The drawing with its layout. While a new one is being worked out, the previous pair stays on show. */
export function useLayout(drawing: Drawing, procedure: string): LaidOut | undefined {
  const key = useMemo(() => layoutKey(drawing), [drawing]);
  const [done, setDone] = useState(latest.get(procedure));
  const [failure, setFailure] = useState<unknown>();
  const shown = useRef<LaidOut>(undefined);

  useEffect(() => {
    if (done?.key === key) return;
    let isWanted = true;
    const work = async () => {
      const next = isWanted && (await layoutFor(drawing, procedure));
      if (next && isWanted) setDone(next);
    };
    queue = queue.then(work).catch(setFailure);
    return () => {
      isWanted = false;
    };
  }, [key, done, drawing, procedure]);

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
