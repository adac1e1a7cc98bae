import { cumulative, type Distribution } from "./distribution";
import { exp } from "./math";

/** The largest gap between two cumulative curves, and the chance of one so large if they were the same. */
export type KsResult = { distance: number; p: number };

/** Kolmogorov's limiting distribution, with Stephens's correction for the sample size. */
function tailChance(distance: number, size: number): number {
  const x = distance * (Math.sqrt(size) + 0.12 + 0.11 / Math.sqrt(size));
  if (x < 0.2) return 1;
  let chance = 0;
  for (let k = 1; k <= 40; k++) chance += (k % 2 === 1 ? 2 : -2) * exp(-2 * k * k * x * x);
  return Math.min(1, Math.max(0, chance));
}

/**
 * Sorted values against a distribution. Values rounded to `resolution` are compared as the intervals they stand for.
 * The p-value is too high for a distribution that was fitted to these same values.
 */
export function ksAgainst(sorted: ArrayLike<number>, distribution: Distribution, resolution = 0): KsResult {
  let distance = 0;
  for (let i = 0; i < sorted.length; i++) {
    const above = (i + 1) / sorted.length - cumulative(distribution, sorted[i] + resolution / 2);
    const below = cumulative(distribution, sorted[i] - resolution / 2) - i / sorted.length;
    distance = Math.max(distance, above, below);
  }
  return { distance, p: tailChance(distance, sorted.length) };
}

/** Two sorted samples. With many ties the p-value errs on the high side. */
export function ksBetween(a: ArrayLike<number>, b: ArrayLike<number>): KsResult {
  let distance = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const value = Math.min(a[i], b[j]);
    while (a[i] === value) i++;
    while (b[j] === value) j++;
    distance = Math.max(distance, Math.abs(i / a.length - j / b.length));
  }
  return { distance, p: tailChance(distance, (a.length * b.length) / (a.length + b.length)) };
}
