// One log from several files, each with a reading of its own.
import { appendTo, groupBy } from "../../maps";
import type { RowsByReason } from "../cells/rows-by-reason";
import type { MappedLog, MappedTable } from "../layout/reading";
import type { Log } from "../log";
import { FILE_COLUMN } from "../table/file-names";
import { firstRowsOf } from "../table/joined-table";
import type { TimeChoices } from "../time/timed-rows";
import { concatenate } from "./concatenate";
import { type Match, matchesIn, type Origin } from "./matches";
import { merge, type Overlap } from "./merge";
import { readEach, readOnce } from "./read-each";
import { joinStraddling } from "./straddling";
import { tellsFilesApart } from "./telling-apart";

export type JoinedLog = Omit<MappedLog, "choices"> & {
  /** For each file. */
  choices: TimeChoices[];
  overlaps: Overlap[];
  /** The files that have times but no dates, where others have both. */
  undated: number[];
};

/** Why the rows of an observation's second copy are set aside. */
export const REPEATED = "is in another file too";

const idColumnsOf = ({ mapping }: MappedTable): string[] =>
  mapping.layout === "steps" ? mapping.observation.columns.filter((name) => name !== FILE_COLUMN) : [];

/** Another file's ids, if it needs more columns to tell its observations apart. "7" here may be "Ward B / 7" there. */
function fullerIds(files: MappedTable[], file: number): string[] | undefined {
  const own = idColumnsOf(files[file]);
  return files
    .map(idColumnsOf)
    .find(
      (ids) =>
        ids.length > own.length &&
        ids.at(-1) === own.at(-1) &&
        ids.every((name) => files[file].table.find(name)),
    );
}

function originsOf(
  files: MappedTable[],
  { observationNames, clock, firstRows, offsets }: Log,
  file: number,
): Origin[] {
  const { table, mapping } = files[file];
  const cut = mapping.layout === "steps" ? mapping.observation.cut : undefined;
  const isDay = cut?.at === "day" && clock === "calendar";
  const hasIds = idColumnsOf(files[file]).length > 0;
  const isId = mapping.layout === "steps" ? isDay || (hasIds && !cut) : mapping.name !== undefined;
  const label = table.find(FILE_COLUMN)?.text(0);
  const fuller = cut ? undefined : fullerIds(files, file)?.map((name) => table.column(name));
  // A file that is one observation lends it only its name.
  const ownName = (name: string) =>
    name === label ? "" : name.replace(tellsFilesApart(mapping) ? `${label} / ` : "", "");
  return observationNames.map((name, o) => ({
    file,
    name: fuller?.map((column) => column.text(firstRows[offsets[o]])).join(" / ") ?? ownName(name),
    isId,
    isDay,
    isDated: clock === "calendar",
  }));
}

function readTogether(files: MappedTable[]) {
  const readings = readEach(files);
  const firstRows = firstRowsOf(files.map(({ table }) => table));
  const rowsOf = (part: "setAside" | "flagged"): RowsByReason => {
    const byReason: RowsByReason = new Map();
    for (const [f, reading] of readings.entries())
      for (const [reason, rows] of reading[part])
        for (const row of rows) appendTo(byReason, reason, row + firstRows[f]);
    return byReason;
  };
  const flagged = rowsOf("flagged");
  const joined = joinStraddling(
    concatenate(
      readings.map((reading) => reading.log),
      firstRows,
    ),
    readings.flatMap(({ log }, f) => originsOf(files, log, f)),
    flagged,
  );
  const matches = matchesIn(joined.log, joined.origins, files.flatMap(idColumnsOf));
  return { ...joined, readings, setAside: rowsOf("setAside"), flagged, matches };
}

function without(byReason: RowsByReason, settled: Set<number>): RowsByReason {
  const left = [...byReason].map(
    ([reason, rows]) => [reason, rows.filter((row) => !settled.has(row))] as const,
  );
  return new Map(left.filter(([, rows]) => rows.length > 0));
}

/** The files in which ids that earlier files have are mostly used for other observations, as when each counts from 1. */
export function filesWithOwnIds(files: MappedTable[]): number[] {
  const { origins, matches } = readTogether(files);
  return [...groupBy(matches, ({ later }) => origins[later].file)].flatMap(([file, own]) => {
    const count = (kind: Match["kind"]) => own.filter((match) => match.kind === kind).length;
    return count("namesake") > count("sequel") ? file : [];
  });
}

/**
 * An observation that is in two files counts once, and where they differ the later file is believed. Otherwise one id is
 * one observation, in whichever files its steps are, unless the file is part of the id.
 */
export function readFiles(files: MappedTable[]): JoinedLog {
  if (files.length === 1) {
    const reading = readOnce(files[0]);
    return { ...reading, choices: [reading.choices], overlaps: [], undated: [] };
  }
  const { readings, log, origins, matches, setAside, flagged, ...together } = readTogether(files);
  const joinsIds = files.map(({ mapping }) => mapping.layout === "steps" && !tellsFilesApart(mapping));
  const merged = merge(log, origins, matches, joinsIds);
  const repeatedRows = [...merged.repeatedRows, ...together.repeatedRows];
  if (repeatedRows.length > 0) setAside.set(REPEATED, repeatedRows);
  const isDated = readings.some((reading) => reading.log.clock === "calendar");
  return {
    log: merged.log,
    setAside,
    flagged: without(flagged, new Set([...together.pairedRows, ...repeatedRows])),
    choices: readings.map(({ choices }) => choices),
    // One example will do for all the files.
    notes: [
      ...groupBy(
        readings.flatMap(({ notes }) => notes),
        (note) => note.replace(/\d+/g, ""),
      ).values(),
    ].map(([note]) => note),
    undated: [...files.keys()].filter((f) => isDated && readings[f].log.clock === "elapsed"),
    overlaps: merged.overlaps,
  };
}
