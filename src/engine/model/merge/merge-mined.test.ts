import { expect, test } from "vitest";
import { edited, idOf, taskNamed, times } from "../../../testing/edits";
import { mined as minedWith, probability, sequencesOf } from "../../../testing/logs";
import { fixed } from "../../../testing/runs";
import {
  changeTask,
  deleteNodes,
  groupNodes,
  insertTask,
  makeLoop,
  mergeTasks,
  placeNodes,
  renameNode,
  setNote,
} from "../edit/nodes";
import { replayed } from "../edit/rewrites";
import { addInput, addRule, conditionOn, putInput } from "../edit/rules";
import { connect, removeTransitions, setShare } from "../edit/transitions";
import { describeModel } from "../reading/describe";
import { mergeMined } from "./merge-mined";

const mined = (observations) => minedWith(observations, { method: "magic" });
const first = mined([...times(6, "in scan give out"), ...times(3, "in scan ask out"), "in scan wait out"]);
const later = mined([
  ...times(2, "in scan give out"),
  ...times(6, "in scan ask out"),
  ...times(2, "in scan wait out"),
  "in talk give out",
]);

/** As the detail slider does: the same data, with a decision point after `scan`. */
function withPointAfterScan(model) {
  const { id, name, mining, ...base } = structuredClone(
    replayed(model.mining, [{ do: "decide", procedure: "main", node: "task:scan", point: "after:scan" }]),
  );
  const point = base.procedures[0].nodes.find((node) => node.id === "after:scan");
  const exits = [
    { to: "task:give", weight: 4, count: 4, origin: "observed" },
    { to: "task:ask", weight: 1, count: 1, origin: "observed" },
  ];
  point.rules = [
    { id: "first-time", when: [conditionOn(model, { kind: "passes" })], exits, origin: "observed" },
  ];
  return { ...model, ...base, mining: { ...model.mining, base } };
}

function mergedQuietly(current, fresh, renamings) {
  const { model, conflicts } = mergeMined(current, fresh, renamings);
  expect(conflicts).toEqual([]);
  return model;
}

test("an untouched model becomes the fresh one", () => {
  expect(mergedQuietly(first, later)).toEqual(later);
});

test("an edited probability holds, and the rest divide what is left as the new data does", () => {
  const model = mergedQuietly(edited(first, setShare({ node: "task:scan" }, "task:give", 0.2)), later);
  expect(probability(model, "scan", "give")).toBeCloseTo(0.2);
  expect(probability(model, "scan", "ask")).toBeCloseTo(0.6);
  expect(probability(model, "scan", "wait")).toBeCloseTo(0.2);
  const again = mergedQuietly(model, first);
  expect(probability(again, "scan", "give")).toBeCloseTo(0.2);
});

test("names, durations, notes, positions, and drawn and removed transitions survive", () => {
  const model = mergedQuietly(
    edited(
      first,
      renameNode("task:give", "Give the dose"),
      changeTask("task:ask", { duration: { ...fixed(7000), origin: "edited" } }),
      setNote("task:scan", "Wristband"),
      placeNodes(new Map([["task:in", { x: 5, y: 6 }]])),
      connect({ from: "task:ask", to: "task:give" }),
      removeTransitions([{ from: "task:scan", to: "task:give" }]),
    ),
    later,
  );
  expect(taskNamed(model, "ask").duration.ms.value).toBe(7000);
  expect(model.procedures[0].nodes.find(({ id }) => id === "task:scan").note).toBe("Wristband");
  expect(model.procedures[0].positions).toEqual([{ node: "task:in", x: 5, y: 6 }]);
  expect(probability(model, "ask", "Give the dose")).toBeCloseTo(0.5);
  expect(probability(model, "scan", "Give the dose")).toBe(0);
  expect(probability(model, "talk", "Give the dose")).toBe(1);
});

test("a task put before every way in also precedes a way that only the new data has", () => {
  const model = mergedQuietly(edited(first, insertTask({ name: "clean" }, { node: "task:give" })), later);
  expect(probability(model, "talk", "clean")).toBe(1);
  expect(probability(model, "clean", "give")).toBe(1);
});

test("deletions, merges, loops and sub-procedures are made again", () => {
  const model = mergedQuietly(
    edited(
      first,
      deleteNodes(["task:wait"]),
      mergeTasks(["task:give", "task:ask"]),
      makeLoop(["task:give"]),
      groupNodes(["task:out"]),
    ),
    later,
  );
  expect(new Set(sequencesOf(model).map((each) => each.join(" ")))).toEqual(
    new Set(["in scan give give out", "in scan out", "in talk give give out"]),
  );
  expect(model.procedures.map(({ name }) => name)).toEqual(["Main procedure", "New sub-procedure"]);
});

