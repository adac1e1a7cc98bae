import { type Command, InvalidArgumentError, Option } from "commander";
import type { Chosen } from "../engine/log/guess/proposal";
import {
  COLUMN_ROLES,
  ENCODINGS,
  type Format,
  LAYOUTS,
  type Mapping,
  NUMBER_TIMES,
  type ObservationGrouping,
  type StepsMapping,
  TIME_UNITS,
} from "../engine/log/spec";
import type { SourceTable } from "../engine/log/table/table";
import { wholeNumber } from "./arguments";

const SEPARATOR_NAMES = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  bar: "|",
  aligned: "aligned",
  spaces: "spaces",
} as const;
/** The flags that are parts of a mapping as they stand. */
const AS_GIVEN = [
  "layout",
  "from",
  "to",
  "dateOrder",
  "timeUnit",
  "durationUnit",
  "shortTimes",
  "year",
  "joinRuns",
] as const;
const NONE = "none";

export type LogOptions = Omit<StepsMapping, "layout" | "task" | "observation"> &
  Omit<Format, "separator"> & {
    layout?: Mapping["layout"];
    from?: string;
    to?: string;
    observation?: string;
    task?: string;
    splitOnChange?: string;
    dayStarts?: number;
    splitAtGap?: number;
    splitAtBlanks?: boolean;
    separator?: keyof typeof SEPARATOR_NAMES;
    keepSpellings?: boolean;
    trustLongSteps?: boolean;
  };

export type FormatOptions = Pick<LogOptions, "dateOrder" | "sheet" | "headerLine" | "separator" | "encoding">;

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

/** The flags of every command that reads observations. Each overrules one guess, and a column can be `none`. */
export function withLogOptions(command: Command): Command {
  return withFormatOptions(withColumnOptions(command))
    .option("--keep-spellings", "keep apart names that differ only in capitals or spacing")
    .option("--trust-long-steps", "keep the durations of steps that seem too long to believe");
}

function withColumnOptions(command: Command): Command {
  return command
    .option(
      "--observation <columns>",
      "the column, or columns with commas between, that name an observation; or none",
    )
    .option("--task <columns>", "the column, or columns, that say what was done")
    .option("--start <column>", "when a step starts; this and the other columns can be none")
    .option("--end <column>", "when a step ends")
    .addOption(
      new Option(
        "--split-on-change <columns>",
        "start a new observation whenever one of these columns changes",
      ).conflicts(["dayStarts", "splitAtGap"]),
    )
    .option("--date <column>", "the date, where the start and end are times of day")
    .option("--end-date <column>", "the date of the end, where it has its own")
    .option("--duration <column>", "a step's length, in place of an end")
    .option("--phase <column>", "says whether a row starts or completes its step")
    .option("--order <column>", "numbers the steps of an observation")
    .addOption(
      new Option("--day-starts <hour>", "cut into days that begin at this hour")
        .argParser(wholeNumber(0, 23))
        .conflicts("splitAtGap"),
    )
    .option("--split-at-blanks", "start a new observation after each blank row")
    .option("--split-at-gap <minutes>", "start a new observation after a longer pause", positiveNumber)
    .addOption(
      choice(
        "--layout <layout>",
        "a row is a step, a sequence or a person's periods; or a column is a list, a task's ticks or its times",
        LAYOUTS,
      ),
    )
    .option("--from <column>", "the first column of tasks, in the layouts that have several")
    .option("--to <column>", "the last of them")
    .option("--join-runs", "a row is a moment, and a run of rows with one task is a step")
    .option("--no-join-runs", "a repeated row is a repeated step")
    .option("--year <year>", "of the first date, where dates have none", wholeNumber(1900, 2200))
    .addOption(choice("--time-unit <unit>", "what times that are plain numbers count", NUMBER_TIMES))
    .addOption(choice("--duration-unit <unit>", "what durations count", TIME_UNITS))
    .addOption(choice("--short-times <form>", "for times such as 05:30", ["h:mm", "m:ss"]));
}

/** The flags that say how a file's bytes and dates are read, whatever its rows are. */
export function withFormatOptions(command: Command): Command {
  return command
    .addOption(choice("--date-order <order>", "for dates such as 03/04/2024", ["dmy", "mdy"]))
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--header-line <number>", "the line that names the columns, or 0 for none", wholeNumber(0))
    .addOption(choice("--separator <name>", "what stands between cells", Object.keys(SEPARATOR_NAMES)))
    .addOption(choice("--encoding <name>", "of a text file", ENCODINGS));
}

