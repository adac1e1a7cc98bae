import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { medicationRoundLog } from "../../examples/medication-round";
import { mined } from "../../testing/logs";
import { fixed, resolvedFor, sequencesIn } from "../../testing/runs";
import { GIVE, plainShift, runOf } from "../../testing/shifts";
import { MINUTE_MS } from "../calendar";
import { mine } from "../mining/mine";
import { DEFAULT_SETTINGS } from "../model/mining-record";
import { anchorAt, momentOf, ownSteps, visitAt, visitCalled } from "./anchors";
import { resolveScenario } from "./resolve";
import { startRun } from "./run";
import { observationAt, stepAt, taskOfStep } from "./trace/moment";

function played(model, settings, attended = false) {
  const { scenario, site } = resolvedFor(model, { length: { observations: 30 } });
  const resolved = resolveScenario({ sites: [site], models: [model] }, produce(scenario, settings));
  const run = startRun(resolved, { attended });
  run.advance();
  return { resolved, trace: run.trace() };
}

const doingAt = ({ resolved, trace }, { member, atMs }) =>
  resolved.models[member].tasks[taskOfStep(trace.agents[member], stepAt(trace.agents[member], atMs))].name;

const timesOf = (run, visit, name) =>
  ownSteps(run.trace.agents[0], visitCalled(run, 0, visit).steps)
    .map(({ row }) => run.trace.agents[0].steps.actMs[row])
    .filter((atMs) => doingAt(run, { member: 0, atMs }) === name);

describe("on the medication round", () => {
  const model = mine(medicationRoundLog(), DEFAULT_SETTINGS);
  const [isolation, medications] = ["isolation", "medications"].map(
    (name) => model.inputs.find((input) => input.name === name).id,
  );
  const giving = (value, more = {}, attended = false) =>
    played(
      model,
      (scenario) => {
        Object.assign(scenario, more).cast[0].inputs = [{ input: medications, value }];
      },
      attended,
    );
  const four = giving(4);
  const anchor = anchorAt(four, 0, timesOf(four, 25, "scan patient meds")[2] + 500);
  const asks = [{ ...anchor, input: isolation }];

  test.each([1, 6])("the room is first asked on its visit, with %i medications", (count) => {
    expect(giving(count, { asks }, true).trace.question).toMatchObject({ visit: 25, input: isolation });
  });

  test("the third scan is found again, or the last if there are fewer", () => {
    const [one, six] = [giving(1), giving(6)];
    expect(momentOf(four, anchor).atMs).toBe(four.trace.startMs + anchor.afterMs);
    expect(momentOf(six, anchor).atMs).toBe(timesOf(six, 25, "scan patient meds")[2] + 500);
    expect(momentOf(one, anchor).atMs).toBe(timesOf(one, 25, "scan patient meds").at(-1));
  });

  test("a visit without the task still gives a step of its own", () => {
    const none = giving(0);
    expect(timesOf(none, 25, "scan patient meds")).toEqual([]);
    expect(observationAt(none.trace.agents[0], momentOf(none, anchor).atMs)).toBe(25);
  });

  test("an answer stays with its visit when an order is given in an earlier one", () => {
    const cues = [{ ...anchor, visit: 3, kind: "task", id: model.tasks[0].id }];
    const answers = [{ ...giving(4, { asks }, true).trace.question, value: true }];
    const { trace } = giving(4, { asks, answers, cues }, true);
    expect([trace.question.visit, trace.agents[0].inputs[25].get(isolation)]).toEqual([26, true]);
  });

  test("asking the room later does not silence what the model itself asks", () => {
    const asking = produce(model, ({ inputs }) => {
      const input = inputs.find(({ id }) => id === medications);
      input.source = { kind: "ask", fallback: input.source };
    });
    const { question } = played(asking, (scenario) => void Object.assign(scenario, { asks }), true).trace;
    expect(question).toMatchObject({ visit: 0, input: medications });
  });
});

describe("an order tied to a step", () => {
  const lasting = (ms, sequence = "a b c") =>
    produce(mined([sequence, sequence]), ({ tasks }) => {
      for (const task of tasks) Object.assign(task, { duration: fixed(ms), wait: fixed(0) });
    });
  const ordering = (model, ...anchors) =>
    played(model, (scenario) => {
      scenario.cues = anchors.map((anchor) => ({ ...anchor, kind: "task", id: "task:a" }));
    });
  const firstThree = ({ resolved, trace }) =>
    sequencesIn(resolved, trace)
      .slice(0, 3)
      .map((tasks) => tasks.join(""));
  const plain = ordering(lasting(MINUTE_MS));
  const givenMs = timesOf(plain, 1, "b")[0] + 30_000;
  const anchor = anchorAt(plain, 0, givenMs);

  test.each([
    ["interrupts it however long the steps become", lasting(5 * MINUTE_MS), ["abc", "ababc", "abc"]],
    ["follows it if it has become too short", lasting(10_000), ["abc", "abac", "abc"]],
    ["ends the visit if it is gone", lasting(MINUTE_MS, "a c"), ["ac", "aca", "ac"]],
  ])("%s", (_, model, visits) => {
    expect(firstThree(ordering(model, anchor))).toEqual(visits);
  });

  test("is carried out when it was given, though another is under way", () => {
    const second = anchorAt(ordering(lasting(MINUTE_MS), anchor), 0, givenMs + 45_000);
    const { behaviours } = ordering(lasting(MINUTE_MS), anchor, second).trace.agents[0];
    expect([...behaviours.startMs]).toEqual([givenMs, givenMs + 45_000]);
  });
});

test("in a shift, a moment and an order stay with the duty when the round is put off", () => {
  const before = runOf(plainShift(1, 3));
  const { startMs, endMs, id } = before.trace.duties[1];
  const anchor = anchorAt(before, 0, (startMs + endMs) / 2);
  const after = runOf(
    plainShift(1, 3, (shift, scenario) => {
      shift.rounds = shift.rounds.map((minute) => minute + 40);
      scenario.cues = [{ ...anchor, kind: "task", id: before.resolved.models[0].tasks[0].id }];
    }),
  );
  const { atMs } = momentOf(after, anchor);
  expect(visitAt(after, 0, atMs).id).toBe(id);
  expect(atMs - after.trace.startMs).toBe(anchor.afterMs + 40 * MINUTE_MS);
  expect(after.trace.duties.at(-1)).toMatchObject({ doer: 0, patient: -1, startMs: atMs });
});

test("an order in a visit of a shift goes to the nurse who now makes that visit", () => {
  const before = runOf(plainShift(1, 4));
  const { startMs, endMs, id } = before.trace.duties[3];
  const cue = { ...anchorAt(before, 0, (startMs + endMs) / 2), kind: "task", id: GIVE };
  const { duties } = runOf(plainShift(2, 4, (_, scenario) => Object.assign(scenario, { cues: [cue] }))).trace;
  expect(duties.find((each) => each.id === id).doer).toBe(1);
  expect(duties.filter(({ patient }) => patient < 0).map(({ doer }) => doer)).toEqual([1]);
});
