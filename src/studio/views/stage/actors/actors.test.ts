import { expect, test } from "vitest";
import { playedThrough } from "../../../../engine/simulation/run";
import { mined } from "../../../../testing/logs";
import { resolvedFor } from "../../../../testing/runs";
import { actorsOf } from "./actors";

/** Whether she is drawn in gloves half-way through each step. */
function glovedIn(...tasks) {
  const resolved = resolvedFor(mined([tasks]), { length: { observations: 1 } }, "ward");
  const trace = playedThrough(resolved);
  const [{ id, steps }] = trace.agents;
  const actor = actorsOf(resolved, trace).find((each) => each.id === id);
  return Array.from(steps.actMs, (actMs, step) =>
    actor.appearanceAt((actMs + steps.endMs[step]) / 2).kit.includes("wears gloves"),
  );
}

test("she washes bare-handed where the log never says that gloves come off", () => {
  expect(glovedIn("Get in sterile clothes", "Hand washing", "Hand rub", "Puncture")).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("and in gloves where it says that they came off later", () => {
  expect(glovedIn("GlovesOn", "Hand washing", "GlovesOff", "Notes")).toEqual([false, true, true, false]);
});
