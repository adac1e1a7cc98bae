import { z } from "zod";
import { kitSchema } from "../kit";
import { distributionSchema } from "../stats/distribution";
import { effectSchema } from "./effect";
import type { InputId } from "./input";
import { originSchema } from "./origin";

export const taskIdSchema = z.string().brand("TaskId");

export type TaskId = z.infer<typeof taskIdSchema>;

/** Derived from the name in the cleaned data, so that mining again finds the same task whatever the editor calls it. */
export function taskIdOf(sourceName: string): TaskId {
  return `task:${sourceName}` as TaskId;
}

/** Undefined for a task that was not mined. */
export function minedNameOf(id: TaskId): string | undefined {
  return id.startsWith("task:") ? id.slice("task:".length) : undefined;
}

/** The input that says how often a mined task is to be done. */
export function passesInputOf(taskName: string): InputId {
  return `passes:${taskName}` as InputId;
}

export const procedureIdSchema = z.string().brand("ProcedureId");

export type ProcedureId = z.infer<typeof procedureIdSchema>;

export const timingSchema = z.object({
  ms: distributionSchema,
  origin: originSchema,
  /** How many steps it was measured on. */
  count: z.int().nonnegative().optional(),
});

export type Timing = z.infer<typeof timingSchema>;

export const taskSchema = z.object({
  id: taskIdSchema,
  name: z.string(),
  /** Plain words shown on stage in place of a cryptic name. */
  caption: z.string().optional(),
  duration: timingSchema,
  /** The pause before the task. Walking to its place uses this up first. */
  wait: timingSchema,
  /** The duration was measured from one step to the next, so walking uses it up once the wait is spent. */
  durationIncludesTravel: z.boolean(),
  /** The kind of place and the pose, as the site names them, and what is worn and held. `assumed` until the user confirms the guess. */
  staging: z.object({ place: z.string(), pose: z.string(), kit: kitSchema.optional(), origin: originSchema }),
  /** What it does to the world: once, when it ends, or when it begins if `atStart`. */
  effects: z.array(effectSchema.extend({ atStart: z.boolean().optional() })).optional(),
  /** The procedure that is done in place of this task. */
  opens: procedureIdSchema.optional(),
  /** The tasks that were merged into it in the editor. It has no effect on a run. */
  standsFor: z.array(taskIdSchema).optional(),
});

export type Task = z.infer<typeof taskSchema>;

/** What has come before a step of an observation. */
export type Before = "nothing" | "added steps" | "steps from the data";

/** Observed waits were measured between steps of the data, so putting a step before the first must not bring one in. */
export const waitsAfter = (before: Before, { wait }: Task): boolean =>
  before === "steps from the data" || (before === "added steps" && wait.origin !== "observed");

export const beforeNext = (before: Before, isAdded: boolean): Before =>
  isAdded && before !== "steps from the data" ? "added steps" : "steps from the data";
