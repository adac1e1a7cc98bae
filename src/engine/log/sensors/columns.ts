// Which columns of a sensor log hold the time, the sensor and its state.

import { DAY_MS } from "../../calendar";
import { Refusal } from "../../refusal";
import { counted, lowerCaseWords } from "../../text";
import type { Column } from "../cells/column";
import { MomentReader, SPREADSHEET_DAY_ZERO } from "../cells/moment";
import { readNumber } from "../cells/number";
import { isoLocal } from "../format-time";
import { LIMITS } from "../limits";
import type { SourceTable } from "../table/table";

export const ON =
  /^(on|open(ed)?|present|true|yes|1([.,]0+)?|active|detected|motion|occupied|pressed|start)$/i;
export const OFF =
  /^(off|closed?|absent|false|no|0([.,]0+)?|inactive|clear(ed)?|no motion|vacant|released|stop)$/i;
export const NAMES_A_SENSOR = /sensor|device|entity/i;
const NAMES_A_ROOM = /room|place|location|area/i;
const NAMES_A_KIND = /kind|type|class/i;
const NAMES_AN_END = /\b(end(ed)?|stop(ped)?|off|until|finish(ed)?|to|endtime)\b/;
const NAMES_THE_TRUTH = /activity|task|label|annotation|duration|^who$|person|resident/i;
const NAMES_A_HOME = /^(home|house(hold)?|flat|apartment)([ _]?(id|name|number))?$/i;
const SAYS_WHEN = /time|^ts$|start|end|date|when|changed|updated/i;
const COUNTED = /^(1\d{9}(\d{3})?|[3-5]\d{4})([.,]\d+)?$/;
const HAS_A_TIME = /\d:\d|^\d+[.,]\d+$|^\d{10}/;
const SAMPLED_ROWS = 500;

type Times = { name: string; columns: Column[]; text(row: number): string };

export type SensorColumns = {
  start: Times;
  end?: Times;
  state?: Column;
  names: Column[];
  /** Those that say what kind a sensor is, and which room it is in. */
  kind?: Column;
  room?: Column;
  /** Those that are left, in which people may have marked activities. */
  others: Column[];
};

const isAnEnd = ({ columns }: Times) => NAMES_AN_END.test(lowerCaseWords(columns[columns.length - 1].name));

export function shareOf(table: SourceTable, holds: (row: number) => boolean): number {
  const count = Math.min(SAMPLED_ROWS, table.rowCount);
  const rows = Array.from({ length: count }, (_, index) => Math.floor((index * table.rowCount) / count));
  return rows.filter(holds).length / count;
}

/** Seconds or milliseconds since 1970, or a spreadsheet's days, as a date and time. */
function fromNumber(text: string): string {
  if (!COUNTED.test(text)) return "";
  const count = readNumber(text, text.includes(",") ? "," : ".");
  if (count < 1e5) return isoLocal(SPREADSHEET_DAY_ZERO + 1000 * Math.round((count * DAY_MS) / 1000));
  return isoLocal(Math.round(count * (count < 1e11 ? 1000 : 1)));
}

/** Each column of dates with times, and each column of dates that has its times in the next. */
function timesIn(table: SourceTable, own: Column[]): Times[] {
  const reader = new MomentReader("dmy");
  const found: Times[] = [];
  own.forEach((column, index) => {
    // "Date, start, end": a second time of day shares the date of the first.
    const shared =
      found.length === 1 && found[0].columns[1] === own[index - 1] ? [[found[0].columns[0], column]] : [];
    const choices = [own.slice(index, index + 2), [column], ...shared].map((columns) => ({
      name: columns.map(({ name }) => `“${name}”`).join(" with "),
      columns,
      text: (row: number) => columns.map((each) => each.text(row)).join(" "),
    }));
    if (SAYS_WHEN.test(column.name) || index === 0) {
      const text = (row: number) => fromNumber(column.text(row));
      choices.push({ name: `“${column.name}”`, columns: [column], text });
    }
    const times = choices.find(
      ({ columns, text }) =>
        shareOf(
          table,
          (row) =>
            HAS_A_TIME.test(columns[columns.length - 1].text(row)) &&
            /\d:\d/.test(text(row)) &&
            reader.read(text(row)) > 0,
        ) > 0.6,
    );
    if (times && !found.some(({ columns }) => columns.includes(column))) found.push(times);
  });
  return found;
}

/** Sensors of several homes would be taken for one home's, in which somebody never sleeps. */
export function checkOneHome(table: SourceTable): void {
  const column = table.columns.find(({ name }) => NAMES_A_HOME.test(name));
  const homes = (column?.coded().values.length ?? 0) - 1;
  if (column && homes > 1)
    throw new Refusal(
      `${table.source.name} has ${counted(homes, "home")} in “${column.name}”. Give the rows of one home at a time.`,
    );
}

export function columnsOf(table: SourceTable, namedBy?: readonly string[]): SensorColumns {
  const file = table.source.name;
  const own = table.columns.filter((column) => !table.added.has(column));
  const times = timesIn(table, own);
  const [start, ...later] = [false, true].flatMap((isEnd) => times.filter((each) => isAnEnd(each) === isEnd));
  if (!start)
    throw new Refusal(
      `${file} has no column of dates with times, such as 2024-03-01 08:30:00. A sensor log needs one.`,
    );
  const rest = own.filter((column) => ![start, ...later].some(({ columns }) => columns.includes(column)));
  const isNaming = ({ name }: Column) => NAMES_A_SENSOR.test(name) || /^name$/i.test(name);
  const stateShare = (column: Column) =>
    shareOf(table, (row) => ON.test(column.text(row)) || OFF.test(column.text(row)));
  const isCalledState = ({ name }: Column) => /state|status|value/i.test(name);
  const state = rest
    .filter((column) => isCalledState(column) || !(isNaming(column) || NAMES_A_KIND.test(column.name)))
    // A whole house's history may be mostly temperatures.
    .filter(
      (column) =>
        /^(state|value)$/i.test(column.name) || stateShare(column) > (isCalledState(column) ? 0.02 : 0.3),
    )
    .sort((a, b) => stateShare(b) - stateShare(a))
    .at(0);
  const end = later[0] && (!state || isAnEnd(later[0])) ? later[0] : undefined;
  const candidates = rest
    .slice(0, state && !table.hasHeader ? rest.indexOf(state) : undefined)
    .filter((column) => column !== state && (isNaming(column) || !NAMES_THE_TRUTH.test(column.name)))
    .filter((column) => shareOf(table, (row) => column.text(row) !== "") > 0.9)
    .filter((column) => column.coded().values.length <= Math.min(LIMITS.tasks, 10 + table.rowCount / 2));
  const named = candidates.filter((column) => isNaming(column) || NAMES_A_ROOM.test(column.name));
  const names = namedBy?.map((name) => table.column(name)) ?? (named.some(isNaming) ? named : candidates);
  if (names.length === 0)
    throw new Refusal(
      `${file} has no column that names the sensors, of which there may be ${LIMITS.sensors} at most.`,
    );
  const kind = candidates.find(({ name }) => NAMES_A_KIND.test(name));
  const room = candidates.findLast(({ name }) => NAMES_A_ROOM.test(name));
  const others = rest.filter((column) => ![state, kind, room, ...names].includes(column));
  return { start, end, state, names, kind, room, others };
}
