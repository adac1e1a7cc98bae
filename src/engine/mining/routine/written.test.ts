// A routine must live the days that its diary has. Every figure here comes from the simulator that the stage shows.
import { describe, expect, test } from "vitest";
import { imported, importedCase } from "../../../testing/files";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import { diaryLog } from "../../../testing/routines";
import { doingsIn } from "../../analysis/days/real-days";
import { sampleWeek } from "../../analysis/days/sample-week";
import { simulatedDoings } from "../../analysis/days/simulated-days";
import { validateDays } from "../../analysis/days/validation";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../calendar";
import { changeBehaviour, changeSlot } from "../../model/edit/behaviours";
import { movedSlot } from "../../model/edit/slots";
import { DEFAULT_SETTINGS } from "../../model/mining-record";
import { randomStream } from "../../stats/random";
import { sum } from "../../stats/summary";
import { mine } from "../mine";
import { looksLikeDiary } from "./diary";

const DAYS = 140;

const fitted = (log) => mine(log, { ...DEFAULT_SETTINGS, routine: { kinds: [] } });
const lived = (model) => simulatedDoings(model, { days: DAYS, seed: 3 }, []);

function daily(doings, name, days = DAYS) {
  const own = doings.filter(({ activity }) => activity === name);
  const inTheHour = ({ startMs, endMs }, day) =>
    Math.max(0, Math.min(endMs, day * DAY_MS + 4 * HOUR_MS) - Math.max(startMs, day * DAY_MS + 3 * HOUR_MS));
  return {
    times: own.length / days,
    minutes: sum(own.map(({ startMs, endMs }) => endMs - startMs)) / MINUTE_MS / days,
    afterThree: sum(own.map((each) => inTheHour(each, dayOf(each.endMs)))) / HOUR_MS / days,
  };
}

const expectNear = (actual, wanted, share, what = "") =>
  expect(Math.abs(actual / wanted - 1), `${what}: ${actual} against ${wanted}`).toBeLessThan(share);

test.each([
  ["diary-start-only.csv", { Sleep: [1, 537], Breakfast: [1, 33], "Watch TV": [2, 483] }],
  ["diary-sparse.csv", { Medication: [1, 3], Breakfast: [1, 25], Dinner: [0.5, 20] }],
  ["diary-sleep-only.csv", { Sleep: [1, 509] }],
  ["diary-broken-nights.csv", { Sleep: [3.75, 384], Toilet: [7.4, 37] }],
  ["diary-mistyped-year.csv", { Sleep: [1, 508], Lunch: [1, 50], Toilet: [4.6, 23] }],
])("the resident of %s does each thing as often and as long as it has", async (file, wanted) => {
  const doings = lived(fitted((await importedCase(file)).log));
  for (const [name, [times, minutes]] of Object.entries(wanted)) {
    expectNear(daily(doings, name).times, times, 0.12, `${name}, times`);
    expectNear(daily(doings, name).minutes, minutes, name === "Sleep" ? 0.04 : 0.12, `${name}, minutes`);
  }
});

test("the time awake in a night is not also shown as sleep", async () => {
  const model = fitted((await importedCase("diary-broken-nights.csv")).log);
  const sleep = model.routine.behaviours.findIndex(({ isSleep }) => isSleep);
  expectNear(sampleWeek(model, 1).msADay[sleep], 6.4 * HOUR_MS, 0.05);
});

/** Four weeks of `[activity, hour]`, with start times only. */
async function startsOnly(day) {
  const lines = Array.from({ length: 28 }, (_, date) =>
    day(date).map(([activity, hour]) => {
      const ms = Date.UTC(2024, 2, 4 + date) + hour * HOUR_MS + ((date * 7) % 20) * MINUTE_MS;
      return `${activity},${new Date(ms).toISOString().slice(0, 16)}\n`;
    }),
  );
  return lived(fitted((await imported(`activity,start\n${lines.flat().join("")}`)).log));
}

test("with start times only, a dose or a meal does not last until the next", async () => {
  const doings = await startsOnly(() => [
    ["Medication", 8],
    ["Lunch", 12],
    ["Medication", 20],
  ]);
  expectNear(daily(doings, "Medication").times, 2, 0.05);
  expectNear(daily(doings, "Medication").minutes, 6, 0.2);
  expectNear(daily(doings, "Lunch").minutes, 30, 0.1);
});

