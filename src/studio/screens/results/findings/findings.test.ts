import { expect, test } from "vitest";
import { benchOf } from "./bench-columns";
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
