import Papa from "papaparse";
import { Refusal } from "../../refusal";
import { kindOfCell } from "../cells/cell-kind";
import { LIMITS } from "../limits";
import type { Grid } from "./grid";
import { ALIGNED_GAP, type Separator, splitAtSpace } from "./separator";
import { longCell, type Source } from "./table";

/** Far more than any row within the limits that people really have, and little enough to refuse quickly. */
const LONGEST_ROW = 64 * LIMITS.cellCharacters;

/** Takes whole lines, and gives back those it cannot finish until more arrive. */
type LineReader = { line: number; read(lines: string): string };

/** Splits text into rows of cells, and hands each to the grid with the line it starts on. */
export function readDelimited(
  pieces: Iterable<string>,
  separator: Separator,
  grid: Grid,
  source: Source,
): void {
  const reader =
    separator === "aligned" || separator === "spaces"
      ? spacedReader(separator, grid)
      : quotedReader(separator, grid);
  let rest = "";
  for (const piece of pieces) {
    const cut = piece.lastIndexOf("\n") + 1;
    rest = cut === 0 ? rest + piece : reader.read(rest + piece.slice(0, cut)) + piece.slice(cut);
    if (rest.length > LONGEST_ROW) throw longCell(source, reader.line);
  }
  if (reader.read(`${rest}\n`) !== "") {
    throw new Refusal(
      `${source.name}, line ${reader.line}: a quotation mark opens and never closes. Close it or remove it; if the file was cut short, copy it again.`,
    );
  }
}

function quotedReader(delimiter: string, grid: Grid): LineReader {
  // `Papa.parse` leaves each piece for the slow garbage collector, which costs 100 MB more for a million rows.
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  // To Papa a quotation mark after "comma, space" is an ordinary character.
  const spaceBeforeQuote = new RegExp(`(?<=^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*(?:"|$))`, "g");
  const reader: LineReader = {
    line: 1,
    read(lines) {
      const hasQuotes = lines.includes('"');
      let text =
        hasQuotes && lines.includes(`${delimiter} "`) ? lines.replace(spaceBeforeQuote, "$1") : lines;
      // Papa reads on past a stray quotation mark, so after one it is given a little at a time.
      for (let size = text.length; text !== ""; size *= 2) {
        const end = text.indexOf("\n", size) + 1 || text.length;
        const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text.slice(0, end), 0, false);
        const [error] = errors;
        const firstLine = reader.line;
        // Without an error, the last row is the nothing that follows the last line end.
        for (const cells of data.slice(0, error?.row ?? -1)) {
          if (!hasQuotes) grid.add(cells, reader.line++);
          else
            for (const row of swallowedRows(cells, delimiter) ?? [cells]) {
              const line = reader.line++;
              for (const cell of row) if (cell.includes("\n")) reader.line += cell.split("\n").length - 1;
              grid.add(row, line);
            }
        }
        if (error?.code === "MissingQuotes" && end === text.length)
          return afterLines(text, reader.line - firstLine);
        text = error ? afterLines(text, reader.line - firstLine) : text.slice(end);
        if (error?.code === "InvalidQuotes") {
          // A cell such as `"Big" dose` would swallow the rows after it, so its line is taken as it stands.
          grid.add(splitLiterally(text.slice(0, text.indexOf("\n")), delimiter), reader.line++);
          text = afterLines(text, 1);
          size = 1;
        }
      }
      return "";
    },
  };
  return reader;
}

/** Two stray quotation marks make one cell of all the rows between them. It is known by its lines, which are whole rows. */
function swallowedRows(cells: string[], delimiter: string): string[][] | undefined {
  const at = cells.findIndex((cell) => cell.includes("\n"));
  if (at < 0) return undefined;
  const rows = cells[at].split("\n").map((line) => line.split(delimiter));
  rows[0].unshift(...cells.slice(0, at));
  rows[rows.length - 1].push(...cells.slice(at + 1));
  if (rows.some((row) => row.length !== cells.length)) return undefined;
  const kinds = rows[0].map(kindOfCell);
  const figures = [...kinds.keys()].filter((c) => c !== at && kinds[c] !== "text");
  if (figures.length === 0 || !rows.every((row) => figures.every((c) => kindOfCell(row[c]) === kinds[c])))
    return undefined;
  rows[0][at] = `"${rows[0][at]}`;
  rows[rows.length - 1][at] += '"';
  return rows;
}

function afterLines(text: string, count: number): string {
  let from = 0;
  for (let line = 0; line < count; line++) from = text.indexOf("\n", from) + 1;
  return text.slice(from);
}

/** Honours only the quotation marks that plainly enclose a whole cell. */
function splitLiterally(line: string, delimiter: string): string[] {
  const cell = new RegExp(`[${delimiter}](?:"([^"]*)"(?=[${delimiter}]|$)|([^${delimiter}]*))`, "g");
  return [...`${delimiter}${line}`.matchAll(cell)].map((match) => match[1] ?? match[2]);
}

function spacedReader(separator: "aligned" | "spaces", grid: Grid): LineReader {
  /** Where the cells of the last full line began: a shorter line has left some of them empty. */
  let starts: number[] = [];
  const reader: LineReader = {
    line: 1,
    read(text) {
      for (const line of text.split("\n").slice(0, -1)) {
        let cells = splitAtSpace(line, separator);
        if (separator === "aligned" && !line.includes("\t") && ALIGNED_GAP.test(line)) {
          const own = startsOf(cells, line);
          if (cells.length >= starts.length) starts = own;
          else cells = placeUnder(starts, cells, own);
        }
        grid.add(cells, reader.line++);
      }
      return "";
    },
  };
  return reader;
}

function startsOf(cells: string[], line: string): number[] {
  let from = 0;
  return cells.map((cell) => {
    const start = line.indexOf(cell, from);
    from = start + cell.length;
    return start;
  });
}

function placeUnder(columnStarts: number[], cells: string[], cellStarts: number[]): string[] {
  const placed: string[] = [];
  cells.forEach((cell, c) => {
    const distance = (column: number): number => Math.abs(columnStarts[column] - cellStarts[c]);
    const lastPossible = columnStarts.length - (cells.length - c);
    while (placed.length < lastPossible && distance(placed.length + 1) < distance(placed.length))
      placed.push("");
    placed.push(cell);
  });
  return placed;
}
