import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { wardShiftProject } from "../../examples/ward-shift";
import { logOf } from "../../testing/logs";
import { fixed } from "../../testing/runs";
import { roundLog } from "../../testing/shared";
import { GIVE, plainShift, comparisonOf as run } from "../../testing/shifts";
import { HOUR_MS } from "../calendar";
import { mine } from "../mining/mine";
import { DEFAULT_SETTINGS } from "../model/mining-record";
import { taskIdOf } from "../model/task";
import { emptyProject } from "../project/document/project";
import { withModel } from "../project/edit/with-model";
import { experimentIn } from "../project/study-of";
import { CALL_LIGHT, PHONE_CALL } from "../simulation/shift/usual-jobs";
import { batchesOf, playBatch } from "./batches";
import { experimentOf } from "./experiment";
import { measuresOf } from "./measures/measures";
import { observedIn } from "./observed";
import { differenceSentence } from "./sentences";
import { NEW_STUDY } from "./study/study";

const withTwin = (project, change = () => {}) => ({
  ...project,
  scenarios: [
    project.scenarios[0],
    produce({ ...project.scenarios[0], id: "twin", name: "Twin", seed: 9 }, (draft) => void change(draft)),
  ],
});

const log = roundLog();
const example = wardShiftProject(log, { nurses: 2, patients: 6 });

test("two identical scenarios differ by exactly zero", () => {
  const { outcomes } = run(withTwin(example), { runs: 4, tasks: [GIVE] }).scenarios[1];
  expect(Object.keys(outcomes).length).toBeGreaterThan(14);
  for (const { difference } of Object.values(outcomes))
    expect(difference).toMatchObject({
      mean: 0,
      low: 0,
      high: 0,
      sentence: "No difference at all.",
      changedBy: [],
    });
  expect(outcomes.roundLength.high).toBeGreaterThan(outcomes.roundLength.low);
});

test("batches give the same figures in any order, from any copy of the experiment", () => {
  const experiment = experimentOf(
    withTwin(example, ({ shift }) => shift.equipment[0].units++),
    { ...NEW_STUDY, runs: 7 },
  );
  const batches = batchesOf(experiment).slice(0, 3);
  const apart = batches.toReversed().map((batch) => playBatch(structuredClone(experiment), batch));
  expect(apart.reverse()).toEqual(batches.map((batch) => playBatch(experiment, batch)));
});

test("intervals cover a known mean about 95% of the time", { timeout: 60_000 }, () => {
  // A nurse with nothing else to do takes a Poisson number of brief calls: 2 an hour for 12 hours.
  const call = { ...PHONE_CALL, duration: { ms: { family: "fixed", value: 1000 }, origin: "edited" } };
  const project = plainShift(1, 0, (shift) => Object.assign(shift, { calls: [call] }));
  const covered = Array.from({ length: 300 }, (_, seed) =>
    run(project, { runs: 8, seed, tasks: [call.id], takesModelsAsTrue: true }),
  ).filter(({ scenarios }) => {
    const { low, high } = scenarios[0].outcomes[`count:${call.id}`];
    return low <= 24 && 24 <= high;
  });
  expect(covered.length / 300).toBeGreaterThan(0.92);
  expect(covered.length / 300).toBeLessThan(0.98);
});

describe("work that a shift leaves undone", () => {
  const meansOf = ({ outcomes }) =>
    Object.fromEntries(Object.entries(outcomes).map(([id, { mean }]) => [id, mean]));
  const withRoundAt = (minute) =>
    withTwin(plainShift(1, 4), ({ shift }) => shift.rounds.splice(0, 1, minute));

  test("is late, and takes as long as it would have", () => {
    // Doses are given about 20, 50, 80 and 110 minutes into the round, and the shift ends after 30.
    const [morning, evening] = run(withRoundAt(18.5 * 60), { runs: 2, tasks: [GIVE] }).scenarios.map(meansOf);
    expect(morning).toMatchObject({ late: 2, unfinished: 0, overtime: 0, [`count:${GIVE}`]: 4 });
    expect(evening).toMatchObject({ late: 3, unfinished: 4, [`count:${GIVE}`]: 1 });
    expect(evening.overtime / HOUR_MS).toBeCloseTo(1.5, 1);
    for (const id of ["roundLength", "visitLength", "walking", "workload"])
      expect(evening[id]).toBeCloseTo(morning[id]);
  });

  test("includes a round outside its hours", () => {
    const [morning, night] = run(withRoundAt(20 * 60), { runs: 2 }).scenarios.map(meansOf);
    expect(night).toMatchObject({ late: 4, unfinished: 4, roundLength: morning.roundLength, bedside: 0 });
  });

  test("includes a dose that was begun and broken off, and the wait for a call that is not reached", () => {
    const call = { ...CALL_LIGHT, timesAnHour: 6, priority: 1, duration: fixed(1000) };
    const protectedRound = plainShift(1, 4, (shift, scenario) => {
      Object.assign(shift, { rounds: [420], calls: [call] });
      scenario.length = { ms: HOUR_MS / 2 };
    });
    // The shift ends after half an hour, but calls wait for the end of a two-hour round: an hour on average.
    expect(meansOf(run(protectedRound, { runs: 8 }).scenarios[0]).response / HOUR_MS).toBeCloseTo(1, 1);
    const endless = { ...PHONE_CALL, timesAnHour: 4, duration: fixed(100 * HOUR_MS) };
    const stopped = plainShift(1, 1, (shift) => Object.assign(shift, { rounds: [420], calls: [endless] }));
    const { outcomes } = run(stopped, { runs: 20, tasks: [GIVE] }).scenarios[0];
    const given = outcomes[`time:${GIVE}`].values.map((ms) => Number(ms === HOUR_MS / 6));
    expect(outcomes[`time:${GIVE}`].values.some((ms) => ms > 0 && ms < HOUR_MS / 6)).toBe(true);
    expect([outcomes[`count:${GIVE}`].values, outcomes.late.values]).toEqual([
      given,
      given.map((one) => 1 - one),
    ]);
  });

  test.each([
    ["the last round is at 18:30", ({ shift }) => shift.rounds.splice(2, 1, 18.5 * 60)],
    ["the last round is after the shift", ({ shift }) => shift.rounds.splice(2, 1, 19.5 * 60)],
  ])("improves no measure of the ward when %s", (_, change) => {
    const { measures, scenarios } = run(withTwin(example, change), { runs: 10 });
    const better = measures.filter(
      ({ id, better }) => better === "less" && scenarios[1].outcomes[id].difference.high < 0,
    );
    expect(better).toEqual([]);
    expect(scenarios[1].outcomes.late.difference.sentence).toMatch(/more medications are late/);
  });

  test("has no length if the nurses can never catch up", () => {
    const flood = { ...CALL_LIGHT, timesAnHour: 10 };
    const { scenarios, problems } = run(
      withTwin(plainShift(1, 4), ({ shift }) => shift.calls.push(flood)),
      { runs: 2 },
    );
    expect(Object.keys(scenarios[1].outcomes)).toEqual(["late", "bedside", "unfinished"]);
    expect(scenarios[1].withheld.roundLength).toBe(problems[0].message);
    expect(problems).toMatchObject([
      { scenarios: ["twin"], message: expect.stringContaining("faster than") },
    ]);
  });
});

