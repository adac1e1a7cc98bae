import { Refusal } from "../../refusal";
import { countBelow } from "../../stats/summary";
import { formatCount } from "../../text";
import { Column } from "../cells/column";
import { LIMITS } from "../limits";
import type { Format } from "../spec";

/** A line that is no row of the table: a title, a rule, a footer. */
export type OtherLine = { line: number; text: string; reason: string };

/** A file, and how it was read. */
export type Source = {
  name: string;
  /** Whatever applies to this kind of file, chosen or worked out. The encoding is here only if it was chosen. */
  format: Format;
  sheets?: string[];
  /** What a row's number counts. */
  unit: "line" | "row" | "event";
  otherLines: OtherLine[];
  hasUnreadableCharacters?: boolean;
  /** It is not Unicode and no encoding was chosen, so it was taken for Windows-1252. */
  isEncodingGuessed?: boolean;
  /** What an XES file says of itself: the columns of each classifier, and that its times count from zero. */
  classifiers?: string[][];
  isElapsed?: boolean;
};

export type RowLocation = { file: string; unit: Source["unit"]; line: number };

export type Cells = Pick<Column, "name" | "length" | "text" | "coded">;

/** The rows of one file, or of several with their columns matched by name. */
export type Table = {
  readonly columns: readonly Cells[];
  readonly sources: Source[];
  readonly rowCount: number;
  find(name: string): Cells | undefined;
  column(name: string): Cells;
  place(row: number): RowLocation;
};

export const columnKey = (name: string): string => name.trim().toLowerCase();

export function noSuchColumn({ sources, columns }: Table, name: string): Refusal {
  const names = columns.slice(0, 40).map((each) => `“${each.name}”`);
  return new Refusal(`${sources[0].name} has no column “${name}”. It has ${names.join(", ")}.`);
}

/** The rows of one file. */
export class SourceTable implements Table {
  readonly columns: Column[] = [];
  /** Columns that the file's name or its notes gave, and not its rows. */
  readonly added = new Set<Column>();
  /** Columns that hold cells to the right of where their file's header ends. */
  readonly overflow = new Set<Column>();
  /** Rows that follow a blank one, other than the first. */
  readonly afterBlank: number[] = [];
  rowCount = 0;
  /** Lines mostly follow one another, so only the rows at which they jump are kept. */
  private readonly jumps: { rows: number[]; lines: number[] } = { rows: [], lines: [] };
  private nextLine = -1;
  private readonly byName = new Map<string, Column>();

  constructor(readonly source: Source) {}

  get sources(): Source[] {
    return [this.source];
  }

  /** False when the columns' names are our own: "Column 1", "Column 2". */
  get hasHeader(): boolean {
    return this.source.format.headerLine !== 0;
  }

  find(name: string): Column | undefined {
    return this.byName.get(columnKey(name));
  }

  /** For names that come from a mapping or a flag. */
  column(name: string): Column {
    const column = this.find(name);
    if (!column) throw noSuchColumn(this, name);
    return column;
  }

  place(row: number): RowLocation {
    const { rows, lines } = this.jumps;
    const jump = countBelow(rows, row + 1) - 1;
    return { file: this.source.name, unit: this.source.unit, line: lines[jump] + row - rows[jump] };
  }

  /** The column of this name, added if it is new, and ready for the next row's cell. */
  open(name: string): Column {
    let column = this.find(name);
    if (!column) {
      if (this.columns.length === LIMITS.columns) this.refuse("columns");
      column = new Column(name);
      this.columns.push(column);
      this.byName.set(columnKey(name), column);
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

  /** Unless there is one of that name. It goes in front, where it cannot be taken for the last of a sequence's columns. */
  addColumn(name: string, textAt: (row: number) => string): void {
    if (this.find(name)) return;
    const column = new Column(name);
    while (column.length < this.rowCount) column.push(textAt(column.length));
    this.columns.unshift(column);
    this.added.add(column);
    this.byName.set(columnKey(name), column);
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
export function describePlace(table: Table, row: number): string {
  const { file, unit, line } = table.place(row);
  return `${table.sources.length > 1 ? `${file}, ` : ""}${unit} ${line}`;
}
