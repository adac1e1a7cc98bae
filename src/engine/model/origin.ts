import { z } from "zod";

/** Where a number came from: counted in the data, set by the user, or supplied by us for lack of either. */
export const originSchema = z.enum(["observed", "edited", "assumed"]);

export type Origin = z.infer<typeof originSchema>;
