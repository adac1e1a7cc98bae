// Fills in the other roles of a table with a row for each step, once its task column is given.
import { namesDuration, namesFrame } from "../cells/column-names";
import { CLEAN_COLUMNS } from "../clean-table";
import { combine, filledDown } from "../layout/grouping";
import { tickOf } from "../layout/runs";
import { COLUMN_ROLES, type ObservationGrouping, type StepsMapping } from "../spec";
import { FILE_COLUMN } from "../table/file-names";
import type { SourceTable } from "../table/table";
import { guessParting, type Parting } from "./guess-observation";
import { holdsStates, isPhaseColumn, type TaskOption } from "./guess-task";
import {
  countDays,
  guessOrder,
  guessTimes,
  mayHoldTimes,
  numberIn,
  TIME_ROLES,
  type TimeColumns,
} from "./guess-times";
import { countRuns, type Profile, profilesOf } from "./profile";
import type { Chosen } from "./proposal";

export function profileOf(table: SourceTable, name: string): Profile {
  return profilesOf(table)[table.columns.indexOf(table.column(name))];
}

/** The columns to which the user has given no role. */
export function freeColumns(table: SourceTable, chosen: Chosen): Profile[] {
  const { columns = [], cut } = chosen.observation ?? {};
  const watched = cut?.at === "change" ? [cut.column] : [];
  const names = [
    ...(chosen.task ?? []),
    ...columns,
    ...watched,
    ...COLUMN_ROLES.flatMap((role) => chosen[role] ?? []),
  ];
  const taken = names.map((name) => profileOf(table, name));
  return profilesOf(table).filter((profile) => !taken.includes(profile) && profile.name !== FILE_COLUMN);
}

export function guessSteps(table: SourceTable, { task, hasMarks }: TaskOption, chosen: Chosen): StepsMapping {
  const given = (name: string | null | undefined) =>
    typeof name === "string" ? profileOf(table, name) : undefined;
  let free = freeColumns(table, chosen).filter((profile) => !task.includes(profile));
  const take = (taken: (Profile | undefined)[]) => {
    free = free.filter((profile) => !taken.includes(profile));
  };
  const labels = () => free.filter((profile) => !mayHoldTimes(profile));
  let phase = chosen.phase === undefined ? guessPhase(task[0], hasMarks, labels()) : given(chosen.phase);
  take([phase]);

  const isClean = CLEAN_COLUMNS.every(
    (name, c) => table.columns.filter((each) => !table.added.has(each))[c]?.name === name,
  );
  const { ids, watched } = chosen.observation
    ? partingOf(table, chosen.observation)
    : isClean
      ? { ids: [profileOf(table, "observation")], watched: [] }
      : // In a sensor log, every other column is about the sensor.
        guessParting(
          combine(task, " "),
          isSensorTable(labels()) && !table.hasHeader ? [] : labels(),
          free.filter(({ name }) => !namesDuration(name)),
        );
  take([...ids.filter(({ kind }) => kind !== "date"), ...watched]);
  const keys = [...ids, ...watched.slice(0, 1)];
  const rowIds =
    keys.length > 0 ? combine(keys.map(filledDown), " ").codes : new Uint32Array(task[0].codes.length);

  const fixed: TimeColumns = Object.fromEntries(TIME_ROLES.map((role) => [role, given(chosen[role])]));
  if (isClean && chosen.start === undefined) fixed.start = profileOf(table, "start");
  const times = guessTimes(free, rowIds, fixed, { hasHeader: table.hasHeader, hasPhase: !!phase });
  if (isClean) times.end ??= profileOf(table, "end");
  // In XES an event with no lifecycle is a completion.
  if (
    table.source.unit === "event" &&
    !phase &&
    !fixed.start &&
    !times.end &&
    times.start?.name === "time:timestamp"
  )
    [times.start, times.end] = [undefined, times.start];
  for (const role of TIME_ROLES) if (chosen[role] === null) times[role] = undefined;
  if (!times.start && !times.end) [times.date, times.endDate] = [fixed.date, fixed.endDate];
  take(Object.values(times));
  // With both times on every row there is nothing to pair.
  if (times.start?.distinct && times.end?.distinct && !chosen.phase && phase !== task[0]) phase = undefined;

  const { layout: _, from: __, to: ___, ...said } = chosen;
  const isOrdered = times.start ?? times.end ?? chosen.order === null;
  return {
    ...said,
    layout: "steps",
    task: task.map(({ name }) => name),
    observation: chosen.observation ?? groupingOf(table, { ids, watched }, times),
    start: times.start?.name,
    end: times.end?.name,
    date: times.date?.name,
    endDate: times.endDate?.name,
    duration: times.duration?.name,
    phase: phase?.name,
    order: chosen.order ?? (isOrdered ? undefined : guessOrder(free, rowIds)?.name),
    timeUnit: chosen.timeUnit ?? (table.source.isElapsed ? "seconds" : undefined),
  };
}

