import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { LatestAnswer, type Overtaken } from "./latest-answer";

/** `underWay` holds each question that has been put, by its basis, for the test to answer. */
function asking(overtaken?: Overtaken) {
  const [shown, underWay] = [[], {}];
  const latest = new LatestAnswer((outcome) => shown.push(outcome), overtaken);
  const ask = (basis) =>
    latest.ask(
      basis,
      (signal) =>
        new Promise((resolve, reject) => {
          underWay[basis] = { signal, resolve, reject };
        }),
    );
  async function answer(basis, value) {
    underWay[basis][value instanceof Error ? "reject" : "resolve"](value);
    await settled();
  }
  return { latest, shown, underWay, ask, answer };
}

test.each([1, new Error("Too few steps.")])(
  "a stale outcome (%s) is dropped, and what was overtaken while it waited is never asked",
  async (stale) => {
    const { shown, underWay, ask, answer } = asking();
    for (const basis of ["first", "second", "third"]) ask(basis);
    await answer("first", stale);
    await answer("third", 3);
    expect(shown).toEqual([{ basis: "third", answer: 3 }]);
    expect(Object.keys(underWay)).toEqual(["first", "third"]);
    expect(underWay.first.signal.aborted).toBe(false);
  },
);

test("an overtaken question can be cancelled, and its late answer does not replace the latest", async () => {
  const { shown, underWay, ask, answer } = asking("cancel");
  for (const basis of ["first", "second"]) ask(basis);
  expect([underWay.first.signal.aborted, underWay.second.signal.aborted]).toEqual([true, false]);
  await answer("second", 2);
  await answer("first", 1);
  expect(shown).toEqual([{ basis: "second", answer: 2 }]);
});

test("during a drag, each answer can be shown until the next is ready", async () => {
  const { shown, ask, answer } = asking("show");
  for (const basis of ["first", "second"]) ask(basis);
  await answer("first", 1);
  await answer("second", 2);
  expect(shown.map((each) => each.answer)).toEqual([1, 2]);
});

test.each(["drop", "cancel", "show"])("a withdrawn question shows nothing (%s)", async (overtaken) => {
  const { latest, shown, ask, answer } = asking(overtaken);
  ask("first");
  latest.withdraw();
  await answer("first", 1);
  expect(shown).toEqual([]);
});

test("Cancel reaches the latest question, whose failure is shown", async () => {
  const { latest, shown, underWay, ask, answer } = asking();
  const error = new Error("Stopped.");
  ask("first");
  latest.cancel();
  expect(underWay.first.signal.aborted).toBe(true);
  await answer("first", error);
  expect(shown).toEqual([{ basis: "first", error }]);
});
