import { expect, test } from "vitest";
import { cumulative, draw, mean, quantile } from "./distribution";
import { ksBetween } from "./kolmogorov-smirnov";
import { drawIndex, randomStream } from "./random";
import { average, shareInterval } from "./summary";

test.each([
  { family: "exponential", scale: 3 },
  { family: "gamma", shape: 2.5, scale: 2 },
  { family: "lognormal", median: 4, sigma: 0.6 },
  { family: "weibull", shape: 1.7, scale: 5 },
  { family: "lomax", shape: 4, scale: 9 },
])("the $family distribution's quantiles, shares and draws agree", (distribution) => {
  for (const p of [0.01, 0.5, 0.99])
    expect(cumulative(distribution, quantile(distribution, p))).toBeCloseTo(p, 9);
  const random = randomStream(1, distribution.family);
  expect(
    average(Array.from({ length: 20_000 }, () => draw(distribution, random))) / mean(distribution),
  ).toBeCloseTo(1, 1);
});

test("Wilson's interval for 81 of 263 is the published one", () => {
  // Newcombe, Statistics in Medicine 17 (1998), Table II.
  expect(shareInterval(81, 263).map((share) => share.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  expect(shareInterval(0, 20).map((share) => share.toFixed(4))).toEqual(["0.0000", "0.1611"]);
});

test("the K-S test rejects about one in twenty pairs of samples from one distribution", () => {
  expect(ksBetween([1, 2, 3, 4], [3, 4, 5, 6]).distance).toBe(0.5);
  const random = randomStream(1, "ks");
  const sample = () => Float64Array.from({ length: 150 }, random).sort();
  const rejected = Array.from({ length: 2000 }, () => ksBetween(sample(), sample()).p).filter(
    (p) => p < 0.05,
  ).length;
  expect(rejected).toBeGreaterThan(60);
  expect(rejected).toBeLessThan(140);
});

test("neighbouring seeds and keys give unrelated streams", () => {
  const firsts = Array.from({ length: 2000 }, (_, seed) => randomStream(seed, "a")());
  expect(average(firsts)).toBeCloseTo(0.5, 1);
  expect(randomStream(1, "a")()).toBe(firsts[1]);
  expect(randomStream(1, "b")()).not.toBe(firsts[1]);
});

test("nothing with no weight is ever drawn", () => {
  expect([0, 0.999999].map((chance) => drawIndex([0, 2, 0], () => chance))).toEqual([1, 1]);
  expect(drawIndex([0, 0], () => 0.5)).toBe(-1);
});
