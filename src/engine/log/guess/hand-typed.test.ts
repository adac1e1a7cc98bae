// Shadowing sheets made from known visits, and typed in the ways that people type them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { imported, linesOf, tasksOf } from "../../../testing/files";

const USUAL = ["Wash hands", "Check wristband", "Give medication", "Document"];
const two = (number) => `${number}`.padStart(2, "0");
const twelve = (minutes) => Math.floor(minutes / 60) % 12 || 12;
const CLOCKS = {
  plain: (m) => `${Math.floor(m / 60) % 24}:${two(m % 60)}`,
  onePm: (m, row) => `${twelve(m)}:${two(m % 60)}${row === 2 ? (m % 1440 >= 720 ? " pm" : " am") : ""}`,
  dotted: (m) => `${Number(`${Math.floor(m / 60) % 24}.${two(m % 60)}`)}`,
};
const FOOTERS = [
  "",
  "\nTotal visits,9",
  "\n,Total,41",
  "\n\nTask,Count\nWash hands,9\nDocument,8",
  "\nAverage length,,,0:12",
];

const days = fc.array(
  fc.array(
    fc.record({
      skips: fc.nat(9),
      gives: fc.integer({ min: 1, max: 3 }),
      move: fc.nat(2),
      pace: fc.integer({ min: 1, max: 4 }),
    }),
    {
      minLength: 6,
      maxLength: 9,
    },
  ),
  { minLength: 1, maxLength: 3 },
);

test("visits, steps and times come out as they were observed", () =>
  fc.assert(
    fc.asyncProperty(
      days,
      fc.record({
        heading: fc.constantFrom("Room", "Pt Room", "Bay", "Where", "Patient", "Lokal"),
        clock: fc.constantFrom(...Object.keys(CLOCKS)),
        from: fc.constantFrom(8 * 60 + 2, 12 * 60 + 11, 23 * 60 + 7),
        isWrittenOnce: fc.boolean(),
        footer: fc.constantFrom(...FOOTERS),
      }),
      async (observed, { heading, clock, from, isWrittenOnce, footer }) => {
        const [rows, visits, starts] = [[], [], []];
        let room = 0;
        for (const [day, own] of observed.entries()) {
          let [minutes, row] = [from, 0];
          for (const [v, { skips, gives, move, pace }] of own.entries()) {
            // Each day begins in the room where the last one ended.
            if (v > 0) room = (room + 1 + move) % 4;
            const tasks = USUAL.flatMap((task, t) =>
              t === skips ? [] : Array(t === 2 ? gives : 1).fill(task),
            );
            visits.push(tasks.join(" "));
            for (const [t, task] of tasks.entries()) {
              const name = `1${room}${t === 1 ? "a" : "A"}`;
              const cells = [`2025-03-${13 + 2 * day}`, name].map((cell) =>
                isWrittenOnce && t > 0 ? "" : cell,
              );
              rows.push([...cells, task, CLOCKS[clock](minutes, row++)].join());
              starts.push(Date.UTC(2025, 2, 13 + 2 * day, 0, minutes));
              minutes += pace + (t % 2);
            }
          }
        }
        const read = await imported(`Ward 4B\nDate,${heading},Task,Time\n${rows.join("\n")}${footer}`);
        expect(read.question).toBeUndefined();
        expect(Object.values(tasksOf(read)).sort()).toEqual(visits.toSorted());
        expect([...read.log.startMs]).toEqual(starts);
      },
    ),
    { seed: 17, numRuns: 150 },
  ));

const sheet = (header, ...rows) => `${header}\n${rows.join("\n")}`;

test("a visit ends when the nurse changes, but not when two take turns", async () => {
  const rows = (nurseAt) => [..."111111222222"].map((room, r) => `${nurseAt(r)},${room},${USUAL[r % 3]}`);
  const count = async (nurseAt) =>
    (await imported(sheet("Nurse,Room,Task", ...rows(nurseAt)))).log.observationNames.length;
  expect([await count((r) => (r < 3 ? "A" : "B")), await count((r) => "AB"[r % 2])]).toEqual([3, 2]);
});

