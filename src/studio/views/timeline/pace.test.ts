import { expect, test } from "vitest";
import { playedThrough } from "../../../engine/simulation/run";
import { stepAt } from "../../../engine/simulation/trace/moment";
import { mined } from "../../../testing/logs";
import { fixed, resolvedFor } from "../../../testing/runs";
import { advanceAutomatically } from "./pace";

test("at automatic speed, tasks of a second and of a week are each seen for one to ten seconds", () => {
  const model = structuredClone(mined([["wash hands", "assess patient", "document"]]));
  model.tasks[0].duration = fixed(7 * 86_400_000);
  model.tasks[1].duration = fixed(1000);
  model.tasks[2].wait = fixed(3_600_000);
  const trace = playedThrough(resolvedFor(model, { length: { observations: 1 } }));
  const [agent] = trace.agents;
  const seconds = [0, 0, 0];
  for (let atMs = trace.startMs; atMs < trace.endMs; atMs = advanceAutomatically(trace, agent, atMs, 20)) {
    if (stepAt(agent, atMs) >= 0) seconds[stepAt(agent, atMs)] += 0.02;
  }
  expect(Math.min(...seconds)).toBeGreaterThan(1);
  expect(Math.max(...seconds)).toBeLessThan(10);
});

test("an alarm in the middle of a long task is played in real time for three seconds", () => {
  const model = structuredClone(mined([["rest"]]));
  model.tasks[0].duration = fixed(86_400_000);
  const trace = playedThrough(resolvedFor(model, { length: { observations: 1 } }));
  const alarmMs = trace.startMs + 43_200_000;
  const after = (realMs) =>
    advanceAutomatically(trace, trace.agents[0], alarmMs - 1, realMs, { momentsMs: [alarmMs] }) - alarmMs;
  expect(after(2900)).toBeCloseTo(2900, 1);
  expect(after(3100)).toBeGreaterThan(3_600_000);
});
