// How an amount of a measure is shown.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./calendar";

/** A `relative` amount is a multiple of the baseline's. */
export const UNITS = ["ms", "count", "metres", "share", "relative"] as const;

export type Unit = (typeof UNITS)[number];

export type Scale = { size: number; short: string; one: string; many: string };

/** The unit in which to show amounts of about `typical`. */
export function scaleFor(unit: Unit, typical: number): Scale {
  const named = (size: number, short: string, one: string): Scale => ({
    size,
    short,
    one,
    many: one && `${one}s`,
  });
  if (unit === "count") return named(1, "", "");
  if (unit === "share") return named(0.01, "%", "percentage point");
  if (unit === "relative") return { size: 0.01, short: "%", one: "%", many: "%" };
  if (unit === "metres") return named(1, "m", "metre");
  if (Math.abs(typical) >= DAY_MS) return named(HOUR_MS, "h", "hour");
  return Math.abs(typical) >= 90_000 ? named(MINUTE_MS, "min", "minute") : named(1000, "s", "second");
}

/** With as many decimals as an uncertainty of `margin` can bear, or as it takes not to be nothing. */
export function amountText(amount: number, { size }: Scale, margin: number): string {
  const own = Math.abs(amount) / size;
  const doubt = Math.abs(margin) / size || own / 20;
  const borne = doubt === 0 || doubt >= 1 ? 0 : doubt >= 0.1 ? 1 : 2;
  const decimals = Math.max(borne, own >= 0.5 || own === 0 ? 0 : own >= 0.05 ? 1 : 2);
  const rounded = Number((amount / size).toFixed(decimals)) + 0;
  // "1.0 fewer steps" is an average, where "1 fewer steps" is a slip.
  return rounded.toLocaleString("en-GB", {
    minimumFractionDigits: rounded && margin ? Math.min(1, borne) : 0,
  });
}

/** The mean and the ends, to like precision. Figures that are all small get a decimal. */
export function estimateTexts(
  { mean, low, high }: Record<"mean" | "low" | "high", number>,
  scale: Scale,
): string[] {
  const margin = Math.min((high - low) / 2, Math.max(-low, high) / 10);
  return [mean, low, high].map((amount) => amountText(amount, scale, margin));
}

export const withUnit = (text: string, { short }: Scale): string =>
  short === "%" ? `${text}%` : `${text} ${short}`.trim();

/** A figure that was counted and not estimated: "23.4 min", "0.35", "27%". */
export function observedText(amount: number, scale: Scale): string {
  const size = Math.abs(amount / scale.size);
  const decimals = scale.short === "%" || size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return (Number((amount / scale.size).toFixed(decimals)) + 0).toLocaleString("en-GB");
}

export const observedWithUnit = (amount: number, scale: Scale): string =>
  withUnit(observedText(amount, scale), scale);

/** In a table that is saved: what each unit is called, and its size. */
export const SAVED_UNITS: Record<Unit, [called: string, size: number]> = {
  ms: ["minutes", MINUTE_MS],
  count: ["count", 1],
  metres: ["metres", 1],
  share: ["percent", 0.01],
  relative: ["percent of the baseline", 0.01],
};
