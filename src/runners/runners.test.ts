// The bundle, unpacked, compiled and run.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { HERSELF } from "../engine/kit";
import { editing } from "../engine/model/edit/editing";
import { switchAllHabits } from "../engine/model/edit/habits";
import { changeTask, insertTask } from "../engine/model/edit/nodes";
import { putInput } from "../engine/model/edit/rules";
import { sampleObservations } from "../engine/model/play/sample";
import { bundle } from "../engine/project/exports/bundle";
import { readProjectFile, writeProjectFile } from "../engine/project/project-file";
import { addTo } from "../engine/stats/summary";
import { scratchFiles, understudy } from "../testing/command-line";
import { edited } from "../testing/edits";
import { AWKWARD_NAME, everything, withHabits } from "../testing/exported-models";
import { builtExample, once } from "../testing/shared";

const file = scratchFiles();
const COUNT = 2000;
const lacks = (program) => spawnSync(program, ["--version"]).error !== undefined;

/** Rules that read what she wears, what a task has changed, and an input that is drawn afresh at each decision. */
function withChangingInputs() {
  const model = everything();
  const [passes, awake, ward] = model.inputs.slice(-3);
  const enter = model.tasks.find(({ name }) => name === "in");
  const perceived = (input, fact) => putInput({ ...input, source: { kind: "perceived", ...fact } });
  const fewOrMany = { kind: "chances", chances: [1, 6].map((value) => ({ value, weight: 1 })) };
  const loop = model.inputs[0];
  return edited(
    model,
    perceived(awake, { of: HERSELF, attribute: "wears gloves", fallback: { kind: "fixed", value: true } }),
    perceived(loop, { attribute: "doses", fallback: { kind: "fixed", value: 2 } }),
    putInput({ ...passes, source: { kind: "ask", everyTime: true, fallback: fewOrMany } }),
    putInput({ ...ward, source: { kind: "fixed", value: "B" } }),
    // She may now begin with a step that brings in no observed wait.
    insertTask({ name: "knock" }, { node: "task:in" }, 0.5),
    insertTask({ name: "talk" }, { node: "task:in" }, 0.3),
    insertTask({ name: "measured" }, { node: "task:in" }, 0.3),
    editing(({ nodes }) =>
      Object.assign(
        nodes.findLast(({ kind }) => kind === "task"),
        { isMeasured: true },
      ),
    ),
    changeTask(enter.id, { wait: { ms: { family: "fixed", value: 600_000 }, origin: "observed" } }),
    changeTask("task:glove", { staging: { ...enter.staging, kit: { gloves: true } } }),
    changeTask(enter.id, { effects: [{ attribute: "doses", how: "raise", value: 2, chance: 0.4 }] }),
  );
}

const MODELS = {
  rules: everything,
  habits: withHabits,
  "habits off": () => edited(withHabits(), switchAllHabits(false)),
  "inputs that change": withChangingInputs,
  routine: async () => (await builtExample("home-alone")).project.models[0],
};

const byTheCommand = once(async () => {
  const project = file("home.json", writeProjectFile((await builtExample("home-alone")).project));
  const { status, stderr } = understudy("export", project, "--format", "bundle", "-o", file("home.zip"));
  expect([status, stderr]).toEqual([0, expect.stringContaining("They do not schedule the routine")]);
  return unzipSync(readFileSync(file("home.zip")));
});

/** The command would play each model afresh, so the others are packed here, with the runners that it wrote. */
async function filesFor(model) {
  const written = await byTheCommand();
  if (model.routine) return written;
  const runners = Object.entries(written).map(([path, bytes]) => [path, strFromU8(bytes)]);
  return unzipSync(Buffer.concat(bundle(model, "task", Object.fromEntries(runners))));
}

const bundleOf = once(async (name) => {
  const model = await MODELS[name]();
  const files = await filesFor(model);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(file(`${name}/${path}`)), { recursive: true });
    writeFileSync(file(`${name}/${path}`), bytes);
  }
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: file(name), encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });
  const sources = Object.keys(files).filter((path) => path.endsWith(".cs"));
  const compile = (...more) =>
    run("mcs", "-langversion:6", "-warnaserror", "-out:model.exe", ...sources, ...more);
  return { model, run, compile, read: (path) => readFileSync(join(file(name), path), "utf8") };
});

