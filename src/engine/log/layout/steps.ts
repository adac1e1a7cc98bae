import { appendTo } from "../../maps";
import { Refusal } from "../../refusal";
import { quoted } from "../../text";
import { isMissing } from "../cells/cell-kind";
import type { Coded, Column } from "../cells/column";
import { readNumber } from "../cells/number";
import type { RowsByReason } from "../cells/rows-by-reason";
import { cutAtGaps, cutIntoDays } from "../cut";
import { Interner } from "../interner";
import type { Log } from "../log";
import { compact, gather, gatherAttribute } from "../select";
import type { StepsMapping } from "../spec";
import { namingColumns, stepColumns } from "../spec";
import { spellingKey } from "../spelling";
import type { SourceTable } from "../table/table";
import { applyDurations } from "../time/durations";
import { readRowTimes } from "../time/row-times";
import type { Groups, RowTimes } from "../time/timed-rows";
import { combine, filledDown, groupRows, isWrittenOnce, observationsOfRows, sortByTime } from "./grouping";
import type { PairingInput } from "./pairing";
import { pairRows } from "./pairing";
import { type Phase, phaseOf, splitMark } from "./phase";
import { checkTaskCount, type MappedLog } from "./reading";

type Phases = { texts: Coded; meanings: Phase[] };

/** Reads a table in which a row is a step, or the start or the end of one. */
export function readSteps(table: SourceTable, mapping: StepsMapping): MappedLog {
  if (mapping.task.length === 0)
    throw new Refusal(
      `No column of ${table.sources[0].name} seems to hold tasks. Choose the one that says what was done.`,
    );
  const notes: string[] = [];
  const setAside: RowsByReason = new Map();
  const flagged: RowsByReason = new Map();
  const { tasks, phases } = readTasks(table, mapping);
  const observations = observationsOfRows(table, mapping.observation, notes);
  const unused = setRowsAside(table, mapping, tasks, phases, observations, setAside);
  const { names, ...allRows } = groupRows(observations, unused);
  if (names.length === 0) {
    throw new Refusal(
      tasks.values.length === 1
        ? `${table.sources[0].name} has nothing in ${quoted(mapping.task)}. Choose the column that says what was done.`
        : `No row of ${table.sources[0].name} can be used: the first ${[...setAside.keys()][0]}. Check the columns.`,
    );
  }

  if (mapping.order !== undefined) sortByNumber(allRows, table.column(mapping.order), notes);
  const times = readRowTimes(table, mapping, allRows);
  flagMissingTimes(table, mapping, times, allRows, flagged);
  const duration = mapping.duration === undefined ? undefined : table.column(mapping.duration);
  const attributes = attributeColumns(table, mapping);
  let groups: Groups = allRows;
  let lastRowOf: Uint32Array | undefined;
  if (phases) {
    const spellings = new Interner();
    const taskKeys = tasks.values.map((name) => spellings.code(spellingKey(name)));
    const input: PairingInput = {
      phaseOfRow: (row) => phases.meanings[phases.texts.codes[row]],
      taskOfRow: (row) => taskKeys[tasks.codes[row]],
      hints: attributes.map((column) => column.coded().codes),
    };
    ({ groups, lastRowOf } = pairRows(allRows, times, input, flagged));
  }
  const totalsMs = duration && applyDurations(duration, mapping, times, groups, flagged);
  if (duration && totalsMs) attributes.push(duration);
  sortByTime(groups, times.start.ms, times.end.ms);

  const { rows, offsets } = groups;
  const lastRows = lastRowOf ? gather(lastRowOf, rows) : rows;
  // Most files are already in order, and then their times need no second copy.
  const inOrder = rows.length === table.rowCount && rows.every((row, step) => row === step);
  const ordered = <Values extends Float64Array | Int16Array>(values: Values): Values =>
    inOrder ? values : gather(values, rows);
  const taskCodes = gather(tasks.codes, rows);
  const taskNames = compact(taskCodes, tasks.values, false);
  const taskColumns = mapping.task.map((name) => table.column(name));
  checkTaskCount(new Set(taskNames.map(spellingKey)).size, taskColumns);
  const idColumns = namingColumns(mapping).map((name) => table.column(name));
  const log: Log = {
    observationNames: names,
    offsets,
    taskNames,
    tasks: new Uint16Array(taskCodes),
    clock: times.clock,
    startMs: ordered(times.start.ms),
    endMs: ordered(times.end.ms),
    startZoneMinutes: ordered(times.start.zoneMinutes),
    endZoneMinutes: ordered(times.end.zoneMinutes),
    firstRows: rows,
    lastRows,
    totalMs: Float64Array.from(names, (_, o) => totalsMs?.[rows[offsets[o]]] ?? Number.NaN),
    attributes: attributes
      // In XES this only says which start goes with which end.
      .filter((column) => !phases || column.name !== "concept:instance")
      .map((column) => {
        const isFilledDown = idColumns.includes(column) && isWrittenOnce(column.coded().codes);
        const { values, codes } = isFilledDown ? filledDown(column.coded()) : column.coded();
        // What is noted on completing a step, such as a result, belongs to the step.
        const merged = lastRowOf ? codes.map((code, row) => code || codes[lastRowOf[row]]) : codes;
        return gatherAttribute({ name: column.name, values, codes: merged }, rows);
      })
      .filter((attribute) => attribute.values.length > 1),
  };
  notes.push(...times.notes);
  return { log: cutByTime(log, mapping), setAside, flagged, choices: times.choices, notes };
}

