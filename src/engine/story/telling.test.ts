import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { imported } from "../../testing/files";
import { householdProject } from "../../testing/households";
import { DAY_MS, MINUTE_MS } from "../calendar";
import { mine } from "../mining/mine";
import { DEFAULT_SETTINGS } from "../model/mining-record";
import { emptyProject } from "../project/document/project";
import { withModel } from "../project/edit/with-model";
import { taskCalled } from "../simulation/changes/changed-model";
import { behaviourAt } from "../simulation/trace/moment";
import { draftStory } from "./draft";
import { ordinaryDay } from "./ordinary-day";
import { Sources } from "./sources";
import { tell } from "./tell";
import { behaviourWords } from "./wording";

function toldOf(project, log) {
  const sources = new Sources(project, log);
  const { chapters } = draftStory(sources, project.scenarios[0].id);
  return Object.fromEntries(chapters.map(({ shows }) => [shows.kind, tell(sources, shows).told]));
}

test.each([
  ["Leaving", "Go out", "is out"],
  ["Spare_Time/TV", "Relax or watch television", "relaxes or watches television"],
  ["Breakfast", "Have breakfast", "has breakfast"],
  ["Toileting", "Use the toilet", "uses the toilet"],
  ["XK-7", "XK-7", undefined],
])("the behaviour %s is put in plain words", (name, words, does) => {
  const task = taskCalled(name);
  expect(behaviourWords({ tasks: [task] }, { name, mainTask: task.id })).toEqual({ words, does });
});

test("the ordinary day is not one of usual length that leaves a short behaviour out", () => {
  // Each day is a meal, if she has one, an outing and a sleep.
  const meals = [20, 0, 30, 45, 40];
  const rows = meals.flatMap((meal, day) =>
    [
      [0, 0, meal],
      [1, meal, 900],
      [2, 900, 1440],
    ]
      .filter(([, from, to]) => to > from)
      .map(([behaviour, ...times]) => [behaviour, ...times.map((at) => day * DAY_MS + at * MINUTE_MS)]),
  );
  const [behaviour, startMs, endMs] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  const [from, to] = [0, 1].map((end) => meals.map((_, day) => (day + end) * DAY_MS));
  const agent = { behaviours: { behaviour, startMs, endMs }, observations: { startMs: from, endMs: to } };
  const run = {
    trace: { agents: [agent], incidents: [] },
    resolved: { models: [{ routine: { behaviours: [{}, {}, { isSleep: true }] } }] },
    watch: { alarms: [] },
  };
  expect(ordinaryDay(run, 0)).toBe(2);
});

test.each([1, 2, 3, 4])("a staged fall finds her up and at home, and its times add up (seed %i)", (seed) => {
  const { incident, alarm } = toldOf(
    produce(homeAloneProject(), ({ scenarios: [scenario] }) => {
      const monitor = { sensitivity: 5, learningDays: 7 };
      Object.assign(scenario, { seed, incidents: [], length: { ms: 6 * DAY_MS }, monitor });
    }),
  );
  const [{ run, fromMs }] = incident.scenes;
  const [[agent], [{ routine }]] = [run.trace.agents, run.resolved.models];
  for (let minutes = 0; minutes < 25; minutes++) {
    const row = behaviourAt(agent, fromMs - minutes * MINUTE_MS);
    expect(["Sleep", "Go out"]).not.toContain(routine.behaviours[agent.behaviours.behaviour[row]]?.name);
  }
  const [fell, raised, since = fell] = [
    ...`${incident.ending} ${alarm.ending}`.matchAll(/(\d\d):(\d\d)/g),
  ].map(([, hours, minutes]) => 60 * hours + Number(minutes));
  const [, waited, lasted] = /after (\d+) minutes.* for (\d+) min/.exec(alarm.ending).map(Number);
  expect([waited, lasted]).toEqual([raised - fell, raised - since]);
});

const jobs = Object.entries({ RN: 14, SN: 12, DR: 10, HCA: 6 }).flatMap(([job, n]) => Array(n).fill(job));
const tasks = (visit) => [
  "enter room",
  ...(visit % 2 ? ["clean hands"] : []),
  "examine patient",
  "leave room",
];
const rows = jobs.flatMap((job, visit) =>
  tasks(visit).map((task) => `v${visit},${task},${job},${visit % 2 ? "East" : "West"}`),
);
const { log } = await imported(`visit,task,job,ward\n${rows.join("\n")}`);
const project = withModel(emptyProject("Round"), mine(log, DEFAULT_SETTINGS));

describe("visits by several jobs", () => {
  test("set the two commonest jobs side by side, unless the user compares other groups", () => {
    const labels = (of) => toldOf(of, log).pair.scenes.map(({ label }) => label);
    expect(labels(project).sort()).toEqual(["Doctor", "Nurse (RN)"]);
    expect(labels({ ...project, grouping: { by: "ward" } }).sort()).toEqual(["Ward: East", "Ward: West"]);
  });

  test("say what each count is of", () => {
    const { input, value } = project.models[0].mining.training.groups.find((group) => group.value === "DR");
    const fixed = produce(project, ({ scenarios: [{ cast }] }) => {
      cast[0].inputs = [{ input, value }];
    });
    const { visit, numbers } = toldOf(fixed, log);
    expect(visit.text).toContain("the 10 of 42 observed visits where job is DR");
    expect(visit.ending).toMatch(/^She misses 1 standard: /);
    expect(numbers.table.note).toContain("moments that coincide count once");
  });
});

test("a day names who lives with her, and those who come on that day", () => {
  const changes = { incidents: [], length: { ms: 3 * DAY_MS }, monitor: { sensitivity: 5, learningDays: 7 } };
  const dayWith = (others) =>
    toldOf(produce(householdProject(others), ({ scenarios }) => void Object.assign(scenarios[0], changes)))
      .visit.text;
  const shared = dayWith(["cat", "carer", "cleaner"]);
  expect(shared).toMatch(/She lives with Cat\. Carer comes at 0[89]:\d\d and 1[78]:\d\d\. The home has/);
  expect(dayWith([])).not.toMatch(/lives with|comes at/);
});
