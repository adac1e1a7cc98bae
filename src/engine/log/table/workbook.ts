import { strFromU8, type UnzipFileFilter, type Unzipped, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { HOUR_MS } from "../../calendar";
import { Refusal } from "../../refusal";
import { formatCount, quoted } from "../../text";
import { SPREADSHEET_DAY_ZERO } from "../cells/moment";
import { isoLocal } from "../format-time";
import { checkSize, LIMITS } from "../limits";
import type { Format } from "../spec";
import { Grid } from "./grid";
import type { SourceTable } from "./table";

/** Times of day and lengths of time are stored as dates just after day zero. */
const FIRST_REAL_DATE = Date.UTC(1900, 1, 1);

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** Reads the chosen sheet of an .xlsx workbook, or else the one with the most rows. */
export async function readSheet(bytes: Uint8Array, table: SourceTable, format: Format): Promise<void> {
  const { source } = table;
  checkArchive(bytes, source.name);
  const parts = unzipped(bytes, source.name, ({ name }) => /\.xml(\.rels)?$/i.test(name));
  checkExtents(parts, source.name);
  // The reader takes only an archive, and inflates any part over 512 kB in a `blob:` worker, which the content
  // security policy never lets start. It is given one with nothing to inflate.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer).catch((error: unknown) => {
    // The reader recurses as it goes, so on a slow machine a very long sheet overflows its stack.
    if (!(error instanceof RangeError)) throw damaged(source.name);
    throw new Refusal(`${source.name} has a sheet that is too long to read as a workbook. Save it as CSV.`);
  });
  source.unit = "row";
  source.sheets = sheets.map((each) => each.sheet);
  const sheet =
    format.sheet === undefined
      ? sheets.reduce((a, b) => (b.data.length > a.data.length ? b : a))
      : sheets.find((each) => each.sheet === format.sheet);
  if (!sheet) {
    throw new Refusal(`${source.name} has no sheet “${format.sheet}”. It has ${quoted(source.sheets)}.`);
  }
  source.format.sheet = sheet.sheet;
  const grid = new Grid(table, format.headerLine);
  sheet.data.forEach((cells, r) => {
    grid.add(cells.map(cellText), r + 1);
  });
  grid.finish();
}

/** Looks at the archive's index alone, so that nothing enormous is ever unpacked. */
function checkArchive(bytes: Uint8Array, fileName: string): void {
  let size = 0;
  let isWorkbook = false;
  unzipped(bytes, fileName, (entry) => {
    size += entry.originalSize;
    isWorkbook ||= /^xl\/workbook\.xml$/i.test(entry.name);
    return false;
  });
  if (!isWorkbook) {
    throw new Refusal(
      `${fileName} is an archive or a document, but not an Excel workbook. Unpack it, or save the table as .xlsx or CSV.`,
    );
  }
  checkSize(fileName, size);
}

function unzipped(bytes: Uint8Array, fileName: string, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw damaged(fileName);
  }
}

/** The reader fills the whole rectangle out to a sheet's furthest value, so one stray cell can exhaust memory. */
function checkExtents(parts: Unzipped, fileName: string): void {
  for (const [path, sheet] of Object.entries(parts)) {
    if (!/worksheets\/[^/]+\.xml$/i.test(path)) continue;
    let [letters, rows] = ["", 0];
    for (const [, column, row] of strFromU8(sheet).matchAll(FILLED_CELL)) {
      if (column.length > letters.length || (column.length === letters.length && column > letters))
        letters = column;
      rows = Math.max(rows, Number(row));
    }
    const columns = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    if (rows * columns > LIMITS.cells) {
      throw new Refusal(
        `${fileName} has a sheet that reaches column ${letters} and row ${formatCount(rows)}: more than ${formatCount(LIMITS.cells)} cells, the most Understudy reads. Clear what you do not need and save it again.`,
      );
    }
  }
}

function damaged(fileName: string): Refusal {
  return new Refusal(
    `${fileName} is a workbook or archive that is cut short or damaged. Save or copy it again.`,
  );
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  if (Number.isNaN(cell.getTime())) return "not a date";
  // The reader rounds down, which makes 08:30:00 into 08:29:59.999.
  const ms = cell.getTime() + ((cell.getTime() + 1) % 1000 === 0 ? 1 : 0);
  if (ms >= FIRST_REAL_DATE || ms < SPREADSHEET_DAY_ZERO) return isoLocal(ms).replace("T", " ");
  return `${Math.floor((ms - SPREADSHEET_DAY_ZERO) / HOUR_MS)}${isoLocal(ms).slice(13)}`;
}
