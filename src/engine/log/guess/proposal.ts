import type { ColumnRole, Mapping, ObservationGrouping, StepsMapping } from "../spec";

/** What the user has already said. The rest is guessed to suit it, and `null` rules a column out. */
export type Chosen = Partial<Omit<StepsMapping, "layout" | "observation" | ColumnRole>> &
  Partial<Record<ColumnRole, string | null>> & {
    layout?: Mapping["layout"];
    observation?: ObservationGrouping;
    /** The first and last columns of tasks, in the layouts that have several. */
    from?: string;
    to?: string;
  };

/** One way to read a table, before its outcome is looked at. */
export type Proposal = {
  mapping: Mapping;
  /** How much the headings and the look of the cells speak for it, in the points that faults take away. */
  support: number;
  /** A heading, or the file's own declaration, says that this is the task. */
  isNamed: boolean;
};
