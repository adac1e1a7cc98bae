import { Command, Option } from "commander";
import { cleanTablePieces } from "../engine/log/clean-table";
import { suspectsIn } from "../engine/log/people/recognise";
import { recogniseSensorLog } from "../engine/log/sensors/recognise";
import { xesPieces } from "../engine/log/write-xes";
import { quoted } from "../engine/text";
import { type LogOptions, withLogOptions } from "./log-options";
import { print } from "./output";
import { readLogFiles } from "./read-files";

export const convertCommand = withLogOptions(new Command("convert"))
  .description("write observations as the clean table: observation, task, start, end, then attributes")
  .argument("<file...>", "CSV or other text tables, .xlsx, .xes or .xes.gz")
  .addOption(new Option("--format <format>", "what to write").choices(["csv", "xes"]).default("csv"))
  .action(async (paths: string[], options: LogOptions & { format: "csv" | "xes" }) => {
    const { files, cleaned } = await readLogFiles(paths, options);
    const { log } = cleaned;
    await print(options.format === "csv" ? cleanTablePieces(log) : xesPieces(log));
    if (recogniseSensorLog(files.map(({ table }) => table)))
      console.error("This looks like a sensor log. For the activities that it shows, use understudy label.");
    const personal = suspectsIn(files).map(({ column }) => column);
    if (personal.length > 0)
      console.error(
        `These are your rows with all their columns, and ${quoted(personal)} may identify people.`,
      );
  });
