import { sortedCopy } from "../../stats/summary";
import { sampleOf } from "../cells/cell-kind";
import { firstWallMs } from "../clean/clean-log";
import type { JoinedLog } from "../files/read-files";
import { headerOf } from "../files/telling-apart";
import type { Finding, Inspected, Remedy } from "../findings/finding";
import { findingsOf } from "../findings/findings";
import { isoDate } from "../format-time";
import type { Log } from "../log";
import { aliasedLog, aliasedStep, aliasesIn, withAliasedAttributes } from "../people/aliased-log";
import { describingColumns, type Suspect, suspectsIn } from "../people/recognise";
import { countObservations, type Division, divisions } from "../population";
import { type Recognised, recogniseSensorLog } from "../sensors/recognise";
import type { Sensed } from "../sensors/sensed";
import type { People } from "../spec";
import { firstRowsOf } from "../table/joined-table";
import type { Source, SourceTable, Table } from "../table/table";
import { summariseTasks, type TasksSummary } from "./task-summary";
import { variantsOf } from "./variants";

const MOST_FILTER_VALUES = 200;

/** A file without its rows. `firstRow` is where they begin when all the files' rows are counted through. */
export type TableOutline = {
  columns: { name: string; characters: number }[];
  firstRow: number;
  rowCount: number;
  /** Equal for files with the same columns. */
  header: number;
  source: Source;
};

/** `cells` are those of the columns that were asked for. */
export type SourceRow = { file: string; line: number; cells: string[] };

/** Where a group's value is an alias, it also has the value that this `standsFor`. */
export type NamedDivision = Omit<Division, "groups"> & {
  groups: (Division["groups"][number] & { standsFor?: string })[];
};

/** Everything that is shown of a log, as plain data. */
export type Overview = Omit<JoinedLog, "log" | "overlaps"> & {
  /** With aliases in place of people. */
  log: Log;
  /** As the files have them, for the Data tab alone. */
  observationNames: string[];
  /** The columns that could identify people, and those among them that seem to. */
  describingColumns: string[];
  suspects: Suspect[];
  findings: Finding[];
  sensed?: Sensed;
  /** If the files look like a sensor log, however they are read. */
  recognised?: Recognised;
  /** For each, its first observation and how many share it. As columns, which cost nothing to post. */
  variants: { examples: Uint32Array; counts: Uint32Array };
  summary: TasksSummary;
  /** Before any filter: what there is to choose from. */
  whole: {
    observations: number;
    taskNames: string[];
    describing: NamedDivision[];
    others: NamedDivision[];
    lengths: [number, number];
    dates?: [string, string];
  };
};

export function outlinesOf(tables: SourceTable[]): TableOutline[] {
  const firstRows = firstRowsOf(tables);
  return tables.map((table, t) => ({
    columns: table.columns.map((column) => ({
      name: column.name,
      characters: Math.max(0, ...sampleOf(column).map((text) => text.length)),
    })),
    firstRow: firstRows[t],
    rowCount: table.rowCount,
    header: headerOf(table),
    source: table.source,
  }));
}

export function sourceRow(table: Table, row: number, columns: string[]): SourceRow {
  const { file, line } = table.place(row);
  return { file, line, cells: columns.map((name) => table.find(name)?.text(row) ?? "") };
}

export function overviewOf(inspected: Inspected, people?: People[]): Overview {
  const aliases = aliasesIn(inspected.table, people);
  const log = aliasedLog(inspected, people);
  const unfiltered = withAliasedAttributes(inspected.cleaned.unfiltered, aliases);
  const named = (division: Division): NamedDivision => ({
    ...division,
    groups: division.groups.map((group) => ({
      ...group,
      standsFor: aliases.get(division.attribute)?.valuesOf(group.value)[0],
    })),
  });
  const aliased = (remedy: Remedy): Remedy =>
    "cleaning" in remedy
      ? { ...remedy, cleaning: remedy.cleaning.map((step) => aliasedStep(step, aliases)) }
      : remedy;
  const variants = variantsOf(log);
  const describing = divisions(unfiltered);
  const others = unfiltered.attributes
    .filter(({ values }) => values.length <= MOST_FILTER_VALUES)
    .filter(({ name }) => !describing.some((each) => each.attribute === name))
    .map((attribute) => countObservations(unfiltered, attribute));
  const observations = [...unfiltered.observationNames.keys()];
  const dayRange =
    unfiltered.clock === "calendar" ? range(observations.map((o) => firstWallMs(unfiltered, o))) : undefined;
  const { overlaps: _, ...reading } = inspected.reading;
  return {
    ...reading,
    log,
    sensed: inspected.sensed,
    recognised: recogniseSensorLog(inspected.files.map(({ table }) => table)),
    observationNames: inspected.cleaned.log.observationNames,
    suspects: suspectsIn(inspected.files),
    describingColumns: describingColumns(inspected.files),
    findings: findingsOf(inspected).map((finding) => ({
      ...finding,
      remedies: finding.remedies.map(aliased),
    })),
    variants: {
      examples: Uint32Array.from(variants, ([first]) => first),
      counts: Uint32Array.from(variants, ({ length }) => length),
    },
    summary: summariseTasks(log),
    whole: {
      observations: observations.length,
      taskNames: unfiltered.taskNames,
      describing: describing.map(named),
      others: others.filter((division) => division.groups.length > 1).map(named),
      lengths: range(observations.map((o) => unfiltered.offsets[o + 1] - unfiltered.offsets[o])) ?? [0, 0],
      dates: dayRange && [isoDate(dayRange[0]), isoDate(dayRange[1])],
    },
  };
}

function range(numbers: number[]): [number, number] | undefined {
  const sorted = sortedCopy(numbers.filter(Number.isFinite));
  return sorted.length > 0 ? [sorted[0], sorted[sorted.length - 1]] : undefined;
}
