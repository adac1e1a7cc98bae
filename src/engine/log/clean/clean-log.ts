import { DAY_MS } from "../../calendar";
import { cutAtGaps } from "../cut";
import { type Fold, foldSpellings, renameTasks, renameValues } from "../fold";
import type { LogAttribute } from "../log";
import { type Log, wallTimeMs } from "../log";
import { keepObservations, keepSteps } from "../select";
import type { Cleaning } from "../spec";
import { spellingKey } from "../spelling";
import { joinRepeats } from "./join-repeats";
import { columnOf, visitsOnly } from "./other-work";
import { overlongSteps } from "./overlong-steps";
import { forgetDate, forgetEnds, passMidnight, swapReversed, trimOverlaps } from "./repair-times";

export type Filter = Extract<Cleaning, { do: `keep-${"values" | "dates" | "lengths" | "by-task"}` }>;

export type Cleaned = {
  log: Log;
  /** With every repair but no filter: what the filters choose from. */
  unfiltered: Log;
  folds: Fold[];
  /** The source rows of steps that end before they start. */
  reversedRows: number[];
  /** The steps that are too long to believe: the source row of each one's end, and its length as written. */
  overlong: { row: number; task: string; ms: number }[];
};

export function isFilter(cleaning: Cleaning): cleaning is Filter {
  return cleaning.do.startsWith("keep-") && cleaning.do !== "keep-spellings";
}

/** Repairs in the order they were made, then filters. One that names something no longer there does nothing. */
export function cleanLog(read: Log, given: readonly Cleaning[]): Cleaned {
  const { log: folded, folds } = given.some((each) => each.do === "keep-spellings")
    ? { log: read, folds: [] }
    : foldSpellings(read);
  const cleaning = given.map((each) => asSpeltNow(each, folds));
  const repaired = passMidnight(cleaning.reduce(repair, folded));
  const reversed: number[] = [];
  for (let step = 0; step < repaired.tasks.length; step++) {
    if (repaired.endMs[step] < repaired.startMs[step]) reversed.push(step);
  }
  const overlong = cleaning.some((each) => each.do === "trust-long-steps") ? [] : overlongSteps(repaired);
  const unfiltered = forgetEnds(repaired, [...reversed, ...overlong]);
  return {
    log: cleaning.filter(isFilter).reduce(filter, unfiltered),
    unfiltered,
    folds,
    reversedRows: reversed.map((step) => repaired.firstRows[step]),
    overlong: overlong.map((step) => ({
      row: repaired.lastRows[step],
      task: repaired.taskNames[repaired.tasks[step]],
      ms: repaired.endMs[step] - repaired.startMs[step],
    })),
  };
}

/** Adds a step, and carries a new name over to the filters that used the old one. */
export function withCleaning(cleaning: readonly Cleaning[], added: Cleaning): Cleaning[] {
  const carried = cleaning.map((each): Cleaning => {
    if (added.do === "rename" && each.do === "keep-by-task" && added.tasks.includes(each.task))
      return { ...each, task: added.to };
    if (added.do === "merge-values" && each.do === "keep-values" && each.attribute === added.attribute) {
      const values = each.values.map((value) => (added.values.includes(value) ? added.to : value));
      return { ...each, values: [...new Set(values)] };
    }
    return each;
  });
  return [...carried, added];
}

/** Takes a step out. What named its outcome goes back to the names from before it. */
export function withoutCleaning(cleaning: readonly Cleaning[], removed: Cleaning): Cleaning[] {
  const at = cleaning.indexOf(removed);
  const restored = (names: string[], from: string[], to: string) =>
    from.includes(to) ? names : [...new Set(names.flatMap((name) => (name === to ? from : name)))];
  return cleaning.flatMap((each, place): Cleaning | Cleaning[] => {
    if (each === removed) return [];
    if (place < at && !isFilter(each)) return each;
    if (removed.do === "rename" && each.do === "keep-by-task")
      return { ...each, task: restored([each.task], removed.tasks, removed.to)[0] };
    if (removed.do === "rename" && "tasks" in each)
      return { ...each, tasks: restored(each.tasks, removed.tasks, removed.to) };
    if (removed.do === "merge-values" && "values" in each && each.attribute === removed.attribute)
      return { ...each, values: restored(each.values, removed.values, removed.to) };
    return each;
  });
}

