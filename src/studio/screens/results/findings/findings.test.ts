import { expect, test } from "vitest";
import { benchOf } from "./bench-columns";
import { againstText } from "./layouts-compared";
import { estimateText } from "./measure-table";
import { afterText, falseAlarmsText } from "./rate-text";

const scenario = (name, layout, monitor = {}, withheld = {}) => ({
  id: name,
  name,
  withheld,
  bench: { layout, tallies: [], monitor: { sensitivity: 5, learningDays: 28, ...monitor } },
});

const columnsOf = (...scenarios) =>
  benchOf({ scenarios }, "Baseline", []).columns.map(({ name, at }) => [name, at.sensitivity]);

test("the bench reads each scenario at its own settings, and leaves out one that is withheld", () => {
  const baseline = scenario("Baseline", "Full");
  expect(columnsOf(baseline, scenario("Cheap", "Few"))).toEqual([
    ["Full", 5],
    ["Few", 5],
  ]);
  expect(columnsOf(baseline, scenario("Keen", "Few", { sensitivity: 8 }))).toEqual([
    ["Baseline", 5],
    ["Keen", 8],
  ]);
  expect(columnsOf(baseline, scenario("Lost", "Full", {}, { falseAlarms: "No such layout." }))).toEqual([
    ["Full", 5],
  ]);
});

/** A layout that catches the first so many of 28 incidents of each kind. */
const catching = (caught, fromMs = 0) => ({
  name: "Before",
  at: { sensitivity: 1, fallDeadlineMs: 10 },
  tallies: Object.entries(caught).map(([kind, count]) => ({
    incidents: Array(28).fill({ kind, trial: 1, fromMs, toMs: 100, watchedMs: 100 }),
    without: [],
    readings: [{ falseAlarms: [], delaysMs: Array.from({ length: 28 }, (_, at) => (at < count ? 1 : null)) }],
  })),
});

test.each([
  [11, 0, "no clear difference"],
  [6, 0, "clearly fewer"],
  [18, 0, "clearly more"],
  [6, 5, "no clear difference"],
  [2, 5, "clearly fewer"],
])("against 12 falls of 28, %i that began %i ms later are %s", (fall, fromMs, verdict) => {
  expect(againstText(catching({ fall }, fromMs), catching({ fall: 12 }))).toContain(
    `${fall} of 28 falls (${verdict})`,
  );
});

test("3 falls of 28 against 20 are clearly fewer", () => {
  expect(againstText(catching({ fall: 3 }), catching({ fall: 20 }))).toContain(
    "3 of 28 falls (clearly fewer)",
  );
});

test("layouts that catch the same falls are told apart by whatever else one of them misses", () => {
  const both = { fall: 12, "night-wandering": 9 };
  expect(
    againstText(catching({ ...both, "cooker-left-on": 27 }), catching({ ...both, "cooker-left-on": 0 })),
  ).toBe(
    "“Before” noticed 12 of 28 falls (no clear difference) and 27 of 28 cookers left on (clearly more), and raised 0 false alarms a week (no clear difference).",
  );
});

test("a rate with a lopsided interval is not rounded to nothing", () => {
  expect(estimateText({ unit: "count" }, { mean: 0.25, low: 0.03, high: 1.4 })).toEqual([
    "0.3",
    "0.03 to 1.4",
  ]);
  expect(estimateText({ unit: "count" }, { mean: 0.125, low: -1.5, high: 1.7 }, undefined, true)[0]).toBe(
    "+0.1",
  );
});

test("one false alarm is singular, and no delay is at once", () => {
  expect([1.02, 0.25].map(falseAlarmsText)).toEqual(["1 false alarm", "0.25 false alarms"]);
  expect([0, 120_000].map(afterText)).toEqual(["at once", "after 2 min"]);
});
