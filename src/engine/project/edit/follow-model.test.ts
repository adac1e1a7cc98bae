import fc from "fast-check";
import { freeze, produce } from "immer";
import { expect, test } from "vitest";
import { wardShiftProject } from "../../../examples/ward-shift";
import { edited } from "../../../testing/edits";
import { logOf } from "../../../testing/logs";
import { roundLog } from "../../../testing/shared";
import { comparisonOf, figuresOf, runOf } from "../../../testing/shifts";
import { observedIn } from "../../experiments/observed";
import { referencesOfScenario, referencesOfStudy } from "../../experiments/study/references";
import { NEW_STUDY } from "../../experiments/study/study";
import { estimatesCsv } from "../../experiments/tables";
import { cleanLog } from "../../log/clean/clean-log";
import { mine } from "../../mining/mine";
import { addTask, deleteNodes, mergeTasks, renameNode } from "../../model/edit/nodes";
import { deleteInput, putInput } from "../../model/edit/rules";
import { mergeMined } from "../../model/merge/merge-mined";
import { DEFAULT_SETTINGS } from "../../model/mining-record";
import { taskIdOf } from "../../model/task";
import { isRefusal } from "../../refusal";
import { emptyProject } from "../document/project";
import { renamingsOf } from "../document/recipe";
import { openSaved, writeProjectFile } from "../project-file";
import { experimentIn, problemsOfProject, withoutStray } from "../study-of";
import { asShift } from "./as-shift";
import { withCopyOf } from "./edit-scenarios";
import { withChangedModel } from "./follow-model";
import { withModel } from "./with-model";

const rename = (to, ...tasks) => ({ do: "rename", tasks, to });
const messages = (project) => problemsOfProject(project).map(({ message }) => message);
const inEditor = (project, ...edits) => withChangedModel(project, edited(project.models[0], ...edits));

/** As Build model does, once Data has those cleaning steps. */
function rebuilt(project, log, cleaning, index = 0) {
  const changed = { ...project, logs: [{ cleaning }] };
  const current = project.models[index];
  const fresh = mine(cleanLog(log, cleaning).log, current.mining.settings);
  return withModel(changed, mergeMined(current, fresh, renamingsOf(changed)).model);
}

const round = roundLog();
const ward = wardShiftProject(round, { nurses: 2, patients: 8 });
const GIVE = taskIdOf("administer meds");

test("the ward's figures are the same after a rename on Data, in the styles that were not built again too", () => {
  const cleaning = [rename("give", "administer meds"), rename("rub", "clean hands")];
  const renamed = rebuilt(ward, round, cleaning);
  expect(renamed.scenarios[0].shift.medicationTasks).toEqual([taskIdOf("give")]);
  expect(messages(renamed)).toEqual([]);
  const outcomes = (project) =>
    comparisonOf({ ...project, scenarios: project.scenarios.slice(0, 1) }, { runs: 6 }).scenarios[0].outcomes;
  const [before, after] = [ward, renamed].map(outcomes);
  expect(before.late.mean).toBeGreaterThan(3);
  // A task's durations are drawn from a stream that is named after it.
  for (const id of ["late", "standard:moment-1"]) expect(after[id].mean / before[id].mean).toBeCloseTo(1, 0);
  expect(after["standard:moment-1"].mean).toBeGreaterThan(0.8);
  expect(rebuilt(renamed, round, []).scenarios).toEqual(ward.scenarios);

  const observed = (project, steps) =>
    observedIn(experimentIn(project), {
      log: cleanLog(round, steps).log,
      renamings: renamingsOf({ logs: [{ cleaning: steps }] }),
    });
  expect(observed(ward, []).get("baseline").figures["standard:moment-1"]).toBeGreaterThan(0.8);
  for (const project of [ward, renamed]) expect(observed(project, cleaning)).toEqual(observed(ward, []));
});

test("a merge that only some of the models have is a problem until all are built again", () => {
  const cleaning = [rename("other care", "other care", "administer meds")];
  const one = rebuilt(ward, round, cleaning, 1);
  expect(messages(one)).toContainEqual(
    expect.stringMatching(/giving medication names “administer meds” .* is “other care”/),
  );
  const both = rebuilt(one, round, cleaning, 2);
  expect(both.scenarios[0].shift.medicationTasks).toEqual([taskIdOf("other care")]);
  expect(rebuilt(rebuilt(both, round, [], 1), round, [], 2).scenarios).toEqual(ward.scenarios);
});

