/** Rows held as one typed array a column. Rows are in order of time. */
export type Columns<Time extends string, Index extends string> = { rows: number } & Record<
  Time,
  Float64Array
> &
  Record<Index, Int32Array>;

/** Columns that grow as a run goes on. */
export class Table<Time extends string, Index extends string> {
  rows = 0;
  readonly #columns: [name: Time | Index, values: Float64Array | Int32Array][];

  constructor(
    times: readonly Time[],
    indexes: readonly Index[],
    private readonly onAppend: () => void,
  ) {
    this.#columns = [
      ...times.map((name): [Time, Float64Array] => [name, new Float64Array(16)]),
      ...indexes.map((name): [Index, Int32Array] => [name, new Int32Array(16)]),
    ];
  }

  /** Returns the row's number. */
  append(row: Record<Time | Index, number>): number {
    this.onAppend();
    for (const column of this.#columns) {
      const [name, values] = column;
      if (values.length === this.rows) {
        column[1] = new (values instanceof Int32Array ? Int32Array : Float64Array)(this.rows * 2);
        column[1].set(values);
      }
      column[1][this.rows] = row[name];
    }
    return this.rows++;
  }

  /** Fills in what was not known when the row was appended. */
  complete(row: number, known: Partial<Record<Time | Index, number>>): void {
    for (const [name, values] of this.#columns) values[row] = known[name] ?? values[row];
  }

  /** A copy, which later rows leave alone. */
  columns(): Columns<Time, Index> {
    const copies = this.#columns.map(([name, values]) => [name, values.slice(0, this.rows)]);
    return { rows: this.rows, ...Object.fromEntries(copies) };
  }
}

/** The last row of a rising column whose value is at most `value`, or -1. */
export function rowAt(column: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = column.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (column[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
