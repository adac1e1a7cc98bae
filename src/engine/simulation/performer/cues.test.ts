import { produce } from "immer";
import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { mined } from "../../../testing/logs";
import { fixed, resolvedFor, sequencesIn } from "../../../testing/runs";
import { plainShift, runOf } from "../../../testing/shifts";
import { HOUR_MS, MINUTE_MS } from "../../calendar";
import { sum } from "../../stats/summary";
import { playedThrough } from "../run";
import { CALL_LIGHT as LIGHT } from "../shift/board";
import { CALL_LIGHT } from "../shift/usual-jobs";
import { valueAt } from "../trace/history";
import { behaviourAt } from "../trace/moment";
import { withCues } from "./cues";

const model = produce(mined(["a b c"]), ({ tasks }) => {
  for (const task of tasks) Object.assign(task, { duration: fixed(MINUTE_MS), wait: fixed(0) });
});
const visit = resolvedFor(model, { length: { observations: 2 } });
const member = visit.scenario.cast[0].id;
const cued = (...cues) => withCues({ ...visit, scenario: { ...visit.scenario, cues } });

test("a cued task interrupts the one under way, which is then finished", () => {
  const resolved = cued({ member, afterMs: 90_000, kind: "task", id: "task:a" });
  const trace = playedThrough(resolved);
  const { steps } = trace.agents[0];
  expect(sequencesIn(resolved, trace).map((tasks) => tasks.join(""))).toEqual(["ababc", "abc"]);
  expect(steps.chosenMs[2] - trace.startMs).toBe(90_000);
  expect(sum([1, 3].map((step) => steps.endMs[step] - steps.startMs[step]))).toBe(MINUTE_MS);
});

test("a cue for a task, a person or a patient that has gone changes nothing", () => {
  const cue = { member, afterMs: 1000, kind: "task", id: "task:a" };
  const resolved = cued({ ...cue, id: "gone" }, { ...cue, member: "gone" }, { ...cue, subject: "gone" });
  expect(playedThrough(resolved).agents[0].steps).toEqual(playedThrough(visit).agents[0].steps);
});

test("a cued behaviour wakes a sleeper, and leaves the past as it was", () => {
  const home = produce(homeAloneProject(), ({ scenarios: [scenario] }) => {
    Object.assign(scenario, { length: { ms: 48 * HOUR_MS }, incidents: [] });
  });
  const { id } = home.models[0].routine.behaviours.find(({ name }) => name === "Meal");
  const afterMs = 27 * HOUR_MS - (home.scenarios[0].startMs % (24 * HOUR_MS));
  const [before, after] = [
    runOf(home),
    runOf(
      produce(home, ({ scenarios: [scenario] }) => {
        scenario.cues = [{ member: scenario.cast[0].id, afterMs, kind: "behaviour", id }];
      }),
    ),
  ];
  const atMs = before.trace.startMs + afterMs;
  const doing = ({ resolved: { models }, trace: { agents } }) =>
    models[0].routine.behaviours[agents[0].behaviours.behaviour[behaviourAt(agents[0], atMs + 1000)]].name;
  const past = ({ trace }) => trace.agents[0].steps.startMs.filter((ms) => ms < atMs);
  expect([doing(before), doing(after)]).toEqual(["Sleep", "Meal"]);
  expect(past(after)).toEqual(past(before));
});

test("a cued call puts that patient's light on, and she is answered", () => {
  const afterMs = HOUR_MS + 5 * MINUTE_MS;
  const { resolved, trace } = runOf(
    plainShift(1, 2, (shift, scenario) => {
      shift.calls = [{ ...CALL_LIGHT, timesAnHour: 0 }];
      const [member, subject] = [scenario.cast[0].id, scenario.objects[1].id];
      scenario.cues = [{ member, afterMs, kind: "call", id: CALL_LIGHT.id, subject }];
    }),
  );
  const atMs = trace.startMs + afterMs;
  const calls = trace.duties.filter((duty) => duty.atMs === atMs);
  expect(calls).toMatchObject([{ patient: 1, doer: 0 }]);
  const lightAt = (ms) => valueAt(trace.truth, resolved.scenario.objects[1].id, LIGHT, ms)?.value === true;
  expect([atMs - 1, atMs, calls[0].endMs].map(lightAt)).toEqual([false, true, false]);
});
