import { expect, test } from "vitest";
import { logOf } from "../../../testing/logs";
import { repeated } from "../../../testing/planted";
import { judgeAttributes } from "./concerns";
import { factsOf } from "./facts";

const log = logOf(
  Array.from({ length: 90 }, (_, i) => {
    const tasks = ["in", ...repeated(1 + (i % 3), ["scan", "give"]), i % 2 ? "talk" : "note", "out"];
    return {
      tasks,
      patient: `P${i}`,
      ticket: 5000 + 7 * i,
      day: `${1 + (i % 5)}/3/2024`,
      site: "north",
      steps: tasks.length,
      medications: 1 + (i % 3),
      variant: `v${i % 6}`,
      weight: `${60 + i},5`,
      ward: "ABCDEFG"[i % 7],
      nurseId: i % 7,
      age: i % 11 ? 60 + (i % 13) : "NA",
      isolation: i % 5 ? "No" : "yes",
    };
  }),
);

test("attributes that identify an observation or give the answer away are pointed out", () => {
  const doubts = judgeAttributes(log, []).filter(({ concern }) => concern);
  expect(doubts.map(({ name, concern, use }) => [name, concern, use])).toEqual([
    ["patient", "identifies", false],
    ["ticket", "identifies", false],
    ["day", "isDate", false],
    ["site", "constant", false],
    ["steps", "countsSteps", false],
    ["medications", "fixesLength", true],
    ["variant", "fixesSequence", true],
  ]);
});

test("the user's word wins", () => {
  const verdicts = judgeAttributes(log, [
    { name: "steps", use: true },
    { name: "ward", use: false },
  ]);
  expect(verdicts.filter(({ name }) => ["steps", "ward"].includes(name)).map(({ use }) => use)).toEqual([
    true,
    false,
  ]);
});

test("attributes are typed as people write them", () => {
  const fact = (name) => factsOf(log).find((each) => each.name === name);
  expect(fact("weight").values[0]).toBe(60.5);
  expect(fact("age")).toMatchObject({ type: "number", recorded: 81 });
  expect(fact("isolation")).toMatchObject({ type: "yesNo", values: [false, true] });
  expect(fact("nurseId").type).toBe("choice");
});
