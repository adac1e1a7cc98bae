import { Refusal } from "../../refusal";
import { checkSize } from "../limits";
import type { Format } from "../spec";
import { readDelimited } from "./delimited";
import { FILE_COLUMN, withoutExtension } from "./file-names";
import { Grid } from "./grid";
import { findSeparator } from "./separator";
import { SourceTable } from "./table";
import { type Bytes, readText, startsWith, textPieces } from "./text-pieces";
import { readXes } from "./xes";

export type SourceFile = { name: string; bytes: Bytes };

/** A table may hold a stray one, but about one byte in ten of a picture is one. Zeros are only ever padding. */
const CONTROL_CHARACTER = /[^\0\t-\r -\uffff]/;

/** Reads files into one table. A file's kind is told from its contents, never from its name. */
export async function readTable(
  files: SourceFile[],
  format: Format = {},
  onProgress: (share: number) => void = () => {},
): Promise<SourceTable> {
  const table = new SourceTable();
  const labels = new Set<string>();
  for (const [f, file] of files.entries()) {
    checkSize(file.name, file.bytes.length);
    table.startSource(file.name);
    await readFile(file, table, format, (share) => onProgress((f + share) / files.length));
    if (table.rowCount === table.source.firstRow) throw withoutRows(table);
    if (files.length > 1) {
      const stem = withoutExtension(file.name);
      const label = labels.has(stem) ? `${stem} (${f + 1})` : stem;
      labels.add(label);
      table.addConstant(FILE_COLUMN, label);
    }
    table.endSource();
  }
  return table;
}

async function readFile(
  { name, bytes }: SourceFile,
  table: SourceTable,
  format: Format,
  onProgress: (share: number) => void,
): Promise<void> {
  if (startsWith(bytes, [0x50, 0x4b, 3, 4])) {
    const { readSheet } = await import("./workbook");
    return readSheet(bytes.subarray(0, bytes.length), table, format);
  }
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw new Refusal(
      `${name} is an old or password-protected Office file. Open it in Excel and save it as .xlsx or CSV, with no password.`,
    );
  }
  const text = await readText(bytes, table.source, format.encoding);
  const [start = ""] = textPieces(text, () => {});
  const pieces = textPieces(text, onProgress);
  if (start.startsWith("%PDF") || start.split(CONTROL_CHARACTER).length > 2 + start.length / 100) {
    throw new Refusal(
      `${name} is a picture, a PDF or some other file that is not a table of observations. Understudy reads CSV and other text tables, Excel workbooks (.xlsx) and XES.`,
    );
  }
  if (/^\s*<(\?xml|!--|!doctype|(\w+:)?log\b|html|svg)/i.test(start)) return readXes(pieces, table);
  if (/^\s*(\{\s*"|\[\s*[{[])/.test(start)) {
    throw new Refusal(`${name} is JSON, not a table of observations. Save the observations as CSV.`);
  }
  const separator = format.separator ?? findSeparator(start);
  table.source.format.separator = separator;
  const grid = new Grid(table, format.headerLine);
  readDelimited(pieces, separator, grid, table.source);
  grid.finish();
}

function withoutRows({ source }: SourceTable): Refusal {
  const found =
    source.unit === "event"
      ? "has no events"
      : source.format.headerLine
        ? "has a header but no rows under it"
        : "is empty";
  return new Refusal(`${source.name} ${found}. Choose a file with one row for each step that was observed.`);
}
