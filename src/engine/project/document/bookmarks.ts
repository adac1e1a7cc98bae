import { z } from "zod";

/** A moment of a scenario to come back to, and whom to follow there. */
export const bookmarkSchema = z.object({
  scenario: z.string(),
  name: z.string(),
  /** Since the run started. */
  afterMs: z.int().nonnegative(),
  member: z.string(),
});

export type Bookmark = z.infer<typeof bookmarkSchema>;
