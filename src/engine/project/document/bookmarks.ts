import { z } from "zod";
import { anchorSchema } from "../../simulation/scenario/anchor";

/** A moment of a scenario to come back to, and whom to follow there. */
export const bookmarkSchema = z.object({ scenario: z.string(), name: z.string(), ...anchorSchema.shape });

export type Bookmark = z.infer<typeof bookmarkSchema>;