test("with start times only, she goes back to bed after the toilet", async () => {
  const doings = await startsOnly((date) => [
    ["Breakfast", 7.5],
    ["Watch TV", 8],
    ["Sleep", 22.5],
    ...(date % 2 ? [["Toilet", 27]] : []),
  ]);
  expectNear(daily(doings, "Sleep").minutes, 540, 0.04);
  expect(daily(doings, "Toilet").minutes).toBeLessThan(5);
});

/** Sleep in many pieces with unlabelled gaps, naps, and hours in which nothing is written. */
function restlessDiary(seed, days) {
  const random = randomStream(seed, "restless");
  const rows = [];
  for (let day = 0; day < days; day++) {
    const rises = 29.5 + 2 * random();
    for (let hour = 21.5 + 3 * random(); hour < rises; ) {
      const hours = Math.min(rises - hour, 0.1 + 1.8 * random() * random() + 0.4 * random());
      rows.push(["Sleep", day, hour, 60 * hours]);
      hour += hours + 0.02;
      if (random() < 0.4) rows.push(["Toilet", day, hour, 3]);
      hour += 0.07 + 2 * random() ** 3;
    }
    rows.push(["Breakfast", day, 8 + random(), 20], ["Dinner", day, 18 + random(), 30]);
    for (const hour of [10, 13, 15.5]) {
      const start = hour + random();
      if (random() < 0.4) rows.push(["Sleep", day, start, 10 + 70 * random()]);
      else rows.push(["Watch TV", day, start, 60 * random() + 5], ["Toilet", day, start + 1.2, 4]);
    }
  }
  return diaryLog(rows);
}

test.each([1, 2, 3])("sleep in many pieces, with naps and gaps, is as written (diary %i)", async (seed) => {
  const days = 20 * seed;
  const log = await restlessDiary(seed, days);
  const [written, doings] = [doingsIn(log), lived(fitted(log))];
  const [was, is] = [daily(written, "Sleep", days), daily(doings, "Sleep")];
  expect(was.times).toBeGreaterThan(6);
  expectNear(is.minutes, was.minutes, 0.06, "minutes");
  expectNear(is.times, was.times, 0.12, "pieces");
  expect(Math.abs(is.afterThree - was.afterThree)).toBeLessThan(0.12);
  expectNear(daily(doings, "Toilet").times, daily(written, "Toilet", days).times, 0.12, "toilet");
});

test("a routine that does something half as often as the diary is not approved", async () => {
  const { log } = await importedCase("diary-sparse.csv");
  const model = fitted(log);
  const { id, trigger } = model.routine.behaviours.find(({ name }) => name === "Medication");
  const halved = changeBehaviour(id, changeSlot(0, { ...trigger.slots[0], probability: 0.5 }))(model);
  expect(validateDays(model, log).verdict.level).toBe("good");
  expect(validateDays(halved, log).verdict).toMatchObject({
    level: "poor",
    sentence: expect.stringContaining("“Medication” comes to"),
  });
});

describe.skipIf(withoutRealData)("public diaries", () => {
  const read = async (...names) =>
    (await imported(Object.fromEntries(names.map((name) => [name, realBytes(`home/${name}`)])))).log;
  const unlike = ({ totals }) => totals.filter(({ match }) => match !== "close");

  test("Ordóñez A is lived as written, and going to bed three hours earlier does not multiply anything else", async () => {
    const log = await read("OrdonezA_ADLs.txt");
    const model = fitted(log);
    expect(unlike(validateDays(model, log))).toEqual([]);
    const { id, trigger } = model.routine.behaviours.find(({ isSleep }) => isSleep);
    const earlier = trigger.slots.reduce(
      (now, slot, index) => changeBehaviour(id, changeSlot(index, movedSlot(slot, -180)))(now),
      model,
    );
    const [before, after] = [model, earlier].map(lived);
    for (const name of ["Toileting", "Grooming", "Snack"])
      expectNear(daily(after, name).times, daily(before, name).times, 0.4, name);
  });

  test.each([[["OrdonezB_ADLs.txt"]], [["hh102-weekdays.xes", "hh102-weekends.xes"]]])(
    "%s is lived as written, and a fit to alternate days is nearly as good as replaying them",
    async (names) => {
      const log = await read(...names);
      expect(looksLikeDiary(log)).toBe(true);
      const validation = validateDays(fitted(log), log);
      const { timeUseDistance, tests } = validation;
      expect(unlike(validation)).toEqual([]);
      expect(timeUseDistance.model).toBeLessThanOrEqual(1.25 * timeUseDistance.replay);
      expect(tests.model).toBeGreaterThanOrEqual(0.75 * tests.replay);
    },
  );
});
