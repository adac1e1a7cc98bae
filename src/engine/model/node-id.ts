import { z } from "zod";

export const nodeIdSchema = z.string().brand("NodeId");
export type NodeId = z.infer<typeof nodeIdSchema>;
