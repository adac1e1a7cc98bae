import { expect, test } from "vitest";
import { resolvedHome } from "../../../testing/homes";
import { DAY_MS, HOUR_MS } from "../../calendar";
import { playedThrough } from "../run";
import { daySoFar } from "./day-so-far";

function lived(changes = {}) {
  const resolved = resolvedHome(changes);
  const trace = playedThrough(resolved);
  const [[agent], [{ routine }]] = [trace.agents, resolved.models];
  const nameOf = ({ row }) => routine.behaviours[agent.behaviours.behaviour[row]].name;
  function at(ms) {
    const { done, doing, interrupted, awaited } = daySoFar(trace, agent, routine, ms);
    const pending = awaited.map(({ behaviour, state }) => `${routine.behaviours[behaviour].name} ${state}`);
    return {
      done: done.map(nameOf),
      doing: doing && nameOf(doing),
      interrupted: interrupted.map(nameOf),
      pending,
    };
  }
  const starts = (name) => [...agent.behaviours.startMs].filter((_, row) => nameOf({ row }) === name);
  return { at, starts, startMs: trace.startMs };
}

const { at, starts, startMs } = lived();

test("each meal is for later, then due, then under way, then done, and the next day begins afresh", () => {
  const lunchMs = starts("Meal")[1];
  const meals = (ms) => {
    const { done, doing, pending } = at(ms);
    return [...done, doing && `${doing} now`, ...pending].filter((each) => each?.startsWith("Meal"));
  };
  expect(meals(startMs + 11.5 * HOUR_MS)).toEqual(["Meal", "Meal later", "Meal later"]);
  expect(meals(lunchMs - 1)).toEqual(["Meal", "Meal due", "Meal later"]);
  expect(meals(lunchMs)).toEqual(["Meal", "Meal now", "Meal later"]);
  expect(meals(startMs + 17 * HOUR_MS)).toEqual(["Meal", "Meal", "Meal later"]);
  expect(meals(startMs + 26 * HOUR_MS)).toEqual(["Meal later", "Meal later", "Meal later"]);
});

test("sleep is interrupted while she is up in the night", () => {
  const upMs = starts("Toilet").find((ms) => (ms - startMs) % DAY_MS < 5 * HOUR_MS);
  expect(at(upMs)).toMatchObject({ doing: "Toilet", interrupted: ["Sleep"] });
});

test("a forgotten dose is overdue that evening, and nothing is on an ordinary one", () => {
  const incident = { id: "dose", kind: "forgotten-medication", member: resolvedHome().scenario.cast[0].id };
  const forgetful = lived({ incidents: [{ ...incident, when: { afterMs: DAY_MS }, lastsMs: DAY_MS }] });
  const overdue = (day) =>
    day(startMs + DAY_MS + 18 * HOUR_MS).pending.filter((each) => each.endsWith("overdue"));
  expect([overdue(at), overdue(forgetful.at)]).toEqual([[], [expect.stringMatching(/medication overdue/i)]]);
});
