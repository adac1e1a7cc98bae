// Each of these is a fault that users have reported against other process mining tools.
import { expect, test } from "vitest";
import { imported, linesOf, tasksOf } from "../../testing/files";
import { cleanTable } from "./clean-table";
import { wallStartMs } from "./log";

test("offsets are converted, not relabelled, and the wall clock is kept", async () => {
  const read = await imported(
    "case,task,time\n1,give,2024-04-23T08:30:00Z\n1,scan,2024-04-23T10:00:00+02:00",
  );
  expect(tasksOf(read)).toEqual({ 1: "scan give" });
  expect(read.log.startMs[0]).toBe(Date.UTC(2024, 3, 23, 8));
  expect(wallStartMs(read.log, 0)).toBe(Date.UTC(2024, 3, 23, 10));
});

test("a step across a change of the clocks keeps its true length, also when exported", async () => {
  const { log } = await imported(
    "case,task,start,end\n1,sleep,2024-03-31T01:30:00+01:00,2024-03-31T03:30:00+02:00",
  );
  for (const each of [log, (await imported(cleanTable(log))).log])
    expect(each.endMs[0] - each.startMs[0]).toBe(3_600_000);
});

test("numeric ids and task codes are accepted, as text", async () => {
  const { log } = await imported(
    "case,task\n7,1\n007,2\n7.0,1\n12345678901234567890,2\n12345678901234567891,2",
  );
  expect(log.observationNames).toEqual(["7", "007", "7.0", "12345678901234567890", "12345678901234567891"]);
  expect(log.taskNames).toEqual(["1", "2"]);
});

test("no observation is lost on a CSV round trip", async () => {
  const ids = ["NA", "null", "NaN", "007", "7", "#N/A", "-", "=1+1", "Total", "observation", "__proto__"];
  const { log } = await imported(`case,task\n${ids.map((id) => `${id},wash\n${id},give`).join("\n")}`);
  expect(log.observationNames).toEqual(ids);
  expect((await imported(cleanTable(log))).log.observationNames).toEqual(ids);
});

test("elapsed time is accepted", async () => {
  expect(linesOf(await imported("case,task,start,end\n1,wash,0,12.5\n1,give,20,95"))).toEqual([
    "1,wash,0,12.5",
    "1,give,20,95",
  ]);
});

test("start and end rows are one step, not two tasks", async () => {
  const read = await imported(
    "case,task,lifecycle,time\n1,wash,start,0\n1,wash,complete,5\n1,give,start,8\n1,give,complete,20",
  );
  expect(linesOf(read)).toEqual(["1,wash,0,5", "1,give,8,20"]);
});

test("steps milliseconds apart go by their times, and ties by the file", async () => {
  const rows = [
    ["d", "003"],
    ["a", "001"],
    ["c", "002"],
    ["b", "002"],
  ].map(([task, ms]) => `1,${task},2024-04-23 08:00:00.${ms}`);
  expect(tasksOf(await imported(`case,task,time\n${rows.join("\n")}`))).toEqual({ 1: "a c b d" });
});

test("a comma and a space separate cells, quoted ones too", async () => {
  const read = await imported(
    'case, task, time\n1, "wash, dry", 2024-04-23 08:00\n1, give, 2024-04-23 08:05',
  );
  expect(linesOf(read)).toEqual(['1,"wash, dry",2024-04-23T08:00:00,', "1,give,2024-04-23T08:05:00,"]);
});

test.each(["case,task", '"case","task"'])(
  "a byte-order mark before %s is no part of a name",
  async (header) => {
    const { table } = await imported(`\ufeff${header}\n1,wash\n1,give`);
    expect(table.columns.map((column) => column.name)).toEqual(["case", "task"]);
  },
);

test("03/04/2024 is in April beside 23/04/2024, however far down that is", async () => {
  const { log, reading } = await imported(
    `case,task,time\n${"1,wash,03/04/2024 08:00\n".repeat(20_000)}2,give,23/04/2024 08:00`,
  );
  expect(log.startMs[0]).toBe(Date.UTC(2024, 3, 3, 8));
  expect(reading.choices[0].openDates).toBeUndefined();
});
