import fc from "fast-check";
import { gzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { imported, workbook } from "../../testing/files";
import { cleanTable } from "./clean-table";
import { logFromObservations } from "./from-observations";
import { xesPieces } from "./write-xes";

const IDS = ["1", "7", "007", "NA", "V-12", "room 628", "1e3"];
const TASKS = [
  "Wash hands",
  "Scan",
  "Give médication",
  "Chart, then sign",
  'Say "hello"',
  "E",
  "e",
  "Lift; turn",
  "Café",
];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const check = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 20_240_423, numRuns });

/** Whole seconds, from the 13th of a month on, so that the order of day and month can be told. */
const logsOf = (ids, tasks) =>
  fc
    .uniqueArray(
      fc.record({
        name: ids,
        day: fc.tuple(
          fc.integer({ min: 0, max: 11 }),
          fc.integer({ min: 13, max: 27 }),
          fc.nat(23),
          fc.nat(59),
        ),
        steps: fc.array(fc.tuple(tasks, fc.nat(600), fc.integer({ min: 1, max: 900 })), {
          minLength: 2,
          maxLength: 6,
        }),
      }),
      { minLength: 1, maxLength: 5, selector: (each) => each.name },
    )
    .map((observations) =>
      observations.map(({ name, day, steps }) => {
        let nowMs = Date.UTC(2024, ...day);
        return {
          name,
          steps: steps.map(([task, waitS, lengthS]) => {
            const startMs = nowMs + 1000 * waitS;
            nowMs = startMs + 1000 * lengthS;
            return { task, startMs, endMs: nowMs };
          }),
        };
      }),
    );
const logs = logsOf(fc.constantFrom(...IDS), fc.constantFrom(...TASKS));

const observationsIn = ({ log }) =>
  log.observationNames.map((name, o) => ({
    name,
    steps: Array.from({ length: log.offsets[o + 1] - log.offsets[o] }, (_, i) => log.offsets[o] + i).map(
      (step) => ({
        task: log.taskNames[log.tasks[step]],
        startMs: log.startMs[step],
        endMs: log.endMs[step],
      }),
    ),
  }));

const iso = (ms) => new Date(ms).toISOString().slice(0, 19);
const fromParts = (write) => (ms) => write(...iso(ms).split(/[-T]/));
const twelveHour = (time) =>
  `${Number(time.slice(0, 2)) % 12 || 12}${time.slice(2)} ${time < "12" ? "AM" : "PM"}`;
const TIMES = {
  iso,
  utc: (ms) => new Date(ms).toISOString(),
  east: (ms) => `${iso(ms + 19_800_000)}+05:30`,
  west: (ms) => `${iso(ms - 28_800_000).replace("T", " ")} -0800`,
  dayFirst: fromParts((y, m, d, time) => `${d}/${m}/${y} ${time}`),
  dotted: fromParts((y, m, d, time) => `${d}.${m}.${y.slice(2)} ${time}`),
  american: fromParts((y, m, d, time) => `${+m}/${+d}/${y} ${twelveHour(time)}`),
  named: fromParts((y, m, d, time) => `${d}-${MONTHS[m - 1]}-${y} ${time}`),
  prose: fromParts((y, m, d, time) => `${MONTHS[m - 1]} ${d}, ${y} ${twelveHour(time)}`),
  epoch: (ms) => `${ms / 1000}`,
  epochMs: (ms) => `${ms}`,
  serial: (ms) => (ms / 86_400_000 + 25_569).toFixed(7),
  serialWithComma: (ms) => (ms / 86_400_000 + 25_569).toFixed(7).replace(".", ","),
};

const LAYOUTS = {
  ends: [
    ["Visit", "Activity", "Start", "End"],
    (id, step, time) => [[id, step.task, time(step.startMs), time(step.endMs)]],
  ],
  shuffled: [
    ["stop", "task", "case_id", "begin"],
    (id, step, time) => [[time(step.endMs), step.task, id, time(step.startMs)]],
  ],
  pairs: [
    ["Observation", "Behavior", "Status", "Time"],
    (id, step, time) => [
      [id, step.task, "START", time(step.startMs)],
      [id, step.task, "STOP", time(step.endMs)],
    ],
  ],
};
const rowsOf = (observations, layout, time) => [
  LAYOUTS[layout][0],
  ...observations.flatMap(({ name, steps }) => steps.flatMap((step) => LAYOUTS[layout][1](name, step, time))),
];

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ENCODERS = {
  utf8: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  windows: (text) => Buffer.from(text, "latin1"),
  utf16,
  utf16be: (text) => utf16(text).swap16(),
  gzip: (text) => gzipSync(Buffer.from(text)),
};
const keyOf = (object) => fc.constantFrom(...Object.keys(object));

