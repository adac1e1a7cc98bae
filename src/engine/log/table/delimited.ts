import Papa from "papaparse";
import { Refusal } from "../../refusal";
import { LIMITS } from "../limits";
import type { Grid } from "./grid";
import { ALIGNED_GAP, type Separator, splitAtSpace } from "./separator";
import { longCell, type Source } from "./table";

/** Far more than any row within the limits that people really have, and little enough to refuse quickly. */
const LONGEST_ROW = 64 * LIMITS.cellCharacters;

type Parsed = { data: string[][]; errors: Papa.ParseError[]; meta: { cursor: number } };

/** Takes whole lines, and gives back those it cannot finish until more arrive. */
type LineReader = { line: number; read(text: string, isLast: boolean): string };

/** Splits text into rows of cells, and hands each to the grid with the line it starts on. */
export async function readDelimited(
  pieces: AsyncIterable<string>,
  separator: Separator,
  grid: Grid,
  source: Source,
): Promise<void> {
  const reader =
    separator === "aligned" || separator === "spaces"
      ? spacedReader(separator, grid)
      : quotedReader(separator, grid, source);
  let rest = "";
  for await (const piece of pieces) {
    const cut = piece.lastIndexOf("\n") + 1;
    rest = cut === 0 ? rest + piece : reader.read(rest + piece.slice(0, cut), false) + piece.slice(cut);
    if (rest.length > LONGEST_ROW) throw longCell(source, reader.line);
  }
  reader.read(`${rest}\n`, true);
}

function quotedReader(delimiter: string, grid: Grid, source: Source): LineReader {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const parse = (text: string): Parsed => parser.parse(text, 0, true);
  // To Papa a quotation mark after "comma, space" is an ordinary character.
  const spaceBeforeQuote = new RegExp(`(?<=^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*(?:"|$))`, "g");

  function emit(rows: string[][], mayHoldLineEnds: boolean): void {
    for (const cells of rows) {
      const line = reader.line++;
      if (mayHoldLineEnds) {
        for (const cell of cells) if (cell.includes("\n")) reader.line += cell.split("\n").length - 1;
      }
      grid.add(cells, line);
    }
  }

  const reader: LineReader = {
    line: 1,
    read(lines, isLast) {
      const quoted = lines.includes('"');
      let text = quoted && lines.includes(`${delimiter} "`) ? lines.replace(spaceBeforeQuote, "$1") : lines;
      // Papa reads on past a stray quotation mark, so after one it is given a little at a time.
      for (let size = text.length; ; size *= 2) {
        const end = text.indexOf("\n", size) + 1 || text.length;
        const { data, errors, meta } = parse(text.slice(0, end));
        if (errors.length === 0) {
          emit(data, quoted);
          const isAll = end === text.length;
          text = text.slice(meta.cursor);
          if (!isAll) continue;
          if (isLast && text !== "") {
            throw new Refusal(
              `${source.name}, line ${reader.line}: a quotation mark opens and never closes. Close it or remove it; if the file was cut short, copy it again.`,
            );
          }
          return text;
        }
        // A cell such as `"Big" dose` would swallow the rows after it, so its line is taken as it stands.
        const before = parse(text.slice(0, errors[0].index));
        const lineEnd = text.indexOf("\n", before.meta.cursor);
        emit(before.data, true);
        emit([splitLiterally(text.slice(before.meta.cursor, lineEnd), delimiter)], false);
        text = text.slice(lineEnd + 1);
        size = 1;
      }
    },
  };
  return reader;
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
