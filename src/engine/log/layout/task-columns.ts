// Tables with a column for each task. They are turned into a row for each step, and read as any such table is.
import { appendTo, groupBy } from "../../maps";
import { Refusal } from "../../refusal";
import { unusedName } from "../../text";
import { isMissing } from "../cells/cell-kind";
import type { Column } from "../cells/column";
import type { RowsByReason } from "../cells/rows-by-reason";
import { distinctNames } from "../cut";
import { guardFormula } from "../formula-guard";
import type { StepsMapping, TaskColumnsMapping } from "../spec";
import { SourceTable } from "../table/table";
import type { MappedLog } from "./reading";
import { IDLE } from "./row-tasks";
import { readSteps } from "./steps";

const SIDE_LAST = /^(.+?)[\s_.:(-]+(?:(s|start|begin|onset)|e|end|stop|finish|offset)(?:[\s_]?time)?\)?$/i;
const SIDE_FIRST = /^(?:(start|begin)|end|stop|finish)(?:[\s_]?time)?(?: of)?[\s_.:-]+(.+)$/i;

export const isTick = (text: string): boolean => /^(?:1(?:\.0+)?|true|y|yes|[x✓✔√])$/i.test(text);
export const isNoTick = (text: string): boolean =>
  /^(?:0(?:\.0+)?|false|n|no)$/i.test(text) || isMissing(text);

/** "Prepare-S" and "End of prepare" are the two sides of one task. Any other heading is a task's start. */
export function sideOf(heading: string): { task: string; side: "start" | "end" } {
  const [last, first] = [SIDE_LAST.exec(heading), SIDE_FIRST.exec(heading)];
  if (last) return { task: last[1], side: last[2] ? "start" : "end" };
  return first ? { task: first[2], side: first[1] ? "start" : "end" } : { task: heading, side: "start" };
}

export function columnsBetween(table: SourceTable, { from, to }: { from: string; to: string }): Column[] {
  const ends = [from, to].map((name) => table.columns.indexOf(table.column(name)));
  return table.columns.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** For one row: each task that it holds, with its start and its end as written. */
type StepsAt = (row: number) => string[][];

function ticked(columns: Column[], time: Column | undefined): StepsAt {
  return (row) =>
    columns
      .filter((column) => !isNoTick(column.text(row)))
      .map(({ name }) => [name, time?.text(row) ?? "", ""]);
}

function timed(columns: Column[]): StepsAt {
  const tasks = [...groupBy(columns, ({ name }) => sideOf(name).task.toLowerCase()).values()].map((own) => ({
    name: sideOf(own[0].name).task,
    sides: ["start", "end"].map((side) => own.find(({ name }) => sideOf(name).side === side)),
  }));
  return (row) =>
    tasks.flatMap(({ name, sides }) => {
      const times = sides.map((column) => column?.text(row) ?? "");
      return times.every(isMissing) ? [] : [[name, ...times]];
    });
}

export function readTaskColumns(table: SourceTable, mapping: TaskColumnsMapping): MappedLog {
  const columns = columnsBetween(table, mapping);
  const [id, time] = [mapping.name, mapping.layout === "ticks" ? mapping.start : undefined].map((name) =>
    name === undefined ? undefined : table.column(name),
  );
  const others = table.columns.filter(
    (column) => !columns.includes(column) && column !== id && column !== time,
  );
  const taken = others.map(({ name }) => name.toLowerCase());
  const [observation, task, start, end] = ["observation", "task", "start", "end"].map((name) =>
    unusedName(name, taken),
  );
  const long = new SourceTable(table.source);
  const opened = [observation, task, start, end, ...others.map(({ name }) => name)].map((name) =>
    long.open(name),
  );
  const stepsAt = mapping.layout === "ticks" ? ticked(columns, time) : timed(columns);
  const written = Array.from({ length: table.rowCount }, (_, row) => id?.text(row) || `${row + 1}`);
  const names = time ? written : distinctNames(written);
  const sourceRows: number[] = [];
  const setAside: RowsByReason = new Map();
  for (let row = 0; row < table.rowCount; row++) {
    const steps = stepsAt(row);
    if (steps.length === 0) appendTo(setAside, time ? IDLE : "has no task", row);
    const rest = others.map((column) => column.text(row));
    for (const step of steps)
      long.addRow(
        opened,
        [time && !id ? "" : names[row], ...step, ...rest].map(guardFormula),
        sourceRows.push(row),
      );
  }
  if (long.rowCount === 0)
    throw new Refusal(`The columns from “${mapping.from}” to “${mapping.to}” are empty. Choose others.`);

  const steps: StepsMapping = {
    layout: "steps",
    task: [task],
    observation: { columns: time && !id ? [] : [observation] },
    start,
    end: long.column(end).coded().values.length > 1 ? end : undefined,
    date: mapping.date,
    dateOrder: mapping.dateOrder,
    joinRuns: time !== undefined,
  };
  const reading = readSteps(long, steps);
  const { log } = reading;
  const inSource = (rows: Uint32Array) => rows.map((row) => sourceRows[row]);
  return {
    ...reading,
    log: { ...log, firstRows: inSource(log.firstRows), lastRows: inSource(log.lastRows) },
    setAside,
    flagged: new Map(
      [...reading.flagged].map(([reason, rows]) => [
        reason,
        [...new Set(rows.map((row) => sourceRows[row]))],
      ]),
    ),
  };
}
