import { startTransition, useEffect, useMemo, useRef, useState } from "react";
import type { Drawing } from "./drawing/drawing";
import { layoutKey } from "./layout/layers";
import { latestLayout, layoutFor, useFreshStarts } from "./layout/layout-memory";
import type { LaidOut } from "./use-picture";

/** Layouts are made one at a time, so that those overtaken while they wait are never made. */
let queue: Promise<unknown> = Promise.resolve();

/** The drawing with its layout. While a new one is being worked out, the previous pair stays on show. */
export function useLayout(drawing: Drawing, procedure: string): LaidOut | undefined {
  const key = useMemo(() => layoutKey(drawing), [drawing]);
  const [made, setMade] = useState(latestLayout(procedure));
  // A procedure that has been laid out before is shown in the same frame.
  const known = latestLayout(procedure);
  const done = made?.key !== key && known?.key === key ? known : made;
  const [failure, setFailure] = useState<unknown>();
  const freshStarts = useFreshStarts();
  const shown = useRef<LaidOut>(undefined);

  useEffect(() => {
    if (done?.key === key && done.freshStarts === freshStarts) return;
    let isWanted = true;
    const work = async () => {
      const next = isWanted && (await layoutFor(drawing, procedure));
      if (next && isWanted) startTransition(() => setMade(next));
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
