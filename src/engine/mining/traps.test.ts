import { expect, test } from "vitest";
import { alwaysEnds } from "./traps";

const to = (...targets) => targets.map((target) => ({ to: target, weight: 1, origin: "observed" }));
const input = (id) => ({ kind: "input", input: id });
const isYes = (id) => ({ left: input(id), is: "=", right: { kind: "literal", value: true } });
const isShort = (node) => ({ left: { kind: "times", task: node, node }, is: "<", right: input("count") });

/** After each of two tasks, a rule sends the run to the other; otherwise it ends. */
function pingPong(conditions, rows = []) {
  const nodes = ["a", "b"].flatMap((task, i) => [
    { id: task, kind: "task", task, exits: to(`ask ${task}`) },
    {
      id: `ask ${task}`,
      kind: "decision",
      rules: [{ when: [conditions[i]], exits: to("ba"[i]) }],
      otherwise: to("end"),
    },
  ]);
  return {
    procedures: [
      { nodes: [{ id: "start", kind: "start", exits: to("a") }, ...nodes, { id: "end", kind: "end" }] },
    ],
    inputTables:
      rows.length > 0 ? [{ inputs: ["x", "y"], rows: rows.map((values) => ({ values, count: 1 })) }] : [],
  };
}

test("two columns that hand a run back and forth are a trap only if they were ever both true", () => {
  const rules = [isYes("x"), isYes("y")];
  const apart = [
    [true, false],
    [false, true],
  ];
  expect(alwaysEnds(pingPong(rules, apart))).toBe(true);
  expect(alwaysEnds(pingPong(rules, [...apart, [true, true]]))).toBe(false);
});

test("a loop that counts its own steps runs out, and one that counts a step outside it does not", () => {
  expect(alwaysEnds(pingPong([isShort("a"), isShort("b")]))).toBe(true);
  expect(alwaysEnds(pingPong([isShort("c"), isShort("c")]))).toBe(false);
});
