import { sortedQuantile } from "./summary";

const MOST_BARS = 20;
/** A few very long times would otherwise squeeze the rest into one bar. */
const SHARE_SHOWN = 0.95;

/** Bar n counts the times from `firstMs + n * widthMs` up to the next bar's. */
export type Histogram = { firstMs: number; widthMs: number; counts: number[]; beyond: number };

/** Bars hold whole ticks of the clock and are centred on them, so that rounded times fill them evenly. */
export function histogramOf(sorted: Float64Array, tickMs: number, fromMs = 0): Histogram {
  const topMs = Math.min(
    sorted[sorted.length - 1],
    1.25 * sortedQuantile(sorted, SHARE_SHOWN) || Number.POSITIVE_INFINITY,
  );
  const bars = Math.min(MOST_BARS, 4 + Math.ceil(Math.sqrt(sorted.length)));
  const widthMs = (tickMs || 1) * Math.ceil((topMs - fromMs + 1) / bars / (tickMs || 1));
  const firstMs = fromMs - tickMs / 2;
  const counts = new Array<number>(Math.floor((topMs - firstMs) / widthMs) + 1).fill(0);
  let beyond = 0;
  for (const ms of sorted) {
    const bar = Math.floor((ms - firstMs) / widthMs);
    if (bar < counts.length) counts[bar]++;
    else beyond++;
  }
  return { firstMs, widthMs, counts, beyond };
}