test("a probability stays with its task, in place of a decision point that would come between", () => {
  const detailed = mergedQuietly(
    edited(first, setShare({ node: "task:scan" }, "task:give", 0.2)),
    withPointAfterScan(first),
  );
  expect(probability(detailed, "scan", "give")).toBeCloseTo(0.2);
  const plain = mergedQuietly(detailed, first);
  expect(describeModel(plain).decisionPoints).toEqual([]);
  expect(probability(plain, "scan", "give")).toBeCloseTo(0.2);
});

test("a decision point that the user worked on outlasts less detail, and rejoins its mined rules", () => {
  let model = edited(
    withPointAfterScan(first),
    renameNode("after:scan", "Is she awake?"),
    addInput("awake", "yesNo"),
  );
  model = edited(
    model,
    addRule("after:scan", [conditionOn(model, { kind: "input", input: model.inputs[0].id })]),
  );
  const plain = mergedQuietly(model, first);
  expect(describeModel(plain).decisionPoints).toMatchObject([
    {
      name: "Is she awake?",
      rules: ["If awake is yes", "If the number of passes", "Otherwise"].map((text) =>
        expect.stringContaining(text),
      ),
    },
  ]);
  expect(describeModel(mergedQuietly(plain, withPointAfterScan(first))).decisionPoints).toEqual(
    describeModel(model).decisionPoints,
  );
});

test("edits follow a task, its loop and the loop's input when it is renamed in the data, and back again", () => {
  const visits = (task) =>
    mined([
      `in ${task} give ${task} give out`,
      `in ${task} give out`,
      `in ${task} give ${task} give ${task} give out`,
    ]);
  const start = visits("check");
  const point = start.procedures[0].nodes.find(({ kind }) => kind === "decision").id;
  const own = edited(
    start,
    setNote("task:check", "Wristband"),
    renameNode(point, "More?"),
    putInput({ ...start.inputs[0], source: { kind: "fixed", value: 4 } }),
  );
  const renamed = mergedQuietly(own, visits("audit"), [{ tasks: ["check"], to: "audit" }]);
  for (const [model, name] of [
    [renamed, "audit"],
    [mergedQuietly(renamed, start), "check"],
  ]) {
    expect(model.procedures[0].nodes.find(({ id }) => id === idOf(model, name)).note).toBe("Wristband");
    expect(describeModel(model).decisionPoints.map((each) => each.name)).toEqual(["More?"]);
    expect(sequencesOf(model, 5).map((each) => each.length)).toEqual(times(5, 10));
  }
});

test("tasks merged in the data pool their edits, and rival edits are conflicts", () => {
  const fresh = mined([...times(6, "in scan give out"), ...times(4, "in scan pause out")]);
  const renamings = [{ tasks: ["ask", "wait"], to: "pause" }];
  const own = edited(
    first,
    setNote("task:ask", "One"),
    setNote("task:wait", "Two"),
    changeTask("task:wait", { duration: fixed(1) }),
  );
  const model = mergedQuietly(own, fresh, renamings);
  expect(taskNamed(model, "pause").duration).toEqual(fixed(1));
  expect(model.procedures[0].nodes.find(({ id }) => id === "task:pause").note).toBe("One\nTwo");
  expect(
    mergeMined(edited(own, changeTask("task:ask", { duration: fixed(2) })), fresh, renamings).conflicts,
  ).toEqual(["“ask” and “wait” become one task, which keeps the duration that you gave “ask”."]);
  expect(mergeMined(edited(first, deleteNodes(["task:wait"])), fresh, renamings).conflicts).toEqual([
    "You deleted “wait”, but it is now one task with “ask”, which stays.",
  ]);
});

test("edits of a task that the data no longer has are conflicts", () => {
  const own = edited(
    first,
    setNote("task:wait", "Rare"),
    connect({ from: "task:in", to: "task:wait" }),
    insertTask({ name: "sit" }, { node: "task:wait", from: "task:scan" }),
  );
  const { model, conflicts } = mergeMined(own, mined(["in scan give out", "in scan ask out"]));
  expect(conflicts).toEqual([
    "“wait” is no longer in the model, and the note that you gave it would be lost.",
    "“sit”, which you added, goes with the step that it belonged to.",
    "Your transition from “in” to “wait” would be lost, because “wait” is no longer in the model.",
  ]);
  expect(describeModel(mergedQuietly(model, first))).toEqual(describeModel(first));
});
