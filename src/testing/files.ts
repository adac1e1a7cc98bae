import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readTables } from "../cli/read-files";
import { cleanTable } from "../engine/log/clean-table";
import { guessFiles } from "../engine/log/files/guess-files";
import { findingsOf } from "../engine/log/findings/findings";
import { inspectFiles } from "../engine/log/people/aliased-log";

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
  const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (items, write) => items.map((item, i) => write(item, i + 1)).join("");
  const cell = (value, place) => {
    if (value instanceof Date) return `<c r="${place}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    return `<c r="${place}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
  };
  const row = (cells, r) =>
    `<row r="${r}">${each(cells, (value, c) => cell(value, String.fromCharCode(64 + c) + r))}</row>`;
  const names = Object.keys(sheets);
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${each(names, (name, n) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each(names, (_, n) => `<Relationship Id="rId${n}" Type="${RELATION}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="styles" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  names.forEach((name, n) => {
    parts[`xl/worksheets/sheet${n + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${each(sheets[name], row)}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** One of the small synthetic files that once went wrong. */
export const casePath = (name) => join(import.meta.dirname, "cases", name);

export const importedCase = (name, options) =>
  imported({ [name]: new Uint8Array(readFileSync(casePath(name))) }, options);
