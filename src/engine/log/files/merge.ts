// Makes one observation of those in several files that are the same one.
import { getOrInsert } from "../../maps";
import { distinctNames } from "../cut";
import { sortByTime } from "../layout/grouping";
import { type Log, stepsOf } from "../log";
import { select } from "../select";
import type { Match, Origin } from "./matches";
import { markerOf, replacedSteps } from "./revision";

/** Observations that two files have in common, in one of the ways that they can. */
export type Overlap = { kind: Match["kind"]; files: [number, number]; observations: number; rows: number[] };

type Merged = { log: Log; overlaps: Overlap[]; repeatedRows: number[] };

/** `joinsIds` says of each file whether an id in it means the same observation as in the others. */
export function merge(log: Log, origins: Origin[], matches: Match[], joinsIds: boolean[]): Merged {
  const rowsOf = (steps: number[]) => [
    ...new Set(steps.flatMap((step) => [log.firstRows[step], log.lastRows[step]])),
  ];
  const markOf = markerOf(log);
  const marksOf = (steps: number[]) => steps.map(markOf).sort((a, b) => a.ms - b.ms || 0);
  const held = origins.map((_, o) => stepsOf(log, o));
  /** Where each observation's steps have gone. */
  const homes = origins.map((_, o) => o);
  const overlaps = new Map<string, Overlap>();
  const repeated: number[][] = [];
  for (const { kind, earlier, later } of matches.toSorted((a, b) => a.later - b.later)) {
    const files: Overlap["files"] = [origins[earlier].file, origins[later].file];
    if (kind !== "copy" && kind !== "revision" && !files.every((f) => joinsIds[f])) continue;
    const [home, own] = [homes[earlier], held[later]];
    const replaced = kind === "revision" ? replacedSteps(marksOf(held[home]), marksOf(own)) : [];
    const dropped = new Set(kind === "copy" ? own : replaced);
    held[home] = [...held[home], ...own].filter((step) => !dropped.has(step));
    homes[later] = home;
    repeated.push(rowsOf([...dropped]));
    const overlap = getOrInsert(overlaps, `${kind} ${files}`, () => ({
      kind,
      files,
      observations: 0,
      rows: [],
    }));
    overlap.observations++;
    for (const row of rowsOf([...replaced, ...own])) overlap.rows.push(row);
  }

  const kept = homes.filter((home, o) => home === o);
  const offsets = new Uint32Array(kept.length + 1);
  for (const [k, o] of kept.entries()) offsets[k + 1] = offsets[k] + held[o].length;
  const steps = Uint32Array.from(kept.flatMap((o) => held[o]));
  sortByTime({ rows: steps, offsets }, log.startMs, log.endMs);
  const observationNames = distinctNames(kept.map((o) => log.observationNames[o]));
  const totalMs = Float64Array.from(kept, (o) => log.totalMs[o]);
  return {
    log: select(log, { steps, offsets, observationNames, totalMs }),
    overlaps: [...overlaps.values()],
    repeatedRows: repeated.flat(),
  };
}
