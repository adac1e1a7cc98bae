import { describe, expect, test } from "vitest";
import { medicationRoundLog } from "../../../examples/medication-round";
import { defaultLog } from "../../../testing/default-log";
import { logOf, mined, sequencesOf } from "../../../testing/logs";
import { chainWalk, repeated } from "../../../testing/planted";
import { realPath, withoutRealData } from "../../../testing/real-data";
import { chainOf } from "../../mining/corpus/chain";
import { corpusOf } from "../../mining/corpus/corpus";
import { triplesOf } from "../../mining/triples";
import { editing } from "../../model/edit/editing";
import { changeTask } from "../../model/edit/nodes";
import { randomStream } from "../../stats/random";
import { stepsBehind } from "../move-steps";
import { chainShares, distanceTo } from "./distances";
import { fitReport } from "./report";

const report = (model, log, samples = 4000) =>
  fitReport(model, Array.isArray(log) ? logOf(log) : log, samples);

test("the 3-gram distance between {ab} and {ac} is 0.75", () => {
  const { trigramDistance, protocol } = report(mined(["a b"]), ["a c"]);
  expect(protocol).toBe("other-data");
  expect(trigramDistance).toEqual({ model: 0.75, chain: 0.75, floor: 0.75, gapClosed: null });
});

test("the chain's exact shares are those of a long sample from it", () => {
  const log = logOf(["a b a c", "b b c a", "c"]);
  const sampled = corpusOf(logOf(sequencesOf(mined(log, { detail: 0, maxCycle: 1 }), 20_000)));
  expect(distanceTo(triplesOf(sampled), chainShares(chainOf(corpusOf(log))))).toBeLessThan(0.015);
});

test("bits per step follow Witten-Bell, as worked out by hand", () => {
  // Overall, a, b and the end were each seen twice. After the start, a: (2 + 1/3) / (2 + 1), and so on for each move.
  const { bitsPerStep } = report(mined(["a b", "a b"]), ["a b"]);
  expect(bitsPerStep.chain).toBeCloseTo(-Math.log2(7 / 9), 9);
  expect(bitsPerStep.model).toBeCloseTo(bitsPerStep.chain, 9);
});

test("a model with no rules is exactly as surprised as the chain, by unknown tasks too", () => {
  const walk = chainWalk(9, randomStream(1, "same"));
  const { bitsPerStep } = report(mined(Array.from({ length: 40 }, walk), { detail: 0 }), [
    ...Array.from({ length: 40 }, walk),
    "t0 new t5 t1",
  ]);
  expect(bitsPerStep.model).toBeCloseTo(bitsPerStep.chain, 9);
});

test.each(["magic", "refined"])(
  "with %s, a count that was not recorded is replayed over all that it could be",
  (method) => {
    const passes = (n) => ["in", ...repeated(n, ["a", "b"]), "out"];
    const { replay, bitsPerStep } = report(
      mined(repeated(20, [passes(2), passes(4)]), { method }),
      [2, 4, 4, 3].map(passes),
    );
    expect(replay).toMatchObject({
      replayed: 3,
      departures: [{ after: "b", next: "out", observations: 1, examples: ["4"] }],
    });
    expect(bitsPerStep.model).toBeLessThan(0.5);
  },
);

describe("on the medication round", () => {
  const log = medicationRoundLog();
  const model = mined(log);
  const sound = report(model, log);

  test("the model is tested on the half that it was not rebuilt from, and trusted", () => {
    expect(sound).toMatchObject({
      protocol: "halves",
      observations: { trained: 157, tested: 156 },
      verdict: { level: "good" },
    });
    expect(sound.bitsPerStep.model).toBeLessThan(0.6 * sound.bitsPerStep.chain);
    expect(sound.length.ks.p).toBeGreaterThan(0.05);
    expect(sound.duration.ratio).toBeCloseTo(1, 0);
  });

  test("an edit that skips the medication shows in the verdict and the sequences", () => {
    const skip = editing(({ nodes }) => {
      nodes.find(({ id }) => id === "task:scan patient meds").exits = [
        { to: "task:close medication box", weight: 1, origin: "edited" },
      ];
    });
    const { verdict, sequences, length, replay } = report(skip(model, "main"), log);
    expect(verdict.level).toBe("poor");
    expect(sequences.over[0].tasks).toContain("close medication box");
    expect(sequences.under[0].tasks).toContain("document med admin");
    expect(length.ratio).toBeGreaterThan(1.5);
    expect(replay.departures[0]).toMatchObject({ after: "scan patient meds", next: "document med admin" });
  });

  test("so does a duration that is far too long", () => {
    const slow = changeTask("task:greet patient", {
      duration: { ms: { family: "fixed", value: 1_800_000 }, origin: "edited" },
    });
    expect(report(slow(model, "main"), log).verdict).toMatchObject({
      level: "fair",
      sentence: expect.stringContaining("typically last"),
    });
  });

  test("renaming a task changes no figure", () => {
    const renamed = report(changeTask("task:greet patient", { name: "say hello" })(model, "main"), log);
    expect([renamed.trigramDistance, renamed.bitsPerStep]).toEqual([
      sound.trigramDistance,
      sound.bitsPerStep,
    ]);
  });

  test("every probability lies in its interval, and thin rules are named", () => {
    for (const { probability, interval } of sound.probabilities) {
      expect(probability).toBeGreaterThanOrEqual(interval[0]);
      expect(probability).toBeLessThanOrEqual(interval[1]);
    }
    expect(sound.needMoreObservations[0]).toMatchObject({ rule: "If patient refuses is yes", moves: 9 });
  });

  test("the rows behind each exit of each rule are as many as it was counted from", () => {
    const points = model.procedures[0].nodes.filter(({ kind }) => kind === "decision");
    for (const { id: node, rules } of points) {
      for (const { to, count } of rules[0].exits)
        expect(stepsBehind(model, log, { node, rule: rules[0].id, to }).moves).toBe(count);
    }
  });
});

test("a handful of observations are too few to tell, and one is refused", () => {
  const log = repeated(4, ["a b c", "a c"]);
  expect(report(mined(log), log).verdict).toMatchObject({
    level: "too-few",
    sentence: expect.stringContaining("too few to tell"),
  });
  expect(() => report(mined(["a b"]), ["a b"])).toThrow(/too few/);
});

test("observations of something else altogether are refused", () => {
  expect(() => report(mined(["a b"]), ["x y"])).toThrow(/no task in common/);
});

test.skipIf(withoutRealData).each([
  ["care/sepsis.csv", 0.4],
  ["event-logs/receipt.csv", 0.3],
  ["care/catheter.csv", 0],
  ["care/king-contacts.csv", 0],
])("on %s, held-out bits per step are more than %d below the chain's", async (file, least) => {
  const log = await defaultLog(realPath(file));
  const { bitsPerStep, trigramDistance } = report(mined(log), log, 10_000);
  expect(bitsPerStep.chain - bitsPerStep.model).toBeGreaterThan(least);
  expect(trigramDistance.model).toBeLessThan(trigramDistance.chain);
});
