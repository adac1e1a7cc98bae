import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { times } from "../../../testing/edits";
import { everything, withHabits } from "../../../testing/exported-models";
import { frequenciesIn, moved } from "../../../testing/frequencies";
import { mined, sequencesOf } from "../../../testing/logs";
import { behaviourSentence } from "../../model/behaviour-sentence";
import { describeModel } from "../../model/reading/describe";
import { asDrawn, carriedBy, carriedSentence, rareCombinations } from "../people/carried";
import { openSaved, readProjectFile } from "../project-file";
import { modelFile, modelJson, modelJsonSchema } from "./model-file";
import { withReadableIds } from "./readable-ids";
import { graphviz, transitionsCsv } from "./transitions";

test("the published schema is the current one (to renew it: npx vitest run exports -u)", async () => {
  await expect(modelJsonSchema()).toMatchFileSnapshot("../../../../docs/model.schema.json");
});

test("the published schema accepts an exported model and rejects a broken one", () => {
  const isValid = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync("docs/model.schema.json", "utf8")),
  );
  const file = JSON.parse(modelJson(everything()));
  expect(isValid(file)).toBe(true);
  file.procedures[0].nodes[0].exits[0].weight = -1;
  expect(isValid(file)).toBe(false);
});

test("an exported model opens again, and holds nothing of its mining", () => {
  for (const whole of [withHabits(), mined(["a b", "a c"], { method: "magic" })]) {
    const { mining: _, ...model } = whole;
    const [opened] = readProjectFile(modelJson(whole), "model.json").models;
    expect(opened.mining).toBeUndefined();
    expect([opened.tasks, opened.habits, opened.inputTables]).toEqual([
      model.tasks,
      model.habits,
      model.inputTables,
    ]);
    expect(moved(frequenciesIn(model, 1000), frequenciesIn(opened, 1000))).toEqual([]);
    expect(JSON.parse(modelJson(whole)).version).toBe(model.habits ? 2 : 1);
  }
});

test("a model file has the screen's sentences, and its shares as probabilities", () => {
  const model = withHabits();
  const { procedures, habits } = modelFile(model);
  const described = describeModel(model);
  expect(habits.list.filter(({ isOff }) => !isOff).map(({ sentence }) => sentence)).toEqual(described.habits);
  const { exits } = procedures[0].nodes.find(({ id }) => id === "task:look");
  expect(exits.find(({ to }) => to === "task:ask").probability).toBeCloseTo(0.5, 2);
  expect(exits.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 4);

  const ruled = everything();
  const points = modelFile(ruled).procedures[0].nodes.filter(({ kind }) => kind === "decision");
  for (const { name, otherwiseSentence } of points) expect(otherwiseSentence).toContain(`At “${name}”, `);
  expect(points.flatMap(({ rules }) => rules).map(({ sentence }) => sentence)).toContainEqual(
    expect.stringMatching(
      /^At “.+”, after “.+”, if awake is yes and ward is not A: glove \(50%\) or talk \(50%\)$/s,
    ),
  );
});

test("a behaviour's sentence says when it falls due", () => {
  const slot = { opensMinute: 450, widthMinutes: 90, probability: 0.8, days: "weekdays" };
  const whileAsleep = { gap: { family: "fixed", value: 14_400_000 } };
  expect(
    behaviourSentence({ name: "Snack", trigger: { kind: "scheduled", slots: [slot] }, whileAsleep }),
  ).toBe(
    "“Snack” falls due between 07:30 and 09:00 on 80% of weekdays and after 4 h of sleep on average. It is done less often where other behaviours are in its way.",
  );
});

test("readable ids are names, even where two things share one, and change no run", () => {
  const model = everything();
  const [first, second] = model.tasks.filter(({ id }) => id.startsWith("added:"));
  const twins = {
    ...model,
    tasks: model.tasks.map((task) => (task === second ? { ...task, name: first.name } : task)),
  };
  const text = JSON.stringify(withReadableIds(modelFile(twins)));
  expect(modelJson(twins)).toMatch(/"added:\d/);
  expect(text).not.toMatch(/"added:\d|"loop:/);
  expect(text).toContain(JSON.stringify(`added:${first.name} 2`));
  const { project, repairs } = openSaved(text, "model.json");
  expect(repairs).toEqual([]);
  expect(sequencesOf(project.models[0], 200)).toEqual(sequencesOf(twins, 200));
});

test("a picture says so when a question lists a column's values, and a model file when only a habit reads one", () => {
  const asked = mined(
    times(15, [
      { tasks: "in a out", type: "Actual" },
      { tasks: "in b out", type: "Mock" },
    ]).flat(),
  );
  expect(carriedBy({ models: [asDrawn(asked)] })).toContainEqual({
    column: "type",
    values: ["Actual", "Mock"],
  });
  expect(JSON.parse(modelJson(withHabits())).carries).toContainEqual({
    column: "care type",
    values: ["IV", "basic"],
  });
});

test("the example in the manual opens and runs", () => {
  const [, json] = readFileSync("docs/reference/model-format.md", "utf8").match(/```json(.*?)```/s);
  expect(sequencesOf(readProjectFile(json, "model.json").models[0], 1)).toEqual([["Wash hands"]]);
});

const awkward = mined(
  [
    ["=SUM(A1)", 'say "hi" \\N &lt;'],
    ["=SUM(A1)", "a,b"],
    ["=SUM(A1)", "a,b"],
    ["=SUM(A1)", "a,b"],
  ],
  { method: "magic" },
);

test("the transitions table gives counts and intervals, and keeps a formula as text", () => {
  const rows = Papa.parse(transitionsCsv(awkward), { header: true, dynamicTyping: true }).data;
  expect(rows.find(({ to }) => to === "a,b")).toMatchObject({
    from: "'=SUM(A1)",
    probability: 0.75,
    origin: "observed",
    count: 3,
    out_of: 4,
    observed_low: expect.closeTo(0.3006, 3),
    observed_high: expect.closeTo(0.9544, 3),
  });
});

test("Graphviz labels are escaped", () => {
  expect(graphviz(awkward)).toContain(String.raw`[label="say \"hi\" \\N &amp;lt;", shape=box`);
});

test("combinations of attributes that few observations share are counted", () => {
  const table = (id) => ({
    inputs: [id],
    rows: [
      { values: [1], count: 4 },
      { values: [2], count: 5 },
    ],
  });
  expect(rareCombinations({ models: [{ inputTables: [table("attribute:age")] }] })).toBe(1);
  expect(rareCombinations({ models: [{ inputTables: [table("passes:give")] }] })).toBe(0);
});

test("a brief account of an export names every column, and counts values that would be long to read", () => {
  const people = { column: "nurse", values: ["Person A", "Person B"] };
  const said = (values) => carriedSentence([{ column: "task", values }, people], { brief: true });
  expect(said(["Give", "Wash"])).toContain("“task” (Give and Wash) and “nurse” (aliases only)");
  expect(said(["a", "b", "c"].map((letter) => letter.repeat(90)))).toContain(
    "“task” (3 values) and “nurse” (aliases only)",
  );
});
