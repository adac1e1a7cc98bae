import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8 } from "fflate";
import { readTables } from "../cli/read-files";
import { cleanTable } from "../engine/log/clean-table";
import { guessFiles } from "../engine/log/files/guess-files";
import { findingsOf } from "../engine/log/findings/findings";
import { inspectFiles } from "../engine/log/people/aliased-log";
import { raw, richWorkbook } from "./workbooks";

const bytesOf = (contents) => (typeof contents === "string" ? strToU8(contents) : contents);

/** Imports text, bytes or `{ name: contents }` as the studio does. Other options overrule the guessed columns. */
export async function imported(contents, { format = {}, cleaning = [], ...chosen } = {}) {
  const isOne = typeof contents === "string" || contents instanceof Uint8Array;
  const sources = Object.entries(isOne ? { "ward.csv": contents } : contents);
  const tables = await readTables(
    sources.map(([name, each]) => ({ name, bytes: bytesOf(each) })),
    () => format,
  );
  const guesses = guessFiles(tables, { choose: () => chosen });
  const files = tables.map((table, f) => ({ table, mapping: guesses[f].mapping }));
  return { ...reread(files, cleaning), question: guesses.find((each) => each.question)?.question };
}

export function reread(files, cleaning) {
  const inspected = inspectFiles(files, { cleaning });
  return {
    ...inspected,
    mapping: files[0].mapping,
    log: inspected.cleaned.log,
    findings: findingsOf(inspected),
  };
}

/** The lines of the clean table, without its header. */
export const linesOf = ({ log }) => cleanTable(log).trimEnd().split("\n").slice(1);

/** `{ observation: "task task" }` */
export const tasksOf = ({ log }) =>
  Object.fromEntries(
    log.observationNames.map((name, o) => [
      name,
      Array.from(log.tasks.subarray(log.offsets[o], log.offsets[o + 1]), (task) => log.taskNames[task]).join(
        " ",
      ),
    ]),
  );

export const lineNumbers = ({ table }, rows) => rows.map((row) => table.place(row).line);

/** An .xlsx file from `{ sheet: rows }`. Numbers and dates are stored as Excel stores them. */
export function workbook(sheets) {
  const stored = (value) =>
    value instanceof Date ? raw('s="1"', `<v>${value / 86_400_000 + 25_569}</v>`) : value;
  const tabs = Object.entries(sheets).map(([name, rows]) => [
    name,
    { rows: rows.map((cells) => cells.map(stored)) },
  ]);
  return richWorkbook(Object.fromEntries(tabs), { formats: [22] });
}

/** One of the small synthetic files that once went wrong. */
export const casePath = (name) => join(import.meta.dirname, "cases", name);

export const importedCase = (name, options) =>
  imported({ [name]: new Uint8Array(readFileSync(casePath(name))) }, options);
