import { Command, Option } from "commander";
import { cleanTablePieces } from "../engine/log/clean-table";
import { recogniseSensorLog } from "../engine/log/sensors/recognise";
import { Refusal } from "../engine/refusal";
import { type FormatOptions, withFormatOptions } from "./log-options";
import { print } from "./output";
import { readLogFiles } from "./read-files";
import { type SensorOptions, withSensorOptions } from "./sensor-options";

export const labelCommand = withFormatOptions(withSensorOptions(new Command("label")))
  .description("write the activities that are inferred from a sensor log, as the clean table")
  .argument("<file...>", "a time, a sensor and its state in each row; or a start, an end and a sensor")
  .addOption(
    new Option("--holds <what>", "read the files as a sensor log, though they do not look like one").choices([
      "sensors",
    ]),
  )
  .action(async (paths: string[], options: FormatOptions & SensorOptions) => {
    const { files, cleaned, sensed } = await readLogFiles(paths, { ...options, infers: "always" });
    if (recogniseSensorLog(files.map(({ table }) => table))?.hasMarks)
      console.error(
        "Activities are marked in the log too, and were not read. For those, use understudy convert.",
      );
    if (cleaned.log.tasks.length === 0)
      throw new Refusal(`No activity could be inferred. ${sensed?.hindrance ?? ""}`.trim());
    if (sensed?.hindrance) console.error(sensed.hindrance);
    await print(cleanTablePieces(cleaned.log));
  });
