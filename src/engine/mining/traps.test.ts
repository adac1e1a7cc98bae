import { expect, test } from "vitest";
import { mined, sequencesOf } from "../../testing/logs";
import { repeated } from "../../testing/planted";
import { guardTraps } from "./traps";

const model = mined(["a b", "b a"], { detail: 0 });
const to = (target) => [{ to: target, weight: 1, origin: "observed", count: 1 }];

/** After each task, one rule sends the run to the other task; otherwise it ends. */
function pingPong(conditionAfter) {
  const nodes = [
    ["task:a", "task:b"],
    ["task:b", "task:a"],
  ].flatMap(([task, other]) => [
    { id: task, kind: "task", task, exits: to(`after:${task}`) },
    {
      id: `after:${task}`,
      kind: "decision",
      name: task,
      rules: [{ id: "on", when: [conditionAfter(task)], exits: to(other), origin: "observed" }],
      otherwise: to("end"),
    },
  ]);
  return {
    ...model.procedures[0],
    nodes: [{ id: "start", kind: "start", exits: to("task:a") }, ...nodes, { id: "end", kind: "end" }],
  };
}

const times = (task, is, value) => ({ left: { kind: "times", task }, is, right: { kind: "literal", value } });
const guardsIn = ({ nodes }) =>
  nodes.flatMap((node) => node.rules ?? []).filter(({ origin }) => origin === "assumed");

test("two rules that hand a run back and forth for ever get one way out", () => {
  const trap = pingPong((task) => times(task, ">=", 1));
  expect(() => sequencesOf({ ...model, procedures: [trap] }, 1)).toThrow(/way out/);
  const guarded = guardTraps(trap, () => 2);
  expect(guardsIn(guarded)).toHaveLength(1);
  expect(sequencesOf({ ...model, procedures: [guarded] }, 20)).toHaveLength(20);
});

test("a loop whose count runs out needs none", () => {
  expect(
    guardsIn(
      guardTraps(
        pingPong((task) => times(task, "<", 5)),
        () => 5,
      ),
    ),
  ).toEqual([]);
  expect(guardsIn(mined(repeated(20, ["in a b a b out"])).procedures[0])).toEqual([]);
});
