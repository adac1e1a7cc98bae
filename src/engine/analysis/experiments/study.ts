import { z } from "zod";
import { taskIdSchema } from "../../model/task";
import { beforeMergingSchema } from "../../simulation/scenario";

export const MOST_RUNS = 10_000;
export const MOST_SWEEP_STEPS = 20;

/** Of the visits with any `later` task, the share in which an `earlier` one came before the first of them. */
const orderSchema = z.object({
  name: z.string(),
  earlier: z.array(taskIdSchema),
  later: z.array(taskIdSchema),
});

export type Order = z.infer<typeof orderSchema>;

/** How a project's scenarios are compared with its first. */
export const studySchema = z.object({
  runs: z.int().min(2).max(MOST_RUNS),
  seed: z.int(),
  /** The id of the measure that is put in words. */
  headline: z.string().optional(),
  /** Tasks whose count and time are measured. */
  tasks: z.array(taskIdSchema),
  orders: z.array(orderSchema),
  /** One number of the first scenario, at evenly spaced values. */
  sweep: z
    .object({
      knob: z.string(),
      from: z.number(),
      to: z.number(),
      steps: z.int().min(2).max(MOST_SWEEP_STEPS),
    })
    .optional(),
  /** Widens the intervals by mining again from observations drawn with replacement, in groups `by` an attribute. */
  resample: z.object({ by: z.string().optional() }).optional(),
  beforeMerging: beforeMergingSchema.optional(),
});

export type Study = z.infer<typeof studySchema>;

export const NEW_STUDY: Study = { runs: 30, seed: 1, tasks: [], orders: [] };
