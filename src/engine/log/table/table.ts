import { Refusal } from "../../refusal";
import { countBelow } from "../../stats/summary";
import { formatCount } from "../../text";
import { Column } from "../cells/column";
import { LIMITS } from "../limits";
import type { Format } from "../spec";

/** A line that is no row of the table: a title, a rule, a footer. */
export type OtherLine = { line: number; text: string; reason: string };

/** One file's share of a table, and how it was read. */
export type Source = {
  name: string;
  firstRow: number;
  /** Whatever applies to this kind of file, chosen or worked out. The encoding is here only if it was chosen. */
  format: Format;
  sheets?: string[];
  /** What a row's number counts. */
  unit: "line" | "row" | "event";
  otherLines: OtherLine[];
  hasUnreadableCharacters?: boolean;
  /** It is not Unicode and no encoding was chosen, so it was taken for Windows-1252. */
  isEncodingGuessed?: boolean;
};

export type RowLocation = { file: string; unit: Source["unit"]; line: number };

/** The rows of one or more files, with columns matched by name. */
export class SourceTable {
  readonly columns: Column[] = [];
  readonly sources: Source[] = [];
  /** Columns that hold cells to the right of where their file's header ends. */
  readonly overflow = new Set<Column>();
  /** Rows that follow a blank one, other than the first of a file. */
  readonly afterBlank: number[] = [];
  rowCount = 0;
  /** Lines mostly follow one another, so only the rows at which they jump are kept. */
  private readonly jumps: { rows: number[]; lines: number[] } = { rows: [], lines: [] };
  private nextLine = -1;
  private readonly byName = new Map<string, Column>();

  get source(): Source {
    return this.sources[this.sources.length - 1];
  }

  /** False when the columns' names are our own: "Column 1", "Column 2". */
  get hasHeader(): boolean {
    return this.sources[0].format.headerLine !== 0;
  }

  find(name: string): Column | undefined {
    return this.byName.get(name.trim().toLowerCase());
  }

  /** For names that come from a mapping or a flag. */
  column(name: string): Column {
    const column = this.find(name);
    if (column) return column;
    const names = this.columns.slice(0, 40).map((each) => `“${each.name}”`);
    throw new Refusal(`${this.sources[0].name} has no column “${name}”. It has ${names.join(", ")}.`);
  }

  place(row: number): RowLocation {
    const { rows, lines } = this.jumps;
    const jump = countBelow(rows, row + 1) - 1;
    const source = this.sources.findLast(({ firstRow }) => firstRow <= row) ?? this.sources[0];
    return { file: source.name, unit: source.unit, line: lines[jump] + row - rows[jump] };
  }

  startSource(name: string): void {
    this.sources.push({ name, firstRow: this.rowCount, format: {}, unit: "line", otherLines: [] });
  }

  /** The column of this name, added if it is new, and ready for the next row's cell. */
  open(name: string): Column {
    let column = this.find(name);
    if (!column) {
      if (this.columns.length === LIMITS.columns) this.refuse("columns");
      column = new Column(name);
      this.columns.push(column);
      this.byName.set(name.trim().toLowerCase(), column);
    }
    this.checkCells();
    column.padTo(this.rowCount);
    return column;
  }

  addRow(columns: readonly Column[], cells: readonly string[], line: number): void {
    for (let c = 0; c < columns.length; c++) {
      const cell = c < cells.length ? cells[c] : "";
      if (cell.length > LIMITS.cellCharacters) throw longCell(this.source, line);
      columns[c].push(cell);
    }
    if (line !== this.nextLine) {
      this.jumps.rows.push(this.rowCount);
      this.jumps.lines.push(line);
    }
    this.nextLine = line + 1;
    if (++this.rowCount > LIMITS.rows) this.refuse("rows");
    this.checkCells();
  }

  skip(other: OtherLine): void {
    if (this.source.otherLines.push(other) > LIMITS.otherLines) this.refuse("otherLines");
  }

  /** Gives every row of the current file the same value. */
  addConstant(name: string, value: string): void {
    const column = this.find(name) ?? this.openFirst(name);
    column.padTo(this.source.firstRow);
    while (column.length < this.rowCount) column.push(value);
  }

  endSource(): void {
    for (const column of this.columns) column.padTo(this.rowCount);
  }

  /** In front, where it cannot be taken for the last of a sequence's columns. */
  private openFirst(name: string): Column {
    const column = new Column(name);
    this.columns.unshift(column);
    this.byName.set(name.trim().toLowerCase(), column);
    return column;
  }

  private checkCells(): void {
    if (this.rowCount * this.columns.length > LIMITS.cells) this.refuse("cells");
  }

  refuse(limit: "rows" | "otherLines" | "columns" | "cells"): never {
    const what = limit === "otherLines" ? "lines that hold no step" : limit;
    throw new Refusal(
      `${this.source.name} has more than ${formatCount(LIMITS[limit])} ${what}, the most Understudy reads. Leave out what you do not need and save it again.`,
    );
  }
}

export function longCell(source: Source, line: number): Refusal {
  return new Refusal(
    `${source.name}, ${source.unit} ${formatCount(line)}: a cell is longer than ${formatCount(LIMITS.cellCharacters)} characters. Look there for a quotation mark that is never closed.`,
  );
}

/** "line 72", with the file's name where there are several. */
export function describePlace(table: SourceTable, row: number): string {
  const { file, unit, line } = table.place(row);
  return `${table.sources.length > 1 ? `${file}, ` : ""}${unit} ${line}`;
}
