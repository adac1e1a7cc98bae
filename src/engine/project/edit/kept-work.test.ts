import { produce } from "immer";
import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { builtExample } from "../../../testing/shared";
import { staffed } from "../../simulation/scenario/staffing";
import { garden } from "../../site/layouts/garden";
import { home } from "../../site/layouts/home";
import { ward } from "../../site/layouts/ward";
import { openSaved, writeProjectFile } from "../project-file";
import { asShift, suggestedPatients } from "./as-shift";
import { changeShiftOf, withCopyOf, withoutScenarios, withoutStrandedNurses } from "./edit-scenarios";
import { withModel } from "./with-model";
import { onPlan, onSite } from "./with-site";

const round = (await builtExample("medication-round")).project;
const [model] = round.models;
const shift = asShift(round, model, { nurses: 4, patients: 16, medicationTasks: [] });
const site = shift.sites.at(-1);
const reopened = (project) => openSaved(writeProjectFile(project), "saved").project;
const lists = ({ cast }) =>
  cast.map(({ subjects }) => subjects.map((id) => Number(id.slice(8))).sort((a, b) => a - b));
const thereAndBack = (project, other) => {
  const [{ id, site: own }] = project.scenarios;
  return onSite(
    reopened(onSite(project, id, other)),
    id,
    project.sites.find((each) => each.id === own),
  ).scenarios[0];
};

/** The first nurse also has the last patient, who has five medications. */
const byHand = produce(shift, ({ scenarios: [{ cast, objects }] }) => {
  cast[0].subjects.push(cast[3].subjects.pop());
  objects[15].values = [{ attribute: "medications", value: 5 }];
});

test.each([
  ["even lists", shift],
  ["lists made by hand", byHand],
])("a shift with %s is as it was after a visit to a smaller ward, or to a garden", (_, project) => {
  expect(onSite(project, "baseline", ward()).scenarios[0].objects).toHaveLength(8);
  for (const other of [ward(), garden()]) expect(thereAndBack(project, other)).toEqual(project.scenarios[0]);
});

const example = (await builtExample("ward-shift")).project;

test("the scenarios that are compared with the baseline change ward with it, and come back with it", () => {
  const patients = ({ scenarios }) => scenarios.map(({ objects }) => objects.length);
  const [baseline, second] = example.scenarios;
  const there = onSite(example, baseline.id, ward());
  expect(patients(there)).toEqual([8, 8, 8, 8]);
  expect(
    onSite(
      there,
      baseline.id,
      example.sites.find(({ id }) => id === baseline.site),
    ).scenarios,
  ).toEqual(example.scenarios);
  expect(patients(onSite(example, second.id, ward()))).toEqual([16, 8, 16, 16]);
});

test("a lone nurse keeps her patients, name and speed through a visit to a home", () => {
  const own = produce(
    round,
    ({ scenarios: [{ cast }] }) => void Object.assign(cast[0], { name: "Ana", metresPerSecond: 0.7 }),
  );
  expect(thereAndBack(own, home())).toEqual(own.scenarios[0]);
});

test("even lists stay even as the numbers change, and lists made by hand are kept", () => {
  const [even, own] = [shift.scenarios[0], byHand.scenarios[0]];
  expect(lists(staffed(even, site, { patients: 6 }))).toEqual([[1, 2], [3], [4, 5], [6]]);
  const fewer = staffed(own, site, { patients: 14 });
  expect(lists(fewer)).toEqual([
    [1, 2, 3, 4],
    [5, 6, 7, 8],
    [9, 10, 11, 12],
    [13, 14],
  ]);
  expect(staffed(fewer, site, { patients: 16 })).toEqual(own);
  const larger = ward({ rooms: 16, beds: 2 });
  const more = staffed(onPlan(byHand, own, larger).scenarios[0], larger, { patients: 17 });
  expect(lists(more)).toEqual([
    [1, 2, 3, 4, 16],
    [5, 6, 7, 8],
    [9, 10, 11, 12],
    [13, 14, 15, 17],
  ]);
  expect(lists(staffed(own, site, { nurses: 3 }))).toEqual([
    [1, 2, 3, 4, 15, 16],
    [5, 6, 7, 8, 13],
    [9, 10, 11, 12, 14],
  ]);
  expect(lists(staffed(own, site, { nurses: 5 })).map(({ length }) => length)).toEqual([4, 3, 3, 3, 3]);
});

