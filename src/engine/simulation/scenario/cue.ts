import { z } from "zod";

/** What a presenter has someone do at a set time. */
export const cueSchema = z.object({
  member: z.string(),
  /** Since the run started. */
  afterMs: z.int().nonnegative(),
  /** One of her tasks, one of her routine's behaviours, or one of the shift's calls, and its id. */
  kind: z.enum(["task", "behaviour", "call"]),
  id: z.string(),
  /** The id of the patient who calls. */
  subject: z.string().optional(),
});

export type Cue = z.infer<typeof cueSchema>;
