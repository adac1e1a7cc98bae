import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactElement, useEffect, useRef } from "react";
import { useSize } from "../../controls/hooks/use-size";

/** An Observable Plot as wide as its container. Keep `options` stable (`useMemo`): a new one redraws it. */
export function Chart({ label, options }: { label: string; options: PlotOptions }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const width = Math.floor(useSize(holder).width);

  useEffect(() => {
    if (width === 0) return;
    const style = { fontFamily: "inherit", fontSize: "11px", color: "var(--text-soft)", display: "block" };
    const figure = plot({ style, ...options, width });
    figure.setAttribute("aria-hidden", "true");
    holder.current?.append(figure);
    return () => figure.remove();
  }, [options, width]);

  return (
    <div ref={holder} role="img" aria-label={label} style={{ minHeight: options.height, minWidth: 0 }} />
  );
}
