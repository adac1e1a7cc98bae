import { Command } from "commander";
import { countRows, type RowsByReason } from "../engine/log/cells/rows-by-reason";
import { findingsOf } from "../engine/log/findings/findings";
import { countUses } from "../engine/log/fold";
import { variantsOf } from "../engine/log/overview/variants";
import { suspectsIn } from "../engine/log/people/recognise";
import { recogniseSensorLog } from "../engine/log/sensors/recognise";
import type { Table } from "../engine/log/table/table";
import { nounIn } from "../engine/noun";
import { type LogOptions, withLogOptions } from "./log-options";
import { print } from "./output";
import { describeFile, inspectPaths } from "./read-files";

export const inspectCommand = withLogOptions(new Command("inspect"))
  .description("report what files of observations hold and how they were read, as JSON")
  .argument("<file...>", "CSV or other text tables, .xlsx, .xes or .xes.gz")
  .action(async (paths: string[], options: LogOptions) => {
    const inspected = await inspectPaths(paths, options);
    const { table, files, reading, cleaned } = inspected;
    const { log } = cleaned;
    const uses = countUses(log.tasks, log.taskNames.length);
    const overlong = cleaned.overlong.map(({ row }) => row);
    const flagged = new Map(reading.flagged);
    flagged.set("ends before it starts", cleaned.reversedRows).set("is too long to believe", overlong);
    const report = {
      observations: log.observationNames.length,
      steps: log.tasks.length,
      variants: variantsOf(log).length,
      tasks: Object.fromEntries(log.taskNames.map((name, task) => [name, uses[task]])),
      rowsRead: table.rowCount,
      rowsUsed: table.rowCount - countRows(reading.setAside),
      setAside: listRows(table, reading.setAside),
      flagged: listRows(table, flagged),
      otherLines: table.sources.flatMap(({ name, otherLines }) =>
        otherLines.map(({ line, reason }) => ({ file: name, row: line, reason })),
      ),
      columns: table.columns.map((column) => column.name),
      personal: suspectsIn(files).map(({ column }) => column),
      isSensorLog: recogniseSensorLog(files.map((file) => file.table)) !== undefined,
      mapping: files[0].mapping,
      files: files.map((file) => ({
        name: file.table.source.name,
        reading: describeFile(file, nounIn(log)),
        mapping: file.mapping,
      })),
      notices: [...reading.notes, ...findingsOf(inspected).map((finding) => finding.message)],
    };
    await print(`${JSON.stringify(report, null, 2)}\n`);
  });

/** `row` is the number that an editor or a spreadsheet shows for it. */
function listRows(table: Table, byReason: RowsByReason): { file: string; row: number; reason: string }[] {
  return [...byReason]
    .flatMap(([reason, rows]) => rows.map((row) => ({ row, reason })))
    .sort((a, b) => a.row - b.row)
    .map(({ row, reason }) => {
      const { file, line } = table.place(row);
      return { file, row: line, reason };
    });
}
