// The ways in which a table might be read: first by its look, and then to mend what is wrong with one of those.
import { namesStart } from "../cells/column-names";
import type { Log } from "../log";
import { type Mapping, type StepsMapping, watchesTime } from "../spec";
import type { SourceTable } from "../table/table";
import type { Fault } from "./faults";
import { areSamples } from "./guess-runs";
import { dayColumn, freeColumns, guessSteps, hasFrames, profileOf } from "./guess-steps";
import { holdsMarks, holdsStates, type TaskOption, taskOptions } from "./guess-task";
import { assumeTaskColumns, taskColumnProposals } from "./guess-task-columns";
import { numberIn } from "./guess-times";
import { assumeWide, guessWide, shareTheirValues } from "./guess-wide";
import { profilesOf } from "./profile";
import type { Chosen, Proposal } from "./proposal";

/** Many columns that share their words leave little doubt, unless they are all numbers and have no headings. */
const FOR_WIDE = { words: 9, bareNumbers: 3 };
/** What a reading gives up for departing from the first guess. */
const FOR_MENDING = -1;

/** A proposal whose mapping is only worked out if it may win. */
export type Lead = Omit<Proposal, "mapping"> & { mapping: () => Mapping };

const lead = ({ mapping, ...rest }: Proposal): Lead => ({ ...rest, mapping: () => mapping });

/** The best supported first. */
export function leadsFor(table: SourceTable, chosen: Chosen): Lead[] {
  const profiles = profilesOf(table);
  const { layout, from, to } = chosen;
  function asChosen(mapping: Exclude<Mapping, StepsMapping>): Mapping {
    const name = chosen.observation ? chosen.observation.columns.at(0) : mapping.name;
    const named = {
      ...mapping,
      from: from ?? mapping.from,
      to: to ?? mapping.to,
      name: name && table.column(name).name,
    };
    if (named.layout !== "ticks" && named.layout !== "times") return named;
    const said = (role: "start" | "date") =>
      chosen[role] === undefined ? named[role] : (chosen[role] ?? undefined);
    return { ...named, start: said("start"), date: said("date"), dateOrder: chosen.dateOrder };
  }
  if (layout && layout !== "steps") {
    const isByTask = layout === "ticks" || layout === "times";
    const mapping = isByTask
      ? assumeTaskColumns(profiles, layout)
      : { ...assumeWide(profiles, table.hasHeader), layout };
    return [lead({ mapping: asChosen(mapping), support: 0, isNamed: true })];
  }

  const task = chosen.task?.map((name) => profileOf(table, name));
  const options: TaskOption[] = task
    ? [{ task, support: 0, isNamed: true, hasMarks: task.length === 1 && holdsMarks(task[0]) }]
    : taskOptions(freeColumns(table, chosen), table.source);
  const leads = options.map(
    (option): Lead => ({ ...option, mapping: () => guessSteps(table, option, chosen) }),
  );
  if (layout || task || chosen.start) return leads;
  const wide = guessWide(profiles, table.hasHeader);
  const isBare =
    !table.hasHeader && profiles.every(({ kind, filledShare }) => kind === "number" && filledShare === 1);
  const others = table.hasHeader ? taskColumnProposals(profiles) : [];
  const isTicked = others.some(({ mapping }) => mapping.layout === "ticks" && mapping.from === wide?.from);
  if (
    wide &&
    !(isBare && profiles.length === 2) &&
    !(isTicked && wide.layout === "periods" && !/\d/.test(wide.from))
  )
    others.push({
      mapping: wide,
      support: isBare ? FOR_WIDE.bareNumbers * Number(shareTheirValues(profiles.slice(1))) : FOR_WIDE.words,
      isNamed: false,
    });
  return [
    ...leads,
    ...others.map((each) =>
      lead({ ...each, mapping: asChosen(each.mapping as Exclude<Mapping, StepsMapping>) }),
    ),
  ].sort((a, b) => b.support - a.support);
}

