import { type PlotOptions, plot } from "@observablehq/plot";

/** A chart as a file of its own, dark on white. */
export function chartSvg(options: PlotOptions, width = 680): string {
  const style = {
    fontFamily: "system-ui, sans-serif",
    fontSize: "11px",
    color: "#1e2428",
    background: "#ffffff",
  };
  return new XMLSerializer().serializeToString(plot({ ...options, style, width }));
}
