import { describe, expect, test } from "vitest";
import { clearance } from "../../testing/clearance";
import { edited } from "../../testing/edits";
import { mined } from "../../testing/logs";
import { withoutRealData } from "../../testing/real-data";
import { fixed, resolvedFor, sequencesIn } from "../../testing/runs";
import { realLog } from "../../testing/shared";
import { DAY_MS, HOUR_MS } from "../calendar";
import { insertTask } from "../model/edit/nodes";
import { sampleObservations } from "../model/play/sample";
import { modelJson } from "../project/exports/model-file";
import { house } from "../site/layouts/house";
import { PLACES } from "../site/places";
import { roomAt } from "../site/site";
import { randomStream } from "../stats/random";
import { median } from "../stats/summary";
import { playedThrough, startRun } from "./run";
import { decisionsBefore, stepAt, whereabouts } from "./trace/moment";
import { summarise, typicalObservation } from "./trace/summary";

function withTasks(model, change) {
  return { ...model, tasks: model.tasks.map((task) => ({ ...task, ...change(task) })) };
}

const nurseAt = (trace, atMs) => whereabouts(trace, trace.bodies.at(-1), atMs).at;

/** The least clearance and the greatest speed over a whole run, sampled every 50 ms of every walk. */
function extremes(site, trace) {
  const { walks } = trace.bodies.at(-1);
  let [least, fastest, before] = [Number.POSITIVE_INFINITY, 0, nurseAt(trace, trace.startMs)];
  for (let row = 0; row < walks.rows; row++) {
    for (let atMs = walks.startMs[row]; atMs < walks.endMs[row] + 50; atMs += 50) {
      const at = nurseAt(trace, Math.min(atMs, walks.endMs[row]));
      least = Math.min(least, clearance(site, at));
      fastest = Math.max(fastest, Math.hypot(at.x - before.x, at.y - before.y) * 20);
      before = at;
    }
  }
  return { least, fastest };
}

test.each(["ward", "home", "garden", "arena"])(
  "in the %s, nobody jumps or passes through a wall or furniture",
  (setting) => {
    const random = randomStream(1, setting);
    const anywhere = () => Array.from({ length: 40 }, () => PLACES[Math.floor(random() * PLACES.length)].id);
    const model = withTasks(
      mined(Array.from({ length: 30 }, anywhere), { maxCycle: 2 }),
      ({ name, staging }) => ({ staging: { ...staging, place: name } }),
    );
    const resolved = resolvedFor(model, { length: { observations: 16 } }, setting);
    const trace = playedThrough(resolved);
    const { least, fastest } = extremes(resolved.site, trace);
    expect(trace.bodies.at(-1).walks.rows).toBeGreaterThan(40);
    expect(least).toBeGreaterThan(0.2);
    expect(fastest).toBeLessThan(resolved.scenario.cast[0].metresPerSecond * 1.02);
  },
);

test("visits begin and end in the corridor, and go to each patient in turn", () => {
  const resolved = resolvedFor(mined([["wash hands", "greet patient", "Q17"]]), {
    length: { observations: 9 },
  });
  const trace = playedThrough(resolved);
  const { observations, steps } = trace.agents[0];
  const roomsAt = (times) => Array.from(times, (atMs) => roomAt(resolved.site, nurseAt(trace, atMs)).id);
  expect(new Set(roomsAt([...observations.startMs, ...observations.endMs]))).toEqual(new Set(["corridor"]));
  expect(roomsAt(steps.actMs)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 1].flatMap((room) => Array(3).fill(`room-${room}`)),
  );
  expect(nurseAt(trace, steps.actMs[2])).toEqual(nurseAt(trace, steps.actMs[1]));
});

test.each(["rub", "treat"])(
  "“%s” put before the first step brings in no observed wait, sampled, played or exported",
  (name) => {
    const wait = { ...fixed(HOUR_MS), origin: "observed" };
    const observed = withTasks(mined(["triage treat"]), () => ({ wait }));
    const model = edited(observed, insertTask({ name }, { node: "task:triage" }));
    const [{ steps }] = sampleObservations(model, { count: 1, seed: 1 });
    const [{ steps: played }] = playedThrough(resolvedFor(model, { length: { observations: 1 } })).agents;
    const hoursOf = (starts) => Array.from(starts, (ms) => Math.round((ms - starts[0]) / HOUR_MS));
    expect(hoursOf(steps.map(({ startMs }) => startMs))).toEqual([0, 0, 1]);
    expect(hoursOf(played.startMs)).toEqual([0, 0, 1]);
    expect([observed, model].map((each) => JSON.parse(modelJson(each)).version)).toEqual([1, 2]);
  },
);

describe("walking", () => {
  function secondStep(waitMs, durationMs, durationIncludesTravel) {
    const model = withTasks(mined([["leave room", "greet patient"]]), () => ({
      wait: fixed(waitMs),
      duration: fixed(durationMs),
      durationIncludesTravel,
    }));
    const trace = playedThrough(resolvedFor(model, { length: { observations: 1 } }));
    const { steps, observations } = trace.agents[0];
    const { walks } = trace.bodies.at(-1);
    const [walkMs, backMs] = [0, 1].map((row) => walks.endMs[row] - walks.startMs[row]);
    const [startMs, endMs] = [steps.startMs[1], steps.endMs[1]].map((atMs) => atMs - steps.endMs[0]);
    expect(walkMs).toBeGreaterThan(3000);
    return { walkMs, times: [startMs, endMs, observations.overrunMs[0] - backMs] };
  }

  test("costs nothing within the wait", () => {
    expect(secondStep(20_000, 5000, false).times).toEqual([20_000, 25_000, 0]);
  });

  test("then uses up a duration that includes travel", () => {
    expect(secondStep(1000, 30_000, true).times).toEqual([1000, 31_000, 0]);
  });

  test("leaves any other duration whole, and the excess is reported", () => {
    const { walkMs, times } = secondStep(1000, 30_000, false);
    expect(times).toEqual([walkMs, walkMs + 30_000, walkMs - 1000]);
  });

  test("that outlasts both still leaves a second for the task", () => {
    const { walkMs, times } = secondStep(500, 2000, true);
    expect(times).toEqual([500, walkMs + 1000, walkMs + 1000 - 2500]);
  });
});

