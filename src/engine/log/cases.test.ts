// Small synthetic files in the layouts of real exports and hand-typed sheets, each with its right result.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { withLogOptions, wordsFor } from "../../cli/log-options";
import { inspectPaths } from "../../cli/read-files";
import { casePath, importedCase, lineNumbers, tasksOf } from "../../testing/files";
import { cleanTable } from "./clean-table";

const CASES = Object.entries(JSON.parse(readFileSync(casePath("expected.json"), "utf8")));
/** Nothing in these says which reading is meant. The number is the place of the right one among those offered. */
const ASKED = {
  "headless-boris-one-behaviour.tsv": 1,
  "headless-elan.txt": 0,
  "headless-epoch.tsv": 0,
};

async function read(words) {
  const command = withLogOptions(new Command()).argument("<files...>").parse(words, { from: "user" });
  return (await inspectPaths(command.args.map(casePath), command.opts())).cleaned.log;
}

function expectResult(log, { counts, has = [] }) {
  const any = (wanted) => wanted.map((each) => each ?? expect.anything());
  expect([log.observationNames.length, log.tasks.length, log.taskNames.length]).toEqual(any(counts));
  const rows = Papa.parse(cleanTable(log)).data.map((cells) => cells.slice(1, 4));
  for (const row of has) expect(rows).toContainEqual(any(row));
}

test.each(CASES.filter(([name]) => !(name in ASKED)))("%s is read rightly", async (name, result) => {
  expectResult(await read([name, ...(result.with ?? [])]), result);
});

test.each(CASES.filter(([name]) => name in ASKED))(
  "%s is asked about, and an answer settles it",
  async (name, result) => {
    await expect(read([name])).rejects.toThrow("not clear how to read");
    const mappings = (await importedCase(name)).question.readings.map(({ mapping }) => mapping);
    const logs = await Promise.all(mappings.map((mapping) => read([name, ...wordsFor(mapping, mappings)])));
    expect(logs.length).toBeGreaterThan(1);
    expectResult(logs[ASKED[name]], result);
  },
);

test("a step with a mistyped hour keeps its place and is pointed out, and slips of the colon are read", async () => {
  const sheet = await importedCase("mistyped-hour.csv");
  expect(new Set(Object.values(tasksOf(sheet)))).toEqual(
    new Set(["Wash hands Check wristband Give medication Document"]),
  );
  expect(sheet.findings.map(({ message, rows }) => [message, lineNumbers(sheet, rows)])).toEqual([
    [expect.stringMatching("hours away from those around it"), [12]],
  ]);
});
