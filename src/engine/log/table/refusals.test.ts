import fc from "fast-check";
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { imported, tasksOf, workbook } from "../../../testing/files";
import { isRefusal } from "../../refusal";
import { LIMITS } from "../limits";
import { readTable } from "./read-table";

const event = (task) => `<event><string key="concept:name" value="${task}"/></event>`;
const XES = `<?xml version="1.0"?><log><trace><string key="concept:name" value="a"/>${event("wash")}${event("give")}</trace></log>`;
const BOOK = workbook({
  Notes: [
    ["case", "task"],
    ["x", "rest"],
  ],
  Day: [
    ["case", "task"],
    ["a", "wash"],
    ["a", "give"],
  ],
});
const numbered = (count, write) => Array.from({ length: count }, (_, i) => write(i));
const refusalOf = (contents, options) =>
  imported(contents, options).then(
    () => "not refused",
    (error) => (isRefusal(error) ? error.message : Promise.reject(error)),
  );

test.each([
  ["an empty file", "", /ward.csv is empty/],
  ["blank lines", "\n \n,,\n", /is empty/],
  ["a header alone", "case,task,time\n", /a header but no rows/],
  [
    "a picture",
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 1, 0, 0, 0, 1, 8, 6),
    /is a picture/,
  ],
  ["a PDF", "%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n", /a PDF/],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0), /old or password-protected/],
  ["another kind of archive", zipSync({ "a.txt": strToU8("a") }), /not an Excel workbook/],
  ["JSON", '[{"task": "wash"}]', /is JSON/],
  ["another kind of XML", '<?xml version="1.0"?><rows/>', /not an XES event log/],
  ["XES with no events", "<log></log>", /has no events/],
  ["tags that do not match", XES.replace("</trace>", "</event>"), /broken XML after 2 events/],
  [
    "a quotation left open",
    'case,task\n1,wash\n1,"give\n2,wash',
    /line 3: a quotation mark opens and never closes/,
  ],
  [
    "too many columns",
    `${numbered(1001, (c) => `c${c}`)}\n${numbered(1001, (c) => c)}`,
    /more than 1,000 columns/,
  ],
  ["too long a cell", `case,task\n1,wash\n1,${"x".repeat(64_001)}`, /line 3: a cell is longer than 64,000/],
  ["one endless line", "x".repeat(10_000_000), /a cell is longer/],
  [
    "too many tasks",
    `case,task\n${numbered(501, (t) => `1,task ${t}`).join("\n")}`,
    /501 different tasks.*wrong column/,
  ],
  ["too deep XML", `<log>${"<list>".repeat(32)}`, /nest more than 32 deep/],
])("%s is refused with the cause", async (_, contents, cause) => {
  expect(await refusalOf(contents)).toMatch(cause);
});

test("a file of too many bytes is refused before any is read", async () => {
  const bytes = { length: LIMITS.bytes + 1, subarray: () => expect.unreachable() };
  await expect(readTable({ name: "huge.csv", bytes })).rejects.toThrow("huge.csv holds more than 500 MB");
});

test.each([
  ["rows", 1000, /more than 1,000 rows/],
  ["cells", 1500, /more than 1,500 cells/],
  ["bytes", 5000, /holds more than/],
])("the limit on %s holds after unpacking", async (limit, lowered, cause) => {
  const usual = LIMITS[limit];
  LIMITS[limit] = lowered;
  try {
    const rows = ["case,task", ...Array(1001).fill("1,wash")];
    expect(await refusalOf(gzipSync(strToU8(rows.join("\n"))))).toMatch(cause);
    expect(await refusalOf(workbook({ Steps: rows.map((each) => each.split(",")) }))).toMatch(cause);
  } finally {
    LIMITS[limit] = usual;
  }
});

test.each([
  ["XES", strToU8(XES), 25, /broken XML/],
  ["gzip", gzipSync(strToU8(XES)), 2, /cut short or damaged/],
  ["a workbook", BOOK, 4, /cut short or damaged/],
])("%s cut short anywhere is refused", async (_, bytes, shortest, cause) => {
  expect(tasksOf(await imported(bytes))).toEqual({ a: "wash give" });
  for (let length = shortest; length < bytes.length; length++)
    expect(await refusalOf(bytes.subarray(0, length)), `${length} of ${bytes.length}`).toMatch(cause);
});

test("a stray value in a sheet's far corner is refused by its place", async () => {
  const parts = unzipSync(BOOK);
  const path = "xl/worksheets/sheet2.xml";
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  parts[path] = strToU8(strFromU8(parts[path]).replace("</sheetData>", stray));
  expect(await refusalOf(zipSync(parts))).toMatch("reaches column XFD and row 1,048,576");
});

test("an archive whose contents have changed is refused", async () => {
  const bytes = gzipSync(strToU8("case,task\n1,wash"), { level: 0 });
  bytes[bytes.lastIndexOf("w".charCodeAt(0), -9)]++;
  expect(await refusalOf(bytes)).toMatch("cut short or damaged");
});

test("entities that XES declares are never expanded", async () => {
  const text = XES.replace("<log>", '<!DOCTYPE log [<!ENTITY a "expanded">]><log>').replace("wash", "&a;");
  expect(
    await imported(text).then(
      (read) => tasksOf(read).a,
      (error) => error.message,
    ),
  ).toMatch(/^&a; give$|broken XML/);
});

test("the longest sheet is read unless another is chosen", async () => {
  expect(tasksOf(await imported(BOOK, { format: { sheet: "Notes" } }))).toEqual({ x: "rest" });
  expect(await refusalOf(BOOK, { format: { sheet: "Night" } })).toMatch(
    "no sheet “Night”. It has “Notes” and “Day”",
  );
});

test("any jumble of cells is read or refused, and never crashes", () => {
  const cell = fc.constantFrom(
    "",
    "case",
    "task",
    "start",
    "end",
    "duration",
    "date",
    "room",
    "wash",
    "a b",
    '"',
    "1",
    "-3",
    "1e400",
    "0,5",
    "08:30",
    "03/04/2024",
    "2024-04-23T08:00:00Z",
    "9999-12-31 23:59",
    "a > b > c",
    "Cook begin",
    "Cook end",
    "complete",
    "---",
  );
  const rows = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 8 });
  return fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t", "  "), async (cells, separator) => {
      expect(await refusalOf(cells.map((row) => row.join(separator)).join("\n"))).not.toMatch(
        /undefined|NaN/,
      );
    }),
    { seed: 7, numRuns: 1500 },
  );
});
