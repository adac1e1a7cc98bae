import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { logOf, mined, sequencesOf } from "../../testing/logs";
import { withoutRealData } from "../../testing/real-data";
import { realLog, roundLog } from "../../testing/shared";
import { logFromObservations } from "../log/from-observations";
import { observationMs } from "../log/observation-length";
import { METHODS } from "../model/mining-record";
import { modelSchema } from "../model/model";
import { sampleObservations } from "../model/play/sample";
import { END, exitLists } from "../model/procedure";
import { describeModel } from "../model/reading/describe";
import { draw } from "../stats/distribution";
import { randomStream } from "../stats/random";
import { addTo, median } from "../stats/summary";
import { corpusOf } from "./corpus/corpus";
import { timingReader } from "./timing-evidence";

const observations = fc.array(
  fc.record({
    tasks: fc.array(fc.constantFrom("a", "b", "c", "In", "Out", "Start", "__proto__"), {
      minLength: 1,
      maxLength: 12,
    }),
    n: fc.integer({ min: 0, max: 3 }),
    kind: fc.constantFrom("x", "y", ""),
  }),
  { minLength: 1, maxLength: 25 },
);
const RUNS = { seed: 1, numRuns: 60 };

describe.each(METHODS)("whatever the observations, with the method %s", (method) => {
  const settings = fc.record({
    method: fc.constant(method),
    pruneBelow: fc.constantFrom(0, 0.1, 0.4),
    detail: fc.constantFrom(undefined, 30),
  });

  test("shuffling them changes nothing", () => {
    const logs = observations.chain((log) =>
      fc.tuple(fc.constant(log), fc.shuffledSubarray(log, { minLength: log.length })),
    );
    fc.assert(
      fc.property(logs, settings, ([log, shuffled], chosen) => {
        expect(mined(shuffled, chosen)).toEqual(mined(log, chosen));
      }),
      RUNS,
    );
  });

  test("the model is valid, every node reaches the end, probabilities sum to 1, and runs finish", () => {
    fc.assert(
      fc.property(observations, settings, (log, chosen) => {
        const model = modelSchema.parse(mined(log, chosen));
        const { nodes } = model.procedures[0];
        const ending = new Set([END]);
        for (const id of ending)
          for (const node of nodes)
            if (
              exitLists(node)
                .flat()
                .some(({ to }) => to === id)
            )
              ending.add(node.id);
        expect(ending.size).toBe(nodes.length);

        const totals = new Map();
        for (const { from, probability } of describeModel(model).transitions)
          addTo(totals, from, probability);
        expect(totals.size).toBe(nodes.length - 1);
        for (const total of totals.values()) expect(total).toBeCloseTo(1, 9);
        expect(sequencesOf(model, 100)).toHaveLength(100);
      }),
      RUNS,
    );
  });
});

test("durations are marked assumed without times and observed with them", () => {
  expect(mined(logOf(["a b"])).tasks.map(({ duration }) => duration.origin)).toEqual(["assumed", "assumed"]);
  expect(new Set(mined(roundLog()).tasks.map(({ duration }) => duration.origin))).toEqual(
    new Set(["observed"]),
  );
});

test.each([
  { family: "gamma", shape: 2.5, scale: 20_000 },
  { family: "lognormal", median: 30_000, sigma: 0.9 },
  { family: "exponential", scale: 45_000 },
  { family: "weibull", shape: 4, scale: 60_000 },
  { family: "lomax", shape: 2.5, scale: 60_000 },
])("durations and waits from a $family distribution are fitted as one", (planted) => {
  const random = randomStream(1, planted.family);
  const drawn = () => 1 + Math.round(draw(planted, random));
  const log = logFromObservations(
    Array.from({ length: 2000 }, (_, i) => {
      const startMs = 1000 + drawn();
      return {
        name: String(i),
        steps: [
          { task: "a", startMs: 0, endMs: 1000 },
          { task: "b", startMs, endMs: startMs + drawn() },
        ],
      };
    }),
    "elapsed",
  );
  const [, { duration, wait }] = mined(log).tasks;
  expect([duration.ms.family, wait.ms.family]).toEqual([planted.family, planted.family]);
  const { histogram, fits } = timingReader(corpusOf(log))("b", "duration");
  expect(histogram.counts.reduce((a, b) => a + b) + histogram.beyond).toBe(2000);
  expect(fits[0].distribution).toEqual(duration.ms);
});

test.skipIf(withoutRealData).each(METHODS)(
  "on king-contacts, with %s, no step takes no time and the median visit is within 20% of the observed",
  async (method) => {
    const log = await realLog("care/king-contacts.csv");
    const visits = [...sampleObservations(mined(log, { method }), { count: 2000, seed: 1 })].filter(
      ({ steps }) => steps.length > 0,
    );
    expect(visits.flatMap(({ steps }) => steps).filter(({ startMs, endMs }) => endMs <= startMs)).toEqual([]);
    const observedMs = median(log.observationNames.map((_, observation) => observationMs(log, observation)));
    expect(Math.abs(median(visits.map(({ steps }) => steps.at(-1).endMs)) / observedMs - 1)).toBeLessThan(
      0.2,
    );
  },
);