function textOf(rows, { separator, quotes }) {
  if (separator !== "aligned")
    return rows.map((cells) => Papa.unparse([cells], { delimiter: separator, quotes }));
  const widths = rows[0].map((_, c) => Math.max(...rows.map((cells) => cells[c].length)) + 2);
  return rows.map((cells) => cells.map((cell, c) => cell.padEnd(widths[c])).join(""));
}

test("a log reads back the same in any dialect of text", () =>
  check(
    600,
    logs,
    fc.record({
      layout: keyOf(LAYOUTS),
      time: keyOf(TIMES),
      encoding: keyOf(ENCODERS),
      separator: fc.constantFrom(",", ";", "\t", "|", ", ", "aligned"),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
      quotes: fc.boolean(),
      above: fc.constantFrom(
        [],
        ["Ward 7 study", ""],
        ["Observed by two students, in spring", "Do not edit"],
      ),
      under: fc.constantFrom([], ["----------"], [""]),
      footer: fc.constantFrom([], [""], ["", "End of report"]),
    }),
    async (observations, dialect) => {
      const rows = rowsOf(observations, dialect.layout, TIMES[dialect.time]);
      const [header, ...body] = textOf(rows, {
        ...dialect,
        quotes: dialect.quotes || dialect.separator === ", ",
      });
      const text = [...dialect.above, header, ...dialect.under, ...body, ...dialect.footer].join(
        dialect.lineEnd,
      );
      expect(observationsIn(await imported(ENCODERS[dialect.encoding](text)))).toEqual(observations);
    },
  ));

test("and from a workbook, with times as dates or as text", () =>
  check(
    60,
    logs,
    keyOf(LAYOUTS),
    fc.constantFrom((ms) => new Date(ms), TIMES.dayFirst),
    async (observations, layout, time) => {
      const bytes = workbook({ About: [["Synthetic"]], Steps: rowsOf(observations, layout, time) });
      expect(observationsIn(await imported(bytes))).toEqual(observations);
    },
  ));

test("and with a separate date, a time of day and a duration", () =>
  check(100, logs, async (observations) => {
    fc.pre(
      observations.some(({ steps }) => new Set(steps.map((step) => step.endMs - step.startMs)).size > 1),
    );
    const rows = observations.flatMap(({ name, steps }) =>
      steps.map(({ task, startMs, endMs }) => [
        name,
        task,
        ...iso(startMs).split("T"),
        (endMs - startMs) / 1000,
      ]),
    );
    const text = Papa.unparse([["Visit", "Task", "Date", "Time", "Duration (s)"], ...rows]);
    expect(observationsIn(await imported(text))).toEqual(observations);
  }));

/** Anything but a ditto mark. */
const anyName = fc
  .array(fc.constantFrom(..."ab1 ,;|\t\n\"'<>&=+-@é漢😀"), { minLength: 1, maxLength: 6 })
  .map((characters) => characters.join("").trim())
  .filter((name) => !["", '"', "''"].includes(name));

test.each([
  ["CSV", cleanTable],
  ["XES", (log) => [...xesPieces(log)].join("")],
])("any names survive export as %s", (_, write) =>
  check(400, logsOf(anyName, anyName), async (observations) => {
    const text = write(logFromObservations(observations, "calendar"));
    expect(observationsIn(await imported(text, { cleaning: [{ do: "keep-spellings" }] }))).toEqual(
      observations,
    );
  }),
);

test("an encoding that had to be guessed is named, and another can be chosen", async () => {
  const windows = Buffer.from("case,task\n1,Patient\x92s caf\xe9\n1,Wash hands", "latin1");
  expect((await imported(windows)).findings[0].message).toMatch("windows-1252, which gives “Patient’s café”");
  const mac = await imported(Buffer.from("case,task\n1,Caf\x8e", "latin1"), {
    format: { encoding: "macintosh" },
  });
  expect([mac.log.taskNames, mac.findings]).toEqual([["Café"], []]);
});

test("ditto marks, full-width digits and invisible characters are read as a person reads them", async () => {
  const { log, reading } = await imported("case,task\n12,wash\n１２,〃\n12\u200b,wash\u00a0");
  expect([log.observationNames, log.taskNames, log.tasks.length]).toEqual([["12"], ["wash"], 3]);
  expect(reading.notes).toEqual(["A ditto mark in “task” is taken to repeat the cell above it."]);
});

test("an export holds nothing that a spreadsheet would run", async () => {
  const { log } = await imported("case,task,note\n=A1,@SUM(1),+cmd\n=A1,-x,-5");
  expect(cleanTable(log)).toBe("observation,task,start,end,note\n'=A1,'@SUM(1),,,'+cmd\n'=A1,'-x,,,-5\n");
});
