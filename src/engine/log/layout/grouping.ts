import { getOrInsert } from "../../maps";
import type { Coded, Column } from "../cells/column";
import type { ObservationGrouping } from "../spec";
import { FILE_COLUMN, withoutExtension } from "../table/file-names";
import type { SourceTable } from "../table/table";
import type { Groups } from "../time/timed-rows";

/** One code for each combination of values. A row with none of them has code 0. */
export function combine(parts: Coded[], joiner: string): Coded {
  return parts.reduce((left, right) => {
    const values = [""];
    const known = new Map([[0, 0]]);
    const codes = left.codes.map((code, row) => {
      const key = code * right.values.length + right.codes[row];
      let combined = known.get(key);
      if (combined === undefined) {
        combined =
          values.push([left.values[code], right.values[right.codes[row]]].filter(Boolean).join(joiner)) - 1;
        known.set(key, combined);
      }
      return combined;
    });
    return { values, codes };
  });
}

/** Whether a value is written only on the first of its rows, as merged cells leave it. */
export function isWrittenOnce(codes: Uint32Array): boolean {
  let blank = 0;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] === 0) blank++;
    else if (row > 0 && codes[row] === codes[row - 1]) return false;
  }
  return codes[0] !== 0 && blank >= codes.length / 3;
}

export function filledDown({ values, codes }: Coded): Coded {
  const filled = codes.slice();
  for (let row = 1; row < filled.length; row++) filled[row] ||= filled[row - 1];
  return { values, codes: filled };
}

