import { z } from "zod";

/** One of her visits by its number, from 0. In a shift it is the id of the duty, whenever and by whomever that is done. */
export const visitIdSchema = z.union([z.int().nonnegative(), z.string()]);

export type VisitId = z.infer<typeof visitIdSchema>;

const stepSchema = z.object({
  /** Its task's id, and how often the visit had done that task before. */
  task: z.string(),
  repeat: z.int().nonnegative(),
  /** How many steps of the visit came before it. */
  number: z.int().nonnegative(),
  /** Since she began to act. It is negative while she is on her way. */
  intoMs: z.int(),
});

/** A moment of someone's run, named so that it can be found again after the run has changed. */
export const anchorSchema = z.object({
  member: z.string(),
  /** Since the run started. It decides only where there is no visit, as in a home, whose day follows the clock. */
  afterMs: z.int().nonnegative(),
  visit: visitIdSchema.optional(),
  /** Left out, the start of the visit. */
  step: stepSchema.optional(),
});

export type Anchor = z.infer<typeof anchorSchema>;

/** For when the visits that it names are gone. */
export function onTheClock<Of extends Anchor>({
  visit: _,
  step: __,
  ...rest
}: Of): Omit<Of, "visit" | "step"> {
  return rest;
}
