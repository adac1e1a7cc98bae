// What a measure is, and how an amount of it is shown.

import { z } from "zod";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";

export const measureSchema = z.object({
  id: z.string(),
  name: z.string(),
  unit: z.enum(["ms", "count", "metres", "share"]),
  /** A change in words. # is the amount, and {less|more} gives the word for each direction. */
  says: z.string(),
  /** Left out, neither is. */
  better: z.enum(["less", "more"]).optional(),
  /** The highest that it can be. */
  most: z.number().optional(),
});

export type Measure = z.infer<typeof measureSchema>;

export type Unit = Measure["unit"];

/** One run as numbers, by the id of the measure. Times are in milliseconds and distances in metres. */
export type Figures = Record<string, number>;

export function measure(
  id: string,
  name: string,
  unit: Unit,
  says: string,
  better?: Measure["better"],
): Measure {
  return { id, name, unit, says, ...(better && { better }) };
}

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
