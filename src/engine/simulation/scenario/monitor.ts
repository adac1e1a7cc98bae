// How a home's monitor is set.

import { z } from "zod";
import { HOUR_MS } from "../../calendar";

export const LEARNING_DAYS = { least: 7, most: 365 };

export const monitorSchema = z.object({
  /** A higher one raises alarms sooner, and more of them falsely. */
  sensitivity: z.int().min(1).max(9),
  /** A fall that is noticed later than this counts as missed. Left out, an hour. */
  fallDeadlineMs: z.int().positive().optional(),
  /** How many ordinary days it has watched before the run starts. */
  learningDays: z.int().min(LEARNING_DAYS.least).max(LEARNING_DAYS.most),
});

export type Monitor = Required<z.infer<typeof monitorSchema>>;

export function monitorOf({ monitor }: { monitor?: z.infer<typeof monitorSchema> }): Monitor {
  return { sensitivity: 5, learningDays: 28, ...monitor, fallDeadlineMs: monitor?.fallDeadlineMs ?? HOUR_MS };
}
