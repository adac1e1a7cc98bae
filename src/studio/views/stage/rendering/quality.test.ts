import { expect, test } from "vitest";
import { Quality } from "./quality";

/** The frame rate after a while on a machine that takes `fullMs` for the finest picture. */
function settle(quality, fullMs) {
  const frameMs = () => Math.max(1000 / 60, 8 + fullMs * quality.level ** 2);
  for (let frame = 0; frame < 2000; frame++) quality.frame(frameMs());
  return 1000 / frameMs();
}

test("quality drops until frames are quick enough, and comes back once there is room", () => {
  const quality = new Quality();
  expect(settle(quality, 110)).toBeGreaterThan(24);
  expect(quality.level).toBeGreaterThan(0.45);
  expect(quality.level).toBeLessThan(0.6);
  expect(quality.isStrained).toBe(true);
  settle(quality, 5);
  expect([quality.level, quality.isStrained]).toEqual([1, false]);
});

test("a hitch now and then costs no quality", () => {
  const quality = new Quality();
  for (let frame = 1; frame < 500; frame++) quality.frame(frame % 20 === 0 ? 300 : 17);
  expect(quality.level).toBe(1);
});
