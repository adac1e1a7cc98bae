import { DAY_MS, MINUTE_MS } from "../../calendar";
import { nounIn } from "../../noun";
import { average } from "../../stats/summary";
import { counted, formatDuration } from "../../text";
import { overlappingSteps } from "../clean/repair-times";
import { clockJumpsIn, withoutClockJumps } from "../clock-jumps";
import { cutIntoDays, gapsWithin } from "../cut";
import { readEach } from "../files/read-each";
import { isoDate } from "../format-time";
import { guessQualifier } from "../guess/guess-observation";
import { countDays } from "../guess/guess-times";
import { profilesOf } from "../guess/profile";
import type { MappedTable } from "../layout/reading";
import { MOST_DIARISTS } from "../limits";
import { type Log, wallEndMs, wallStartMs } from "../log";
import type { ObservationGrouping } from "../spec";
import { FILE_COLUMN } from "../table/file-names";
import type { Finding, Inspected } from "./finding";

/** What spreadsheets, databases and clocks write when they have no date. */
const PLACEHOLDERS = [
  "0001-01-01",
  "1753-01-01",
  "1899-12-30",
  "1899-12-31",
  "1900-01-01",
  "1904-01-01",
  "1970-01-01",
  "2999-12-31",
  "9999-12-31",
];
const ROUND_MINUTES = [60, 120, 240, 480, 720, 1440, 2880, 10_080, 43_200];
const GAPS_SAMPLED = 50_000;
const MOST_OUT_OF_ORDER = 0.05;

/** The first that a file gives. Its remedy reaches every file that is read in the same way. */
function inAnyFile(
  { files }: Inspected,
  check: (file: MappedTable) => Finding | undefined,
): Finding | undefined {
  return files.reduce<Finding | undefined>((found, file) => found ?? check(file), undefined);
}

export function reversedSteps({ cleaned: { reversedRows } }: Inspected): Finding | undefined {
  if (reversedRows.length === 0) return undefined;
  const one = reversedRows.length === 1;
  return {
    kind: "reversed",
    tone: "warning",
    message: `${counted(reversedRows.length, "step")} ${one ? "ends before it starts. It is" : "end before they start. They are"} kept, with an unknown duration.`,
    rows: reversedRows,
    remedies: [{ label: "Swap start and end", cleaning: [{ do: "swap-reversed" }] }],
  };
}

export function tooLongSteps({ cleaned: { overlong } }: Inspected): Finding | undefined {
  if (overlong.length === 0) return undefined;
  const [one, [{ task, ms }]] = [overlong.length === 1, overlong];
  const example = `“${task}” for ${formatDuration(ms)}`;
  return {
    kind: "too-long",
    tone: "warning",
    message: one
      ? `1 step is too long to believe: ${example}. Its end may be mistyped, so it is kept with an unknown duration.`
      : `${counted(overlong.length, "step")} are too long to believe, such as ${example}. Their ends may be mistyped, so they are kept with an unknown duration.`,
    rows: overlong.map(({ row }) => row),
    remedies: [
      { label: `${one ? "It" : "They"} really took that long`, cleaning: [{ do: "trust-long-steps" }] },
    ],
  };
}

/** In a file that is otherwise in order, a row that its time moves may have the wrong time. */
export function outOfOrder({ files, reading: { log } }: Inspected): Finding | undefined {
  if (log.clock === "none" || files.some(({ mapping }) => mapping.layout !== "steps" || mapping.phase))
    return undefined;
  const rows: number[] = [];
  let count = 0;
  for (let o = 0; o < log.observationNames.length; o++) {
    for (let step = log.offsets[o] + 1; step < log.offsets[o + 1]; step++) {
      if (log.firstRows[step] > log.firstRows[step - 1]) continue;
      count++;
      rows.push(log.firstRows[step], log.firstRows[step - 1]);
    }
  }
  if (count === 0 || count > Math.max(1, MOST_OUT_OF_ORDER * log.tasks.length)) return undefined;
  return {
    kind: "out-of-order",
    tone: "info",
    message: `In ${counted(count, "place")} the rows are not in the order of their times. The steps follow the times.`,
    rows: [...new Set(rows)],
    remedies: [],
  };
}

