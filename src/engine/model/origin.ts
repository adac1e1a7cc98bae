import { z } from "zod";

/** Where a number came from: counted in the data, set by the user, supplied by us for lack of either, or inferred from sensors. */
export const originSchema = z.enum(["observed", "edited", "assumed", "inferred"]);

export type Origin = z.infer<typeof originSchema>;

/** Whether the user made the node, task, rule, input or section that has this id. */
export const isAdded = (id: string): boolean => id.startsWith("added:");
