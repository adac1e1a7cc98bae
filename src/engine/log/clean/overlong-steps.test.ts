import { expect, test } from "vitest";
import { imported, importedCase, lineNumbers } from "../../../testing/files";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import { diaryLog } from "../../../testing/routines";
import { DAY_MS } from "../../calendar";
import { overlongSteps } from "./overlong-steps";

const longestMs = ({ log }) => Math.max(...log.endMs.map((endMs, step) => endMs - log.startMs[step] || 0));

test.each([
  ["diary-mistyped-year.csv", 102],
  ["visit-mistyped-month.csv", 202],
])("%s has line %i named, and it sets no duration unless it is trusted", async (file, line) => {
  const read = await importedCase(file);
  const { rows, remedies } = read.findings.find(({ kind }) => kind === "too-long");
  expect(lineNumbers(read, rows)).toEqual([line]);
  expect(longestMs(read)).toBeLessThan(DAY_MS / 2);
  const trusted = await importedCase(file, { cleaning: remedies[0].cleaning });
  expect(longestMs(trusted)).toBeGreaterThan(20 * DAY_MS);
  expect(trusted.log.tasks).toEqual(read.log.tasks);
});

const ordinaryDays = (days) =>
  days.flatMap((day) => [
    ["Lunch", day, 12, 30],
    ["Out", day, 14, 90],
    ["Sleep", day, 23, 480],
  ]);

test("a night that ends a day late is doubted, and a weekend away is not", async () => {
  const before = ordinaryDays([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const away = await diaryLog([...before, ["Out", 10, 9, 50 * 60], ...ordinaryDays([12, 13])]);
  expect([overlongSteps(away), longestMs({ log: away })]).toEqual([[], 50 * 3_600_000]);
  const late = await diaryLog([...before, ["Sleep", 10, 23, 32 * 60], ...ordinaryDays([11, 12, 13])]);
  expect(longestMs({ log: late })).toBe(8 * 3_600_000);
});

test("a lunch that ends at p.m. for a.m. is doubted", async () => {
  const days = ordinaryDays([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const log = await diaryLog([...days, ["Lunch", 5, 10.5, 12.6 * 60]]);
  expect(longestMs({ log })).toBe(8 * 3_600_000);
});

test("a night that is written under one date ends on the next", async () => {
  const read = await imported(
    "activity,start,end\nSleep,2024-03-04 22:30,2024-03-04 06:50\nLunch,2024-03-05 12:30,2024-03-05 12:10\n",
  );
  expect([longestMs(read) / 60_000, lineNumbers(read, read.cleaned.reversedRows)]).toEqual([500, [3]]);
});

test
  .skipIf(withoutRealData)
  .each([
    "home/OrdonezB_ADLs.txt",
    "home/kasterenActData.txt",
    "home/hh102-weekdays.xes",
    "care/catheter.csv",
  ])("nothing in %s is doubted", async (name) => {
  expect((await imported({ [name]: realBytes(name) })).cleaned.overlong).toEqual([]);
});