function sortByNumber(groups: Groups, column: Column, notes: string[]): void {
  const numbers = new Float64Array(column.length).map((_, row) => readNumber(column.text(row), "."));
  if (numbers.every(Number.isNaN))
    throw new Refusal(`The column “${column.name}” does not hold step numbers. Choose another.`);
  sortByTime(groups, numbers, numbers);
  notes.push(`Steps are put in the order of “${column.name}”.`);
}

function readTasks(table: SourceTable, mapping: StepsMapping): { tasks: Coded; phases?: Phases } {
  const parts = mapping.task.map((name) => table.column(name).coded());
  const tasks = combine(parts, " ");
  if (mapping.phase === undefined) return { tasks };
  const column = table.column(mapping.phase);
  if (column !== table.column(mapping.task[0])) {
    const texts = column.coded();
    return { tasks, phases: { texts, meanings: texts.values.map((text) => phaseOf(text) ?? "other") } };
  }
  const marks = tasks.values.map(splitMark);
  const names = new Interner([""]);
  const nameCodes = tasks.values.map((text, code) => names.code(marks[code]?.task ?? text));
  return {
    tasks: { values: names.values, codes: tasks.codes.map((code) => nameCodes[code]) },
    phases: { texts: tasks, meanings: marks.map((mark) => mark?.phase ?? "whole") },
  };
}

function setRowsAside(
  table: SourceTable,
  mapping: StepsMapping,
  tasks: Coded,
  phases: Phases | undefined,
  observations: Coded,
  setAside: RowsByReason,
): Uint8Array {
  const mapped = [...mapping.task, mapping.phase ?? ""].map((name) => table.find(name));
  const spilled = [...table.overflow]
    .filter((column) => !mapped.includes(column))
    .map((column) => column.coded().codes);
  const noTask = mapping.phase === mapping.task[0] ? "has no mark that begins or ends a task" : "has no task";
  const reasonFor = (row: number): string | undefined => {
    if (spilled.length > 0 && spilled.some((codes) => codes[row] !== 0))
      return "has more cells than the header";
    if (tasks.codes[row] === 0) return noTask;
    if (observations.codes[row] === 0) return "has no observation";
    if (phases?.meanings[phases.texts.codes[row]] !== "other") return undefined;
    return `is marked “${phases.texts.values[phases.texts.codes[row]]}”, which neither starts nor completes a step`;
  };
  const unused = new Uint8Array(table.rowCount);
  for (let row = 0; row < table.rowCount; row++) {
    const reason = reasonFor(row);
    if (reason === undefined) continue;
    unused[row] = 1;
    appendTo(setAside, reason, row);
  }
  return unused;
}

function flagMissingTimes(
  table: SourceTable,
  mapping: StepsMapping,
  times: RowTimes,
  { rows }: Groups,
  flagged: RowsByReason,
): void {
  for (const side of ["start", "end"] as const) {
    const name = mapping[side];
    const { ms } = times[side];
    if (name === undefined || ms.every(Number.isNaN)) continue;
    const column = table.column(name);
    for (let i = 0; i < rows.length; i++) {
      if (!Number.isNaN(ms[rows[i]])) continue;
      const reason = isMissing(column.text(rows[i]))
        ? `has nothing in “${column.name}”`
        : `has a time in “${column.name}” that cannot be read`;
      appendTo(flagged, reason, rows[i]);
    }
  }
}

/** An id that is the observation's whole name is no attribute; one of several, or a room, says something more. */
function attributeColumns(table: SourceTable, mapping: StepsMapping): Column[] {
  const { columns, cut } = mapping.observation;
  const id = columns.length === 1 && !cut ? columns : [];
  const used = [...stepColumns(mapping), ...id].map((name) => table.column(name));
  return table.columns.filter((column) => !used.includes(column));
}

function cutByTime(log: Log, { observation: { columns, cut } }: StepsMapping): Log {
  if (cut?.at !== "day" && cut?.at !== "gap") return log;
  if (log.clock === "none")
    throw new Refusal("Observations can only be cut by time once a time column is chosen.");
  return cut.at === "day" ? cutIntoDays(log, cut.hour, columns.length > 0) : cutAtGaps(log, cut.minutes);
}
