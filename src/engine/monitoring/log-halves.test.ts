import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../calendar";
import { unionOf } from "../firings";
import { halvesOf } from "./log-halves";

function halves(timesOn) {
  const onMs = Array.from({ length: 20 }, (_, day) =>
    Array.from({ length: timesOn(day) }, (_, i) => day * DAY_MS + HOUR_MS + 5000 * i),
  ).flat();
  return halvesOf({ startMs: 0, endMs: 20 * DAY_MS, gaps: [] }, [
    unionOf(
      onMs,
      onMs.map((ms) => ms + 1000),
    ),
  ]);
}

test("a habit of every other day falls equally in both halves", () => {
  const { fitted, heldOut } = halves((day) => (day % 2 ? 1 : 3));
  expect([fitted.rates, heldOut.rates]).toEqual([[2], [2]]);
});

test("one busy day leaves the usual rate within the fitting days' error", () => {
  const { rates, errors } = halves((day) => (day === 4 ? 60 : 2)).fitted;
  expect(rates[0] - 2).toBeLessThan(2 * errors[0]);
  expect(halves(() => 2).fitted.errors).toEqual([0]);
});
