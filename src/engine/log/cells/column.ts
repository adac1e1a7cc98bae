import { guardFormula, unguardFormula } from "../formula-guard";
import { Interner } from "../interner";

/** A column's distinct texts, the empty one first, and each row's index into them. */
export type Coded = { values: string[]; codes: Uint32Array };

const BLOCK_BITS = 11;
const BLOCK_ROWS = 1 << BLOCK_BITS;
const INVISIBLE = /[\0\u200b\ufeff]/g;
const NOT_PLAIN = /[^ -~]/;
/** How exports keep a spreadsheet from turning 007 into 7. */
const KEPT_AS_TEXT = /^="([^"]*)"$/;
const WIDE_NUMBER = /^\s*[０-９][０-９．：]*\s*$/;
const DITTO = /^\s*(?:["“”〃]|''|ditto)\s*$/i;

/** Removes invisible characters and outer spaces, so that texts which look the same are the same. */
export function cleanCell(cell: string): string {
  const text = NOT_PLAIN.test(cell)
    ? cell
        .replace(INVISIBLE, "")
        .replace(/[\u00a0\u202f]/g, " ")
        .replace(WIDE_NUMBER, (digits) => digits.normalize("NFKC"))
        .normalize()
    : cell;
  return unguardFormula(text.trim().replace(KEPT_AS_TEXT, "$1"));
}

/**
 * The cells of one column, without a string for each. Texts that repeat are numbered. A column that hardly
 * repeats in its first block (times, usually) is packed end to end, which spares a million-entry map.
 */
export class Column {
  length = 0;
  hasDittoMarks = false;
  /** Each row's code or, when packed, where its text ends within its block. */
  private numbers = new Uint32Array(64);
  private texts = new Interner([""]);
  private readonly codeOfCell = new Map<string, number>();
  private lastCell = "";
  private lastCode = 0;
  private blocks?: string[];
  private openBlock: string[] = [];
  private unpacked?: Coded;

  constructor(readonly name: string) {}

  push(cell: string): void {
    if (this.length === this.numbers.length) {
      const grown = new Uint32Array(this.length * 2);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    if (this.blocks) {
      this.pack(cell, this.blocks);
      return;
    }
    if (cell !== this.lastCell) {
      this.lastCell = cell;
      this.lastCode = this.codeOfCell.get(cell) ?? this.learn(cell);
    }
    this.numbers[this.length++] = this.lastCode;
    if (this.length === BLOCK_ROWS && this.texts.values.length > BLOCK_ROWS / 2) this.startPacking();
  }

  padTo(length: number): void {
    while (this.length < length) this.push("");
  }

  text(row: number): string {
    return this.blocks ? cleanCell(this.packedCell(row, this.blocks)) : this.texts.values[this.numbers[row]];
  }

  /** Quicker than `text`, for readers that do not mind stray spaces. */
  roughText(row: number): string {
    return this.blocks ? this.packedCell(row, this.blocks) : this.texts.values[this.numbers[row]];
  }

  coded(): Coded {
    if (!this.blocks) return { values: this.texts.values, codes: this.numbers.subarray(0, this.length) };
    if (!this.unpacked) {
      const texts = new Interner([""]);
      const codes = new Uint32Array(this.length).map((_, row) => texts.code(this.text(row)));
      this.unpacked = { values: texts.values, codes };
    }
    return this.unpacked;
  }

  private learn(cell: string): number {
    if (DITTO.test(cell)) {
      this.hasDittoMarks = true;
      return this.lastCode;
    }
    // A cell is a slice of its piece of the file, and keeping it would keep the whole piece.
    const own = ` ${cell}`.slice(1);
    const code = this.texts.code(cleanCell(own));
    this.codeOfCell.set(own, code);
    return code;
  }

  private startPacking(): void {
    const cells = Array.from({ length: this.length }, (_, row) => this.text(row));
    this.blocks = [];
    this.length = 0;
    this.texts = new Interner();
    this.codeOfCell.clear();
    // Packed cells are tidied as they are read, so these must survive a second tidying.
    for (const cell of cells) this.pack(guardFormula(cell), this.blocks);
  }

  private pack(cell: string, blocks: string[]): void {
    const from = this.openBlock.length === 0 ? 0 : this.numbers[this.length - 1];
    this.numbers[this.length++] = from + cell.length;
    if (this.openBlock.push(cell) === BLOCK_ROWS) {
      blocks.push(this.openBlock.join(""));
      this.openBlock = [];
    }
  }

  private packedCell(row: number, blocks: string[]): string {
    const block = row >> BLOCK_BITS;
    const place = row & (BLOCK_ROWS - 1);
    if (block === blocks.length) return this.openBlock[place];
    return blocks[block].slice(place === 0 ? 0 : this.numbers[row - 1], this.numbers[row]);
  }
}