test("a visit that runs past midnight is one visit", async () => {
  const read = await imported(
    sheet(
      "Room,Task,Time",
      "1,a,2025-03-13 23:55",
      "1,b,2025-03-14 00:03",
      "2,a,2025-03-14 00:09",
      "2,b,2025-03-14 00:12",
      "2,a,2025-03-15 00:10",
      "2,b,2025-03-15 00:14",
    ),
  );
  expect(tasksOf(read)).toEqual({ 1: "a b", 2: "a b", "2 (2)": "a b" });
});

test("with no dates, a time that starts again in the same room is another day's visit", async () => {
  const times = ["8:00", "8:05", "8:50", "8:55", "9:40", "9:45", "8:01", "8:04", "8:30", "8:35"];
  const read = await imported(
    sheet("Room,Task,Time", ...times.map((time, r) => `${"1122333311"[r]},${"ab"[r % 2]},${time}`)),
  );
  expect(Object.values(tasksOf(read))).toEqual(Array(5).fill("a b"));
});

test.each([
  [["id"], "id"],
  [["id"], "room"],
])("with the id %j, a change of %s begins a visit", async (columns, column) => {
  const observation = { columns, cut: { at: "change", column } };
  const read = await imported(sheet("id,room,task", "p,1,a", "p,1,b", "q,2,a", "p,1,c"), { observation });
  expect(tasksOf(read)).toEqual({ p: "a b", q: "a", "p (2)": "c" });
});

test("rooms in a diary do not cut it into visits", async () => {
  const day = [
    "Wake,Bedroom",
    "Dress,Bedroom",
    "Tidy,Bedroom",
    "Cook,Kitchen",
    "Eat,Kitchen",
    "Clear,Kitchen",
    "Read,Lounge",
    "Knit,Lounge",
    "Doze,Lounge",
  ];
  const rows = [13, 14, 15].flatMap((date) =>
    day.map((cells, hour) => `2025-03-${date} ${10 + hour}:1${hour},${cells}`),
  );
  expect((await imported(sheet("start,activity,location", ...rows))).log.observationNames).toHaveLength(3);
});

test("dates with no year give no false dates, and pass the new year once it is given", async () => {
  const text = sheet("task,start", "a,31 Dec 23:00", "b,1 Jan 01:00");
  const starts = async (year) => linesOf(await imported(text, { year })).map((line) => line.split(",")[2]);
  expect(await starts()).toEqual(["82800", "90000"]);
  expect(await starts(2024)).toEqual(["2024-12-31T23:00:00", "2025-01-01T01:00:00"]);
});

const visit = (room, from, before = "") =>
  USUAL.map((task, t) => `${before}${room},${task},${CLOCKS.plain(from + 3 * t)}`);
const FIRST = [...visit(12, 480), ...visit(14, 500), ...visit(9, 520), ...visit(12, 540)];
const once = (rows) => rows.map((row, r) => (r % 4 ? row.replace(/^\d+/, "") : row));

test.each([
  ["hours later", [...FIRST, ...visit(12, 840)]],
  ["after a blank row", [...FIRST, ...visit(12, 560)].flatMap((row, r) => (r % 4 ? row : [",,", row]))],
  ["with its room written once", once([...FIRST, ...visit(12, 560)])],
])("a second visit to the same room, %s, is another visit", async (_, rows) => {
  expect(Object.values(tasksOf(await imported(sheet("Room,Task,Time", ...rows))))).toEqual(
    Array(5).fill(USUAL.join(" ")),
  );
});

test("a change of person ends a visit under any heading", async () => {
  const rows = [...FIRST.map((row) => `Ann,${row}`), ...visit(12, 560, "Bea,")];
  expect((await imported(sheet("Shadowing,Room,Task,Time", ...rows))).log.observationNames).toHaveLength(5);
});

test.each([
  ["a room's word", (text) => text.replace("12,Check", "Rm 12,Check")],
  ["8.1 among colons", (text) => text.replace("8:20", "8.2")],
  ["8.1 in a cell that shows days", (text) => text.replace("8:20", "196:48:00")],
  ["a for am", (text) => text.replace("8:03", "8:03a")],
  ["a signature", (text) => `${text}\nSigned,J Example,11:30`],
  ["a remark", (text) => `${text}\nLater,fire alarm at 9,`],
  ["a total half way", (text) => text.replace("\n9,", "\nTotal,8 tasks,\n9,")],
])("%s changes nothing", async (_, slip) => {
  const text = sheet("Room,Task,Time", ...FIRST);
  expect(linesOf(await imported(slip(text)))).toEqual(linesOf(await imported(text)));
});