function observationsIn(csv) {
  const observations = [];
  const { data, meta } = Papa.parse(csv, { header: true, skipEmptyLines: true, newline: "\n" });
  expect(meta.fields).toEqual(["observation", "task", "start", "end"]);
  for (const { observation, task, start, end } of data) {
    observations[observation - 1] ??= [];
    observations[observation - 1].push({
      task: task.replace("'=", "="),
      startMs: start * 1000,
      endMs: end * 1000,
    });
  }
  return observations;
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

const RUNNERS = [
  {
    language: "Python",
    needs: "python3",
    start:
      ({ run }) =>
      (...words) =>
        run("python3", "run_model.py", "model.json", ...words),
  },
  {
    language: "C#",
    needs: "mcs",
    start({ run, compile }) {
      compile();
      return (...words) => run("mono", "model.exe", ...words);
    },
  },
];

for (const { language, needs, start } of RUNNERS)
  describe.skipIf(lacks(needs))(`the ${language} runner (needs ${needs})`, () => {
    test.each(["rules", "habits", "habits off", "inputs that change"])(
      "agrees with the sampler, with %s",
      async (name) => {
        const unpacked = await bundleOf(name);
        const csv = start(unpacked)(String(COUNT));
        expect(csv).toContain(",'=clean,");
        const theirs = measures(observationsIn(csv));
        const ours = measures(
          [...sampleObservations(unpacked.model, { count: COUNT, seed: 1 })].map(({ steps }) =>
            steps.map((step) => ({ ...step, task: step.task.name })),
          ),
        );
        expect(ours.size).toBeGreaterThan(25);
        expect(theirs.has(`time of ${AWKWARD_NAME}`)).toBe(!name.startsWith("habits"));
        const apart = [...new Set([...ours.keys(), ...theirs.keys()])].filter((key) => {
          const [a, b] = [ours, theirs].map((each) => each.get(key) ?? { mean: 0, error: 0 });
          return Math.abs(a.mean - b.mean) > 4.5 * Math.hypot(a.error, b.error);
        });
        expect(apart).toEqual([]);
      },
    );

    test("acts out the behaviour of a routine that it is given, and lists them if there is no such", async () => {
      const unpacked = await bundleOf("routine");
      const [print, { name, nodes }] = [start(unpacked), unpacked.model.procedures.at(-1)];
      const own = unpacked.model.tasks.filter(({ id }) => nodes.some(({ task }) => task === id));
      const done = new Set(
        observationsIn(print("200", "1", name)).flatMap((steps) => steps.map(({ task }) => task)),
      );
      expect(done).toEqual(new Set(own.map((task) => task.name)));
      const turns = observationsIn(print("3")).map((steps) => steps.map(({ task }) => task).join());
      expect(new Set(turns).size).toBe(3);
      expect(turns.join()).not.toContain("Nothing in particular");
      expect(() => print("1", name)).toThrow("[COUNT] [SEED] [PROCEDURE]");
      expect(() => print("1", "1", "Skydiving")).toThrow(
        new RegExp(`no procedure Skydiving. It has: .*${name}`),
      );
    });
  });

test.skipIf(lacks("mcs"))(
  "the README's Unity component compiles, and its answers decide what she does (needs mcs)",
  async () => {
    const { read, run, compile } = await bundleOf("rules");
    const [, nurse] = /```csharp(.*?)```/s.exec(read("README.md"));
    const game = `
    class Awake : Nurse {
      public string ward;
      protected override object Answer(Understudy.ModelInput input, object drawn) =>
        input.Name == "awake" ? true : input.Name == "ward" ? ward : input.Type == "number" ? (object)1 : drawn;
      static void Main(string[] words) {
        var nurse = new Awake { ward = words[0], seed = 3 };
        for (var visit = 0; visit < 50; visit++) nurse.Start();
        System.Console.WriteLine(UnityEngine.WaitForSeconds.Total > 50 ? "took time" : "took none");
      }
    }`;
    compile(
      "-define:UNITY_5_3_OR_NEWER",
      file("game.cs", nurse + game),
      resolve("src/testing/unity-stand-in.cs"),
    );
    const [inA, inB] = ["A", "B"].map((ward) => run("mono", "model.exe", ward));
    expect(inB.match(/^in\n(?:glove|talk)$/gm)).toHaveLength(50);
    expect(inB).toMatch(/^in\ntalk$/m);
    expect(inA).not.toMatch(/^in\ntalk$/m);
    expect(inA).toMatch(/^give$/m);
    expect(inA).not.toContain("give\nscan");
    expect(inA).toContain("took time");
  },
);

test("the bundle's model is valid by its schema and opens again, and its Python runner is the manual's", async () => {
  const { read, model } = await bundleOf("habits");
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(read("model.schema.json")));
  expect(isValid(JSON.parse(read("model.json")))).toBe(true);
  expect(read("model.json")).not.toContain('"mining"');
  const [opened] = readProjectFile(read("model.json"), "model.json").models;
  expect(opened.tasks.map(({ name }) => name)).toEqual(model.tasks.map(({ name }) => name));
  expect(read("run_model.py")).toBe(readFileSync("docs/run_model.py", "utf8"));
  expect(read("model-format.md")).toMatch(/## Running one observation.*### Distributions/s);
});
