import { useEffect, useState } from "react";
import type { Site } from "../../engine/site/site";
import { geometryOf, isSculpted } from "./scenery/furnishings";

/** Sculpts a site's furniture a kind at a time, so that the page can answer in between. Once true, it stays true. */
export function useSculpted({ furniture }: Site): boolean {
  const next = () => furniture.find(({ kind }) => !isSculpted(kind, false));
  const [isDone, setDone] = useState(() => !next());
  useEffect(() => {
    if (isDone) return;
    const timer = setInterval(() => {
      const piece = next();
      if (piece) geometryOf(piece.kind, false);
      else setDone(true);
    });
    return () => clearInterval(timer);
  });
  return isDone;
}