function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

export function formatIn({ encoding, headerLine, sheet, separator }: LogOptions): Format {
  return { encoding, separator: separator && SEPARATOR_NAMES[separator], headerLine, sheet };
}

/** Among several files, a flag that names columns is for those that have them. */
export function chosenIn(options: LogOptions, table: SourceTable, all: SourceTable[]): Chosen {
  function columnsFor(each: SourceTable, list: string): string[] {
    // A column's own name may hold a comma, or be "none".
    return each.find(list) ? [list] : list === NONE ? [] : list.split(",");
  }
  function columns(list: string | undefined): string[] | undefined {
    if (list === undefined) return undefined;
    const has = (each: SourceTable) => columnsFor(each, list).every((name) => each.find(name));
    return has(table) || !all.some(has)
      ? columnsFor(table, list).map((name) => table.column(name).name)
      : undefined;
  }
  const roles = COLUMN_ROLES.map((role) => {
    const names = columns(options[role]);
    return [role, names && (names[0] ?? null)];
  });
  return {
    ...Object.fromEntries([...AS_GIVEN.map((name) => [name, options[name]]), ...roles]),
    task: columns(options.task),
    observation: groupingIn(options, columns(options.observation), columns(options.splitOnChange)),
  };
}

function groupingIn(
  { dayStarts, splitAtGap, splitAtBlanks }: LogOptions,
  columns: string[] | undefined,
  watched: string[] | undefined,
): ObservationGrouping | undefined {
  const cutBy = (cut: ObservationGrouping["cut"]) => ({ columns: columns ?? [], cut });
  const [column, ...also] = watched ?? [];
  if (column !== undefined) return cutBy({ at: "change", column, also: also.length > 0 ? also : undefined });
  if (dayStarts !== undefined) return cutBy({ at: "day", hour: dayStarts });
  if (splitAtGap !== undefined) return cutBy({ at: "gap", minutes: splitAtGap });
  if (splitAtBlanks) return cutBy({ at: "blank" });
  return columns || watched ? cutBy(undefined) : undefined;
}

/** Flags and their values, as `flagsFor` writes them. */
export function wordsFor(mapping: Mapping, rivals: Mapping[]): string[] {
  const flag = (name: string, value: string | number | undefined) =>
    value === undefined
      ? []
      : [`--${name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`, `${value}`];
  if (mapping.layout !== "steps") {
    const { layout, from, to, name = NONE } = mapping;
    const start = layout === "ticks" ? (mapping.start ?? NONE) : undefined;
    return Object.entries({ layout, from, to, observation: name, start }).flatMap((entry) => flag(...entry));
  }
  const { columns, cut } = mapping.observation;
  const others = rivals.filter((each) => each.layout === "steps");
  const isInQuestion = (role: keyof StepsMapping) => others.some((each) => each[role] !== undefined);
  return [
    ...flag("task", mapping.task.join()),
    ...flag("observation", columns.join() || (cut ? undefined : NONE)),
    ...(cut?.at === "change" ? flag("splitOnChange", [cut.column, ...(cut.also ?? [])].join()) : []),
    ...(cut?.at === "day" ? flag("dayStarts", cut.hour) : cut?.at === "blank" ? ["--split-at-blanks"] : []),
    ...COLUMN_ROLES.flatMap((role) =>
      flag(role, mapping[role] ?? (role === "start" || isInQuestion(role) ? NONE : undefined)),
    ),
    ...flag("timeUnit", mapping.timeUnit),
    ...(isInQuestion("joinRuns") ? [mapping.joinRuns ? "--join-runs" : "--no-join-runs"] : []),
  ];
}

/** What to type for one of several readings. Headings are anyone's text, so they are quoted for the shell. */
export function flagsFor(mapping: Mapping, rivals: Mapping[]): string {
  const quote = (word: string) =>
    /["$`\\!%]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  return wordsFor(mapping, rivals)
    .map((word) => (/^[\w.:-]+$/.test(word) ? word : quote(word)))
    .join(" ");
}
