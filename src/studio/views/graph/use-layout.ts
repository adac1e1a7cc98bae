import { useMemo, useRef } from "react";
import type { Fallible } from "../../jobs/failure";
import { useAnswer } from "../../jobs/use-answer";
import type { Drawing } from "./drawing/drawing";
import { layoutKey } from "./layout/layers";
import { type KeptLayout, latestLayout, layoutFor, useFreshStarts } from "./layout/layout-memory";
import type { LaidOut } from "./use-picture";

/** The drawing with its layout. While a new one is being worked out, the previous pair stays on show. */
export function useLayout(drawing: Drawing, procedure: string): Fallible & { laidOut?: LaidOut } {
  const key = useMemo(() => layoutKey(drawing), [drawing]);
  const freshStarts = useFreshStarts();
  const shown = useRef<{ kept: KeptLayout; laidOut: LaidOut }>(undefined);
  const fits = (kept?: KeptLayout) => kept?.key === key && kept.freshStarts === freshStarts;
  // A procedure that has been laid out before is shown in the same frame.
  const known = [shown.current?.kept, latestLayout(drawing, procedure)].find(fits);
  const { answer, error, retry } = useAnswer(
    [key, procedure, freshStarts],
    known ? undefined : () => layoutFor(drawing, procedure),
    { isTransition: true },
  );
  const kept = [known, answer].find(fits);
  const laidOut = useMemo(() => {
    if (kept) shown.current = { kept, laidOut: { drawing, layout: kept.layout } };
    return shown.current?.laidOut;
  }, [kept, drawing]);
  return { laidOut, error, retry };
}
