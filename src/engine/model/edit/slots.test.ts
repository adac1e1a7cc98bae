import { expect, test } from "vitest";
import { behaviour, minutes, slotAt } from "../../../testing/routines";
import { endingAt, movedSlot, resizedSlot, usualTimes, withLengthKind } from "./slots";

const SLEEP = behaviour("sleep", [], 480);
const NIGHT = slotAt(23, {
  widthMinutes: 120,
  start: minutes(60),
  length: { kind: "until", ms: minutes(510) },
});

const onTheClock = (slot) =>
  Object.values(usualTimes(SLEEP, slot)).map((minute) => (slot.opensMinute + minute) % 1440);

test("a slot moves round midnight with its start and end", () => {
  expect(onTheClock(NIGHT)).toEqual([0, 450]);
  expect(movedSlot(NIGHT, 90).opensMinute).toBe(30);
  expect(onTheClock(movedSlot(NIGHT, 90))).toEqual([90, 540]);
});

test("an earlier opening stretches the starts and leaves the time of waking alone", () => {
  const [start, end] = onTheClock(resizedSlot(NIGHT, "opens", -120));
  expect([start, Math.round(end)]).toEqual([23 * 60, 450]);
});

test("an edge stops at the other, and an exact time can be widened again", () => {
  const exact = resizedSlot(NIGHT, "opens", 500);
  expect(exact).toMatchObject({ opensMinute: 60, widthMinutes: 0 });
  expect(usualTimes(SLEEP, resizedSlot(exact, "closes", 100)).start).toBeCloseTo(42, 0);
});

test("an end can be set on the clock, or said as a duration", () => {
  expect(onTheClock(endingAt(NIGHT, 360))[1]).toBeCloseTo(360);
  expect(Math.abs(onTheClock(withLengthKind(SLEEP, NIGHT, "for"))[1] - 450)).toBeLessThan(2);
});
