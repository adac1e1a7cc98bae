import { memoised } from "../../maps";
import { isRefusal, Refusal } from "../../refusal";
import { readLog } from "../layout/read-log";
import type { MappedLog, MappedTable } from "../layout/reading";
import { COLUMN_ROLES, hasTaskColumns, type Mapping } from "../spec";
import type { SourceTable } from "../table/table";
import type { TimeChoices } from "../time/timed-rows";

const lastReading = memoised((_: SourceTable): { key?: string; reading?: MappedLog } => ({}));

/** Cleaning a log, or changing one of its files, reads no other file again. */
export function readOnce({ table, mapping }: MappedTable): MappedLog {
  const [last, key] = [lastReading(table), JSON.stringify(mapping)];
  if (last.key !== key || !last.reading) Object.assign(last, { reading: readLog(table, mapping), key });
  return last.reading as MappedLog;
}

/** Columns are matched by name, so one that only other files have is empty in this one. */
function withoutAbsent({ table, mapping }: MappedTable): Mapping {
  if (mapping.layout !== "steps")
    return table.find(mapping.to)
      ? mapping
      : { ...mapping, to: table.columns[table.columns.length - 1].name };
  const absent = COLUMN_ROLES.filter((role) => mapping[role] !== undefined && !table.find(mapping[role]));
  return { ...mapping, ...Object.fromEntries(absent.map((role) => [role, undefined])) };
}

/** A file whose dates could be either way round follows those that have the same columns, if they all agree. */
export function readEach(files: MappedTable[]): MappedLog[] {
  function read(file: MappedTable, dateOrder?: TimeChoices["dateOrder"]): MappedLog {
    try {
      const mapping = withoutAbsent(file);
      return dateOrder && (mapping.layout === "steps" || hasTaskColumns(mapping))
        ? readLog(file.table, { ...mapping, dateOrder })
        : readOnce({ ...file, mapping });
    } catch (error) {
      const { name } = file.table.source;
      throw isRefusal(error) && !error.message.includes(name)
        ? new Refusal(`${name}: ${error.message}`)
        : error;
    }
  }
  const readings = files.map((file) => read(file));
  const datesOf = ({ mapping }: MappedTable) =>
    mapping.layout === "steps" ? (mapping.date ?? mapping.start) : "";
  return readings.map((reading, f) => {
    if (!reading.choices.openDates) return reading;
    const settled = readings.filter(
      ({ choices }, other) =>
        choices.dateOrder && !choices.openDates && datesOf(files[other]) === datesOf(files[f]),
    );
    const [order, rival] = new Set(settled.map(({ choices }) => choices.dateOrder));
    return order && !rival ? read(files[f], order) : reading;
  });
}