/** Another file can make another spelling the commonest, and a step means its names however they are then spelt. */
function asSpeltNow(cleaning: Cleaning, folds: Fold[]): Cleaning {
  const attribute = "attribute" in cleaning ? cleaning.attribute : undefined;
  const now = (name: string) =>
    folds.find((fold) => fold.attribute === attribute && fold.spellings.includes(name))?.to ?? name;
  const inEither = (names: string[]) => names.flatMap((name) => [name, now(name)]);
  if ("tasks" in cleaning) return { ...cleaning, tasks: inEither(cleaning.tasks) };
  return "values" in cleaning ? { ...cleaning, values: inEither(cleaning.values) } : cleaning;
}

function repair(log: Log, cleaning: Cleaning): Log {
  switch (cleaning.do) {
    case "rename":
      return renameTasks(log, (name) => (cleaning.tasks.includes(name) ? cleaning.to : name));
    case "merge-values": {
      const nameFor = (value: string): string => (cleaning.values.includes(value) ? cleaning.to : value);
      const merged = (each: LogAttribute) =>
        each.name === cleaning.attribute ? renameValues(each, nameFor) : each;
      return { ...log, attributes: log.attributes.map(merged) };
    }
    case "drop": {
      const dropped = log.taskNames.map((name) => cleaning.tasks.includes(name));
      return keepSteps(log, (step) => !dropped[log.tasks[step]]);
    }
    case "join-repeats":
      return joinRepeats(passMidnight(log), cleaning.tasks);
    case "swap-reversed":
      return swapReversed(passMidnight(log));
    case "forget-date":
      return forgetDate(log, cleaning.date);
    case "split-at-gaps":
      return cutAtGaps(log, cleaning.minutes);
    case "trim-overlaps":
      return trimOverlaps(log);
    case "visits-only":
      return visitsOnly(log, cleaning);
    default:
      return log;
  }
}

/** Filters keep or leave out whole observations, so that no sequence has a hole cut in it. */
function filter(log: Log, cleaning: Filter): Log {
  const stepsOf = <Codes extends Uint16Array | Uint32Array>(codes: Codes, o: number): Codes =>
    codes.subarray(log.offsets[o], log.offsets[o + 1]) as Codes;
  switch (cleaning.do) {
    case "keep-values": {
      const attribute = columnOf(log, cleaning.attribute);
      if (!attribute) return log;
      const wanted = attribute.values.map((value) => cleaning.values.includes(value));
      return keepObservations(log, (o) => {
        const codes = stepsOf(attribute.codes, o);
        return (
          codes.some((code) => code !== 0 && wanted[code]) || (wanted[0] && codes.every((code) => code === 0))
        );
      });
    }
    case "keep-dates": {
      if (log.clock !== "calendar") return log;
      const [fromMs, toMs] = [Date.parse(cleaning.from), Date.parse(cleaning.to) + DAY_MS];
      return keepObservations(log, (o) => {
        const ms = firstWallMs(log, o);
        return ms >= fromMs && ms < toMs;
      });
    }
    case "keep-lengths":
      return keepObservations(log, (o) => {
        const { length } = stepsOf(log.tasks, o);
        return length >= cleaning.min && length <= cleaning.max;
      });
    case "keep-by-task": {
      const [exact, alike] = [(name: string) => name, spellingKey].map((keyOf) =>
        log.taskNames.findIndex((name) => keyOf(name) === keyOf(cleaning.task)),
      );
      const task = exact >= 0 ? exact : alike;
      return keepObservations(log, (o) => stepsOf(log.tasks, o).includes(task) === cleaning.present);
    }
  }
}

/** The wall clock at an observation's first step that has a time. */
export function firstWallMs(log: Log, o: number): number {
  for (let step = log.offsets[o]; step < log.offsets[o + 1]; step++) {
    if (!Number.isNaN(wallTimeMs(log, step))) return wallTimeMs(log, step);
  }
  return Number.NaN;
}
