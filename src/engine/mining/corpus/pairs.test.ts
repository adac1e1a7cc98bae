import { expect, test } from "vitest";
import { mined, sequencesOf } from "../../../testing/logs";
import { repeated } from "../../../testing/planted";
import { withoutRealData } from "../../../testing/real-data";
import { realLog } from "../../../testing/shared";
import { inTurn } from "../../model/edit/editing";
import { changePair, confirmPair } from "../../model/edit/pairs";
import { breaksPair } from "./pairs";

const pairsOf = (model) =>
  model.procedures[0].pairs.map(({ opens, closes }) => [opens, closes].map((id) => id.slice("task:".length)));
const visitsWith = (on, off) =>
  repeated(15, [
    [on, "touch", "talk", off, "leave"],
    ["touch", "talk", "leave"],
  ]);

test.each([
  ["a b", false],
  ["a x b a b", false],
  ["b", true],
  ["a a b", true],
  ["a b a", true],
  ["x", undefined],
])("whether “%s” breaks the pair of a and b is %s", (sequence, broken) => {
  expect(breaksPair(sequence.split(" "), "a", "b")).toBe(broken);
});

test("pairs are found from their order, in any language", () => {
  expect(
    pairsOf(
      mined(
        visitsWith("Handschuhe an", "Handschuhe aus").concat(visitsWith("Handschuhe an", "Handschuhe aus")),
      ),
    ),
  ).toEqual([["Handschuhe an", "Handschuhe aus"]]);
});

test("opposite names are believed although observers missed some steps", () => {
  expect(
    pairsOf(mined([...visitsWith("GlovesOn", "GlovesOff"), ...repeated(4, ["GlovesOn touch talk leave"])])),
  ).toEqual([["GlovesOn", "GlovesOff"]]);
});

test("tasks that simply always come in one order are no pair", () => {
  expect(pairsOf(mined(repeated(40, ["greet check treat leave"])))).toEqual([]);
});

test("a pair steers runs until it is rejected, and is never broken once confirmed", () => {
  const model = mined(visitsWith("gown on", "gown off"), { detail: 0 });
  const plain = { ...model, habits: undefined };
  const [pair] = model.procedures[0].pairs;
  const broken = (of) => sequencesOf(of).filter((tasks) => breaksPair(tasks, "gown on", "gown off")).length;
  const unworn = (of) =>
    sequencesOf(of).filter((tasks) => tasks.includes("gown off") && !tasks.includes("gown on")).length;
  expect(broken(model)).toBeLessThan(20);
  expect(unworn(plain)).toBeLessThan(5);
  expect(unworn(changePair(pair, { status: "rejected" })(plain, "main"))).toBeGreaterThan(200);
  expect(broken(confirmPair(pair)(plain, "main"))).toBe(0);
});

test.skipIf(withoutRealData)("simulated king-contacts visits break no confirmed pair", async () => {
  const model = mined(await realLog("care/king-contacts.csv"));
  expect(pairsOf(model)).toEqual(
    expect.arrayContaining([
      ["In", "Out"],
      ["GlovesOn", "GlovesOff"],
    ]),
  );
  const visits = sequencesOf(inTurn(...model.procedures[0].pairs.map(confirmPair))(model, "main"), 5000);
  for (const [opens, closes] of pairsOf(model)) {
    const verdicts = visits.map((tasks) => breaksPair(tasks, opens, closes));
    expect(verdicts).toContain(false);
    expect(verdicts).not.toContain(true);
  }
});