function isSensorTable(labels: Profile[]): boolean {
  return (
    labels.some(holdsStates) ||
    labels.filter(({ sample }) => sample.every((text) => /^[01]$/.test(text))).length > 3
  );
}

function partingOf(table: SourceTable, { columns, cut }: ObservationGrouping): Parting {
  const watched = cut?.at === "change" ? [profileOf(table, cut.column)] : [];
  return { ids: columns.map((name) => profileOf(table, name)), watched };
}

function guessPhase(task: Profile, hasMarks: boolean | undefined, labels: Profile[]): Profile | undefined {
  if (hasMarks) return task;
  // Marks on a few rows of a sensor log say nothing of the sensors.
  const marks = labels.find(
    (each) =>
      isPhaseColumn(each) &&
      !(task.filledShare === 1 && each.filledShare < 0.5 && !/lifecycle/.test(each.name)),
  );
  // A history lists each sensor's changes of state together. In a stream of events, each stays an event.
  const isHistory =
    task.distinct > 0 &&
    countRuns(task.codes) <= 1.5 * task.distinct + 5 &&
    task.codes.length >= 2 * countRuns(task.codes);
  return marks ?? labels.find((each) => isHistory && /state|status/i.test(each.name) && holdsStates(each));
}

/** The column of dates, if the table has more than one day. */
export function dayColumn({ start, end, date }: TimeColumns): Profile | undefined {
  const dated = date ?? start ?? end;
  if (dated?.kind !== "number") return dated && countDays(dated) > 1 ? dated : undefined;
  const [first, last] = [Number(dated.sample[0]), Number(dated.sample.at(-1))];
  return (date ? dated.distinct > 1 : first > 3e8 && (last - first) / first > 5e-5) ? dated : undefined;
}

function groupingOf(table: SourceTable, { ids, watched }: Parting, times: TimeColumns): ObservationGrouping {
  const days = dayColumn(times);
  const columns = ids.map(({ name }) => name);
  if (watched.length > 0) {
    const undated = profilesOf(table).find(
      ({ name, distinct }) => /^(?:date|day|datum)$/i.test(name) && distinct > 1,
    );
    const also = [...new Set([...watched.slice(1), days ?? undated])].flatMap(
      (profile) => profile?.name ?? [],
    );
    return {
      columns,
      cut: { at: "change", column: watched[0].name, also: also.length > 0 ? also : undefined },
    };
  }
  if (ids.length > 0) return { columns };
  return { columns, cut: days ? { at: "day", hour: 0 } : isInBlocks(table) ? { at: "blank" } : undefined };
}

/** Blank rows that come again and again, but not after every row as in a double-spaced file. */
function isInBlocks({ afterBlank, rowCount }: SourceTable): boolean {
  return afterBlank.length > 1 && rowCount >= 2 * (afterBlank.length + 1);
}

/** A column that numbers frames, and goes up in even steps. One with a row for each change of task does not. */
export function hasFrames(table: SourceTable): boolean {
  return profilesOf(table).some((profile) => {
    if (profile.kind !== "number" || !namesFrame(profile.name)) return false;
    const numbers = Array.from(profile.codes, (_, row) => numberIn(profile, row));
    return tickOf(numbers.map((number, row) => number - numbers[row - 1])) !== undefined;
  });
}