test("a sweep adds the baseline at each value", () => {
  const { scenarios } = run(plainShift(1, 4), {
    runs: 2,
    sweep: { knob: "nurses", from: 1, to: 4, steps: 4 },
  });
  expect(scenarios.map(({ swept }) => swept)).toEqual([undefined, 1, 2, 3, 4]);
  expect(scenarios.map(({ outcomes }) => Math.round(outcomes.roundLength.mean / 1_800_000))).toEqual([
    4, 4, 2, 2, 1,
  ]);
});

test("a conclusion that rests on an assumed duration says so", () => {
  // After a 30-minute errand, a dose that takes 20 more is on time; after one of 60 it is not.
  const errand = {
    ...PHONE_CALL,
    when: "before",
    timesAVisit: 1,
    duration: { ms: { family: "fixed", value: 1_800_000 }, origin: "assumed" },
  };
  const [plain, burdened] = run(
    withTwin(plainShift(1, 1), ({ shift }) => shift.errands.push(errand)),
    { runs: 2 },
  ).scenarios;
  expect(burdened.outcomes.late.difference).toMatchObject({ mean: 0, changedBy: ["doubling"] });
  expect([plain.assumedShare, burdened.assumedShare]).toEqual([0, expect.closeTo(0.5, 2)]);
});

test("a procedure is compared without a shift, with a standard as observed beside it", () => {
  const observed = logOf([...Array(6).fill("wash touch"), ...Array(2).fill("touch wash"), "talk"]);
  const project = withModel(emptyProject("p"), mine(observed, DEFAULT_SETTINGS), "ward");
  project.protocol = { standards: [{ id: "1", name: "", kind: "before", tasks: ["wash"], of: ["touch"] }] };
  const baseline = observedIn(experimentIn(project), { log: observed, renamings: [] }).get("baseline");
  expect(baseline).toMatchObject({ observations: 9, figures: { "standard:1": 6 / 8, steps: 17 / 9 } });
  const [first, slower] = run(
    withTwin(project, ({ cast }) => Object.assign(cast[0], { metresPerSecond: 0.3 })),
    { runs: 10 },
  ).scenarios;
  expect(first.outcomes["standard:1"].mean).toBeCloseTo(0.75, 1);
  expect(slower.outcomes.visitLength.difference.sentence).toMatch(/^Visits are [\d.]+ seconds longer/);
});

test("resampling the nurses widens an interval and leaves its middle alone", { timeout: 120_000 }, () => {
  const project = withModel(emptyProject("p"), mine(log, { ...DEFAULT_SETTINGS, method: "magic" }), "ward");
  const id = taskIdOf("perform assessment");
  const [plain, wide] = [undefined, { by: "nurse" }].map(
    (resample) =>
      run(project, { runs: 20, tasks: [id], resample, takesModelsAsTrue: true }, log).scenarios[0].outcomes[
        `count:${id}`
      ],
  );
  expect(wide.mean).toBe(plain.mean);
  expect(wide.high - wide.low).toBeGreaterThan(3 * (plain.high - plain.low));
});

test("differences are put into words", () => {
  const [round, late] = measuresOf(example.scenarios, example, NEW_STUDY);
  const minutes = (mean, low, high) => ({ mean: mean * 60_000, low: low * 60_000, high: high * 60_000 });
  expect(differenceSentence(round, minutes(-11.2, -14.3, -8.1))).toBe(
    "Rounds end 11 minutes sooner, between 8 and 14.",
  );
  expect(differenceSentence(round, minutes(2, -1, 5))).toBe("No clear difference.");
  expect(differenceSentence(late, { mean: 2.3, low: 0.3, high: 4.3 })).toBe(
    "2.3 more medications are late in a shift, between 0.3 and 4.3.",
  );
});

test("an interval from few runs holds only values that the measure can take", () => {
  const [{ outcomes }] = run(example, { runs: 2 }).scenarios;
  const wide = Object.values(outcomes).filter(({ mean, high }) => high > 2 * mean);
  expect(wide.length).toBeGreaterThan(0);
  for (const { low } of wide) expect(low).toBe(0);
  expect(outcomes["standard:moment-1"].high).toBe(1);
});
