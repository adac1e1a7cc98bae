import { Refusal } from "../../refusal";
import { formatCount } from "../../text";
import type { Column } from "../cells/column";
import type { RowsByReason } from "../cells/rows-by-reason";
import { LIMITS } from "../limits";
import type { Log } from "../log";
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

export function checkTaskCount(count: number, columns: Column[]): void {
  if (count <= LIMITS.tasks) return;
  const where =
    columns.length > 2
      ? "These columns hold"
      : `“${columns.map((column) => column.name).join("” with “")}” holds`;
  throw new Refusal(
    `${where} ${formatCount(count)} different tasks, and the limit is ${LIMITS.tasks}. So many usually means the wrong column: choose the one that says what was done.`,
  );
}
