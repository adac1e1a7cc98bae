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

/** With as many decimals as an uncertainty of `margin` can bear. */
export function amountText(amount: number, { size }: Scale, margin: number): string {
  const doubt = Math.abs(margin) / size || Math.abs(amount) / size / 20;
  const decimals = doubt === 0 || doubt >= 1 ? 0 : doubt >= 0.1 ? 1 : 2;
  return (Number((amount / size).toFixed(decimals)) + 0).toLocaleString("en-GB");
}

export const withUnit = (text: string, { short }: Scale): string =>
  short === "%" ? `${text}%` : `${text} ${short}`.trim();

/** A figure that was counted and not estimated: "23.4 min", "0.35", "27%". */
export function observedText(amount: number, scale: Scale): string {
  const size = Math.abs(amount / scale.size);
  const decimals = scale.short === "%" || size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return (Number((amount / scale.size).toFixed(decimals)) + 0).toLocaleString("en-GB");
}

/** In a table that is saved: what each unit is called, and its size. */
export const SAVED_UNITS: Record<Unit, [called: string, size: number]> = {
  ms: ["minutes", MINUTE_MS],
  count: ["count", 1],
  metres: ["metres", 1],
  share: ["percent", 0.01],
  relative: ["percent of the baseline", 0.01],
};
