import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { edited, idOf, times } from "../../testing/edits";
import { frequenciesIn, moved } from "../../testing/frequencies";
import { mined, sequencesOf } from "../../testing/logs";
import { busyVisits } from "../../testing/planted";
import { switchAllHabits, switchHabit } from "../model/edit/habits";
import {
  changeTask,
  groupNodes,
  insertTask,
  makeDecisionPoint,
  makeLoop,
  mergeTasks,
} from "../model/edit/nodes";
import { confirmPair } from "../model/edit/pairs";
import { addInput, addRule, putInput } from "../model/edit/rules";
import { addExit, setShare } from "../model/edit/transitions";
import { sampleObservations } from "../model/play/sample";
import { randomStream } from "../stats/random";
import { addTo } from "../stats/summary";
import { graphviz, modelJson, modelJsonSchema, transitionsCsv } from "./exports";
import { asDrawn, carriedBy, carriedSentence, rareCombinations } from "./people/carried";
import { readProjectFile } from "./project-file";

/** A model with every kind of operand, input source and distribution, a pair and a sub-procedure. */
function everything() {
  const visits = [
    ...times(5, "in glove scan give unglove talk out"),
    ...times(4, "in scan give scan give note out"),
    ...times(3, "in glove scan give scan give scan give talk note unglove out"),
  ];
  let model = edited(
    mined(visits, { method: "magic" }),
    insertTask({ name: "=clean" }, { node: "task:out" }, 0.7),
    makeDecisionPoint("task:in"),
    makeDecisionPoint("task:talk"),
    makeLoop(["task:note"]),
    addInput("awake", "yesNo"),
    addInput("ward", "choice", ["A", "B"]),
  );
  const [passes, awake, ward] = model.inputs.slice(-3);
  const is = (left, comparison, value) => ({ left, is: comparison, right: { kind: "literal", value } });
  const rule = (name, when, to) => (now, id) => {
    const added = addRule(idOf(now, name), when)(now, id);
    const { rules } = added.procedures[0].nodes.find((node) => node.id === idOf(now, name));
    return addExit({ node: idOf(now, name), rule: rules[0].id }, to)(added, id);
  };
  const durations = [
    { family: "exponential", scale: 9000 },
    { family: "gamma", shape: 3, scale: 5000 },
    { family: "weibull", shape: 2, scale: 20_000 },
    { family: "lomax", shape: 5, scale: 30_000 },
    { family: "empirical", values: [1000, 2000, 30_000] },
  ];
  model = edited(
    model,
    putInput({
      ...passes,
      source: {
        kind: "distribution",
        distribution: { family: "lognormal", median: 1.5, sigma: 0.5 },
        whole: true,
      },
    }),
    putInput({ ...awake, source: { kind: "ask", fallback: awake.source } }),
    rule(
      "What next after in?",
      [is({ kind: "input", input: awake.id }, "=", true), is({ kind: "input", input: ward.id }, "!=", "A")],
      "task:talk",
    ),
    rule("What next after talk?", [is({ kind: "previous", back: 2 }, "=", "task:in")], "task:glove"),
    rule(
      "What next after talk?",
      [is({ kind: "clock" }, ">", 541), is({ kind: "times", task: "task:give" }, "<=", 2)],
      "end",
    ),
    ...["in", "scan", "give", "talk", "note"].map((name, index) =>
      changeTask(`task:${name}`, {
        duration: { ms: durations[index], origin: "edited" },
        wait: { ms: { family: "fixed", value: 2000 }, origin: "edited" },
      }),
    ),
    groupNodes(["task:scan", "task:give"]),
  );
  const pairs = [{ opens: "task:glove", closes: "task:unglove", mustClose: true, status: "confirmed" }];
  return { ...model, procedures: model.procedures.with(0, { ...model.procedures[0], pairs }) };
}

/** For each pair of tasks in a row, and each task's time: its mean an observation, with the standard error. */
function measures(observations) {
  const [sums, squares] = [new Map(), new Map()];
  for (const steps of observations) {
    const own = new Map([["length", steps.at(-1).endMs]]);
    for (const [index, { task, startMs, endMs }] of steps.entries()) {
      addTo(own, `${steps[index - 1]?.task} > ${task}`);
      addTo(own, `time of ${task}`, endMs - startMs);
    }
    for (const [key, value] of own) {
      addTo(sums, key, value);
      addTo(squares, key, value * value);
    }
  }
  const n = observations.length;
  return new Map(
    [...sums].map(([key, sum]) => [
      key,
      { mean: sum / n, error: Math.sqrt((squares.get(key) / n - (sum / n) ** 2) / n) },
    ]),
  );
}

/** Habits of every kind, with one off, a typed share, an insertion, a merge, a sub-procedure and a confirmed pair. */
function withHabits() {
  const visits = busyVisits(400, randomStream(1, "exports"));
  const eitherWay = (visit, index) => ({
    ...visit,
    tasks: visit.tasks.map((task) => (task === "light" && index % 3 === 0 ? "torch" : task)),
  });
  const model = mined(visits.map(eitherWay));
  expect(new Set(model.habits.list.map(({ when }) => when.kind))).toContain("neither");
  return edited(
    model,
    switchHabit(model.habits.list[0], false),
    setShare({ node: "task:look" }, "task:ask", 0.5),
    insertTask({ name: "=clean" }, { node: "task:swab", isFirstTimeOnly: true }),
    insertTask({ name: "wash" }, { node: "task:note" }, 0.5),
    mergeTasks(["task:tray", "task:tidy"]),
    groupNodes(["task:enter", "task:apron"]),
    confirmPair(model.procedures[0].pairs.find(({ opens }) => opens === "task:gloves on")),
  );
}

test.skipIf(spawnSync("python3", ["--version"]).error).each([
  ["rules", everything],
  ["habits", withHabits],
  ["habits off", () => edited(withHabits(), switchAllHabits(false))],
])("the Python runner agrees with the sampler, with %s", (_, build) => {
  const [model, count] = [build(), 3000];
  const folder = mkdtempSync(join(tmpdir(), "understudy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "model.json"), modelJson(model));
  const csv = execFileSync("python3", ["docs/run_model.py", join(folder, "model.json"), String(count)], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  const observations = [];
  for (const { observation, task, start, end } of Papa.parse(csv, { header: true, skipEmptyLines: true })
    .data) {
    observations[observation - 1] ??= [];
    observations[observation - 1].push({
      task: task.replace("'=", "="),
      startMs: start * 1000,
      endMs: end * 1000,
    });
  }
  expect(csv).toContain(",'=clean,");
  const theirs = measures(observations);
  const ours = measures(
    [...sampleObservations(model, { count, seed: 1 })].map(({ steps }) =>
      steps.map((step) => ({ ...step, task: step.task.name })),
    ),
  );
  expect(ours.size).toBeGreaterThan(25);
  const apart = [...new Set([...ours.keys(), ...theirs.keys()])].filter((key) => {
    const [a, b] = [ours, theirs].map((each) => each.get(key) ?? { mean: 0, error: 0 });
    return Math.abs(a.mean - b.mean) > 4.5 * Math.hypot(a.error, b.error);
  });
  expect(apart).toEqual([]);
});

test("the published schema is the current one (to renew it: npx vitest run exports -u)", async () => {
  await expect(modelJsonSchema()).toMatchFileSnapshot("../../../docs/model.schema.json");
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
  const [, json] = readFileSync("docs/model-format.md", "utf8").match(/```json(.*?)```/s);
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