/** Readings with the same task that may make more sense than the one that gave `log` and `faults`. */
export function mendings(
  table: SourceTable,
  proposal: Proposal,
  log: Log,
  faults: Fault[],
  chosen: Chosen,
): Proposal[] {
  const { mapping } = proposal;
  if (mapping.layout !== "steps") return [];
  const mended = (change: Partial<StepsMapping>, points = FOR_MENDING): Proposal => ({
    ...proposal,
    mapping: { ...mapping, ...change },
    support: proposal.support + points,
  });
  const found = faults.flatMap(({ kind }): Proposal[] => {
    if (kind === "sorted-by-length")
      return [mended({ start: undefined, date: undefined, duration: mapping.start })];
    if (kind === "too-slow") return [mended({ timeUnit: "milliseconds" })];
    if (kind === "single-steps")
      return [mended({ observation: { columns: [], cut: dayCut(table, mapping) } })];
    return kind === "overlong" ? byDay(table, mapping).map((observation) => mended({ observation })) : [];
  });
  const duration = chosen.duration === undefined && unnamedDuration(table, mapping, log);
  return duration ? [...found, mended({ duration }, 0.5)] : found;
}

function daysOf(table: SourceTable, { start, end, date }: StepsMapping): string | undefined {
  const times = Object.entries({ start, end, date }).map(([role, name]) => [
    role,
    name && profileOf(table, name),
  ]);
  return dayColumn(Object.fromEntries(times))?.name;
}

const dayCut = (table: SourceTable, mapping: StepsMapping) =>
  daysOf(table, mapping) ? ({ at: "day", hour: 0 } as const) : undefined;

/** A person who is seen again on another day has another visit. */
function byDay(table: SourceTable, mapping: StepsMapping): StepsMapping["observation"][] {
  const { columns, cut } = mapping.observation;
  const day = daysOf(table, mapping);
  if (cut || !day || columns.length === 0) return [];
  return [{ columns, cut: { at: "change", column: columns[columns.length - 1], also: [day] } }];
}

/** With no header: a column of numbers which, as seconds, nearly always ends each step before the next starts. */
function unnamedDuration(table: SourceTable, mapping: StepsMapping, log: Log): string | undefined {
  if (table.hasHeader || mapping.start === undefined || namesStart(mapping.start)) return undefined;
  if (mapping.end ?? mapping.duration ?? mapping.phase ?? mapping.joinRuns) return undefined;
  const used = [...mapping.task, ...mapping.observation.columns, mapping.start];
  return profilesOf(table).find((profile) => {
    if (profile.kind !== "number" || used.includes(profile.name) || profile.distinct < 0.3 * log.tasks.length)
      return false;
    const overruns = log.firstRows.filter((row, step) => {
      const lengthMs = 1000 * numberIn(profile, row);
      return !(lengthMs >= 0) || lengthMs > Math.abs(log.startMs[step + 1] - log.startMs[step]);
    });
    return overruns.length <= 0.2 * log.tasks.length;
  })?.name;
}

/** The reading with its runs of rows joined, if they seem to be samples, and whether that is certain. */
export function withRunsJoined(
  table: SourceTable,
  mapping: Mapping,
  log: Log,
): { mapping: Mapping; isSure: boolean } | undefined {
  if (mapping.layout !== "steps" || mapping.joinRuns !== undefined || mapping.phase !== undefined)
    return undefined;
  const profiles = profilesOf(table);
  // An event in XES, and a row that is marked as a point, is one occurrence.
  if (
    table.source.unit === "event" ||
    profiles.some(({ values }) => values.some((text) => /^(?:state )?point$/i.test(text)))
  )
    return undefined;
  const state = profiles.findIndex(holdsStates);
  const hasStates = state >= 0 && state < profiles.indexOf(profileOf(table, mapping.task[0]));
  const verdict = areSamples({ log, hasFrames: hasFrames(table), hasStates });
  return verdict === "no"
    ? undefined
    : { mapping: { ...mapping, joinRuns: true }, isSure: verdict === "yes" };
}

/** The reading with its time watched too, for a sheet whose visits end only when some other column changes. */
export function withTimeWatched(mapping: Mapping): Mapping | undefined {
  if (mapping.layout !== "steps" || mapping.observation.cut?.at !== "change" || watchesTime(mapping))
    return undefined;
  const { observation, start } = mapping;
  const { cut } = mapping.observation;
  return start === undefined
    ? undefined
    : { ...mapping, observation: { ...observation, cut: { ...cut, also: [...(cut.also ?? []), start] } } };
}
