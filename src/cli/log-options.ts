import { type Command, InvalidArgumentError, Option } from "commander";
import { taskRank } from "../engine/log/cells/column-names";
import { cleanLog } from "../engine/log/clean/clean-log";
import type { Inspected } from "../engine/log/findings/finding";
import { findingsOf } from "../engine/log/findings/findings";
import { type Chosen, guessMapping } from "../engine/log/guess/guess-mapping";
import { readLog } from "../engine/log/layout/read-log";
import {
  type Cleaning,
  ENCODINGS,
  type Format,
  type LogSpec,
  type Mapping,
  NUMBER_TIMES,
  type ObservationGrouping,
  type StepsMapping,
  TIME_UNITS,
} from "../engine/log/spec";
import { readTable } from "../engine/log/table/read-table";
import { describePlace, type SourceTable } from "../engine/log/table/table";
import { describeOpenDates } from "../engine/log/time/open-dates";
import { Refusal } from "../engine/refusal";
import { wholeNumber } from "./arguments";
import { hashOf, sourceFileAt } from "./source-file";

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
  "start",
  "end",
  "date",
  "endDate",
  "duration",
  "phase",
  "order",
  "dateOrder",
  "timeUnit",
  "durationUnit",
  "shortTimes",
] as const;
const PLACES_LISTED = 5;

export type LogOptions = Omit<StepsMapping, "layout" | "task" | "observation"> &
  Omit<Format, "separator"> & {
    layout?: Mapping["layout"];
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

/** The flags of every command that reads observations. Each overrules one guess. */
export function withLogOptions(command: Command): Command {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices);
  return command
    .option("--observation <columns>", "the column, or columns with commas between, that name an observation")
    .option("--task <columns>", "the column, or columns, that say what was done")
    .option("--start <column>", "when a step starts")
    .option("--end <column>", "when a step ends")
    .addOption(
      new Option(
        "--split-on-change <column>",
        "start a new observation whenever this column changes",
      ).conflicts(["dayStarts", "splitAtGap"]),
    )
    .addOption(choice("--date-order <order>", "for dates such as 03/04/2024", ["dmy", "mdy"]))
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
        "a row is a step, a sequence or a person's periods; or a column is a list",
        ["steps", "sequences", "periods", "lists"],
      ),
    )
    .addOption(choice("--time-unit <unit>", "what times that are plain numbers count", NUMBER_TIMES))
    .addOption(choice("--duration-unit <unit>", "what durations count", TIME_UNITS))
    .addOption(choice("--short-times <form>", "for times such as 05:30", ["h:mm", "m:ss"]))
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--header-line <number>", "the line that names the columns, or 0 for none", wholeNumber(0))
    .addOption(choice("--separator <name>", "what stands between cells", Object.keys(SEPARATOR_NAMES)))
    .addOption(choice("--encoding <name>", "of a text file", ENCODINGS))
    .option("--keep-spellings", "keep apart names that differ only in capitals or spacing")
    .option("--trust-long-steps", "keep the durations of steps that seem too long to believe");
}

function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

type InspectedFiles = Inspected & { spec: LogSpec };

/** What was assumed, and anything doubtful, goes to standard error. */
export async function readLogFiles(paths: string[], options: LogOptions): Promise<InspectedFiles> {
  const inspected = await inspectFiles(paths, options);
  const { mapping } = inspected;
  if (options.task === undefined && mapping.layout === "steps" && !mapping.task.some(taskRank)) {
    console.error(`The task is taken from “${mapping.task.join("” and “")}”. If that is wrong, add --task.`);
  }
  for (const note of inspected.reading.notes) console.error(note);
  for (const { message, rows = [] } of findingsOf(inspected)) {
    const places = rows.slice(0, PLACES_LISTED).map((row) => describePlace(inspected.table, row));
    console.error(
      rows.length === 0
        ? message
        : `${message} See ${places.join(", ")}${rows.length > PLACES_LISTED ? " and more" : ""}.`,
    );
  }
  return inspected;
}

export async function inspectFiles(paths: string[], options: LogOptions): Promise<InspectedFiles> {
  const files = paths.map(sourceFileAt);
  const { encoding, headerLine, sheet, separator } = options;
  const format: Format = { encoding, separator: separator && SEPARATOR_NAMES[separator], headerLine, sheet };
  const table = await readTable(files, format);
  const mapping = guessMapping(table, chosenIn(options, table));
  const reading = readLog(table, mapping);
  if (reading.choices.openDates) {
    throw new Refusal(
      `${files[0].name}: ${describeOpenDates(reading.choices.openDates)} Add --date-order dmy or --date-order mdy.`,
    );
  }
  const cleaning: Cleaning[] = [];
  if (options.keepSpellings) cleaning.push({ do: "keep-spellings" });
  if (options.trustLongSteps) cleaning.push({ do: "trust-long-steps" });
  const sources = files.map((file) => ({ name: file.name, hash: hashOf(file) }));
  const spec = { id: "log", files: sources, format, mapping, cleaning };
  return { table, mapping, reading, cleaned: cleanLog(reading.log, cleaning), spec };
}

function chosenIn(options: LogOptions, table: SourceTable): Chosen {
  // A column's own name may hold a comma.
  const columns = (list?: string) => (list !== undefined && table.find(list) ? [list] : list?.split(","));
  return {
    ...Object.fromEntries(AS_GIVEN.map((name) => [name, options[name]])),
    task: columns(options.task),
    observation: groupingIn(options, columns(options.observation)),
  };
}

function groupingIn(
  { splitOnChange, dayStarts, splitAtGap, splitAtBlanks }: LogOptions,
  columns: string[] | undefined,
): ObservationGrouping | undefined {
  if (splitOnChange !== undefined)
    return { columns: columns ?? [], cut: { at: "change", column: splitOnChange } };
  if (dayStarts !== undefined) return { columns: columns ?? [], cut: { at: "day", hour: dayStarts } };
  if (splitAtGap !== undefined) return { columns: columns ?? [], cut: { at: "gap", minutes: splitAtGap } };
  if (splitAtBlanks) return { columns: columns ?? [], cut: { at: "blank" } };
  return columns && { columns };
}
