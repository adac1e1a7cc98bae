// One log from several files, each with a reading of its own.
import { appendTo, groupBy } from "../../maps";
import { listed } from "../../text";
import type { RowsByReason } from "../cells/rows-by-reason";
import { distinctNames } from "../cut";
import { sortByTime } from "../layout/grouping";
import type { MappedLog, MappedTable } from "../layout/reading";
import { type Log, timeMs } from "../log";
import { select } from "../select";
import { FILE_COLUMN } from "../table/file-names";
import { firstRowsOf } from "../table/joined-table";
import type { TimeChoices } from "../time/timed-rows";
import { concatenate } from "./concatenate";
import { type Match, matchesIn, type Origin, spanOf } from "./matches";
import { readEach, readOnce } from "./read-each";
import { tellsFilesApart } from "./telling-apart";

/** Observations that two files have in common, in one of the ways that they can. */
export type Overlap = { kind: Match["kind"]; files: [number, number]; observations: number; rows: number[] };

export type JoinedLog = Omit<MappedLog, "choices"> & {
  /** For each file. */
  choices: TimeChoices[];
  overlaps: Overlap[];
};

/** Why the rows of an observation's second copy are set aside. */
export const REPEATED = "is in another file too";

function originsOf(
  { table, mapping }: MappedTable,
  { observationNames, clock }: Log,
  file: number,
): Origin[] {
  const { columns = [], cut } = mapping.layout === "steps" ? mapping.observation : { cut: undefined };
  const isDay = cut?.at === "day" && clock === "calendar";
  const hasIds = columns.some((name) => name !== FILE_COLUMN);
  const isId = mapping.layout === "steps" ? isDay || (hasIds && !cut) : mapping.name !== undefined;
  const label = table.find(FILE_COLUMN)?.text(0);
  return observationNames.map((name) => ({
    file,
    // A file that is one observation lends it only its name.
    name: name === label ? "" : name.replace(tellsFilesApart(mapping) ? `${label} / ` : "", ""),
    isId,
    isDay,
    isDated: clock === "calendar",
  }));
}

function readTogether(files: MappedTable[]) {
  const readings = readEach(files);
  const firstRows = firstRowsOf(files.map(({ table }) => table));
  const log = concatenate(
    readings.map((reading) => reading.log),
    firstRows,
  );
  const idColumns = files.flatMap(({ mapping }) =>
    mapping.layout === "steps" ? mapping.observation.columns : [],
  );
  const origins = files.flatMap((file, f) => originsOf(file, readings[f].log, f));
  return { readings, firstRows, log, origins, matches: matchesIn(log, origins, idColumns) };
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
    return { ...reading, choices: [reading.choices], overlaps: [] };
  }
  const { readings, firstRows, log, origins, matches } = readTogether(files);
  const stepsOf = (o: number) =>
    Array.from({ length: log.offsets[o + 1] - log.offsets[o] }, (_, i) => log.offsets[o] + i);
  const rowsOf = (steps: number[]) => [
    ...new Set(steps.flatMap((step) => [log.firstRows[step], log.lastRows[step]])),
  ];
  const held: (number[] | undefined)[] = origins.map((_, o) => stepsOf(o));
  const homes = origins.map((_, o) => o);
  const overlaps = new Map<string, Overlap>();
  const repeated: number[][] = [];
  for (const { kind, earlier, later } of matches.sort((a, b) => a.later - b.later)) {
    const isSame = kind === "copy" || kind === "revision";
    const pair: Overlap["files"] = [origins[earlier].file, origins[later].file];
    if (!isSame && pair.some((f) => tellsFilesApart(files[f].mapping) || files[f].mapping.layout !== "steps"))
      continue;
    const home = homes[earlier];
    const [before, own] = [held[home] ?? [], stepsOf(later)];
    const [fromMs, toMs] = spanOf(log, later);
    // A visit that a file's end cut short keeps its other steps.
    const isWhole =
      !origins[later].isDay &&
      own.length >= before.length &&
      kind === "revision" &&
      timeMs(log, before[1]) >= fromMs;
    const isCovered = (step: number) => isWhole || !(timeMs(log, step) < fromMs || timeMs(log, step) > toMs);
    const dropped = kind === "copy" ? own : kind === "revision" ? before.filter(isCovered) : [];
    if (kind !== "copy")
      held[home] = [...(isSame ? before.filter((step) => !isCovered(step)) : before), ...own];
    [held[later], homes[later]] = [undefined, home];
    repeated.push(rowsOf(dropped));
    const overlap = overlaps.get(`${kind} ${pair}`) ?? { kind, files: pair, observations: 0, rows: [] };
    overlap.observations++;
    for (const row of rowsOf(kind === "revision" ? [...dropped, ...own] : own)) overlap.rows.push(row);
    overlaps.set(`${kind} ${pair}`, overlap);
  }

  const kept = [...held.keys()].filter((o) => held[o]);
  const offsets = Uint32Array.from(firstRowsOf(kept.map((o) => ({ rowCount: held[o]?.length ?? 0 }))));
  const steps = Uint32Array.from(kept.flatMap((o) => held[o] ?? []));
  sortByTime({ rows: steps, offsets }, log.startMs, log.endMs);
  const joinedRows = (part: "setAside" | "flagged"): RowsByReason => {
    const byReason: RowsByReason = new Map();
    for (const [f, reading] of readings.entries())
      for (const [reason, rows] of reading[part])
        for (const row of rows) appendTo(byReason, reason, row + firstRows[f]);
    return byReason;
  };
  const setAside = joinedRows("setAside");
  if (repeated.some(({ length }) => length > 0)) setAside.set(REPEATED, repeated.flat());
  const undated = files
    .filter((_, f) => readings[f].log.clock === "elapsed")
    .map(({ table }) => table.source.name);
  const losesDates = undated.length > 0 && readings.some((reading) => reading.log.clock === "calendar");
  return {
    log: select(log, {
      steps,
      offsets,
      observationNames: distinctNames(kept.map((o) => log.observationNames[o])),
      totalMs: Float64Array.from(kept, (o) => log.totalMs[o]),
    }),
    setAside,
    flagged: joinedRows("flagged"),
    choices: readings.map(({ choices }) => choices),
    notes: [
      // One example will do for all the files.
      ...[
        ...groupBy(
          readings.flatMap(({ notes }) => notes),
          (note) => note.replace(/\d+/g, ""),
        ).values(),
      ].map(([note]) => note),
      ...(losesDates
        ? [`There are no dates in ${listed(undated)}, so all files keep only their times of day.`]
        : []),
    ],
    overlaps: [...overlaps.values()],
  };
}
