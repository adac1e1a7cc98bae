import { Refusal } from "../../refusal";
import { formatCount } from "../../text";
import type { Column } from "../cells/column";
import type { RowsByReason } from "../cells/rows-by-reason";
import { LIMITS } from "../limits";
import type { Log } from "../log";
import type { Mapping } from "../spec";
import type { SourceTable } from "../table/table";
import type { TimeChoices } from "../time/timed-rows";

/** A table read through a mapping, before any cleaning. */
export type MappedLog = {
  /** Unlike a cleaned log, it may hold steps that end before they start. */
  log: Log;
  /** Every row is either used or set aside. */
  setAside: RowsByReason;
  /** Rows that are used although something about them is amiss. */
  flagged: RowsByReason;
  choices: TimeChoices;
  /** What was assumed, in sentences. */
  notes: string[];
};

/** What each of a project's files holds, and how it is read. */
export type MappedTable = { table: SourceTable; mapping: Mapping };

/** `where` is the columns of the tasks, or the opening of a sentence about them. */
export function checkTaskCount(count: number, where: Column[] | string): void {
  if (count <= LIMITS.tasks) return;
  const names = (columns: Column[]) => `“${columns.map(({ name }) => name).join("” with “")}” holds`;
  const opening = typeof where === "string" ? where : where.length > 2 ? "These columns hold" : names(where);
  throw new Refusal(
    `${opening} ${formatCount(count)} different tasks, and the limit is ${LIMITS.tasks}. So many usually means the wrong column: choose the one that says what was done.`,
  );
}
