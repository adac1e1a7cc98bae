import { useEffect, useState } from "react";

const FIRST_BATCH = 24;
/** Each batch is larger by this share of what is already there, so that a huge graph is not drawn a hundred times. */
const GROWTH = 0.1;

/**
 * How many of a graph's nodes and edges to give React Flow, which draws all that it is given in one long pause.
 * A new canvas is filled a batch in each frame. Once it is full, everything shows at once.
 */
export function useUnfolding(total: number): number {
  const [shown, setShown] = useState(0);
  useEffect(() => {
    if (shown === Infinity) return;
    const next = shown + Math.max(FIRST_BATCH, Math.ceil(shown * GROWTH));
    const frame = requestAnimationFrame(() => setShown(next >= total ? Infinity : next));
    return () => cancelAnimationFrame(frame);
  }, [shown, total]);
  return shown;
}
