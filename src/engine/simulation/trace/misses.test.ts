import { expect, test } from "vitest";
import { buildExample } from "../../../examples/build-example";
import { figuresOf, runOf } from "../../../testing/shifts";
import { asShift } from "../../project/edit/as-shift";
import { measureIdOf } from "../../protocol/bound";
import { opportunitiesIn } from "../../protocol/standard";
import { missesIn } from "./misses";
import { taskOfStep } from "./moment";
import { sequenceOf, visitsOf } from "./visits";

const { project } = await buildExample("training");
const run = runOf(project);
const [agent] = run.trace.agents;
const misses = missesIn(run.resolved, run.trace, 0);
const doing = ({ step }) => run.resolved.models[0].tasks[taskOfStep(agent, step)].name;

test("the misses on the stage are those that the run's measures count", () => {
  const figures = figuresOf(run.resolved);
  const visits = visitsOf(run.resolved.scenario, run.trace, 0).map((visit) => sequenceOf(run.trace, visit));
  for (const standard of run.resolved.conduct[0].protocol.standards) {
    const chances = visits.flatMap(({ tasks }) => opportunitiesIn(standard, tasks)).length;
    const missed = misses.filter((miss) => miss.standard === standard.id).length;
    expect(missed, standard.name).toBeGreaterThan(0);
    expect(1 - missed / chances).toBeCloseTo(figures[measureIdOf(standard)], 9);
  }
});

test("what should come first is missed as she begins, and what should follow as she leaves", () => {
  const [before, after] = ["moment-1", "moment-4"].map((id) => misses.filter((miss) => miss.standard === id));
  expect(new Set(before.map(doing))).toEqual(new Set(["Examine patient"]));
  expect(before.map(({ atMs }) => atMs)).toEqual(before.map(({ step }) => agent.steps.actMs[step]));
  expect(new Set(after.map(doing))).toEqual(new Set(["Leave room"]));
});

test("in a shift, each nurse has her own misses, in order", () => {
  const choices = { nurses: 2, patients: 6, medicationTasks: [] };
  const { resolved, trace } = runOf(asShift(project, project.models[0], choices));
  for (const [member, { steps }] of trace.agents.entries()) {
    const own = missesIn(resolved, trace, member);
    expect(own.length).toBeGreaterThan(3);
    expect(own.every(({ atMs, step }) => atMs >= steps.actMs[step] && atMs < steps.endMs[step])).toBe(true);
    expect(own).toEqual(own.toSorted((a, b) => a.atMs - b.atMs));
  }
});
