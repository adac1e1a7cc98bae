import { Command } from "commander";
import { cleanTablePieces } from "../engine/log/clean-table";
import { type FormatOptions, withFormatOptions } from "./log-options";
import { print } from "./output";
import { readLogFiles } from "./read-files";
import { type SensorOptions, withSensorOptions } from "./sensor-options";

export const labelCommand = withFormatOptions(withSensorOptions(new Command("label")))
  .description("Write the activities that are inferred from a sensor log, as the clean table")
  .argument("<file...>", "a time, a sensor and its state in each row; or a start, an end and a sensor")
  .action(async (paths: string[], options: FormatOptions & SensorOptions) => {
    const { cleaned, sensed } = await readLogFiles(paths, { ...options, holds: "sensors" });
    if (sensed?.hindrance) console.error(sensed.hindrance);
    await print(cleanTablePieces(cleaned.log));
  });
