import { namesDuration, observationRank, taskRank } from "../cells/column-names";
import { CLEAN_COLUMNS } from "../clean-table";
import { combine, filledDown } from "../layout/grouping";
import type { Mapping, ObservationGrouping, StepsMapping } from "../spec";
import { FILE_COLUMN } from "../table/file-names";
import type { SourceTable } from "../table/table";
import {
  guessId,
  guessQualifier,
  guessRoom,
  idsRestartInEachFile,
  keepsMarksTogether,
} from "./guess-observation";
import { likeliestTask, markColumn, namedTask, phaseColumn, taskQualifier } from "./guess-task";
import { countDays, guessOrder, guessTimes, mayHoldTimes, type TimeColumns } from "./guess-times";
import { assumeWide, guessWide } from "./guess-wide";
import { type Profile, profilesOf } from "./profile";

/** What the user has already chosen. The rest is guessed to suit it. */
export type Chosen = Partial<Omit<StepsMapping, "layout">> & { layout?: Mapping["layout"] };

/** Guesses what the columns mean from their names and, above all, from how their values behave. */
export function guessMapping(table: SourceTable, chosen: Chosen = {}): Mapping {
  const profiles = profilesOf(table);
  if (chosen.layout && chosen.layout !== "steps")
    return { ...assumeWide(profiles, table.hasHeader), layout: chosen.layout };
  const wide =
    chosen.layout || chosen.task || chosen.start ? undefined : guessWide(profiles, table.hasHeader);
  if (!wide) return guessSteps(table, profiles, chosen);
  const [name] = chosen.observation?.columns ?? [];
  return name === undefined ? wide : { ...wide, name: table.column(name).name };
}

function guessSteps(table: SourceTable, profiles: Profile[], chosen: Chosen): StepsMapping {
  const named = (name: string): Profile => profiles[table.columns.indexOf(table.column(name))];
  const optional = (name: string | undefined): Profile | undefined =>
    name === undefined ? undefined : named(name);
  const fixedTimes: TimeColumns = {
    start: optional(chosen.start),
    end: optional(chosen.end),
    date: optional(chosen.date),
    endDate: optional(chosen.endDate),
    duration: optional(chosen.duration),
  };
  const file = profiles.find((profile) => profile.name === FILE_COLUMN);
  const chosenIds = chosen.observation?.columns.map(named);
  const watched = chosen.observation?.cut?.at === "change" ? named(chosen.observation.cut.column) : undefined;
  const taken = new Set([...Object.values(fixedTimes), ...(chosenIds ?? []), watched, file]);
  const free = (): Profile[] => profiles.filter((profile) => !taken.has(profile));
  const labels = (): Profile[] => free().filter((profile) => !mayHoldTimes(profile));

  let task = chosen.task?.map(named);
  let phase = optional(chosen.phase) ?? markColumn(task ?? labels());
  if (phase && !task && !chosen.phase) task = [phase];
  const plainlyNamed = namedTask(
    labels().filter((profile) => profile !== phaseColumn([profile]) || taskRank(profile.name) === 3),
  );
  task ??= plainlyNamed && [plainlyNamed];
  for (const profile of task ?? []) taken.add(profile);
  phase ??= phaseColumn(labels());
  taken.add(phase);
  // Marks that are written on a few rows of a sensor log have their task in the column before them.
  if (!task && phase && phase.filledShare < 0.9) task = [profiles[Math.max(0, profiles.indexOf(phase) - 1)]];
  if (phase && task?.[0].filledShare === 1 && phase.filledShare < 0.5 && !chosen.phase) phase = undefined;
  for (const profile of task ?? []) taken.add(profile);

  const id =
    chosen.observation || labels().length < (task ? 1 : 2)
      ? undefined
      : guessId(labels().filter((profile) => !phase || keepsMarksTogether(profile, phase)));
  const room = chosen.observation || (id && observationRank(id.name) > 0) ? undefined : guessRoom(labels());
  let ids = chosenIds ?? (id && !room ? [id] : []);
  for (const profile of [...ids, room]) taken.add(profile);
  const isClean = CLEAN_COLUMNS.every((name, c) => table.columns[c]?.name === name);
  if (id && ids.length > 0 && !isClean) {
    const kinds = observationRank(id.name) < 5 ? ["text", "number", "date"] : ["text", "number"];
    const others = free().filter(({ kind, name }) => kinds.includes(kind) && !namesDuration(name));
    const qualifier = file && idsRestartInEachFile(id, file) ? file : guessQualifier(id, others);
    if (qualifier) ids = [qualifier, id];
  }
  if (!chosenIds?.length && ids.length === 0 && file) ids = [file];

  const keys = [...ids, ...[watched ?? room].filter((profile) => profile !== undefined)];
  const rowIds =
    keys.length > 0 ? combine(keys.map(filledDown), " ").codes : new Uint32Array(profiles[0].codes.length);
  const fixed = isClean ? { ...fixedTimes, start: fixedTimes.start ?? profiles[2] } : fixedTimes;
  const times = guessTimes(free(), rowIds, fixed, { hasHeader: table.hasHeader, hasPhase: !!phase });
  if (isClean) times.end ??= profiles[3];
  for (const profile of Object.values(times)) taken.add(profile);

  if (!task) {
    const likeliest = likeliestTask(labels(), rowIds) ?? likeliestTask(free(), rowIds);
    taken.add(likeliest);
    const qualifier = likeliest && taskQualifier(likeliest, labels(), rowIds);
    task = [likeliest, qualifier].filter((profile) => profile !== undefined);
  }
  // With both times on every row there is nothing to pair.
  if (times.start?.distinct && times.end?.distinct && !chosen.phase && phase !== task[0]) phase = undefined;

  let cut: ObservationGrouping["cut"];
  const hasNoId = ids.every((profile) => profile === file);
  if (room) cut = { at: "change", column: room.name };
  else if (hasNoId && spansDays(times, table.sources.length)) cut = { at: "day", hour: 0 };
  else if (hasNoId && isInBlocks(table)) cut = { at: "blank" };
  return {
    ...chosen,
    layout: "steps",
    task: task.map((profile) => profile.name),
    observation: {
      columns: ids.map((profile) => profile.name),
      cut: chosen.observation ? chosen.observation.cut : cut,
    },
    start: times.start?.name,
    end: times.end?.name,
    date: times.date?.name,
    endDate: times.endDate?.name,
    duration: times.duration?.name,
    phase: phase?.name,
    order: chosen.order ?? (times.start || times.end ? undefined : guessOrder(free(), rowIds)?.name),
  };
}

/** Blank rows that come again and again, but not after every row as in a double-spaced file. */
function isInBlocks({ afterBlank, rowCount, sources }: SourceTable): boolean {
  return afterBlank.length > sources.length && rowCount >= 2 * (afterBlank.length + 1);
}

/** Among several files, one that merely passes midnight is still taken for a single observation. */
function spansDays({ start, end, date }: TimeColumns, files: number): boolean {
  const dated = date ?? start ?? end;
  if (!dated) return false;
  if (dated.kind === "number") {
    const [first, last] = [Number(dated.sample[0]), Number(dated.sample.at(-1))];
    return date ? dated.distinct > files : first > 3e8 && (last - first) / first > 5e-5;
  }
  return countDays(dated) > (files === 1 ? 1 : 2 * files);
}
