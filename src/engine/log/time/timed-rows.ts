import type { Log } from "../log";
import type { NumberTime, TimeUnit } from "../spec";

/** One time for each row of a table: NaN where there is none. */
export type Times = {
  ms: Float64Array;
  zoneMinutes: Int16Array;
  /** Where a column may leave out AM and PM: which of its rows do. */
  isBare?: Uint8Array;
};

/** What was decided about the way times are written, by the mapping or from the columns. */
export type TimeChoices = {
  dateOrder?: "dmy" | "mdy";
  /** Dates that nothing settles: one that could be either way, and any that contradict each other. */
  openDates?: { example: string; conflict?: [string, string] };
  /** A date as it is written, if the dates have no year. */
  yearless?: string;
  timeUnit?: NumberTime;
  durationUnit?: TimeUnit;
  shortTimes?: "h:mm" | "m:ss";
};

export type RowTimes = {
  clock: Log["clock"];
  start: Times;
  end: Times;
  choices: TimeChoices;
  notes: string[];
  /** Rows whose time was forgotten, since its hour seems mistyped. */
  mistyped: Set<number>;
};

/** Rows grouped by observation: group `g` is `rows[offsets[g]]` up to `rows[offsets[g + 1]]`. */
export type Groups = { rows: Uint32Array; offsets: Uint32Array };

export function* eachGroup({ rows, offsets }: Groups): Generator<Uint32Array> {
  for (let g = 0; g + 1 < offsets.length; g++) yield rows.subarray(offsets[g], offsets[g + 1]);
}