export function overlaps({ cleaned: { log } }: Inspected): Finding | undefined {
  const steps = overlappingSteps(log);
  if (steps.length === 0) return undefined;
  return {
    kind: "overlaps",
    tone: "info",
    message: `${counted(steps.length, "step starts", "steps start")} while an earlier one is still going on. Steps are taken in the order they start.`,
    rows: [...new Set(steps.flat())].map((step) => log.firstRows[step]),
    remedies: [{ label: "End each as the next starts", cleaning: [{ do: "trim-overlaps" }] }],
  };
}

export function placeholderDates(inspected: Inspected): Finding[] | Finding | undefined {
  const { log } = inspected.cleaned;
  if (log.clock !== "calendar") return [];
  const rowsByDay = new Map(PLACEHOLDERS.map((date): [number, number[]] => [Date.parse(date) / DAY_MS, []]));
  for (let step = 0; step < log.tasks.length; step++) {
    const rows =
      rowsByDay.get(Math.floor(wallStartMs(log, step) / DAY_MS)) ??
      rowsByDay.get(Math.floor(wallEndMs(log, step) / DAY_MS));
    rows?.push(log.firstRows[step]);
  }
  const known = [...rowsByDay]
    .filter(([, rows]) => rows.length > 0)
    .map(([day, rows]): Finding => {
      const date = isoDate(day * DAY_MS);
      return {
        kind: "placeholder-date",
        tone: "warning",
        message: `${counted(rows.length, "step is", "steps are")} dated ${date}, which programs write when they have no date.`,
        rows,
        remedies: [{ label: "Forget that date", cleaning: [{ do: "forget-date", date }] }],
      };
    });
  return known.length > 0 ? known : inAnyFile(inspected, oneDateAmongMany);
}

/** Every time falls on one day, although another column says that the work took many. */
function oneDateAmongMany({ table, mapping }: MappedTable): Finding | undefined {
  if (mapping.layout !== "steps" || mapping.start === undefined || mapping.date !== undefined)
    return undefined;
  const start = table.column(mapping.start);
  const profiles = profilesOf(table);
  if (!profiles.some((profile) => profile.name === start.name && countDays(profile) === 1)) return undefined;
  const other = profiles.find(
    (profile) => profile.kind === "moment" && profile.name !== mapping.end && countDays(profile) > 2,
  );
  if (!other) return undefined;
  const { log } = readEach([{ table, mapping }])[0];
  const date = isoDate(wallStartMs(log, log.startMs.findIndex(Number.isFinite)) || 0);
  return {
    kind: "placeholder-date",
    tone: "warning",
    message: `Every time in “${start.name}” is dated ${date}, while “${other.name}” covers several days. That date is probably false.`,
    remedies: [
      {
        label: `Use “${other.name}”`,
        replaces: mapping,
        mapping: { ...mapping, start: other.name, dateOrder: undefined },
      },
      { label: "Forget that date", cleaning: [{ do: "forget-date", date }] },
    ],
  };
}

export function reusedIds(inspected: Inspected): Finding | undefined {
  const hasNamedVisits = inspected.files.some(({ mapping }) => {
    if (mapping.layout !== "steps") return false;
    const { columns, cut } = mapping.observation;
    return cut ? cut.at === "change" : columns.length > 0;
  });
  return (
    inAnyFile(inspected, idsUsedAgain) ?? (hasNamedVisits ? longPauses(inspected.cleaned.log) : undefined)
  );
}

function idsUsedAgain({ table, mapping }: MappedTable): Finding | undefined {
  if (mapping.layout !== "steps") return undefined;
  const { cut } = mapping.observation;
  const columns = mapping.observation.columns.filter((name) => name !== FILE_COLUMN);
  if (cut || columns.length !== 1) return undefined;
  const profiles = profilesOf(table);
  const id = profiles[table.columns.indexOf(table.column(columns[0]))];
  const candidates = profiles.filter((profile) => !mapping.task.includes(profile.name));
  const other = guessQualifier(id, candidates);
  if (!other) return undefined;
  const observation = { columns: mapping.observation.columns.toSpliced(-1, 0, other.name) };
  return {
    kind: "reused-id",
    tone: "warning",
    message: `The numbers in “${id.name}” seem to be used again for each “${other.name}”, which joins separate visits into one.`,
    remedies: [
      {
        label: `Tell them apart by “${other.name}”`,
        replaces: mapping,
        mapping: { ...mapping, observation },
      },
    ],
  };
}

