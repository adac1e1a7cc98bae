import { expect, test } from "vitest";
import { resolvedHome } from "../../../testing/homes";
import { DAY_MS } from "../../calendar";
import { unionOf } from "../../firings";
import { coverageOf, coveredOutline } from "../../site/sensors/coverage";
import { addSensor, changeSensor, layoutOf, layoutsOf, removeLayout } from "../../site/sensors/layouts";
import { possibleSensors } from "../../site/sensors/mounts";
import { SiteBuilder } from "../../site/site-builder";
import { sum } from "../../stats/summary";
import { playedThrough } from "../run";
import { taskOfStep } from "../trace/moment";
import { firingsOf, isOnAt } from "./firings";

const resolved = resolvedHome();
const { site } = resolved;
const trace = playedThrough(resolved);

const perfect = (name, changes = {}) => ({
  ...possibleSensors(site).find((sensor) => sensor.name === name),
  missedShare: 0,
  falseADay: 0,
  ...changes,
});
const firings = (name, changes) => firingsOf(resolved, trace, [perfect(name, changes)])[0];

function stepsOf(name) {
  const [agent] = trace.agents;
  return Array.from(agent.steps.actMs, (fromMs, step) => ({
    fromMs,
    toMs: agent.steps.endMs[step],
    step,
  })).filter(
    ({ step, toMs }) => toMs < trace.endMs && resolved.models[0].tasks[taskOfStep(agent, step)].name === name,
  );
}

function shareOn(sensor, task) {
  const own = firings(sensor);
  const times = stepsOf(task).flatMap(({ fromMs, toMs }) =>
    [0.3, 0.45, 0.6, 0.9].map((share) => fromMs + share * (toMs - fromMs)),
  );
  return times.filter((atMs) => isOnAt(own, atMs)).length / times.length;
}

test("overlapping and touching spans become one", () => {
  const { onMs, offMs } = unionOf([10, 0, 2, 5], [11, 5, 3, 7]);
  expect([[...onMs], [...offMs]]).toEqual([
    [0, 10],
    [7, 11],
  ]);
});

test("a presence sensor sees a cook all the time, a sleeper seldom, and nobody who is out or behind a wall", () => {
  expect(shareOn("Kitchen presence", "Cook")).toBe(1);
  expect(shareOn("Bedroom presence", "Sleep")).toBeLessThan(0.15);
  expect(shareOn("Bed", "Sleep")).toBe(1);
  expect(shareOn("Hall presence", "Be out")).toBe(0);
  const far = firings("Bathroom presence", { mount: { at: { x: 5.3, y: 1 }, rangeMetres: 20 } });
  expect(stepsOf("Cook").filter(({ toMs }) => isOnAt(far, toMs - 1))).toEqual([]);
});

test("contacts, flushes and appliances fire once a use", () => {
  const count = (name) => firings(name).onMs.length;
  expect(count("Front door")).toBe(2 * stepsOf("Be out").length);
  expect(count("Front doorway")).toBe(count("Front door"));
  expect(count("Medicine cupboard")).toBe(14);
  expect(count("Toilet")).toBe(stepsOf("Use the toilet").length);
  expect(count("Cooker")).toBe(stepsOf("Cook").length);
  expect(count("Toaster")).toBe(0);
});

test("sensors go by the body, so names change nothing and places do", () => {
  const withTasks = (change) => {
    const [model] = resolved.models;
    const changed = { ...resolved, models: [{ ...model, tasks: model.tasks.map(change) }] };
    return firingsOf(changed, playedThrough(changed), [perfect("Cooker")])[0];
  };
  expect(withTasks((task) => ({ ...task, name: "Cook" }))).toEqual(firings("Cooker"));
  const elsewhere = (task) =>
    task.name === "Cook" ? { ...task, staging: { ...task.staging, place: "sink" } } : task;
  expect(withTasks(elsewhere).onMs).toHaveLength(0);
});

test("hold time, missed and false firings and batteries do what they say", () => {
  const onTime = ({ onMs, offMs }) => sum(offMs) - sum(onMs);
  expect(onTime(firings("Medicine cupboard", { holdMs: 1000 })) - onTime(firings("Medicine cupboard"))).toBe(
    14_000,
  );
  const all = firings("Living room presence").onMs;
  expect(firings("Living room presence", { missedShare: 0.3 }).onMs.length / all.length).toBeCloseTo(0.7, 1);
  expect(firings("Toaster", { falseADay: 100 }).onMs.length / 700).toBeCloseTo(1, 0.7);
  expect(firings("Living room presence", { batteryDays: 2 }).onMs).toEqual(
    all.filter((atMs) => atMs < trace.startMs + 2 * DAY_MS),
  );
});

test("a sensor fires the same whatever others there are, and never once its furniture has gone", () => {
  const sensors = layoutOf(site).sensors;
  expect(firingsOf(resolved, trace, sensors)[3]).toEqual(firingsOf(resolved, trace, [sensors[3]])[0]);
  expect(firings("Bed", { mount: { on: "gone" } }).onMs).toHaveLength(0);
});

test("a room whose middle is outside it still gets a sensor inside, which stops at its range and at slanting walls", () => {
  const plan = new SiteBuilder("odd", "Odd");
  const outline = [
    [0, 0],
    [8, 0],
    [8, 2],
    [2, 2],
    [2, 8],
    [0, 8],
  ].map(([x, y]) => ({ x, y }));
  plan.site.rooms.push({ id: "l", name: "L", kind: "living-room", outline });
  plan.wall([5, 0], [6, 2]);
  const [sensor] = layoutOf(plan.site).sensors;
  expect(coverageOf(plan.site, sensor)(sensor.mount.at)).toBe(true);
  const moved = { ...sensor, mount: { at: { x: 3, y: 1 }, rangeMetres: 4 } };
  expect(
    [
      [5, 1],
      [6, 1],
      [1, 2],
      [0.5, 6],
    ].map(([x, y]) => coverageOf(plan.site, moved)({ x, y })),
  ).toEqual([true, false, true, false]);
  expect(Math.max(...coveredOutline(plan.site, moved).map(({ x }) => x))).toBeLessThan(6);
});

test("edits keep ids and names distinct, and the last layout stays", () => {
  const twice = addSensor(site, "full", perfect("Bed"));
  const { id, name } = layoutOf(twice).sensors.at(-1);
  expect([id, name]).toEqual(["pressure:bed-1 2", "Bed 2"]);
  expect(layoutOf(changeSensor(twice, "full", id, { name: " Sofa " })).sensors.at(-1).name).toBe("Sofa 2");
  expect(layoutsOf(removeLayout(removeLayout(twice, "full"), "basic")).map((each) => each.id)).toEqual([
    "basic",
  ]);
});
