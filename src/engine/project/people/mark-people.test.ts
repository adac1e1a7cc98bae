import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { casePath, importedCase } from "../../../testing/files";
import { populationName } from "../../log/clean/describe";
import { inspectFiles } from "../../log/people/aliased-log";
import { inputIdOf } from "../../model/input";

import { describeModel } from "../../model/reading/describe";
import { patientsIn, staffed } from "../../simulation/scenario/staffing";
import { isOutOfDate } from "../document/recipe";
import { asShift } from "../edit/as-shift";
import { readProjectFile, writeProjectFile } from "../project-file";
import { mineProject } from "../public-project";
import { asDrawn, carriedBy } from "./carried";
import { settledWith, withColumnMarked } from "./mark-people";

const COLUMN = "patient name";
const { table, files } = await importedCase("named-patients.csv");
const hash = createHash("sha256")
  .update(readFileSync(casePath("named-patients.csv")))
  .digest("hex");
const everyone = table.column(COLUMN).coded().values.filter(Boolean);

/** As the first release saved it, with one patient unticked. */
function savedEarlier() {
  const saved = JSON.parse(readFileSync("src/engine/project/fixtures/named-patients-1.json", "utf8"));
  const { cleaning } = saved.logs[0];
  cleaning.push({ do: "keep-values", attribute: COLUMN, values: everyone.slice(1).reverse() });
  saved.models[0].mining.training.population = populationName(cleaning);
  saved.models[0].name = populationName(cleaning);
  return saved;
}

const reopened = (project) => readProjectFile(writeProjectFile(project), "project");
const keptBy = ({ logs }) => inspectFiles(files, logs[0]).cleaned.log.observationNames;
const rulesOf = ({ models }) => describeModel(models[0]).decisionPoints.flatMap(({ rules }) => rules);

test("a filter on people is exported as aliases, and keeps the same visits once the file is back", () => {
  const saved = savedEarlier();
  const exported = reopened(readProjectFile(JSON.stringify(saved), "earlier"));
  expect(writeProjectFile(exported)).not.toMatch(new RegExp(`Example|${hash}`));
  const settled = settledWith(exported, files, hash);
  expect(writeProjectFile(settled)).not.toMatch(/Example|"seals"/);
  expect(keptBy(settled)).toEqual(keptBy(saved));
  expect(keptBy(settled).length).toBeLessThan(keptBy({ logs: [{ ...saved.logs[0], cleaning: [] }] }).length);
  expect(isOutOfDate(settled.models[0], settled.logs[0])).toBe(false);
});

test("overruling gives the values back, rule for rule, and then the export lists them", () => {
  const saved = savedEarlier();
  const settled = settledWith(readProjectFile(JSON.stringify(saved), "earlier"), files, hash);
  const cleared = reopened(withColumnMarked(settled, table, COLUMN, false));
  expect(rulesOf(cleared)).toEqual(rulesOf(saved));
  expect(keptBy(cleared)).toEqual(keptBy(saved));
  expect(carriedBy(cleared)).toContainEqual({ column: COLUMN, values: everyone.toSorted() });
  expect(settledWith(cleared, files, hash)).toBe(cleared);
});

test("a model is out of date once a filter changes, and current again when it is put back", () => {
  const { models, logs } = readProjectFile(JSON.stringify(savedEarlier()), "earlier");
  expect(
    [logs[0], { ...logs[0], cleaning: [] }, { ...logs[0] }].map((spec) => isOutOfDate(models[0], spec)),
  ).toEqual([false, true, false]);
});

test("a program's observations are mined without their people, unless it says that they are none", () => {
  const observations = Array.from({ length: 60 }, (_, visit) => ({
    steps: ["enter", visit % 2 ? "give" : "ask", "leave"].map((task) => ({ task })),
    attributes: { nurse: visit % 2 ? "Ann Lee" : "Tom Hart" },
  }));
  expect(mineProject(observations).text()).not.toContain("Ann Lee");
  expect(mineProject(observations, { notPersonal: ["nurse"] }).text()).toContain("Ann Lee");
});

test("an export that holds only a model's name lists the values in that name", () => {
  const [model] = savedEarlier().models;
  const named = asDrawn({
    ...model,
    id: "model:role: RN",
    name: "ward is East or West; 5 to 9 steps, role: RN",
  });
  expect(carriedBy({ models: [named] }).slice(1)).toEqual([
    { column: "ward", values: ["East", "West"] },
    { column: "role", values: ["RN"] },
  ]);
});

test("a project with a file for each person is neither called after one nor lists them", () => {
  const saved = savedEarlier();
  saved.name = "Priya Patel week1 and 1 more";
  saved.logs[0].files = ["Priya Patel week1.csv", "Maria Rossi week1.csv"].map((name) => ({ name, hash }));
  const project = readProjectFile(JSON.stringify(saved), "earlier");
  expect(project.name).toBe("2 files");
  expect(writeProjectFile(project)).not.toMatch(/Patel|Rossi/);
});

test.each(["played", "set aside"])("a %s shift keeps no name for a patient, present or not", (where) => {
  const settled = settledWith(readProjectFile(JSON.stringify(savedEarlier()), "earlier"), files, hash);
  const cleared = withColumnMarked(settled, table, COLUMN, false);
  const ward = asShift(cleared, cleared.models[0], { nurses: 1, patients: 2, medicationTasks: [] });
  const [scenario, input] = [structuredClone(ward.scenarios[0]), inputIdOf(COLUMN)];
  const [first, second] = patientsIn(scenario);
  scenario.name = `${COLUMN} is ${everyone[0]}`;
  scenario.shift.patientInputs = [input];
  first.values = [{ attribute: COLUMN, value: everyone[0] }];
  second.values = [{ attribute: COLUMN, value: everyone[1] }];
  scenario.beforeMerging = [
    { key: `${first.id} ${COLUMN}`, meant: [everyone[2], everyone[0]] },
    { key: `nurse-1 ${input}`, meant: [everyone[3], everyone[0]] },
  ];
  const scenarios = [
    staffed(
      scenario,
      ward.sites.find(({ id }) => id === scenario.site),
      { patients: 1 },
    ),
  ];
  const held =
    where === "played" ? { scenarios } : { setAside: [{ model: "m", scenarios, sites: [], bookmarks: [] }] };
  const marked = withColumnMarked({ ...ward, ...held }, table, COLUMN, true);
  expect(writeProjectFile(marked)).not.toMatch(/Example/);
  expect(withColumnMarked(marked, table, COLUMN, false)).toMatchObject(held);
});