/** Texts that differ only in capitals, spaces or a word for the room, as "12a" and "Rm 12 A" do, become the first of them. */
export function looselyCoded({ values, codes }: Coded): Coded {
  const firsts = new Map<string, number>();
  const same = values.map((text, code) =>
    getOrInsert(
      firsts,
      text
        .toLowerCase()
        .replaceAll(" ", "")
        .replace(/^(?:room|rm|no)?[.#]?(?=\d)/, ""),
      () => code,
    ),
  );
  return { values, codes: firsts.size === values.length ? codes : codes.map((code) => same[code]) };
}

/** Each row's observation, before any cut by time; code 0 is a row that has none. Names may repeat. */
export function observationsOfRows(
  table: SourceTable,
  { columns, cut }: ObservationGrouping,
  notes: string[],
): Coded {
  const idsIn = (column: Column): Coded => {
    if (!isWrittenOnce(column.coded().codes)) return column.coded();
    notes.push(`An empty cell in “${column.name}” is taken to repeat the one above it.`);
    return filledDown(column.coded());
  };
  const watched =
    cut?.at === "change" ? [cut.column, ...(cut.also ?? [])].map((name) => table.column(name)) : [];
  const named = columns.map((name) => table.column(name)).filter((column) => !watched.includes(column));
  const ids = named.length > 0 ? combine(named.map(idsIn), " / ") : wholeFile(table);
  if (cut?.at === "blank")
    return splitOnChange(ids, [blocksFrom(table.afterBlank, table.rowCount)], named.length > 0);
  if (watched.length === 0) return ids;
  const changes = watched.map((column) => looselyCoded(column.coded()));
  const parts = [...changes, ...boundariesOf(table, changes[0])];
  const split = splitOnChange(ids, parts, named.length > 0);
  // Where each id keeps its room, only a change from the row above can have been meant.
  const isAsBefore = named.length > 0 && split.values.length === ids.values.length;
  return isAsBefore ? splitOnChange(wholeFile(table), [ids, ...parts], false) : split;
}

/** Two visits running in one room show where each visit has its room written once, or a blank row above it. */
function boundariesOf(table: SourceTable, room: Coded): Coded[] {
  if (isWrittenOnce(room.codes))
    return [
      blocksFrom(
        [...room.codes.keys()].filter((row) => room.codes[row] !== 0),
        table.rowCount,
      ),
    ];
  const afterBlank = new Set(table.afterBlank);
  const moves = [...room.codes.keys()].filter((row) => row > 0 && room.codes[row] !== room.codes[row - 1]);
  const areSpaced =
    moves.length > 1 && moves.every((row) => afterBlank.has(row)) && afterBlank.size <= 1.5 * moves.length;
  return areSpaced ? [blocksFrom(table.afterBlank, table.rowCount)] : [];
}

function wholeFile(table: SourceTable): Coded {
  const name = table.find(FILE_COLUMN)?.text(0) ?? withoutExtension(table.source.name);
  return { values: ["", name], codes: new Uint32Array(table.rowCount).fill(1) };
}

/** Numbers the stretches of rows that begin at the top and at each of `firstRows`. */
function blocksFrom(firstRows: number[], rowCount: number): Coded {
  const starts = [0, ...firstRows];
  const codes = new Uint32Array(rowCount);
  for (const [block, row] of starts.entries()) codes.fill(block + 1, row, starts[block + 1]);
  return { values: ["", ...starts.map((_, block) => `${block + 1}`)], codes };
}

/** An empty cell is no change, and a return to an earlier value is a new observation. The first column names it. */
function splitOnChange(ids: Coded, watched: Coded[], keepNames: boolean): Coded {
  const values = [""];
  const current = new Uint32Array(ids.values.length);
  const lastSeen = watched.map(() => new Uint32Array(ids.values.length));
  const codes = ids.codes.map((id, row) => {
    if (id === 0) return 0;
    let isNew = current[id] === 0;
    for (let w = 0; w < watched.length; w++) {
      const code = watched[w].codes[row];
      if (code === 0 || code === lastSeen[w][id]) continue;
      isNew ||= w === 0 || lastSeen[w][id] !== 0;
      lastSeen[w][id] = code;
    }
    if (isNew) {
      const name = watched[0].values[lastSeen[0][id]] || "(empty)";
      current[id] = values.push(keepNames ? `${ids.values[id]} / ${name}` : name) - 1;
    }
    return current[id];
  });
  return { values, codes };
}

/** The rows in use, by observation and then in file order. Observations come as they first appear. */
export function groupRows({ values, codes }: Coded, unused: Uint8Array): Groups & { names: string[] } {
  const next = new Uint32Array(values.length);
  const order: number[] = [];
  for (let row = 0; row < codes.length; row++) {
    if (unused[row] === 0 && next[codes[row]]++ === 0) order.push(codes[row]);
  }
  const offsets = new Uint32Array(order.length + 1);
  order.forEach((code, g) => {
    offsets[g + 1] = offsets[g] + next[code];
    next[code] = offsets[g];
  });
  const rows = new Uint32Array(offsets[order.length]);
  for (let row = 0; row < codes.length; row++) if (unused[row] === 0) rows[next[codes[row]]++] = row;
  return { rows, offsets, names: order.map((code) => values[code]) };
}

/** Sorts each group in place. Ties keep their order, and a row with no time stays behind the one before it. */
export function sortByTime({ rows, offsets }: Groups, startMs: Float64Array, endMs: Float64Array): void {
  const timeOf = (row: number): number => (Number.isNaN(startMs[row]) ? endMs[row] : startMs[row]);
  for (let g = 0; g + 1 < offsets.length; g++) {
    let latestMs = Number.NEGATIVE_INFINITY;
    let i = offsets[g];
    for (; i < offsets[g + 1]; i++) {
      const ms = timeOf(rows[i]);
      if (ms < latestMs) break;
      if (ms > latestMs) latestMs = ms;
    }
    if (i === offsets[g + 1]) continue;

    let previousMs = Number.MIN_SAFE_INTEGER;
    const keyed = Array.from(rows.subarray(offsets[g], offsets[g + 1]), (row) => {
      if (!Number.isNaN(timeOf(row))) previousMs = timeOf(row);
      return { row, ms: previousMs };
    });
    const sorted = keyed.sort((a, b) => a.ms - b.ms).map((each) => each.row);
    rows.set(sorted, offsets[g]);
  }
}
