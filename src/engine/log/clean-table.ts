import Papa from "papaparse";
import { MINUTE_MS } from "../calendar";
import { unusedName } from "../text";
import { isoLocal, isoWithOffset } from "./format-time";
import { guardFormula } from "./formula-guard";
import type { Log } from "./log";

export const CLEAN_COLUMNS = ["observation", "task", "start", "end"];
const ROWS_A_PIECE = 10_000;

/** The clean table: CSV with `observation,task,start,end`, then the attributes. */
export function cleanTable(log: Log): string {
  return [...cleanTablePieces(log)].join("");
}

/** The same text in pieces, for logs too long to hold as one string. */
export function* cleanTablePieces(log: Log): Generator<string> {
  const time = timeWriter(log);
  const taskNames = log.taskNames.map(guardFormula);
  const values = log.attributes.map((attribute) => attribute.values.map(guardFormula));
  const header = [...CLEAN_COLUMNS];
  for (const { name } of log.attributes) header.push(unusedName(guardFormula(name), header));

  let rows = [header];
  for (let o = 0; o < log.observationNames.length; o++) {
    const name = guardFormula(log.observationNames[o]);
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      if (rows.length === ROWS_A_PIECE) {
        yield lines(rows);
        rows = [];
      }
      rows.push([
        name,
        taskNames[log.tasks[step]],
        time(log.startMs[step], log.startZoneMinutes[step]),
        time(log.endMs[step], log.endZoneMinutes[step]),
        ...log.attributes.map((attribute, a) => values[a][attribute.codes[step]]),
      ]);
    }
  }
  yield lines(rows);
}

function lines(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: "\n" })}\n`;
}

function timeWriter(log: Log): (ms: number, zoneMinutes: number) => string {
  const withOffsets = offsetChangesWithinAnObservation(log);
  return (ms, zoneMinutes) => {
    if (Number.isNaN(ms)) return "";
    if (log.clock !== "calendar") return String(Math.round(ms) / 1000);
    return withOffsets ? isoWithOffset(ms, zoneMinutes) : isoLocal(ms + zoneMinutes * MINUTE_MS);
  };
}

/** If so, local times alone would give wrong durations, and perhaps a wrong order. */
function offsetChangesWithinAnObservation(log: Log): boolean {
  for (let o = 0; o < log.observationNames.length; o++) {
    const zones = new Set<number>();
    for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
      if (!Number.isNaN(log.startMs[step])) zones.add(log.startZoneMinutes[step]);
      if (!Number.isNaN(log.endMs[step])) zones.add(log.endZoneMinutes[step]);
    }
    if (zones.size > 1) return true;
  }
  return false;
}
