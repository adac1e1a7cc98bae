import { expect, test } from "vitest";
import { imported, linesOf } from "../../../testing/files";

const withTimes = (times, chosen) =>
  imported(`case;task;time\n${times.map((time, t) => `1;t${t};${time}`).join("\n")}`, chosen);
const starts = (read) => linesOf(read).map((line) => line.split(",")[2]);

test.each([
  ["across midnight", ["23:50", "23:58", "00:04"], ["85800", "86280", "86640"]],
  ["with AM and PM", ["11:50 PM", "12:05 AM", "9:30 am"], ["85800", "86700", "120600"]],
  ["across noon with no PM", ["11:55", "12:58", "1:02"], ["42900", "46680", "46920"]],
  ["as four digits", ["0830", "0905", "1310"], ["30600", "32700", "47400"]],
  ["as h:mm:ss past a day", ["0:00:05", "1:02:03.5", "25:00:00"], ["5", "3723.5", "90000"]],
  ["from a stopwatch", ["00:05", "00:48", "02:10"], ["5", "48", "130"]],
  ["with decimal commas", ["0,5", "12,25", "1.200,75"], ["0.5", "12.25", "1200.75"]],
  ["with units", ["30 s", "2 min", "1h 5min"], ["30", "120", "3900"]],
  [
    "with month names",
    ["3 April 2024 08:00", "Thu, 4 Apr 2024 8:05 pm"],
    ["2024-04-03T08:00:00", "2024-04-04T20:05:00"],
  ],
  ["as dates alone", ["2024-02-28", "2024-02-29"], ["2024-02-28T00:00:00", "2024-02-29T00:00:00"]],
  [
    "month first, as a later date shows",
    ["03/04/2024 08:00", "03/24/2024 08:00"],
    ["2024-03-04T08:00:00", "2024-03-24T08:00:00"],
  ],
])("times %s", async (_, times, expected) => {
  expect(starts(await withTimes(times))).toEqual(expected);
});

test("the date that settled the order of day and month is named", async () => {
  const { reading } = await withTimes(["03/04/2024 08:00", "03/24/2024 08:00"]);
  expect(reading.notes).toEqual(["Dates are read with the month first, as 03/24/2024 08:00 shows."]);
});

test("an order that nothing settles is asked, and the answer is used", async () => {
  const times = ["03/04/2024 08:00", "03/05/2024 08:00"];
  expect((await withTimes(times)).reading.choices[0].openDates.example).toBe(times[0]);
  const answered = await withTimes(times, { dateOrder: "mdy" });
  expect(answered.reading.choices[0].openDates).toBeUndefined();
  expect(starts(answered)).toEqual(["2024-03-04T08:00:00", "2024-03-05T08:00:00"]);
});

test("an order that a date rules out is refused", async () => {
  await expect(withTimes(["23/04/2024 08:00"], { dateOrder: "mdy" })).rejects.toThrow(
    "23/04/2024 08:00 cannot have its month first",
  );
});

test("a date that does not exist is flagged, never rolled over, and its step keeps its place", async () => {
  const read = await withTimes(["2023-02-27 08:00:00", "2023-02-29 08:00:00", "2023-02-28 08:00:00"]);
  expect(starts(read)).toEqual(["2023-02-27T08:00:00", "", "2023-02-28T08:00:00"]);
  expect([...read.reading.flagged.values()]).toEqual([[1]]);
});

test("an end before its start on the clock is the next morning", async () => {
  const read = await imported(
    "date,start,end,activity\n23/04/2024,22:30,06:15,sleep\n24/04/2024,06:20,06:30,wash",
  );
  expect(linesOf(read)[0]).toBe("2024-04-23,sleep,2024-04-23T22:30:00,2024-04-24T06:15:00");
});

test("a start and an end may each have their own date", async () => {
  const read = await imported(
    "Patient,Activity,Start Date,Start Time,End Date,End Time\n1,wait,23/04/2024,22:00,24/04/2024,21:00\n1,stay,24/04/2024,21:30,27/04/2024,22:00",
  );
  expect(linesOf(read)).toEqual([
    "1,wait,2024-04-23T22:00:00,2024-04-24T21:00:00",
    "1,stay,2024-04-24T21:30:00,2024-04-27T22:00:00",
  ]);
});

test("a duration stands in for an end, in the unit that its column names", async () => {
  expect(linesOf(await imported("case;task;start (s);duration (min)\n1;wash;0;0,5\n1;give;60;2"))).toEqual([
    "1,wash,0,30",
    "1,give,60,180",
  ]);
});

test("a duration that is constant within each observation is its total", async () => {
  const { log } = await imported("case,task,duration (s)\n1,wash,90\n1,give,90\n2,wash,40\n2,give,40");
  expect([...log.totalMs]).toEqual([90_000, 40_000]);
  expect(log.endMs.every(Number.isNaN)).toBe(true);
});

test("a column that holds no times is refused, with an example", async () => {
  await expect(withTimes(["early", "late"], { start: "time" })).rejects.toThrow(
    /“time” does not hold times.*“early”/,
  );
});

test("times of day written with a point take the date beside them", async () => {
  const read = await imported("case;task;date;start\n1;wash;23.4.2024;8.05\n1;eat;23.4.2024;10.10");
  expect(starts(read)).toEqual(["2024-04-23T08:05:00", "2024-04-23T10:10:00"]);
});

test("durations that were typed in several ways are all read", async () => {
  const read = await imported("case,task,duration\n1,wash,1m 30s\n1,eat,1:05\n1,rest,2 min");
  expect(linesOf(read).map((line) => line.split(",")[3])).toEqual(["90", "155", "275"]);
});

test("a duration that cannot be read keeps its step, and its row is pointed out", async () => {
  const { log, reading } = await imported("case,task,minutes\n1,wash,2\n1,eat,a while\n1,rest,5\n1,go,1");
  expect(log.tasks).toHaveLength(4);
  expect([...reading.flagged]).toEqual([["has something that cannot be read in “minutes”", [1]]]);
});

test.each([
  ["duration (days)", "3", "0,259200"],
  ["duration_weeks", "2", "0,1209600"],
  ["duration in years", "40", `0,${40 * 365.25 * 86_400}`],
  ["time (months)", "240", `${20 * 365.25 * 86_400},`],
  ["start_day,end_day", "1,4", "86400,345600"],
  ["start day,end day", "45405,45407", "2024-04-23T00:00:00,2024-04-25T00:00:00"],
  ["start_year,end_year", "2003,2005", "2003-01-01T00:00:00,2005-01-01T00:00:00"],
  ["begin,end", "1987,1994", "1987-01-01T00:00:00,1994-01-01T00:00:00"],
  ["time of day", "0830", "30600,"],
])("numbers under “%s” are not seconds", async (headings, cells, expected) => {
  expect(linesOf(await imported(`case,task,${headings}\nA,ward,${cells}`))).toEqual([`A,ward,${expected}`]);
});

test("frames give the order of the steps, and no times", async () => {
  const read = await imported(
    "video id,behavior,start_frame,end_frame,duration (frames)\nv,give,301,507,206\nv,wash,100,207,107\nv,chart,601,907,306",
  );
  expect([read.log.clock, read.question]).toEqual(["none", undefined]);
  expect(linesOf(read).map((line) => line.split(",")[1])).toEqual(["wash", "give", "chart"]);
});

test("a date since 1970 is no duration", async () => {
  const read = await imported("case,task,start,duration (ms)\n1,a,0,900\n1,b,5,1715587200000");
  expect([...read.reading.flagged.values()]).toEqual([[1]]);
});