test.each([
  ["even lists", shift],
  ["lists made by hand", byHand],
])("nurses who are taken off a shift with %s come back as they were", (_, { scenarios: [scenario] }) => {
  for (const numbers of [
    [1, 4],
    [3, 2, 3, 4],
  ])
    expect(numbers.reduce((now, nurses) => staffed(now, site, { nurses }), scenario)).toEqual(scenario);
});

test("a nurse who is off duty does not come back to play a model that has been removed", () => {
  const fewer = { ...example, scenarios: [staffed(example.scenarios[0], site, { nurses: 1 })] };
  const models = example.models.filter(({ id }) => id !== example.scenarios[0].cast[1].model);
  const [{ offDuty }] = withoutStrandedNurses({ ...fewer, models }).scenarios;
  expect(offDuty.map(({ name }) => name)).toEqual(["Nurse 3"]);
});

test("turning visits into a shift keeps what tells their scenarios apart", () => {
  const copied = withCopyOf(round, round.scenarios[0]);
  const project = produce(onPlan(copied, copied.scenarios[1], ward({ rooms: 16 })), (draft) => {
    const [, { id, cast }] = draft.scenarios;
    Object.assign(cast[0], { metresPerSecond: 0.6, inputs: [{ input: "attribute:medications", value: 2 }] });
    draft.scenarios[1].cues = [{ member: "nurse", afterMs: 5, kind: "task", id: model.tasks[0].id }];
    draft.bookmarks = [{ scenario: id, name: "Here", afterMs: 5, member: "nurse" }];
  });
  expect([suggestedPatients(round), suggestedPatients(project)]).toEqual([16, 8]);
  const made = (patients) => asShift(project, model, { nurses: 2, patients, medicationTasks: [] });
  const { scenarios, bookmarks } = made(8);
  expect(scenarios.map((each) => each.site)).toEqual(project.scenarios.map((each) => each.site));
  expect(scenarios.map(({ cast }) => cast.map((nurse) => nurse.metresPerSecond))).toEqual([
    [1.2, 1.2],
    [0.6, 0.6],
  ]);
  expect(scenarios[1].objects.map(({ values }) => values)).toEqual(
    Array(8).fill([{ attribute: "medications", value: 2 }]),
  );
  expect([scenarios[1].cues[0].member, bookmarks[0].member]).toEqual(["nurse-1", "nurse-1"]);
  expect(made(16).scenarios[1].site).toBe(project.scenarios[1].site);
});

test("scenarios and bookmarks wait while their model is a routine", () => {
  const project = {
    ...withCopyOf(byHand, byHand.scenarios[0]),
    bookmarks: [{ scenario: "baseline", name: "Here", afterMs: 5, member: "nurse-2" }],
  };
  const atHome = reopened(withModel(project, { ...homeAloneProject().models[0], id: model.id }));
  expect([atHome.scenarios.map((each) => each.site), atHome.bookmarks]).toEqual([["home"], undefined]);
  const back = withModel(atHome, model);
  expect([back.scenarios, back.bookmarks, back.setAside]).toEqual([
    project.scenarios,
    project.bookmarks,
    undefined,
  ]);
});

test("what belongs to a deleted scenario or job goes with it", () => {
  const bookmarks = [{ scenario: "baseline", name: "Here", afterMs: 5, member: "nurse-2" }];
  expect(withoutScenarios({ ...shift, bookmarks }, shift.scenarios).bookmarks).toEqual([]);
  const [scenario] = shift.scenarios;
  expect(scenario.shift.equipment[0].tasks).toEqual(["job:fetch medication"]);
  expect(
    produce(scenario, (draft) => changeShiftOf(draft, { errands: [] })).shift.equipment[0].tasks,
  ).toEqual([]);
});
