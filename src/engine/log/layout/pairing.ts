import { appendTo, groupBy } from "../../maps";
import { indexOfLargest } from "../../stats/summary";
import type { RowsByReason } from "../cells/rows-by-reason";
import type { Groups, RowTimes } from "../time/timed-rows";
import { sortByTime } from "./grouping";
import type { Phase } from "./phase";

/** Only so many open starts of one task are compared, which keeps a file of nothing but starts quick. */
const COMPARED = 16;

export const UNSWITCHED = "does not switch its sensor on or off";
export const UNFINISHED = "starts a step that is never completed";

export type PairingInput = {
  phaseOfRow(row: number): Phase;
  /** Equal for rows of the same task. */
  taskOfRow(row: number): number;
  /** Columns such as an instance or a subject. A start and an end that have different values in one never pair. */
  keys: Uint32Array[];
  /** The rows are sensors' states, and one that repeats the state before it says nothing. */
  areStates: boolean;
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
  { flagged, setAside }: Record<"flagged" | "setAside", RowsByReason>,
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
  const repeat = (row: number): void => {
    joined[row] = 1;
    appendTo(setAside, UNSWITCHED, row);
  };
  const tasksWithStarts = new Set(
    groups.rows.filter((row) => input.phaseOfRow(row) === "start").map(input.taskOfRow),
  );
  const rows = new Uint32Array(groups.rows.length);
  const offsets = new Uint32Array(groups.offsets.length);
  let count = 0;
  for (let g = 0; g + 1 < offsets.length; g++) {
    const group = groups.rows.subarray(groups.offsets[g], groups.offsets[g + 1]);
    const changes = input.areStates ? group.filter(isChange(input, repeat)) : group;
    for (const [task, { open, lone }] of pairGroup(changes, input, join)) {
      for (const first of open) {
        // An end that sorted before its start: at the same instant, or written after it with an earlier time.
        const at = lone
          .slice(0, COMPARED)
          .findIndex(
            (last) => mayPair(first, last, input) && (end.ms[last] === start.ms[first] || last > first),
          );
        if (at >= 0) join(first, lone.splice(at, 1)[0]);
        else appendTo(flagged, UNFINISHED, first);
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
  const isEnd = phase === "complete" || phase === "ended";
  if (hasStart && !Number.isNaN(end.ms[row]) && !isEnd) return;
  const from = hasStart ? start : end;
  const [ms, zone] = [from.ms[row], from.zoneMinutes[row]];
  start.ms[row] = isEnd ? Number.NaN : ms;
  end.ms[row] = phase === "start" ? Number.NaN : ms;
  start.zoneMinutes[row] = zone;
  end.zoneMinutes[row] = zone;
}

/** A sensor is off until a row says that it is on. */
function isChange(input: PairingInput, onRepeat: (row: number) => void): (row: number) => boolean {
  const states = new Map<number, Phase>();
  return (row) => {
    const phase = input.phaseOfRow(row);
    if (phase === "whole") return true;
    const isSame = phase === (states.get(input.taskOfRow(row)) ?? "complete");
    if (isSame) onRepeat(row);
    states.set(input.taskOfRow(row), phase);
    return !isSame;
  };
}

function mayPair(first: number, last: number, { keys }: PairingInput): boolean {
  return keys.every((codes) => codes[first] === codes[last] || codes[first] === 0 || codes[last] === 0);
}

type Unpaired = { open: number[]; lone: number[] };

function pairGroup(
  group: Uint32Array,
  input: PairingInput,
  join: (first: number, last: number) => void,
): Map<number, Unpaired> {
  const rows = input.keys.length > 0 ? unpairedByKeys(group, input, join) : group;
  return pairBy(rows, input.taskOfRow, input, join);
}

/** Pairs the rows that agree in every key, however many are open, and gives the rest in order. */
function unpairedByKeys(
  group: Uint32Array,
  input: PairingInput,
  join: (first: number, last: number) => void,
): Uint32Array {
  const keyOf = (row: number) => `${input.taskOfRow(row)} ${input.keys.map((codes) => codes[row])}`;
  const left = new Set(
    [...pairBy(group, keyOf, input, join).values()].flatMap(({ open, lone }) => open.concat(lone)),
  );
  return group.filter((row) => left.has(row));
}

function pairBy<Key>(
  rows: Uint32Array,
  keyOf: (row: number) => Key,
  input: PairingInput,
  join: (first: number, last: number) => void,
): Map<Key, Unpaired> {
  const marks = rows.filter((row) => ["start", "complete"].includes(input.phaseOfRow(row)));
  return new Map([...groupBy(marks, keyOf)].map(([key, own]) => [key, pairInTurn(own, input, join)]));
}

function pairInTurn(
  rows: number[],
  input: PairingInput,
  join: (first: number, last: number) => void,
): Unpaired {
  const isEnd = (row: number) => input.phaseOfRow(row) === "complete";
  /** From each row on, how many ends need a start from before it. */
  const wanted = new Uint32Array(rows.length + 1);
  for (let i = rows.length - 1; i >= 0; i--)
    wanted[i] = Math.max(0, wanted[i + 1] + (isEnd(rows[i]) ? 1 : -1));
  const [open, lone]: number[][] = [[], []];
  for (const [i, row] of rows.entries()) {
    const at = isEnd(row) ? bestStart(open, Math.max(0, open.length - wanted[i]), row, input) : -1;
    if (at >= 0) join(open.splice(at, 1)[0], row);
    else (isEnd(row) ? lone : open).push(row);
  }
  return { open, lone };
}

/**
 * The earliest, among those that agree equally, and -1 if none may pair. The oldest `spare` come last: so many are never
 * completed, and one forgotten end would otherwise shift every later pair.
 */
function bestStart(open: number[], spare: number, last: number, input: PairingInput): number {
  const from = Math.max(0, spare - COMPARED);
  const compared = [...open.slice(spare, spare + COMPARED), ...open.slice(from, spare)];
  const agreement = compared.map((first) => {
    if (!mayPair(first, last, input)) return -1;
    return compared.length === 1 ? 0 : input.hints.filter((codes) => codes[first] === codes[last]).length;
  });
  const at = indexOfLargest(agreement);
  return agreement[at] >= 0 ? open.indexOf(compared[at], from) : -1;
}
