import { unusedName } from "../../text";
import { kindOfCell } from "../cells/cell-kind";
import { type Column, cleanCell } from "../cells/column";
import { observationRank } from "../cells/column-names";
import { LIMITS } from "../limits";
import { addCommentColumns, isComment } from "./comments";
import { opensWithTotal, RowShape } from "./footers";
import { findHeader, recordDateColumn } from "./header";
import type { SourceTable } from "./table";

type Row = { cells: string[]; line: number; afterBlank: boolean };

const HEAD_ROWS = 200;
const LONGEST_FOOTER = 10_000;
const RULE = /^(?=[-=_+*~:|\s]*$)[-=_+*~:|\s]*?[-=_*~]{3}|^```\w*$|^sep=.?$/;
const NOTES = /^(?:notes?|comments?|remarks?)$/i;
const UNIT =
  /^(?:[([].*[)\]]|[mµ]?s|secs?|seconds|mins?|minutes|h|hours|[dmyhs]+(?:[-/:. ][dmyhs]+)+|-|text|units?)$/i;

/** Takes rows of cells as a person laid them out, and gives the table only its header and its data. */
export class Grid {
  private head: Row[] | undefined = [];
  private header: string[] = [];
  private readonly columns: Column[] = [];
  /** Rows that are a footer if nothing follows them. */
  private held: Row[] = [];
  private shape = new RowShape(0, []);
  private readonly comments: { row: number; text: string }[] = [];
  private afterBlank = false;
  private blankRows = 0;
  private lastFirst = "";
  /** Where a record takes several lines: the column in which only its first has a date. */
  private dateColumn?: number;
  private readonly constants = new Map<string, string>();

  constructor(
    private readonly table: SourceTable,
    private readonly chosenHeaderLine: number | undefined,
  ) {}

  add(cells: string[], line: number): void {
    const { head, afterBlank } = this;
    if (!head && !afterBlank && this.dateColumn === undefined && this.isPlainlyData(cells)) {
      this.table.addRow(this.columns, cells, line);
      return;
    }
    // Spreadsheets write thousands of empty cells after the last that is used.
    if (cells.length > LIMITS.columns && !isBlank(cells.splice(LIMITS.columns))) this.table.refuse("columns");
    this.afterBlank = isBlank(cells);
    if (this.afterBlank) {
      if (++this.blankRows > LIMITS.rows) this.table.refuse("rows");
      return;
    }
    if (!head) this.examine({ cells, line, afterBlank });
    else if (head.push({ cells, line, afterBlank }) >= HEAD_ROWS && line > (this.chosenHeaderLine ?? 0))
      this.resolveHeader(head);
  }

  finish(): void {
    if (this.head) this.resolveHeader(this.head);
    for (const row of this.held) this.skip(row, "a footer");
    for (const [name, value] of this.constants) this.table.addColumn(name, () => value);
    addCommentColumns(this.table, this.comments);
  }

  /** The fast path for ordinary rows, which looks only at the first two cells. */
  private isPlainlyData(cells: string[]): boolean {
    if (cells.length !== this.columns.length || cells.length < 2 || this.held.length > 0) return false;
    const first = cells[0];
    return (
      startsAWord(first) &&
      startsAWord(cells[1]) &&
      first !== this.header[0] &&
      !(first.charCodeAt(0) > 64 && first !== this.lastFirst && this.mayOpenFooter(first))
    );
  }

  private mayOpenFooter(first: string): boolean {
    if (this.shape.opensWithFigures || opensWithTotal(first)) return true;
    this.lastFirst = first;
    return false;
  }

  private examine(row: Row): void {
    const cells = row.cells.map(cleanCell);
    const filled = filledIn(cells);
    if (isRule(filled)) {
      this.skip(row, "a rule");
    } else if (this.dateColumn !== undefined && kindOfCell(cells[this.dateColumn] ?? "") !== "date") {
      this.skip(row, "more of the step above");
    } else if (isLoneComment(cells)) {
      this.readComment(row);
    } else if (this.header.length > 1 && this.header.every((name, c) => name === (cells[c] ?? ""))) {
      this.skip(row, "the header again");
    } else if (this.held.length < LONGEST_FOOTER && this.mayBeFooter(cells, row.afterBlank)) {
      this.held.push(row);
    } else {
      for (const each of this.held.splice(0)) {
        if (this.shape.isTotal(each.cells.map(cleanCell))) this.skip(each, "a total");
        else this.addData(each);
      }
      this.addData(row);
    }
  }

  private readComment(row: Row): void {
    this.comments.push({ row: this.table.rowCount, text: filledIn(row.cells.map(cleanCell)).join(" ") });
    this.skip(row, "a comment");
  }

  private mayBeFooter(cells: string[], isAfterBlank: boolean): boolean {
    if (this.header.length < 2) return false;
    const isApart = this.table.rowCount > 0 && (isAfterBlank || this.held.length > 0);
    if (this.shape.isTotal(cells) || this.shape[isApart ? "isUnlike" : "isStranger"](cells)) return true;
    const filled = filledIn(cells);
    const [first] = filled;
    // Where the task comes first, a last step that has nothing but its name is still a step.
    const seenAbove = (): boolean => this.columns[0].length < 5000 && this.columnHolds(0, first);
    return filled.length === 1 && /[\s:]/.test(first) && kindOfCell(first) === "text" && !seenAbove();
  }

  private columnHolds(c: number, text: string): boolean {
    const column = this.columns[c];
    for (let row = 0; row < column.length; row++) if (column.text(row) === text) return true;
    return false;
  }

  private addData({ cells, line, afterBlank }: Row): void {
    if (afterBlank && this.table.rowCount > 0) this.table.afterBlank.push(this.table.rowCount);
    let width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    const last = this.header.length - 1;
    // Someone who types a note at the end of a line does not think to quote its commas.
    if (width > last + 1 && NOTES.test(this.header[last] ?? "")) {
      cells[last] = cells.slice(last, width).join(",");
      width = last + 1;
    }
    while (this.columns.length < width) {
      const beyondHeader = this.header.length > 0 && this.columns.length >= this.header.length;
      const column = this.openColumn("");
      if (beyondHeader) this.table.overflow.add(column);
    }
    this.table.addRow(this.columns, cells, line);
  }

  private openColumn(name: string): Column {
    const taken = this.columns.map((column) => column.name.toLowerCase());
    const wanted = name.replace(/\s+/g, " ") || `Column ${this.columns.length + 1}`;
    const suffix = unusedName(wanted.toLowerCase(), taken).slice(wanted.toLowerCase().length);
    const column = this.table.open(wanted + suffix);
    this.columns.push(column);
    return column;
  }

  private resolveHeader(head: Row[]): void {
    this.head = undefined;
    const rows = head
      .map((row) => ({ ...row, tidied: row.cells.map(cleanCell) }))
      .filter((row) => !isRule(filledIn(row.tidied)) && !isLoneComment(row.tidied));
    const chosen = this.chosenHeaderLine;
    const index =
      chosen === undefined
        ? findHeader(rows.map((row) => row.tidied))
        : rows.findIndex((row) => row.line >= chosen);
    const header = chosen === 0 || index === undefined ? undefined : rows[index];
    this.table.source.format.headerLine = header?.line ?? 0;

    let dataLine = chosen === 0 ? 0 : firstDataLine(rows);
    let units: Row | undefined;
    if (header) {
      const body = rows.filter((row) => row.line > header.line).map((row) => row.tidied);
      const hasUnits = body.length > 1 && isUnitsRow(body[0], body[1]);
      units = hasUnits ? rows[rows.indexOf(header) + 1] : undefined;
      this.nameColumns(header.tidied, body, hasUnits ? body[0] : []);
      this.shape = new RowShape(this.columns.length, body.slice(hasUnits ? 1 : 0));
      dataLine = header.line + 1;
    } else this.dateColumn = recordDateColumn(rows.map((row) => row.tidied));
    for (const row of head) {
      if (row.line === units?.line) this.skip(row, "units");
      else if (row.line >= dataLine || isLoneComment(row.cells.map(cleanCell))) this.examine(row);
      else if (row.line !== header?.line) this.readTitle(row);
    }
  }

  private nameColumns(header: string[], body: string[][], units: string[]): void {
    // R leaves the column of row numbers out of the header.
    const rowNumbered =
      body.length > 0 &&
      body.every(
        (cells, r) => cells.length === header.length + 1 && cells[0] === `${r + 1}` && cells.at(-1) !== "",
      );
    this.header = rowNumbered ? ["", ...header] : header;
    const named = this.header.slice(0, this.header.findLastIndex((name) => name !== "") + 1);
    named.forEach((name, c) => {
      const unit = /^[([]?(ms|s|secs?|seconds|mins?|minutes|h|hours)[)\]]?$/i.exec(units[c] ?? "");
      this.openColumn(unit && /time|start|end|stop|dur/i.test(name) ? `${name} (${unit[1]})` : name);
    });
  }

  /** BORIS and others name the observation above the table: "Observation id, visit 12". */
  private readTitle(row: Row): void {
    const filled = filledIn(row.cells.map(cleanCell));
    if (filled.length === 2 && observationRank(filled[0]) >= 5) this.constants.set(filled[0], filled[1]);
    this.skip(row, "above the table");
  }

  private skip({ cells, line }: Row, reason: string): void {
    const text = filledIn(cells.map(cleanCell)).join("  ");
    this.table.skip({ line, text: text.slice(0, 300), reason });
  }
}

const filledIn = (cells: string[]): string[] => cells.filter((cell) => cell !== "");

function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell === "" || cleanCell(cell) === "");
}

function startsAWord(cell: string): boolean {
  const code = cell.charCodeAt(0);
  return (
    (code >= 48 && code <= 57) ||
    ((code | 32) >= 97 && (code | 32) <= 122) ||
    (code > 191 && code < 0xfeff && code !== 0x200b)
  );
}

/** A header may begin with "#" too, but it has more cells. */
function isLoneComment(cells: string[]): boolean {
  return isComment(cells[0] ?? "") && filledIn(cells).length === 1;
}

function isRule(filled: string[]): boolean {
  return RULE.test(filled.join(" "));
}

function isUnitsRow(cells: string[], next: string[]): boolean {
  const overValue = (cell: string, c: number): boolean =>
    cell.length > 0 && kindOfCell(next[c] ?? "") !== "text";
  return cells.every((cell) => cell === "" || UNIT.test(cell)) && cells.some(overValue);
}

/** With no header, a title is a lone phrase that is not a task and comes before rows of several cells. */
function firstDataLine(rows: { tidied: string[]; line: number }[]): number {
  const firstWide = rows.findIndex((row) => filledIn(row.tidied).length > 1);
  const later = new Set(rows.slice(Math.max(0, firstWide)).flatMap((row) => row.tidied));
  const isTitle = (cell: string): boolean => /\s/.test(cell) && !later.has(cell);
  return rows.find((row, r) => r >= firstWide || !row.tidied.some(isTitle))?.line ?? 0;
}