test("a project saved with a reference that leads nowhere opens, lists it and gives no figure that rests on it", () => {
  const saved = produce(ward, ({ scenarios, protocol }) => {
    scenarios.length = 2;
    scenarios[1].shift = { ...scenarios[1].shift, medicationTasks: [taskIdOf("give pills")] };
    protocol.standards[0].of = [];
    protocol.standards[1].tasks = ["rub"];
  });
  const { project, repairs } = openSaved(writeProjectFile(saved), "old.json");
  expect([repairs, messages(project)]).toEqual([
    [],
    [
      "What counts as giving medication names “give pills”, which is no longer a task.",
      "The standard ‘Hands cleaned before touching the patient’ needs a task on each side.",
      "The standard ‘Hands cleaned after touching the patient’ names “rub”, which no scenario does.",
    ],
  ]);
  const comparison = comparisonOf(project, { runs: 2 });
  const [first, second] = comparison.scenarios;
  expect([Object.keys(first.withheld), second.outcomes]).toEqual([["standard:moment-1"], {}]);
  expect(first.outcomes.late).toBeDefined();
  expect(estimatesCsv(comparison)).toMatch(/Medications late,count,,,,,,,"Withheld\. What counts/);
  expect(messages(problemsOfProject(project).reduce(withoutStray, project))).toEqual([
    expect.stringContaining("needs a task on each side"),
    expect.stringContaining("which no scenario does"),
  ]);
});

test("what is typed in or fixed follows an input's new name and its merged values, or is a problem", () => {
  const [input, attribute] = ["attribute:approach", "medications"];
  const first = mine(round, DEFAULT_SETTINGS);
  const project = produce(
    asShift(withModel(emptyProject("p"), first), first, { nurses: 1, patients: 2, medicationTasks: [GIVE] }),
    ({ scenarios: [{ cast, objects }] }) => {
      cast[0].inputs = [{ input, value: "bundled" }];
      objects[0].values = [{ attribute, value: 7 }];
    },
  );
  const medications = first.inputs.find(({ name }) => name === attribute);
  const renamed = inEditor(project, putInput({ ...medications, name: "doses" }));
  expect(renamed.scenarios[0].objects[0].values).toEqual([{ attribute: "doses", value: 7 }]);
  expect(figuresOf(runOf(renamed).resolved)).toEqual(figuresOf(runOf(project).resolved));

  const merged = rebuilt(project, round, [
    { do: "merge-values", attribute: "approach", values: ["bundled"], to: "together" },
  ]);
  expect(merged.scenarios[0].cast[0].inputs).toEqual([{ input, value: "together" }]);
  expect(rebuilt(merged, round, []).scenarios).toEqual(project.scenarios);
  expect(messages(inEditor(project, deleteInput(input)))).toEqual([
    expect.stringContaining("reads a deleted task or input"),
  ]);
});

test.each(["magic", "refined"])(
  "a loop's input is followed through a rename, mined by the %s method",
  (method) => {
    const log = logOf(
      Array.from({ length: 240 }, (_, visit) => {
        const passes = [1, 4, 4, 7][visit % 4];
        return `in ${"scan ".repeat(passes)}out`;
      }),
    );
    const model = mine(log, { ...DEFAULT_SETTINGS, method });
    const naming = ({ inputs: [{ id: input }] }) =>
      produce(withModel(emptyProject("p"), model, "ward"), (draft) => {
        draft.scenarios[0].cast[0].inputs = [{ input, value: 2 }];
        draft.scenarios[0].answers = [{ member: "nurse", observation: 0, asked: 0, input, value: 3 }];
        draft.study = { ...NEW_STUDY, sweep: { knob: `input:${input}`, from: 1, to: 3, steps: 3 } };
      });
    const { models, scenarios, study } = rebuilt(naming(model), log, [rename("beep", "scan")]);
    expect(models[0].inputs[0].id).toContain("beep");
    expect({ scenarios, study }).toEqual({
      scenarios: naming(models[0]).scenarios,
      study: naming(models[0]).study,
    });
  },
);

const NAMES = ["enter", "rub", "scan", "give", "talk", "leave"];
const small = logOf(
  ["enter rub scan give talk leave", "enter scan give leave", "enter rub talk give leave"].flatMap((visit) =>
    Array(4).fill(visit),
  ),
);
const plain = mine(small, { ...DEFAULT_SETTINGS, detail: 0 });

/** Every kind of reference to a task, each to one of its own. */
const referring = produce(
  asShift(withModel(emptyProject("p"), plain, "ward"), plain, {
    nurses: 1,
    patients: 2,
    medicationTasks: [taskIdOf("give")],
  }),
  (draft) => {
    const [scenario] = draft.scenarios;
    Object.assign(scenario.shift, {
      careTasks: [taskIdOf("talk")],
      protectedTasks: [taskIdOf("scan"), taskIdOf("give")],
    });
    scenario.shift.equipment[0].tasks = [taskIdOf("scan")];
    scenario.cues = [{ member: "nurse-1", afterMs: 0, kind: "task", id: taskIdOf("rub") }];
    draft.protocol = {
      standards: [{ id: "1", name: "First", kind: "before", tasks: ["rub"], of: ["give", "talk"] }],
    };
    scenario.changes = [
      { do: "duration", id: "1", task: taskIdOf("talk"), meanMs: 5000 },
      { do: "insert", id: "2", name: "rub", before: taskIdOf("scan"), share: 1, meanMs: 5000 },
    ];
    draft.study = {
      ...NEW_STUDY,
      tasks: [taskIdOf("enter")],
      headline: `count:${taskIdOf("enter")}`,
    };
  },
);
const tasksNamedIn = ({ scenarios, study }) =>
  [...scenarios.flatMap(referencesOfScenario), ...referencesOfStudy(study)].filter(({ to }) => to === "task");

test("the list of references misses no task that a scenario or the study holds", () => {
  const { scenarios, study } = referring;
  expect(tasksNamedIn(referring).flatMap(({ ids }) => ids)).toHaveLength(
    JSON.stringify([scenarios, study]).match(/task:/g).length,
  );
});

test("a deleted task's references never pass to another that is added, and return to one of its name", () => {
  const added = inEditor(referring, addTask({ name: "wipe" }));
  const measured = produce(added, ({ study }) => void study.tasks.push("added:1"));
  const deleted = inEditor(measured, deleteNodes(["added:1"]));
  const other = inEditor(deleted, addTask({ name: "sweep" }));
  expect(messages(other)).toEqual([
    "What is counted and timed names “wipe”, which is no longer a task.",
    "“sweep” is a new task, and no standard counts it.",
  ]);
  const { study, models } = inEditor(other, addTask({ name: "wipe" }));
  expect(models[0].tasks.find(({ id }) => id === study.tasks.at(-1)).name).toBe("wipe");

  const version = { id: "v", name: "Earlier", savedAt: "2026-01-01T00:00:00Z", model: added.models[0] };
  const kept = inEditor({ ...deleted, versions: [version] }, addTask({ name: "sweep" }));
  expect(kept.models[0].tasks.at(-1).id).not.toBe("added:1");
});

const change = fc.record({
  does: fc.constantFrom("rename", "merge", "take back", "relabel", "join", "delete", "as mined"),
  a: fc.nat(59),
  b: fc.nat(59),
});

test("through any renames, merges and deletions, every reference means what it meant or is a listed problem", () => {
  const original = tasksNamedIn(referring);
  const property = fc.property(fc.array(change, { minLength: 2, maxLength: 7 }), (changes) => {
    let [project, cleaning] = [referring, []];
    /** The task that the rows of each original one now are, found by cleaning them. */
    const onData = (name) => {
      const { log } = cleanLog(logOf([name]), cleaning);
      return taskIdOf(log.taskNames[0]);
    };
    for (const [number, { does, a, b }] of changes.entries()) {
      const { tasks, mining } = freeze(project, true).models[0];
      const [one, other] = [tasks[a % tasks.length], tasks[b % tasks.length]];
      const { taskNames } = cleanLog(small, cleaning).log;
      const [name, otherName] = [taskNames[a % taskNames.length], taskNames[b % taskNames.length]];
      if (does === "rename") cleaning = [...cleaning, rename(`name ${number}`, name)];
      if (does === "merge") cleaning = [...cleaning, rename(name, name, otherName)];
      if (does === "take back") cleaning = cleaning.slice(0, -1);
      if (tasks.length < 3 && ["join", "delete"].includes(does)) continue;
      try {
        if (does === "relabel") project = inEditor(project, renameNode(one.id, `label ${number}`));
        else if (does === "join") project = inEditor(project, mergeTasks([one.id, other.id]));
        else if (does === "delete") project = inEditor(project, deleteNodes([one.id]));
        else if (does === "as mined")
          project = withChangedModel(project, {
            ...project.models[0],
            ...mining.base,
            mining: { ...mining, rewrites: [] },
          });
        else project = rebuilt(project, small, cleaning);
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }

      const now = project.models[0].tasks;
      const heirOf = (id) => {
        const mined = onData(id.slice("task:".length));
        return now.find((task) => task.id === mined || task.standsFor?.includes(mined))?.id;
      };
      const strays = problemsOfProject(project).flatMap(({ stray }) => stray ?? []);
      for (const [index, { key, role, ids }] of tasksNamedIn(project).entries()) {
        const heirs = original[index].ids.map(heirOf);
        if (!heirs.includes(undefined)) expect(new Set(ids), key).toEqual(new Set(heirs));
        else if (role)
          expect(
            strays.flatMap(({ keys }) => keys),
            key,
          ).toContain(key);
      }
    }
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
}, 60_000);

test("a scenario that plays a version follows a rename", () => {
  const version = { id: "v", name: "Earlier", savedAt: "2026-01-01T00:00:00Z", model: plain };
  const project = produce(
    withCopyOf({ ...referring, versions: [version] }, referring.scenarios[0]),
    ({ scenarios }) => {
      scenarios[1].cast[0].model = "v";
    },
  );
  const renamed = rebuilt(
    project,
    small,
    NAMES.map((name) => rename(`${name.toUpperCase()}!`, name)),
  );
  expect(messages(renamed)).toEqual([]);
  const [own, earlier] = comparisonOf(renamed, { runs: 2 }).scenarios;
  expect(earlier.outcomes["standard:1"].values).toEqual(own.outcomes["standard:1"].values);
  expect(renamed.versions[0].model.tasks.map(({ name }) => name)).toContain("GIVE!");
});
