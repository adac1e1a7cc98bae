// What a mined model keeps of each group of its observations, so that it can play that group: totals, and never a row.
import { z } from "zod";
import { inputIdSchema, inputTableSchema, valueSchema } from "./input";

/** A smaller group could be recognised, and would say little. */
export const FEWEST_IN_A_GROUP = 5;

const spreadSchema = z.object({ mean: z.number(), deviation: z.number() });

export type Spread = z.infer<typeof spreadSchema>;

export const totalsSchema = z.object({
  observations: z.int(),
  steps: spreadSchema,
  /** Of a whole observation, where they were timed. */
  ms: spreadSchema.optional(),
});

export type Totals = z.infer<typeof totalsSchema>;

/** Tasks are indexes into the mined tasks, and -1 is the blank around an observation. */
export const groupSchema = totalsSchema.extend({
  /** The column, whether or not any rule reads it. */
  input: inputIdSchema,
  value: valueSchema,
  /** As `[from, to, count]`. */
  moves: z.array(z.tuple([z.int(), z.int(), z.int()])),
  /** As `[task, steps timed, mean in milliseconds]`. */
  durations: z.array(z.tuple([z.int(), z.int(), z.number()])),
  waits: z.array(z.tuple([z.int(), z.int(), z.number()])),
  inputTables: z.array(inputTableSchema),
});

export type Group = z.infer<typeof groupSchema>;
