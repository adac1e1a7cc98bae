import { describe, expect, test } from "vitest";
import { LOOPS, medicationRoundLog } from "../../examples/medication-round";
import { cyclesOf, logOf, mined, sequencesOf, timesIn } from "../../testing/logs";
import { chainWalk, repeated, transposed } from "../../testing/planted";
import { DEFAULT_SETTINGS } from "../model/mining-record";
import { sampleObservations } from "../model/play/sample";
import { describeModel } from "../model/reading/describe";
import { randomStream } from "../stats/random";
import { bitsByDetail, sizesOf } from "./detail";
import { modelFrom, prepareMining } from "./mine";

const rulesOf = (model) => describeModel(model).decisionPoints.flatMap((point) => point.rules);
const namesOf = (model) => describeModel(model).decisionPoints.map((point) => point.name);

describe("a planted model with one step in twenty transposed", () => {
  const plantedLog = (seed) => {
    const random = randomStream(seed, "planted");
    return Array.from({ length: 400 }, () => {
      const [medications, isolation] = [1 + Math.floor(5 * random()), random() < 0.3];
      const tasks = [
        "enter",
        ...(random() < (isolation ? 0.95 : 0.05) ? ["gloves"] : []),
        "greet",
        ...repeated(medications, ["scan", "record"]),
        "explain",
        ...repeated(random() < 0.5 ? 2 : 3, ["ask", "listen", "note"]),
        "leave",
      ];
      return {
        tasks: transposed(tasks, 0.05, random),
        medications,
        isolation: isolation ? "yes" : "no",
        ward: "ABC"[Math.floor(3 * random())],
      };
    });
  };

  test.each([1, 2, 3, 4, 5])("gives back its loops, its bound count and its rule (seed %i)", (seed) => {
    const model = mined(plantedLog(seed));
    expect(cyclesOf(model).flat().sort()).toEqual(["ask+listen+note", "record+scan"]);
    expect(rulesOf(model)).toContainEqual(
      expect.stringMatching(/^If “(scan|record)” has been done fewer times than medications.*: scan \(9\d%/),
    );
    expect(rulesOf(model)).toContainEqual(
      expect.stringMatching(/^If isolation is yes.*: gloves \((8|9)\d% of/),
    );

    const sampled = [...sampleObservations(model, { count: 1000, seed: 1, timed: false })];
    const bound = sampled.filter(
      ({ inputs, steps }) =>
        steps.filter(({ task }) => task.name === "scan").length === inputs.get("attribute:medications"),
    );
    expect(bound.length).toBeGreaterThan(900);
  });
});

test("no decision point is invented in at least 95 of 100 logs from a loop-free chain", () => {
  const invented = Array.from({ length: 100 }, (_, seed) => {
    const random = randomStream(seed, "null");
    const walk = chainWalk(6 + (seed % 8), random);
    const log = Array.from({ length: [30, 100, 300][seed % 3] }, () => ({
      tasks: walk(),
      isolation: random() < 0.3 ? "yes" : "no",
      ward: "ABCDE"[Math.floor(5 * random())],
      age: 20 + Math.floor(70 * random()),
    }));
    return namesOf(mined(log)).length > 0;
  });
  expect(invented.filter(Boolean).length).toBeLessThanOrEqual(5);
});

test.each([
  [[2, 3], 6],
  [[3], 10],
  [[1, 4, 7], 15],
])("loops that make %j passes keep to those", (counts, each) => {
  const log = counts.flatMap((passes) => repeated(each, [["in", ...repeated(passes, ["a", "b"]), "out"]]));
  expect(new Set(sequencesOf(mined(log)).map((sequence) => timesIn(sequence, "a")))).toEqual(new Set(counts));
});

test("there are as many administrations as scans, with no column to say how many", () => {
  const log = repeated(12, [1, 2, 3, 4, 5]).map((n) => [
    "in",
    ...repeated(n, ["scan"]),
    "explain",
    ...repeated(n, ["give"]),
    "out",
  ]);
  const model = mined(log);
  expect(rulesOf(model)).toContain("If “give” has been done fewer times than “scan”: give (100% of 120)");
  for (const sequence of sequencesOf(model))
    expect(timesIn(sequence, "give")).toBe(timesIn(sequence, "scan"));
});

test("a choice that depends on an earlier one gets a decision point outside any loop", () => {
  const model = mined([
    ...repeated(20, ["gown talk check bin out"]),
    ...repeated(30, ["wave talk check out"]),
  ]);
  expect(describeModel(model).decisionPoints).toEqual([
    {
      name: "Has “gown” been done?",
      cycles: [],
      rules: ["If “gown” has been done: bin (100% of 20)", "Otherwise: out (100% of 30)"],
    },
  ]);
});

test("inputs are drawn together, in the combinations observed", () => {
  const visit = (infection, precautions) => ({
    tasks: [
      "in",
      infection === "yes" ? "swab" : "chat",
      "check",
      precautions === "yes" ? "gown" : "wave",
      "out",
    ],
    infection,
    precautions,
  });
  const model = mined(repeated(20, [visit("yes", "yes"), visit("no", "yes"), visit("no", "no")]));
  expect(model.inputTables.map(({ inputs }) => inputs)).toEqual([
    ["attribute:infection", "attribute:precautions"],
  ]);
  expect(sequencesOf(model).filter((tasks) => tasks.includes("swab") && tasks.includes("wave"))).toEqual([]);
});

test("a struck-out attribute is not read, and a number keeps only the distinction that rules make", () => {
  const log = Array.from({ length: 120 }, (_, i) => ({
    tasks: ["in", i % 60 >= 40 ? "assist" : "ask", "out"],
    age: 30 + (i % 60),
  }));
  const model = mined(log);
  expect(rulesOf(model)[0]).toMatch(/^If age is at least 7\d: assist \(100%/);
  expect(model.inputTables[0].rows.length).toBeLessThanOrEqual(3);
  expect(namesOf(mined(log, { attributes: [{ name: "age", use: false }] }))).toEqual([]);
});

test("a threshold is found among thousands of measured values", () => {
  const random = randomStream(1, "weights");
  const log = Array.from({ length: 3000 }, () => {
    const weight = 50 + 70 * random();
    return { tasks: ["in", weight >= 100 ? "hoist" : "lift", "out"], weight: weight.toFixed(2) };
  });
  expect(rulesOf(mined(log))).toContainEqual(
    expect.stringMatching(/^If weight is at least (99|100)\.\d+: hoist \((99|100)/),
  );
});

describe("the medication round", () => {
  const prepared = prepareMining(medicationRoundLog(), DEFAULT_SETTINGS);
  const model = modelFrom(prepared, DEFAULT_SETTINGS);

  test("has the loops and asks the questions that it was generated with", () => {
    expect(cyclesOf(model).flat().sort()).toEqual(LOOPS.map((loop) => loop.toSorted().join("+")).sort());
    expect(namesOf(model)).toEqual(
      expect.arrayContaining(["How many medications?", "Isolation?", "Patient refuses?"]),
    );
  });

  test("has one node for each task, and the promised size, at every detail", () => {
    sizesOf(prepared.search).forEach((size, detail) => {
      const { tasks, procedures } = modelFrom(prepared, { ...DEFAULT_SETTINGS, detail });
      const { nodes } = procedures[0];
      expect(nodes.flatMap((node) => node.task ?? [])).toEqual(tasks.map(({ id }) => id));
      const points = nodes.filter((node) => node.kind === "decision");
      const rules = points.flatMap((point) => point.rules).filter(({ origin }) => origin === "observed");
      expect({ decisionPoints: points.length, rules: rules.length }).toEqual(size);
    });
  });

  test("is foreseen far better at the suggested detail than with no rules, and hardly better at any other", () => {
    const { bits } = bitsByDetail(prepared.search);
    expect(bits[prepared.search.suggested]).toBeLessThan(0.6 * bits[0]);
    expect(bits[prepared.search.suggested] - Math.min(...bits)).toBeLessThan(0.01);
  });
});

test("the curve shows detail that fits only accidents as no gain", () => {
  const walk = chainWalk(10, randomStream(1, "accidents"));
  const { bits, noise } = bitsByDetail(
    prepareMining(logOf(Array.from({ length: 60 }, walk)), DEFAULT_SETTINGS).search,
  );
  expect(bits.length).toBeGreaterThan(2);
  expect(bits[0] - Math.min(...bits)).toBeLessThan(noise);
});
