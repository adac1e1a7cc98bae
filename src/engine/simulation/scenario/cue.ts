import { z } from "zod";
import { anchorSchema } from "./anchor";

/** What a presenter has someone do at a step of a visit, or at a set time. A call always comes by the clock. */
export const cueSchema = anchorSchema.extend({
  /** One of her tasks, one of her routine's behaviours, or one of the shift's calls, and its id. */
  kind: z.enum(["task", "behaviour", "call"]),
  id: z.string(),
  /** The id of the patient who calls. */
  subject: z.string().optional(),
});

export type Cue = z.infer<typeof cueSchema>;
