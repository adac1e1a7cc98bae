import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import gammainc from "@stdlib/math-base-special-gammainc";
import gammaincinv from "@stdlib/math-base-special-gammaincinv";
import { z } from "zod";
import { exp, ln, lnGamma, pow } from "./math";
import type { Random } from "./random";
import { average } from "./summary";

const positive = z.number().positive();
const amount = z.number().nonnegative();

/** A distribution of amounts that are never negative, in the unit of whatever holds it. */
export const distributionSchema = z.discriminatedUnion("family", [
  z.object({ family: z.literal("fixed"), value: amount }),
  z.object({ family: z.literal("exponential"), scale: positive }),
  z.object({ family: z.literal("gamma"), shape: positive, scale: positive }),
  z.object({ family: z.literal("lognormal"), median: positive, sigma: positive }),
  z.object({ family: z.literal("weibull"), shape: positive, scale: positive }),
  z.object({ family: z.literal("lomax"), shape: positive, scale: positive }),
  /** Equally likely values in rising order. */
  z.object({ family: z.literal("empirical"), values: z.array(amount).min(1) }),
]);

export type Distribution = z.infer<typeof distributionSchema>;

const LARGE_SHAPE = 1e6;

/** Wilson and Hilferty's cube. The exact inverse takes ever longer as the shape grows, and by then they agree. */
function nearlyNormalGamma(p: number, shape: number): number {
  const root = 1 - 1 / (9 * shape) - (Math.SQRT2 * erfcinv(2 * p)) / (3 * Math.sqrt(shape));
  return Math.max(0, shape * root * root * root);
}

/** The amount that a share `p` (0 <= p < 1) of draws fall below. */
export function quantile(d: Distribution, p: number): number {
  switch (d.family) {
    case "fixed":
      return d.value;
    case "exponential":
      return d.scale * Math.abs(ln(1 - p));
    case "gamma":
      return d.scale * (d.shape > LARGE_SHAPE ? nearlyNormalGamma(p, d.shape) : gammaincinv(p, d.shape));
    case "lognormal":
      return d.median * exp(-d.sigma * Math.SQRT2 * erfcinv(2 * p));
    case "weibull":
      return d.scale * pow(Math.abs(ln(1 - p)), 1 / d.shape);
    case "lomax":
      return d.scale * (pow(1 - p, -1 / d.shape) - 1);
    case "empirical":
      return d.values[Math.floor(p * d.values.length)];
  }
}

/** The share of draws at or below `x`. */
export function cumulative(d: Distribution, x: number): number {
  if (x < 0) return 0;
  switch (d.family) {
    case "fixed":
      return x >= d.value ? 1 : 0;
    case "exponential":
      return 1 - exp(-x / d.scale);
    case "gamma":
      return gammainc(x / d.scale, d.shape, true, false);
    case "lognormal":
      return erfc(-ln(x / d.median) / (d.sigma * Math.SQRT2)) / 2;
    case "weibull":
      return 1 - exp(-pow(x / d.scale, d.shape));
    case "lomax":
      return 1 - pow(1 + x / d.scale, -d.shape);
    case "empirical":
      return d.values.filter((value) => value <= x).length / d.values.length;
  }
}

export function mean(d: Distribution): number {
  switch (d.family) {
    case "fixed":
      return d.value;
    case "exponential":
      return d.scale;
    case "gamma":
      return d.shape * d.scale;
    case "lognormal":
      return d.median * exp((d.sigma * d.sigma) / 2);
    case "weibull":
      return d.scale * exp(lnGamma(1 + 1 / d.shape));
    case "lomax":
      return d.shape > 1 ? d.scale / (d.shape - 1) : Number.POSITIVE_INFINITY;
    case "empirical":
      return average(d.values);
  }
}

/** Over three centuries of milliseconds: past the end of any run, and small enough to add up and write as a date. */
const LARGEST_DRAW = 1e13;

/** Uses exactly one random number, so that changing a distribution leaves later draws where they were. */
export function draw(d: Distribution, random: Random): number {
  // A shape so small that its quantiles cannot be computed puts every draw at zero.
  return Math.min(quantile(d, random()) || 0, LARGEST_DRAW);
}

export function lognormalWith(average: number, standardDeviation: number): Distribution {
  const spread = 1 + (standardDeviation / average) * (standardDeviation / average);
  return { family: "lognormal", median: average / Math.sqrt(spread), sigma: Math.sqrt(ln(spread)) };
}

/** The same shape with every amount multiplied by a positive `factor`. */
export function scaled(d: Distribution, factor: number): Distribution {
  switch (d.family) {
    case "fixed":
      return { ...d, value: d.value * factor };
    case "lognormal":
      return { ...d, median: d.median * factor };
    case "empirical":
      return { ...d, values: d.values.map((value) => value * factor) };
    default:
      return { ...d, scale: d.scale * factor };
  }
}
