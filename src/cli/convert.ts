import { Command, Option } from "commander";
import { cleanTablePieces } from "../engine/log/clean-table";
import { xesPieces } from "../engine/log/write-xes";
import { type LogOptions, readLogFiles, withLogOptions } from "./log-options";
import { print } from "./output";

export const convertCommand = withLogOptions(new Command("convert"))
  .description("Write observations as the clean table: observation, task, start, end, then attributes")
  .argument("<file...>", "CSV or other text tables, .xlsx, .xes or .xes.gz")
  .addOption(new Option("--format <format>", "what to write").choices(["csv", "xes"]).default("csv"))
  .action(async (paths: string[], options: LogOptions & { format: "csv" | "xes" }) => {
    const { log } = (await readLogFiles(paths, options)).cleaned;
    await print(options.format === "csv" ? cleanTablePieces(log) : xesPieces(log));
  });
