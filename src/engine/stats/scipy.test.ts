import { describe, expect, test } from "vitest";
import { testFit } from "./bootstrap";
import { cumulative, mean, quantile } from "./distribution";
import { fitFamily } from "./fit";
import SCIPY from "./fixtures/scipy.json" with { type: "json" };
import { ksAgainst, ksBetween } from "./kolmogorov-smirnov";
import { randomStream } from "./random";

const { fits, pairs } = SCIPY;

describe.each(fits)("as SciPy has it, $distribution.family", ({ values, distribution, ...scipy }) => {
  const { family, ...parameters } = distribution;
  const sorted = Float64Array.from(values);

  test("quantiles, shares and the mean", () => {
    for (const [share, amount] of scipy.quantiles) {
      expect(quantile(distribution, share) / amount).toBeCloseTo(1, 9);
      expect(cumulative(distribution, amount)).toBeCloseTo(share, 9);
    }
    expect(mean(distribution) / scipy.mean).toBeCloseTo(1, 9);
  });

  test("the likeliest parameters", () => {
    const ours = fitFamily(family, sorted);
    for (const [name, value] of Object.entries(parameters)) expect(ours[name] / value).toBeCloseTo(1, 3);
  });

  test("the K-S distance, its usual p-value and its honest one", () => {
    const { distance, p } = ksAgainst(sorted, distribution);
    expect(distance).toBeCloseTo(scipy.distance, 9);
    expect(Math.abs(p - scipy.p)).toBeLessThan(0.025);
    const { honestP } = testFit(family, sorted, randomStream(1), { rounds: 499 });
    const standardError = Math.sqrt(scipy.honestP * (1 - scipy.honestP) * (1 / 499 + 1 / 1999));
    expect(Math.abs(honestP - scipy.honestP)).toBeLessThan(3 * standardError + 0.002);
  });
});

test.each(pairs)("the two-sample test is near SciPy's exact one at p = $p", ({ a, b, distance, p }) => {
  expect(ksBetween(a, b).distance).toBeCloseTo(distance, 12);
  expect(Math.abs(ksBetween(a, b).p - p)).toBeLessThan(0.025);
});
