import fc from "fast-check";
import { expect, test } from "vitest";
import { liftsOf, nudgeOf } from "./stacking";

const overlap = (a, b) =>
  Math.abs(a.left - b.left) < (a.width + b.width) / 2 && a.top > b.top - b.height && b.top > a.top - a.height;

test("no label hides another, and one that was clear stays where it is", () => {
  const between = (min, max) => fc.integer({ min, max });
  const label = fc.record({
    left: between(0, 200),
    top: between(0, 80),
    width: between(30, 90),
    height: between(16, 24),
  });
  fc.assert(
    fc.property(fc.array(label, { maxLength: 12 }), (labels) => {
      const lifts = liftsOf(labels);
      const placed = labels.map((each, index) => ({ ...each, top: each.top - lifts[index] }));
      placed.forEach((each, index) => {
        const before = placed.slice(0, index);
        expect(before.some((other) => overlap(each, other))).toBe(false);
        expect(lifts[index] > 0).toBe(before.some((other) => overlap(labels[index], other)));
      });
    }),
    { seed: 1 },
  );
});

test("a caption is moved in from either side, but goes off the stage with its person", () => {
  const nudges = [-500, 10, 200, 390].map((left) => nudgeOf({ left, top: 0, width: 100, height: 20 }, 400));
  expect(nudges).toEqual([52, 42, 0, -42]);
});
