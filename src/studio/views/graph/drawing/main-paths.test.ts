import { expect, test } from "vitest";
import { END, START } from "../../../../engine/model/procedure";
import { mainPaths } from "./main-paths";

const move = (from, to, count) => ({ from, to, count, flow: count, origin: "observed" });
const isHalfMove = ({ to }) => to === "decide";

test("the hidden share counts a move through a decision point once", () => {
  const transitions = [
    move(START, "scan", 10),
    move("scan", "decide", 15),
    move("decide", END, 10),
    move("decide", "scan", 5),
  ];
  expect(mainPaths(transitions, { isHalfMove, paths: 0 }).hiddenShare).toBe(5 / 25);
});

test("a dense graph opens with its common repeats, and without its stray moves", () => {
  const tasks = [..."abcdefgh"];
  const again = move("c", "c", 300);
  const strays = tasks.flatMap((from, i) => tasks.slice(0, i).map((to) => move(from, to, 1)));
  const way = [START, ...tasks].map((from, i) => move(from, tasks[i] ?? END, 100));
  const { shown, hidden } = mainPaths([...way, ...strays, again], { isHalfMove });
  expect(shown).toEqual(expect.arrayContaining([...way, again]));
  expect(hidden.length).toBeGreaterThanOrEqual(strays.length - 1);
});

test("a main path with more arrows than there is room for keeps its commonest", () => {
  const tasks = [..."abcd"];
  const way = [START, ...tasks].map((from, i) => move(from, tasks[i] ?? END, 100));
  const wandering = [move("c", "a", 9), move("d", "b", 2), move("d", "a", 5)];
  const other = move("a", "c", 50);
  const main = new Set([...way, ...wandering]);
  const hiddenWith = (most) => mainPaths([...main, other], { isHalfMove, main, most }).hidden;
  expect(hiddenWith(8)).toEqual([other]);
  expect(hiddenWith(7)).toEqual([wandering[1], other]);
});
