// What people and programs put under a table: totals, a summary with a header of its own, a closing line.
import { type CellKind, isTimeOrDate, kindOfCell, kindOfTexts } from "../cells/cell-kind";

const TOTAL =
  /^(?:(?:grand |sub-?|daily )?totals?|sum|summary|averages?|mean|median|longest|shortest|count|number of|n ?=)(?![\p{L}_-])/iu;

const CLOSING = /^(?:signed|signature|observer|observed by|checked by|notes?|nb|comments?)(?![\p{L}_-])/iu;

export const opensWithTotal = (cell: string): boolean => TOTAL.test(cell);

/** How the first rows under a header look, to tell from them the rows that are no data. */
export class RowShape {
  private readonly kinds: (CellKind | undefined)[];
  private readonly texts: Set<string>[];

  constructor(width: number, body: string[][]) {
    // A short table may have its footer among its first rows.
    const rows = body
      .slice(0, Math.ceil(body.length * 0.6))
      .filter((cells) => !(cells.includes("") && opensWithTotal(cells.find(Boolean) ?? "")));
    const columns = Array.from({ length: width }, (_, c) => rows.flatMap((cells) => cells[c] || []));
    this.kinds = columns.map((cells) => (cells.length > 0 ? kindOfTexts(cells) : undefined));
    this.texts = columns.map((cells) => new Set(cells));
  }

  private isAlike(cell: string, c: number): boolean {
    const [usual, kind] = [this.kinds[c], kindOfCell(cell)];
    return !usual || kind === usual || (isTimeOrDate(usual) && isTimeOrDate(kind));
  }

  private isKnownWord(cell: string, c: number): boolean {
    return this.texts[c]?.has(cell) && kindOfCell(cell) === "text";
  }

  /** "Total,,24" and "Average time,0:12". A step such as "Count swabs" stands among cells like those above it. */
  isTotal(cells: string[]): boolean {
    const at = cells.findIndex((cell) => cell !== "");
    if (!opensWithTotal(cells[at]) || cells.some((cell, c) => this.isKnownWord(cell, c))) return false;
    const figures = cells.slice(at + 1).filter((cell) => cell !== "");
    if (!figures.every((cell) => /\d/.test(cell))) return false;
    const isWhole = this.kinds.every((kind, c) => !kind || (cells[c] && this.isAlike(cells[c], c)));
    return !isWhole || /^(?:grand )?(?:totals?|sum):?$/i.test(cells[at]);
  }

  /** Whether rows begin with a figure, so that one which begins with a letter deserves a closer look. */
  get opensWithFigures(): boolean {
    return this.kinds[0] !== undefined && this.kinds[0] !== "text";
  }

  /** It lacks the times that rows have, and holds something of another kind than its column. Or it signs off. */
  isUnlike(cells: string[]): boolean {
    if (this.opensWithFigures && CLOSING.test(cells[0])) return true;
    const timed = [...this.kinds.keys()].filter((c) => isTimeOrDate(this.kinds[c] ?? "text"));
    const hasTimes =
      timed.filter((c) => cells[c] && this.isAlike(cells[c], c)).length >= Math.max(1, timed.length / 2);
    const unlike = cells.filter((cell, c) => cell !== "" && !this.isAlike(cell, c)).length;
    const countsTask = cells.some((cell, c) => this.kinds[c] === "text" && kindOfCell(cell) === "number");
    return !hasTimes && unlike > (timed.length > 0 || countsTask ? 0 : 1);
  }

  /** With no blank row above it, it must also have no word that rows have: a step's time may be a slip of the hand. */
  isStranger(cells: string[]): boolean {
    return (
      this.opensWithFigures &&
      cells[0] !== "" &&
      !this.isAlike(cells[0], 0) &&
      this.isUnlike(cells) &&
      !cells.some((cell, c) => this.isKnownWord(cell, c))
    );
  }
}
