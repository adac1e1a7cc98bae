import type { Coded, Column } from "../cells/column";
import { distinctNames } from "../cut";
import type { ObservationGrouping } from "../spec";
import { withoutExtension } from "../table/file-names";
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

/** Each row's observation, before any cut by time; code 0 is a row that has none. */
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
  const parts = columns.map((name) => idsIn(table.column(name)));
  const ids = parts.length > 0 ? combine(parts, " / ") : wholeFile(table);
  if (cut?.at === "blank") notes.push("A blank row starts a new observation.");
  let watched = cut?.at === "blank" ? blocksOf(table) : undefined;
  if (cut?.at === "change") watched = table.column(cut.column).coded();
  const { values, codes } = watched ? splitOnChange(ids, watched, columns.length > 0) : ids;
  return { values: values === ids.values && columns.length < 2 ? values : distinctNames(values), codes };
}

function wholeFile({ sources, rowCount }: SourceTable): Coded {
  return { values: ["", withoutExtension(sources[0].name)], codes: new Uint32Array(rowCount).fill(1) };
}

/** Numbers the stretches of rows between blank ones. */
function blocksOf({ afterBlank, rowCount }: SourceTable): Coded {
  const starts = [0, ...afterBlank];
  const codes = new Uint32Array(rowCount);
  for (const [block, row] of starts.entries()) codes.fill(block + 1, row, starts[block + 1]);
  return { values: ["", ...starts.map((_, block) => `${block + 1}`)], codes };
}

/** An empty cell is no change, and a return to an earlier value is a new observation. */
function splitOnChange(ids: Coded, watched: Coded, keepNames: boolean): Coded {
  const values = [""];
  const current = new Uint32Array(ids.values.length);
  const lastSeen = new Uint32Array(ids.values.length);
  const codes = ids.codes.map((id, row) => {
    const value = watched.codes[row];
    if (id !== 0 && (current[id] === 0 || (value !== 0 && value !== lastSeen[id]))) {
      const name = watched.values[value] || "(empty)";
      current[id] = values.push(keepNames ? `${ids.values[id]} / ${name}` : name) - 1;
      lastSeen[id] = value;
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
