import { ln, lnGamma } from "./math";

/** So many of so many. */
export type Share = { count: number; outOf: number };

const lnChoose = (n: number, k: number) => lnGamma(n + 1) - lnGamma(k + 1) - lnGamma(n - k + 1);

/**
 * The log of Fisher's exact p-value for two shares being the same, two-sided by doubling. As a log it still ranks
 * differences that are far beyond chance.
 */
export function lnFisherP(a: Share, b: Share): number {
  const [high, low] = a.count * b.outOf >= b.count * a.outOf ? [a, b] : [b, a];
  const total = high.count + low.count;
  const lnFirst =
    lnChoose(high.outOf, high.count) +
    lnChoose(low.outOf, low.count) -
    lnChoose(high.outOf + low.outOf, total);
  let tail = 1;
  for (let count = high.count, term = 1; term > 1e-9 * tail; count++) {
    term *= ((high.outOf - count) * (total - count)) / ((count + 1) * (low.outOf - total + count + 1));
    tail += term;
  }
  return Math.min(0, lnFirst + ln(2 * tail));
}
