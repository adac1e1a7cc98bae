import { expect, test } from "vitest";
import { lnFisherP } from "./fisher";
import { exp, ln } from "./math";

const lnP = (a, ofA, b, ofB) => lnFisherP({ count: a, outOf: ofA }, { count: b, outOf: ofB });

test("Fisher's tea tasting gives 17 in 70 each way, and 1 in 70 when all are right", () => {
  expect(exp(lnP(3, 4, 1, 4))).toBeCloseTo(34 / 70, 9);
  expect(exp(lnP(0, 4, 4, 4))).toBeCloseTo(2 / 70, 9);
});

test("equal shares are no evidence, and nor is an empty sample", () => {
  expect([lnP(5, 10, 500, 1000), lnP(0, 0, 3, 10), lnP(0, 0, 0, 0)]).toEqual([0, 0, 0]);
});

test("against a huge sample it is the binomial test, however small the chance", () => {
  expect(lnP(2000, 2000, 5e8, 1e9) / (ln(2) + 2000 * ln(0.5))).toBeCloseTo(1, 4);
});
