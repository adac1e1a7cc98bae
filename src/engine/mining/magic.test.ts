import { describe, expect, test } from "vitest";
import { FROM_IDLE, OPENINGS, playGame } from "../../examples/capture-the-flag";
import { LOOPS } from "../../examples/medication-round";
import { cyclesOf, mined, probability, sequencesOf, timesIn } from "../../testing/logs";
import { roundLog } from "../../testing/shared";
import { describeModel } from "../model/reading/describe";
import { randomStream } from "../stats/random";
import { average } from "../stats/summary";

const magic = (log, settings = {}) => mined(log, { method: "magic", ...settings });

/** The eight observations of the paper's Figure 3, between go-out and go-in. */
const FETCH = ["tctctc", "tctc", "t", "tctctc", "tcc", "cttctc", "tctct", "tctctc"].map((game) => [
  "go-out",
  ...[...game].map((letter) => (letter === "t" ? "throw-ball" : "chase-dog")),
  "go-in",
]);

test("fetch has one decision point with one cycle, and only it leads to go-in", () => {
  const model = magic(FETCH);
  const { decisionPoints, transitions } = describeModel(model);
  expect(cyclesOf(model)).toEqual([["chase-dog+throw-ball"]]);
  expect(transitions.filter(({ to }) => to === "go-in").map(({ from }) => from)).toEqual([
    decisionPoints[0].name,
  ]);
});

test("a cycle is found although its tasks come in another order the second time", () => {
  expect(cyclesOf(magic(["t1 t2 t3 t4 t5 t6 t7 t3 t5 t4 t8"]))).toEqual([["t3+t4+t5"]]);
});

test("no cycle is longer than the maximum", () => {
  const log = ["x a b c a b c y"];
  expect(cyclesOf(magic(log, { maxCycle: 3 }))).toEqual([["a+b+c"]]);
  expect(cyclesOf(magic(log, { maxCycle: 2 }))).toEqual([["a+b"]]);
});

test("one task is a cycle only when it is done twice running", () => {
  expect(cyclesOf(magic(["x a a y"]))).toEqual([["a"]]);
  expect(cyclesOf(magic(["x a y a z"]))).toEqual([]);
});

test("probabilities follow the counts, inside and outside cycles", () => {
  const model = magic(["in a b a b out", "in a b b a ask out", "in a b out"]);
  expect(probability(model, "a", "b")).toBeCloseTo(4 / 5);
  const [{ name }] = describeModel(model).decisionPoints;
  expect(probability(model, name, "a")).toBeCloseTo(4 / 8);
  expect(probability(model, name, "out")).toBeCloseTo(2 / 8);
});

test("a mined loop makes the observed numbers of passes", () => {
  const passes = sequencesOf(magic(["in a b a b out", "in a b a b a b a b a b out"])).map((each) =>
    timesIn(each, "a"),
  );
  expect(new Set(passes)).toEqual(new Set([2, 5]));
});

test("pruning removes a rare transition but keeps the only way to a rare task", () => {
  const model = magic([...Array(300).fill("a b c"), "a c", "a b rare c"], { pruneBelow: 0.01 });
  expect(probability(model, "a", "c")).toBe(0);
  expect(probability(model, "a", "b")).toBe(1);
  expect(probability(model, "b", "rare")).toBeCloseTo(1 / 301);
});

test("the loops of the medication round are those it was generated with", () => {
  expect(cyclesOf(magic(roundLog())).flat().sort()).toEqual(
    LOOPS.map((loop) => loop.toSorted().join("+")).sort(),
  );
});

describe("the paper's experiment on capture the flag", () => {
  const TRUE_CYCLES = FROM_IDLE.filter((branch) => !branch.ends)
    .map((branch) => branch.tasks.toSorted().join("+"))
    .sort();
  const gamesOf = (run) => {
    const random = randomStream(run, "games");
    return Array.from({ length: 10_000 }, () => playGame(random));
  };
  const expectOnePointAfterIdle = (model) => {
    expect(cyclesOf(model)).toEqual([TRUE_CYCLES]);
    const [{ name }] = describeModel(model).decisionPoints;
    expect(probability(model, "Idle", name)).toBe(1);
    return name;
  };

  test("ten runs recover the decision point, and the probabilities within 0.19 points", () => {
    const runs = Array.from({ length: 10 }, (_, run) => magic(gamesOf(run)));
    const [point] = runs.map(expectOnePointAfterIdle);
    const errorOf = (from) => (branch) =>
      Math.abs(average(runs.map((model) => probability(model, from, branch.tasks[0]))) - branch.probability);
    expect(100 * average([...OPENINGS.map(errorOf("Start")), ...FROM_IDLE.map(errorOf(point))])).toBeLessThan(
      0.19,
    );
  });

  test.each([0, 1, 2])(
    "with one step in a hundred swapped, dropped or mislabelled the point stays put (run %i)",
    (run) => {
      const random = randomStream(run, "noise");
      const games = gamesOf(run);
      const names = [...new Set(games.flat())];
      for (const game of games) {
        for (let i = game.length - 1; i > 0; i--) {
          if (random() >= 0.01) continue;
          const slip = Math.floor(random() * 3);
          if (slip === 0) game.splice(i - 1, 2, game[i], game[i - 1]);
          if (slip === 1) game.splice(i, 1);
          if (slip === 2) game[i] = names[Math.floor(random() * names.length)];
        }
      }
      const model = magic(games, { pruneBelow: 0.01 });
      const point = expectOnePointAfterIdle(model);
      for (const branch of FROM_IDLE)
        expect(probability(model, point, branch.tasks[0])).toBeCloseTo(branch.probability, 1);
    },
  );
});