const OF_DAILY_LIFE = /^(a?sleep(ing)?|(go to|in) bed|breakfast|lunch|dinner|supper|meal|eating)$/i;

/** An id for each person, where each person does much the same things day after day. */
export function diaries({ files, cleaned: { log } }: Inspected): Finding | undefined {
  const mapping = files
    .map((file) => file.mapping)
    .find((each) => each.layout === "steps" && !each.observation.cut);
  if (mapping?.layout !== "steps" || log.clock !== "calendar") return undefined;
  // A diary of several people is cut into each one's days as their routines are fitted.
  const people = (log.whose?.values.length ?? 0) - 1;
  const isOfSeveral = people > 1 && people <= MOST_DIARISTS;
  if (isOfSeveral && log.taskNames.some((name) => OF_DAILY_LIFE.test(name))) return undefined;
  const days = cutIntoDays(log, 0, false);
  const daysEach = days.observationNames.length / log.observationNames.length;
  if (daysEach < 2.5) return undefined;
  const tasksEach = ({ observationNames, tasks, offsets }: Log): number =>
    average(observationNames.map((_, o) => new Set(tasks.subarray(offsets[o], offsets[o + 1])).size));
  if (tasksEach(days) < Math.max(3, 0.6 * tasksEach(log))) return undefined;
  const observation: ObservationGrouping = { ...mapping.observation, cut: { at: "day", hour: 0 } };
  return {
    kind: "diaries",
    tone: "info",
    message: `Each ${nounIn(log)} here covers about ${Math.round(daysEach)} days, with much the same tasks on each. To model a day, start a new one each day.`,
    remedies: [{ label: "Cut into days", replaces: mapping, mapping: { ...mapping, observation } }],
  };
}

export function clockJumps({ cleaned: { log } }: Inspected): Finding | undefined {
  const jumps = clockJumpsIn(log);
  if (jumps.length === 0) return undefined;
  const observations = new Set(jumps.map(({ observation }) => observation)).size;
  return {
    kind: "clock-jumps",
    tone: "warning",
    message: `In ${counted(observations, nounIn(log))} the clock leaps by whole hours while its minutes run on. Those hours are left out of lengths and waits.`,
    rows: jumps.flatMap(({ step }) => [log.lastRows[step - 1], log.firstRows[step]]),
    remedies: [
      { label: `They are separate ${nounIn(log)}s`, cleaning: [{ do: "split-at-gaps", minutes: 59 }] },
    ],
  };
}

/** A pause far longer than nearly all others suggests that one id covers two visits. */
function longPauses(given: Log): Finding | undefined {
  if (given.clock === "none") return undefined;
  const log = withoutClockJumps(given);
  const sample: number[] = [];
  for (let o = 0; o < log.observationNames.length && sample.length < GAPS_SAMPLED; o++) {
    for (const gapMs of gapsWithin(log, o)) if (!Number.isNaN(gapMs)) sample.push(gapMs);
  }
  const usualMs = Float64Array.from(sample).sort()[Math.floor((sample.length - 1) * 0.8)];
  const minutes = ROUND_MINUTES.find((each) => each * MINUTE_MS >= 50 * usualMs);
  if (minutes === undefined) return undefined;
  // Without a clear gap between usual and long pauses, they are one long-tailed distribution.
  const over = (ms: number): number => sample.filter((gapMs) => gapMs > ms).length;
  if (over((minutes * MINUTE_MS) / 3) > 1.25 * over(minutes * MINUTE_MS)) return undefined;
  const rows: number[] = [];
  let observations = 0;
  for (let o = 0; o < log.observationNames.length; o++) {
    const before = rows.length;
    gapsWithin(log, o).forEach((gapMs, i) => {
      if (gapMs > minutes * MINUTE_MS)
        rows.push(log.lastRows[log.offsets[o] + i - 1], log.firstRows[log.offsets[o] + i]);
    });
    if (rows.length > before) observations++;
  }
  if (observations === 0) return undefined;
  return {
    kind: "reused-id",
    tone: "warning",
    message: `${counted(observations, `${nounIn(given)} has`, `${nounIn(given)}s have`)} a pause of over ${formatDuration(minutes * MINUTE_MS)}, far longer than is usual here. Separate ones may have been taken for one.`,
    rows,
    remedies: [{ label: "Split at those pauses", cleaning: [{ do: "split-at-gaps", minutes }] }],
  };
}
