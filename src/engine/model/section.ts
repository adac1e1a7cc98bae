import { z } from "zod";
import { nodeIdSchema } from "./node-id";

/** A named set of tasks, drawn as one box until it is opened. It changes the picture, never a run. */
export const sectionSchema = z.object({ id: z.string(), name: z.string(), nodes: z.array(nodeIdSchema) });
export type Section = z.infer<typeof sectionSchema>;

/** What a procedure holds only for its picture. */
export const outlineSchema = z.object({
  sections: z.array(sectionSchema).optional(),
  /** The steps of a typical observation, which the graph marks as its main path. */
  typical: z.array(nodeIdSchema).optional(),
});
