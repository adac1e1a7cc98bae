import { expect, test } from "vitest";
import { behaviour, minutes, routineOf, slotAt } from "../../../testing/routines";
import { clockText, dayOf, hourOf, MINUTE_MS, weekdayOf } from "../../calendar";
import { randomStream } from "../../stats/random";
import { sampleDays } from "./sample-days";

const sampled = (routine, days = 1) => sampleDays(routine, days, (...keys) => randomStream(1, ...keys));

const dayText = (...behaviours) =>
  sampled(routineOf(...behaviours)).map(
    ({ behaviour, startMs, endMs }) =>
      `${behaviours[behaviour].name} ${clockText(startMs / MINUTE_MS)}-${clockText(endMs / MINUTE_MS)}`,
  );

const MEAL = behaviour("meal", [slotAt(12)], 60, { priority: 2 });
const every = (kind, gap, rest) => ({ kind, rate: { gap: minutes(gap), ...rest } });

test("a higher priority interrupts, and the interrupted behaviour resumes with its remaining time", () => {
  const toilet = behaviour("toilet", [slotAt(12.5)], 10, { priority: 3 });
  expect(dayText(MEAL, toilet)).toEqual(["meal 12:00-13:10", "toilet 12:30-12:40"]);
});

test("needs that may not interrupt wait, and go in order of priority", () => {
  const clean = behaviour("clean", [slotAt(12.25)], 10);
  const shower = behaviour("shower", [slotAt(12.5)], 10, { priority: 3, interrupts: [] });
  expect(dayText(MEAL, clean, shower)).toEqual([
    "meal 12:00-13:00",
    "shower 13:00-13:10",
    "clean 13:10-13:20",
  ]);
});

test("a start is forced as its slot closes", () => {
  expect(dayText(behaviour("meal", [slotAt(12, { widthMinutes: 90, start: minutes(500) })], 30))).toEqual([
    "meal 13:30-14:00",
  ]);
});

test("a night that began the evening before is under way as the run opens", () => {
  const sleep = behaviour("sleep", [slotAt(23)], 480, { isSleep: true });
  expect(dayText(sleep)).toEqual(["sleep 00:00-07:00", "sleep 23:00-07:00"]);
});

test("recurring gaps count waking time, and spare-time gaps only time with nothing to do", () => {
  const sleep = behaviour("sleep", [slotAt(0)], 600, { isSleep: true });
  expect(dayText(sleep, MEAL, behaviour("toilet", every("recurring", 240), 10))[2]).toBe(
    "toilet 14:00-14:10",
  );
  expect(dayText(sleep, MEAL, behaviour("read", every("spare-time", 240), 10))[2]).toBe("read 15:00-15:10");
});

test("only what arises in sleep interrupts it, whatever its priority", () => {
  const sleep = behaviour("sleep", [slotAt(0)], 300, { isSleep: true, priority: 9 });
  const toilet = behaviour("toilet", [], 10, { whileAsleep: { gap: minutes(200) } });
  expect(dayText(sleep, toilet)).toEqual(["sleep 00:00-05:10", "toilet 03:20-03:30"]);
});

test("a slot happens on its share of its own days", () => {
  const routine = routineOf(behaviour("out", [slotAt(10, { probability: 0.3, days: "weekends" })], 60));
  const weekdays = sampled(routine, 3500).map(({ startMs }) => weekdayOf(dayOf(startMs)));
  expect(new Set(weekdays)).toEqual(new Set([5, 6]));
  expect(weekdays.length / 1000).toBeCloseTo(0.3, 1);
});

test("nothing arises in an hour whose weight is 0", () => {
  const hourly = Array.from({ length: 24 }, (_, hour) => Number(hour === 9 || hour === 15));
  const episodes = sampled(routineOf(behaviour("tea", every("recurring", 17, { hourly }), 0.1)), 20);
  expect(new Set(episodes.map(({ startMs }) => hourOf(startMs - 1)))).toEqual(new Set([9, 15]));
});

test("moving one behaviour leaves another's times as they were", () => {
  const start = { family: "gamma", shape: 3, scale: 10 * MINUTE_MS };
  const meals = (hour) =>
    sampled(
      routineOf(
        behaviour("meal", [slotAt(12, { widthMinutes: 120, start })], 30),
        behaviour("out", [slotAt(hour)], 60),
      ),
      10,
    )
      .filter((episode) => episode.behaviour === 0)
      .map(({ startMs }) => startMs);
  expect(meals(8)).toEqual(meals(17));
  expect(new Set(meals(8).map((ms) => ms % 86_400_000)).size).toBe(10);
});
