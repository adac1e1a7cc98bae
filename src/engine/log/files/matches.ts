// What an observation in one file has to do with those in the files before it.
import { DAY_MS } from "../../calendar";
import { appendTo, groupBy } from "../../maps";
import { type Log, stepsOf, timeMs } from "../log";
import { observationMs } from "../observation-length";
import { FILE_COLUMN } from "../table/file-names";
import { FEWEST_TO_TELL, isRevision, markerOf } from "./revision";

/** An observation as its own file has it. `name` is without the file's. A name that is no id was made up in reading. */
export type Origin = { file: number; name: string; isId: boolean; isDay: boolean; isDated: boolean };

/**
 * A "copy" has the same steps. A "revision" is the same observation with steps added or corrected. A "sequel" has the
 * same id and carries on from it, and a "namesake" has the same id and nothing else to do with it.
 */
export type Match = { kind: "copy" | "revision" | "sequel" | "namesake"; earlier: number; later: number };

/** Only so many earlier observations are compared with each, which keeps a file of like visits quick. */
const COMPARED = 8;

export function spanOf(log: Log, o: number): [fromMs: number, toMs: number] {
  let [fromMs, toMs] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
    const ms = timeMs(log, step);
    if (ms < fromMs) fromMs = ms;
    if (ms > toMs) toMs = ms;
  }
  return [fromMs, toMs];
}

const isTimed = (log: Log, o: number): boolean => Number.isFinite(spanOf(log, o)[0]);

/** `log` holds the files' observations one after another. An observation has at most one match. */
export function matchesIn(log: Log, origins: Origin[], idColumns: string[]): Match[] {
  const markOf = markerOf(log);
  const marksOf = (o: number) => stepsOf(log, o).map(markOf);
  const longestMs = origins.reduce((most, _, o) => Math.max(most, observationMs(log, o) || 0), 0);
  function kindOf(earlier: number, later: number): Match["kind"] {
    const [a, b] = [earlier, later].map(marksOf);
    const isOpening = a.length <= b.length && a.every(({ key }, i) => key === b[i].key);
    if (
      isOpening &&
      a.length === b.length &&
      a.every(({ step }, i) => Object.is(log.endMs[step], log.endMs[b[i].step]))
    )
      return "copy";
    if (!origins[earlier].isDated || !origins[later].isDated)
      return isOpening && a.length > 1 && isTimed(log, earlier) ? "revision" : "namesake";
    const [[fromA, toA], [fromB, toB]] = [spanOf(log, earlier), spanOf(log, later)];
    const { isDay } = origins[later];
    if (isRevision(a, b, isDay)) return "revision";
    const pauseMs = Math.max(fromA - toB, fromB - toA);
    const beginsAgain = a[0].task === b[0].task;
    return pauseMs >= 0 && (isDay || (pauseMs <= longestMs && !beginsAgain)) ? "sequel" : "namesake";
  }

  /** Under another name, it takes the same steps at several times of the same day, and no column that differs. */
  function isRenamedCopy({ kind, earlier, later }: Match): boolean {
    const isNamed = origins[earlier].isId || origins[later].isId;
    const times = new Set(marksOf(later).map(({ ms }) => ms % DAY_MS)).size;
    if (kind !== "copy" || (isNamed && !(origins[later].isDated && times >= FEWEST_TO_TELL))) return false;
    return log.attributes.every(({ name, codes }) => {
      const [a, b] = [earlier, later].map((o) => codes[log.offsets[o]]);
      return a === b || a === 0 || b === 0 || name === FILE_COLUMN || idColumns.includes(name);
    });
  }

  const stemOf = (o: number) =>
    origins[o].isId ? origins[o].name : origins[o].name.replace(/ \(\d+\)$/, "");
  const seen = new Map<string, number[]>();
  const matches: Match[] = [];
  origins.forEach(({ file, name, isId }, later) => {
    const [first, last] = [log.offsets[later], log.offsets[later + 1] - 1];
    // Any one step may have been corrected, so it is looked for by two.
    const ends = isTimed(log, later)
      ? [first, Math.min(first + 1, last)].map((step) => markOf(step).key)
      : [];
    const keys = [...new Set(isId || ends.length === 0 ? [`name ${name}`, ...ends] : ends)];
    const found = [...new Set(keys.flatMap((key) => seen.get(key)?.slice(-COMPARED) ?? []))]
      .filter((earlier) => origins[earlier].file !== file)
      .sort((a, b) => b - a)
      .map((earlier) => ({ kind: kindOf(earlier, later), earlier, later }));
    const named = found.filter(({ earlier }) => stemOf(earlier) === stemOf(later));
    const match =
      named.find(({ kind }) => kind === "copy" || kind === "revision") ??
      found.find(isRenamedCopy) ??
      named.find(({ earlier }) => isId && origins[earlier].isId);
    if (match) matches.push(match);
    for (const key of keys) appendTo(seen, key, later);
  });
  return withoutChanceCopies(log, origins, matches);
}

function withoutChanceCopies(log: Log, origins: Origin[], matches: Match[]): Match[] {
  const sizes = groupBy(origins, ({ file }) => file);
  const filesOf = ({ earlier, later }: Match) => [origins[earlier].file, origins[later].file];
  return [...groupBy(matches, (match) => filesOf(match).join()).values()].flatMap((between) => {
    const copies = between.filter(({ kind }) => kind === "copy").length;
    const fewest = Math.min(...filesOf(between[0]).map((file) => sizes.get(file)?.length ?? 0));
    // Made-up names are the same in any two files, so with those all of one file must be in the other.
    const isRun =
      copies >= FEWEST_TO_TELL && copies === (origins[between[0].later].isId ? between.length : fewest);
    return between.flatMap((match): Match | Match[] => {
      if (match.kind !== "copy" || isRun || isTimed(log, match.later)) return match;
      return origins[match.later].isId ? { ...match, kind: "namesake" } : [];
    });
  });
}
