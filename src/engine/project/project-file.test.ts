import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sequencesOf } from "../../testing/logs";
import { VERSION } from "./document/format";
import { ingredientsOf, recipeOf } from "./document/recipe";
import { openSaved, writeProjectFile } from "./project-file";

const fixture = (version) =>
  readFileSync(new URL(`fixtures/version-${version}.json`, import.meta.url), "utf8");

function opening(damage) {
  const saved = JSON.parse(fixture(VERSION));
  damage(saved, saved.models[0]);
  return () => openSaved(JSON.stringify(saved), "ward.json");
}

test.each(Array.from({ length: VERSION }, (_, index) => index + 1))(
  "a file of version %i opens and runs",
  (version) => {
    const { project, repairs } = openSaved(fixture(version), "ward.json");
    expect(repairs).toEqual([]);
    expect([...project.models, ...project.versions].map(({ name }) => name)).toEqual([
      "All observations",
      ...(version >= 4 ? ["With habits"] : []),
      "As mined",
    ]);
    expect(sequencesOf(project.models[0]).flat()).toContain("clean hands");
  },
);

test("opening and saving the current version loses nothing", () => {
  expect(JSON.parse(writeProjectFile(openSaved(fixture(VERSION), "ward.json").project))).toMatchObject(
    JSON.parse(fixture(VERSION)),
  );
});

test.each([
  ["", "is empty"],
  [fixture(1).slice(0, 900), "cut short"],
  ['{"tasks": []}', "not an Understudy project"],
  ["null", "not an Understudy project"],
])("text that is no project is refused (%#)", (text, message) => {
  expect(() => openSaved(text, "ward.json")).toThrow(message);
});

test.each([
  ["newer Understudy", (saved) => Object.assign(saved, { version: VERSION + 1, models: "of another shape" })],
  ["models[0].tasks[0].name", (_, model) => Object.assign(model.tasks[0], { name: 7 })],
  ["a task that the model does not list", (_, model) => model.tasks.shift()],
  ["must have one end node", (_, model) => model.procedures[0].nodes.pop()],
  ["is used twice", (_, model) => model.tasks.push(model.tasks[0])],
  ["opens a procedure that the model does not have", (_, model) => model.procedures.pop()],
  ["opens itself", (_, model) => Object.assign(model.tasks[0], { opens: "main" })],
])("a file is refused with “%s”", (message, damage) => {
  expect(opening(damage)).toThrow(message);
});

test("what points at nothing is taken out, and each repair is reported", () => {
  const { project, repairs } = opening((saved, model) => {
    model.procedures[0].nodes[0].exits.push({ to: "nowhere", weight: 1, origin: "edited" });
    saved.sites = [];
  })();
  expect(repairs).toEqual([
    expect.stringContaining("from “Start” to “nowhere”"),
    expect.stringContaining("scenario “Baseline”"),
    expect.stringContaining("scenario “At home”"),
  ]);
  expect(project.scenarios).toEqual([]);
});

test("a model and results of version 4 are as current as they were, until a file is read differently", () => {
  const { logs } = JSON.parse(fixture(4));
  const { project } = openSaved(fixture(4), "ward.json");
  const [{ files, ...spec }] = logs;
  expect(JSON.stringify(ingredientsOf(project.logs[0]))).toBe(
    JSON.stringify({ ...spec, files: [files[0].hash] }),
  );
  expect(project.models[0].mining.training.recipe).toBe(recipeOf(project.logs[0]));
  const [file] = project.logs[0].files;
  const other = { ...file, mapping: { ...file.mapping, end: undefined } };
  const recipes = [
    [file, file],
    [file, other],
  ].map((both) => recipeOf({ ...project.logs[0], files: both }));
  expect(recipes[0]).not.toBe(recipes[1]);
});