test("a task whose place the site lacks is done where she stands, and named", () => {
  const resolved = resolvedFor(mined([["greet patient", "cook dinner"]]), {}, "ward");
  expect(summarise(resolved, playedThrough(resolved))[0]).toMatchObject({
    steps: 80,
    tasksWithoutAPlace: ["cook dinner"],
  });
});

test("a model with no known place is played inside the room, not in the corridor", () => {
  const resolved = resolvedFor(mined(["a b"]));
  const trace = playedThrough(resolved);
  expect(roomAt(resolved.site, nurseAt(trace, trace.agents[0].steps.actMs[1])).id).toBe("room-1");
});

test("in a house with two beds she sleeps in the first, though the other is nearer", () => {
  const model = mined([["watch television", "sleep"]]);
  const resolved = { ...resolvedFor(model, { length: { observations: 1 } }, "home"), site: house() };
  const trace = playedThrough(resolved);
  expect(roomAt(resolved.site, nurseAt(trace, trace.agents[0].steps.actMs[1])).id).toBe("bedroom");
});

test("a diary's tasks are given a home", () => {
  expect(resolvedFor(mined(["sleeping toileting breakfast"])).site.id).toBe("home");
});

const LOOPING = [
  "enter scan give leave",
  "enter scan give scan give leave",
  "enter scan give scan give scan give leave",
];

test("a run made in pieces equals one made at once, and another seed gives another", () => {
  const resolved = resolvedFor(mined(LOOPING));
  const run = startRun(resolved);
  for (let piece = 1; piece < 50; piece++) {
    run.advance(resolved.scenario.startMs + piece * 7001);
    expect(run.trace().endMs).toBe(resolved.scenario.startMs + piece * 7001);
  }
  run.advance();
  expect(run.trace()).toEqual(playedThrough(resolved));
  const reseeded = resolvedFor(mined(LOOPING), { seed: 2 });
  expect(sequencesIn(reseeded, playedThrough(reseeded))).not.toEqual(sequencesIn(resolved, run.trace()));
});

test("changing a duration leaves the sequences as they were", () => {
  const [before, after] = [
    mined(LOOPING),
    withTasks(mined(LOOPING), () => ({ duration: fixed(90_000) })),
  ].map((model) => resolvedFor(model));
  expect(sequencesIn(after, playedThrough(after))).toEqual(sequencesIn(before, playedThrough(before)));
});

test("the trace knows the decision passed on the way to each pass of a loop and out of it", () => {
  const resolved = resolvedFor(mined(LOOPING, { method: "magic" }), { length: { observations: 1 } });
  const trace = playedThrough(resolved);
  const [agent] = trace.agents;
  const [sequence] = sequencesIn(resolved, trace);
  expect(sequence.map((_, step) => decisionsBefore(agent, 0, step).length)).toEqual(
    sequence.map((task) => Number(task === "scan" || task === "leave")),
  );
  expect(Array.from(agent.steps.actMs, (atMs) => stepAt(agent, atMs))).toEqual([...sequence.keys()]);
});

test("the typical observation is of middling length", () => {
  const resolved = resolvedFor(mined(LOOPING));
  const trace = playedThrough(resolved);
  expect(sequencesIn(resolved, trace)[typicalObservation(trace.agents[0])]).toHaveLength(6);
});

test("a run stops at ten years, and a longer one is refused", () => {
  const model = withTasks(mined(["a b"]), () => ({ duration: fixed(1000 * DAY_MS) }));
  const trace = playedThrough(resolvedFor(model));
  expect((trace.endMs - trace.startMs) / DAY_MS).toBe(3653);
  expect(() => startRun(resolvedFor(model, { length: { ms: 3654 * DAY_MS } }))).toThrow("ten years");
});

test("a model with a dead end is refused, and the trace so far is kept", () => {
  const model = structuredClone(mined(["a b"]));
  model.procedures[0].nodes.find((node) => node.task === "task:b").exits = [];
  const run = startRun(resolvedFor(model));
  expect(() => run.advance()).toThrow("Nothing follows “b”");
  expect(run.trace().agents[0].steps.rows).toBe(2);
});

test.skipIf(withoutRealData)(
  "on king-contacts no step lasts zero seconds, and visits are as long as observed",
  async () => {
    const log = await realLog("care/king-contacts.csv");
    const resolved = resolvedFor(mined(log), { length: { observations: 1000 } });
    const trace = playedThrough(resolved);
    const { steps } = trace.agents[0];
    const [summary] = summarise(resolved, trace);
    expect(steps.endMs.filter((endMs, step) => endMs - steps.startMs[step] < 1000)).toHaveLength(0);
    expect(Math.abs(summary.medianObservationMs / median(log.totalMs) - 1)).toBeLessThan(0.2);
    expect(summary.tasksWithoutAPlace).toEqual([]);
    expect(extremes(resolved.site, playedThrough(resolvedFor(mined(log)))).least).toBeGreaterThan(0.2);
  },
);
