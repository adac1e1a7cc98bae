import { expect, test } from "vitest";
import { flowOrder } from "./flow-order";
import { ownPoints } from "./own-points";
import { pooled } from "./pooling";

const move = (from, to, probability, flow, count = 0) => ({
  from,
  to,
  probability,
  flow,
  count,
  origin: "observed",
});
const sharesOf = (arrows) =>
  Object.fromEntries(arrows.map(({ from, to, probability }) => [`${from} ${to}`, probability]));

// Three visits in four reach b, and a is repeated half of the time.
const MOVES = [
  move("a", "a", 0.5, 1),
  move("a", "b", 0.375, 0.75),
  move("a", "x", 0.125, 0.25),
  move("b", "x", 1 / 3, 0.25),
  move("b", "y", 2 / 3, 0.5),
];
const together = (id) => (id === "a" || id === "b" ? "ab" : id);

test("an arrow from a section is its share of what leaves the section", () => {
  const { arrows } = pooled(MOVES, together, () => true);
  expect(sharesOf(arrows)).toEqual({ "ab x": 0.5, "ab y": 0.5 });
  expect(arrows[0].parts).toEqual([MOVES[2], MOVES[3]]);
});

test("merged tasks keep the moves between them as an arrow to their own box", () => {
  expect(sharesOf(pooled(MOVES, together, () => false).arrows)["ab ab"]).toBeCloseTo(1.75 / 2.75);
});

test("with its repeats collapsed, a task's other shares make up the whole", () => {
  const { arrows, stays } = pooled(MOVES, String, () => true);
  expect(sharesOf(arrows)).toMatchObject({ "a b": 0.75, "a x": 0.25 });
  expect([...stays]).toEqual([["a", 0.5]]);
});

const counted = (text) =>
  text.split(", ").map((each) => {
    const [from, to, count] = each.split(" ");
    return move(from, to, 0, 0, Number(count));
  });

test("boxes are ordered so that the commoner way between two runs forward", () => {
  const moves = counted("start a 10, a b 12, b a 2, b c 10, c end 10");
  expect(flowOrder(moves)(["end", "c", "b", "a", "start"])).toEqual(["start", "a", "b", "c", "end"]);
});

test("a question asked in the middle of a section is its own, and one that chooses between sections is not", () => {
  const nodes = [..."abc"].map((id) => ({ id, kind: "task" }));
  const procedure = {
    nodes: [...nodes, { id: "again", kind: "decision" }, { id: "which", kind: "decision" }],
  };
  const sections = [..."abc"].map((id) => ({ id: id.toUpperCase(), tasks: [id] }));
  const moves = counted("a again 20, again a 10, again which 10, which b 6, which c 4");
  expect([...ownPoints(procedure, sections, moves)]).toEqual([["again", "A"]]);
});
