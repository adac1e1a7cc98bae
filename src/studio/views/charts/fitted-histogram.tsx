import { line, rectY, ruleY } from "@observablehq/plot";
import { type ReactElement, useMemo } from "react";
import { clockText, MINUTE_MS } from "../../../engine/calendar";
import { cumulative, type Distribution } from "../../../engine/stats/distribution";
import type { Histogram } from "../../../engine/stats/histogram";
import { timeUnitFor } from "../../controls/time-unit";
import { Chart } from "./chart";

export const FAMILY_NAMES: Record<Distribution["family"], string> = {
  fixed: "Always the same",
  exponential: "Exponential",
  gamma: "Gamma",
  lognormal: "Lognormal",
  weibull: "Weibull",
  lomax: "Lomax",
  empirical: "The observed times",
};

const CURVE_POINTS = 60;

type Props = {
  label: string;
  histogram: Histogram;
  count: number;
  distribution: Distribution;
  colour: string;
  /** Where the times count from, if they are times of day. */
  fromMinute?: number;
};

/** Observed times, under a curve. */
export function FittedHistogram({
  label,
  histogram,
  count,
  distribution,
  colour,
  fromMinute,
}: Props): ReactElement {
  const options = useMemo(() => {
    const { firstMs, widthMs, counts } = histogram;
    const lastMs = firstMs + counts.length * widthMs;
    const unit = timeUnitFor(lastMs);
    const bars = counts.map((held, bar) => ({
      from: Math.max(0, firstMs + bar * widthMs) / unit.ms,
      to: (firstMs + (bar + 1) * widthMs) / unit.ms,
      held,
    }));
    // The curve is what a bar centred at each point should hold, so it is on the same scale as the bars.
    const isStepped = distribution.family === "empirical" || distribution.family === "fixed";
    const points = isStepped ? counts.length : CURVE_POINTS;
    const curve = Array.from({ length: points }, (_, i) => {
      const fromMs = firstMs + (i * (counts.length - 1) * widthMs) / Math.max(1, points - 1);
      const share =
        cumulative(distribution, fromMs + widthMs - 1e-6) - cumulative(distribution, fromMs - 1e-6);
      return [(Math.max(0, fromMs) + fromMs + widthMs) / 2 / unit.ms, count * share];
    });
    return {
      height: 96,
      marginLeft: 16,
      marginRight: 18,
      marginTop: 4,
      marginBottom: 20,
      x: {
        ticks: 3,
        label: null,
        tickFormat: (amount: number) =>
          fromMinute === undefined
            ? `${amount} ${unit.name}`
            : clockText(fromMinute + (amount * unit.ms) / MINUTE_MS),
      },
      y: { axis: null },
      marks: [
        rectY(bars, { x1: "from", x2: "to", y: "held", fill: colour, fillOpacity: 0.55, inset: 0.5 }),
        line(curve, { stroke: "var(--text)" }),
        ruleY([0], { stroke: "var(--line-strong)" }),
      ],
    };
  }, [histogram, count, distribution, colour, fromMinute]);
  return <Chart label={label} options={options} />;
}
