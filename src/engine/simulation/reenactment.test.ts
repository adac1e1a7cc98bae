import { produce } from "immer";
import { expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { imported } from "../../testing/files";
import { mined } from "../../testing/logs";
import { fixed, resolvedFor, sequencesIn } from "../../testing/runs";
import { datesIn, observationsIn } from "../analysis/observed-sequences";
import { roomAt } from "../site/site";
import { reenact, scriptOf } from "./reenactment";
import { resolveScenario } from "./resolve";
import { whereabouts } from "./trace/moment";

const model = produce(mined([["greet patient", "wash hands"]]), ({ tasks }) => {
  for (const task of tasks) Object.assign(task, { duration: fixed(7000), durationIncludesTravel: false });
});
const ward = resolvedFor(model);
const casting = { member: 0, subject: ward.scenario.objects[2].id, fromMs: ward.scenario.startMs };

const secondsOf = (times, fromMs) => Array.from(times, (ms) => (ms - fromMs) / 1000);

test("an observed visit keeps its order and its times, in the chosen patient's room", async () => {
  const { log } = await imported(`visit,task,start,end
1,wash hands,2024-01-01 09:00:00,2024-01-01 09:00:40
1,greet patient,2024-01-01 09:01:00,2024-01-01 09:03:00
1,take pulse,2024-01-01 09:02:00,2024-01-01 09:02:30`);
  const { resolved, trace } = reenact(ward, observationsIn(log)[0].steps(), casting);
  const { steps } = trace.agents[0];
  expect(sequencesIn(resolved, trace)).toEqual([["wash hands", "greet patient", "take pulse"]]);
  expect(secondsOf(steps.startMs, casting.fromMs)).toEqual([0, 60, 120]);
  // The greeting is cut short by the step that overlaps it.
  expect(secondsOf(steps.endMs, casting.fromMs)).toEqual([40, 120, 150]);
  expect(roomAt(ward.site, whereabouts(trace, trace.bodies.at(-1), steps.actMs[1]).at).id).toBe("room-3");
});

test("steps without times last as long as the model says", async () => {
  const { log } = await imported("visit,task\n1,wash hands\n1,greet patient\n1,wash hands");
  const { steps } = reenact(ward, observationsIn(log)[0].steps(), casting).trace.agents[0];
  expect(Array.from(steps.endMs, (endMs, step) => endMs - steps.startMs[step])).toEqual([7000, 7000, 7000]);
});

test("steps that a coarse clock ties share its minute", () => {
  const steps = [0, 0, 0, 60, 120, 120].map((seconds) => ({
    name: "a",
    startMs: 1000 * seconds,
    endMs: Number.NaN,
  }));
  expect(scriptOf(steps).map(({ lengthMs }) => lengthMs)).toEqual([
    20_000,
    20_000,
    20_000,
    60_000,
    undefined,
    undefined,
  ]);
});

test("a diary's date is acted from midnight, with an interruption in the middle of what it interrupts", async () => {
  const { log } = await imported(`activity,start,end
Sleep,2024-01-01 23:00,2024-01-02 07:00
Toilet,2024-01-02 03:00,2024-01-02 03:10
Meal,2024-01-02 08:00,2024-01-02 08:30
Sleep,2024-01-02 23:00,2024-01-03 07:00`);
  const project = homeAloneProject();
  const home = resolveScenario(project, project.scenarios[0]);
  const date = datesIn(log).find(({ name }) => name.includes("02 Jan"));
  const { behaviours } = reenact(home, date.steps(), { member: 0, fromMs: 0 }).trace.agents[0];
  const names = Array.from(behaviours.behaviour, (index) => home.models[0].routine.behaviours[index].name);
  expect(names).toEqual(["Sleep", "Toilet", "Sleep", "Meal", "Sleep"]);
  expect(secondsOf(behaviours.startMs, 0).map((seconds) => seconds / 60)).toEqual([0, 180, 190, 480, 1380]);
});
