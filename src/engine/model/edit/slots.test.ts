import { expect, test } from "vitest";
import { behaviour, minutes, slotAt } from "../../../testing/routines";
import { clockText } from "../../calendar";
import { endingAt, movedSlot, resizedSlot, usualTimes, withEdgeAt, withLengthKind } from "./slots";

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
  expect(onTheClock(endingAt(SLEEP, NIGHT, 360))[1]).toBeCloseTo(360);
  expect(Math.abs(onTheClock(withLengthKind(SLEEP, NIGHT, "for"))[1] - 450)).toBeLessThan(2);
});

const minuteOf = (text) => 60 * Number(text.slice(0, 2)) + Number(text.slice(3));

test.each([
  ["08:00", 60, "closes", "07:30", "06:30 to 07:30"],
  ["08:00", 60, "closes", "08:20", "08:00 to 08:20"],
  ["08:00", 60, "closes", "22:00", "08:00 to 22:00"],
  ["08:00", 60, "opens", "09:30", "09:30 to 10:30"],
  ["08:00", 0, "opens", "07:00", "07:00 to 07:00"],
  ["22:30", 60, "closes", "00:30", "22:30 to 00:30"],
  ["23:30", 60, "closes", "23:00", "22:00 to 23:00"],
  ["00:15", 60, "opens", "23:45", "23:45 to 01:15"],
])("a slot from %s, %i minutes wide, that %s at %s is %s", (from, widthMinutes, edge, typed, wanted) => {
  const slot = slotAt(minuteOf(from) / 60, { widthMinutes, start: minutes(widthMinutes / 2) });
  const { opensMinute, widthMinutes: width } = withEdgeAt(slot, edge, minuteOf(typed));
  expect(`${clockText(opensMinute)} to ${clockText(opensMinute + width)}`).toBe(wanted);
});

test("an end just before the start does not make it last all day", () => {
  const slot = slotAt(22, { length: { kind: "until", ms: minutes(540) } });
  const sleep = behaviour("Sleep", [slot], 540);
  expect(usualTimes(sleep, endingAt(sleep, slot, minuteOf("06:00"))).end).toBe(480);
  expect(endingAt(sleep, slot, minuteOf("21:30"))).toBeUndefined();
});
