import fc from "fast-check";
import { expect, test } from "vitest";
import { imported, importedCase, tasksOf } from "../../../../testing/files";
import { barredRows, richWorkbook } from "../../../../testing/workbooks";
import { isRefusal } from "../../../refusal";
import { readTable } from "../read-table";

const book = (lines, merges) => richWorkbook({ Day: { rows: lines.map((line) => line.split("|")), merges } });
const read = (lines, merges, format) =>
  readTable({ name: "ward.xlsx", bytes: book(lines, merges) }, { format });
const skipped = ({ source }) => source.otherLines.map(({ line, reason }) => `${line}: ${reason}`);

test("a state merged across periods lasts through them", async () => {
  const { log } = await importedCase("merged-periods.xlsx");
  expect([log.observationNames.length, log.tasks.length, log.taskNames.length]).toEqual([3, 10, 3]);
  expect([log.startMs[0], log.endMs[0]]).toEqual([21_600_000, 32_400_000]);
});

test.each([
  [
    "a visit, room and date merged down are on each of their rows",
    ["visit|room|date|task", "1|12|2024-04-23|wash", "|||give", "2|||wash", "3||2024-04-24|wash"],
    "A2:A3 B2:B4 C2:C4",
    [
      "visit|room|date|task",
      "1|12|2024-04-23|wash",
      "1|12|2024-04-23|give",
      "2|12|2024-04-23|wash",
      "3||2024-04-24|wash",
    ],
  ],
  [
    "a state may fill a whole day, for two people",
    ["Ward 4", "person|6:00|7:00|8:00", "ann|sleep", "bob", "Men", "cy|sleep|eat"],
    "A1:D1 B3:D4 A5:D5 C6:D6",
    ["person|6:00|7:00|8:00", "ann|sleep|sleep|sleep", "bob|sleep|sleep|sleep", "cy|sleep|eat|eat"],
  ],
  [
    "a task merged across stays in its column, and a time may be both start and end",
    ["visit|task|detail|start|end", "1|wash||8:00|8:01", "1|give|oral|8:02", "1|leave"],
    "B2:C2 D3:E3 B4:E4",
    ["visit|task|detail|start|end", "1|wash||8:00|8:01", "1|give|oral|8:02|8:02", "1|leave|||"],
  ],
  [
    "a task merged down is a step for each time of its own",
    ["visit|task|start|note", "1|wash|8:00|soap", "1|||towel", "1|give|8:02", "1||8:05", "1|leave|8:09", ""],
    "B2:B3 C2:C3 B4:B5 A6:A7 B6:B7 C6:C7",
    ["visit|task|start|note", "1|wash|8:00|soap", "1|give|8:02|", "1|give|8:05|", "1|leave|8:09|"],
  ],
  [
    "a known task across the whole table is a step with no times",
    ["task|start|end", "wash|8:00|8:01", "give|8:02|8:03", "wash"],
    "A4:C4",
    ["task|start|end", "wash|8:00|8:01", "give|8:02|8:03", "wash||"],
  ],
  [
    "a task stays out of the times under headings in any language",
    ["käynti|tehtävä|alku", "1|pesu|8:00", "1|lääke|8:02", "1|pesu"],
    "B4:C4",
    ["käynti|tehtävä|alku", "1|pesu|8:00", "1|lääke|8:02", "1|pesu|"],
  ],
  [
    "a task under two numbered steps is done once",
    ["visit|step 1|step 2|step 3", "1|wash||give", "2|wash|scan|give"],
    "B2:C2",
    ["visit|step 1|step 2|step 3", "1|wash||give", "2|wash|scan|give"],
  ],
  [
    "columns that only widen a form's fields are left out",
    ["visit|task||start", "1|wash||8:00", "1|give||8:02"],
    "B1:C1 B2:C2 B3:C3",
    ["visit|task|start", "1|wash|8:00", "1|give|8:02"],
  ],
  [
    "a list may be merged throughout",
    ["task", "wash", "give"],
    "A1:C1 A2:C2 A3:C3",
    ["task", "wash", "give"],
  ],
  ["a list may have a heading", ["task", "wash", "Later", "give"], "A3:C3", ["task", "wash", "give"]],
  [
    "a header of two tiers is one",
    ["visit|task|time", "||start|end", "1|wash|8:00|8:01", "1|give|8:02|8:03"],
    "A1:A2 B1:B2 C1:D1",
    ["visit|task|start|end", "1|wash|8:00|8:01", "1|give|8:02|8:03"],
  ],
  [
    "an upper tier tells apart the names under it",
    [
      "task|start||end",
      "|date|time|date|time",
      "wash|2024-04-23|8:00|2024-04-23|8:01",
      "give|2024-04-23|8:02|2024-04-23|8:03",
    ],
    "B1:C1 D1:E1",
    [
      "task|start date|start time|end date|end time",
      "wash|2024-04-23|8:00|2024-04-23|8:01",
      "give|2024-04-23|8:02|2024-04-23|8:03",
    ],
  ],
  [
    "periods may be grouped",
    ["person|night||day", "|4:00|5:00|6:00|7:00", "ann|sleep|||eat", "bob|sleep|eat|work"],
    "A1:A2 B1:C1 D1:E1 B3:D3 D4:E4",
    ["person|4:00|5:00|6:00|7:00", "ann|sleep|sleep|sleep|eat", "bob|sleep|eat|work|work"],
  ],
  [
    "what a merge hides is not read",
    ["Ward 4|Ward 4", "visit|task", "1|wash", "9|give"],
    "A1:B1 A3:A4",
    ["visit|task", "1|wash", "1|give"],
  ],
  [
    "a range may reach the end of the sheet",
    ["task|visit", "wash|1", "give", "Signed off"],
    "B2:XFD3 A4:XFD1048576 B2:B999999999",
    ["task|visit", "wash|1", "give|1"],
  ],
])("%s", async (_, lines, merges, rows) => {
  const table = await read(lines, merges);
  expect(barredRows(table)).toEqual(rows);
  const { headerLine } = table.source.format;
  expect(barredRows(await read(lines, merges, { headerLine }))).toEqual(rows);
});

