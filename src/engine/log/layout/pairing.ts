import { appendTo, getOrInsert } from "../../maps";
import { indexOfLargest } from "../../stats/summary";
import type { RowsByReason } from "../cells/rows-by-reason";
import type { Groups, RowTimes } from "../time/timed-rows";
import { sortByTime } from "./grouping";
import type { Phase } from "./phase";

/** Only so many open starts of one task are compared, which keeps a file of nothing but starts quick. */
const COMPARED = 16;

export type PairingInput = {
  phaseOfRow(row: number): Phase;
  /** Equal for rows of the same task. */
  taskOfRow(row: number): number;
  /** Other columns. When one task is open twice, an end goes to the start that agrees with it in the most. */
  hints: Uint32Array[];
};

/**
 * Joins start and complete rows into steps, and moves each step's times to its first row. Returns those
 * rows, and for each the row that closed it.
 */
export function pairRows(
  groups: Groups,
  times: RowTimes,
  input: PairingInput,
  flagged: RowsByReason,
): { groups: Groups; lastRowOf: Uint32Array } {
  const { start, end } = times;
  const lastRowOf = new Uint32Array(start.ms.length).map((_, row) => row);
  for (const row of groups.rows) placeTime(row, input.phaseOfRow(row), times);
  sortByTime(groups, start.ms, end.ms);

  const joined = new Uint8Array(start.ms.length);
  const join = (first: number, last: number): void => {
    end.ms[first] = end.ms[last];
    end.zoneMinutes[first] = end.zoneMinutes[last];
    lastRowOf[first] = last;
    joined[last] = 1;
  };
  const tasksWithStarts = new Set(
    groups.rows.filter((row) => input.phaseOfRow(row) === "start").map(input.taskOfRow),
  );
  const rows = new Uint32Array(groups.rows.length);
  const offsets = new Uint32Array(groups.offsets.length);
  let count = 0;
  for (let g = 0; g + 1 < offsets.length; g++) {
    const group = groups.rows.subarray(groups.offsets[g], groups.offsets[g + 1]);
    for (const [task, { open, lone }] of pairGroup(group, input, join)) {
      for (const first of open) {
        // An end that sorted before its start: at the same instant, or written after it with an earlier time.
        const at = lone
          .slice(0, COMPARED)
          .findIndex((last) => end.ms[last] === start.ms[first] || last > first);
        if (at >= 0) join(first, lone.splice(at, 1)[0]);
        else appendTo(flagged, "starts a step that is never completed", first);
      }
      if (tasksWithStarts.has(task))
        for (const row of lone) appendTo(flagged, "completes a step that was never started", row);
    }
    for (const row of group) if (!joined[row]) rows[count++] = row;
    offsets[g + 1] = count;
  }
  return { groups: { rows: rows.subarray(0, count), offsets }, lastRowOf };
}

/** A row's one time is a start, an end or both, whichever column it stands in. */
function placeTime(row: number, phase: Phase, { start, end }: RowTimes): void {
  if (phase === "whole") return;
  const hasStart = !Number.isNaN(start.ms[row]);
  if (hasStart && !Number.isNaN(end.ms[row]) && phase !== "complete") return;
  const from = hasStart ? start : end;
  const [ms, zone] = [from.ms[row], from.zoneMinutes[row]];
  start.ms[row] = phase === "complete" ? Number.NaN : ms;
  end.ms[row] = phase === "start" ? Number.NaN : ms;
  start.zoneMinutes[row] = zone;
  end.zoneMinutes[row] = zone;
}

type Unpaired = { open: number[]; lone: number[] };

function pairGroup(
  group: Uint32Array,
  input: PairingInput,
  join: (first: number, last: number) => void,
): Map<number, Unpaired> {
  const byTask = new Map<number, Unpaired>();
  for (const row of group) {
    const phase = input.phaseOfRow(row);
    if (phase !== "start" && phase !== "complete") continue;
    const unpaired = getOrInsert(byTask, input.taskOfRow(row), () => ({ open: [], lone: [] }));
    if (phase === "start") unpaired.open.push(row);
    else if (unpaired.open.length === 0) unpaired.lone.push(row);
    else join(unpaired.open.splice(bestStart(unpaired.open, row, input.hints), 1)[0], row);
  }
  return byTask;
}

/** The earliest, among those that agree equally. */
function bestStart(open: number[], last: number, hints: Uint32Array[]): number {
  if (open.length === 1) return 0;
  const agreement = open
    .slice(0, COMPARED)
    .map((first) => hints.filter((codes) => codes[first] === codes[last]).length);
  return indexOfLargest(agreement);
}
