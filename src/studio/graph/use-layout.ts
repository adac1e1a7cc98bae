import { useEffect, useMemo, useRef, useState } from "react";
import { report } from "../shell/messages";
import type { Drawing } from "./drawing";
import { type Layout, layOut, layoutKey } from "./layout";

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