test("titles, group headings and notes are listed, and are neither header nor step", async () => {
  const lines = [
    "Task times",
    "",
    "task|start|end",
    "Morning",
    "wash|8:00|8:01",
    "give|8:02|8:03",
    "Evening",
    "wash|20:00|20:01",
    "Checked",
  ];
  const merges = "A1:F2 A4:C4 A7:C7 A9:C9";
  expect(skipped(await read(lines, merges))).toEqual([
    "1: above the table",
    "4: a heading or note",
    "7: a heading or note",
    "9: a heading or note",
  ]);
  const observation = { columns: [], cut: { at: "blank" } };
  expect(Object.values(tasksOf(await imported(book(lines, merges), { observation })))).toEqual([
    "wash give",
    "wash",
  ]);
});

test("a heading that names the visit under it is no row", async () => {
  const table = await read(["visit|task", "V1", "V1|wash", "V2", "V2|give"], "A2:B2 A4:B4");
  expect(barredRows(table)).toEqual(["visit|task", "V1|wash", "V2|give"]);
});

test("thousands of ranges that overlap down a whole sheet are read", async () => {
  const lines = ["visit|task", ...Array.from({ length: 20_000 }, (_, row) => `${row}|wash`)];
  const table = await read(lines, lines.map((_, row) => `A${row + 2}:A1048576`).join(" "));
  expect([table.rowCount, table.column("visit").coded().values]).toEqual([20_000, ["", "0"]]);
});

test("any jumble of cells and ranges is read or refused", () => {
  const cell = fc.constantFrom("", "", "visit", "task", "start", "end", "wash", "a b", "1", "8:00", "9:00");
  const lines = fc.array(
    fc.array(cell, { maxLength: 5 }).map((cells) => cells.join("|")),
    { maxLength: 7 },
  );
  const corner = fc.tuple(fc.constantFrom(..."ABCDF"), fc.nat(8)).map((parts) => parts.join(""));
  const ranges = fc.array(
    fc.tuple(corner, corner).map((corners) => corners.join(":")),
    { maxLength: 8 },
  );
  return fc.assert(
    fc.asyncProperty(
      lines,
      ranges,
      fc.option(fc.nat(8), { nil: undefined, freq: 2 }),
      async (rows, merges, headerLine) => {
        const outcome = await read(rows, merges.join(" "), { headerLine }).then(
          (table) => barredRows(table).join(),
          (error) => (isRefusal(error) ? error.message : Promise.reject(error)),
        );
        expect(outcome).not.toMatch(/undefined|NaN/);
      },
    ),
    { seed: 7, numRuns: 1500 },
  );
});
