// What one scenario does differently from its models, which stay as they are.
import { z } from "zod";
import { conditionSchema } from "../../model/condition";
import { nodeIdSchema } from "../../model/node-id";
import { procedureIdSchema, taskIdSchema } from "../../model/task";

const id = z.string();
const share = z.number().min(0).max(1);
export const LONGEST_MEAN_MS = 7 * 86_400_000;
const meanMs = z.number().min(1).max(LONGEST_MEAN_MS);
const place = { procedure: procedureIdSchema, node: nodeIdSchema };

export const changeSchema = z.discriminatedUnion("do", [
  /** The share of one exit, in a node's own list or a rule's. */
  z.object({ do: z.literal("share"), id, ...place, rule: z.string().optional(), to: nodeIdSchema, share }),
  z.object({ do: z.literal("duration"), id, task: taskIdSchema, meanMs }),
  /** Other conditions for a rule. Without any, it is switched off. */
  z.object({ do: z.literal("rule"), id, ...place, rule: z.string(), when: z.array(conditionSchema) }),
  /** A task by its name, before another or else at the end. `meanMs` is for one that the model lacks. */
  z.object({
    do: z.literal("insert"),
    id,
    name: z.string(),
    before: taskIdSchema.optional(),
    isFirstTimeOnly: z.boolean().optional(),
    share,
    meanMs,
  }),
  /** Puts right as many misses as it takes to keep a standard this often. `by` names the task that is then done. */
  z.object({ do: z.literal("standard"), id, standard: z.string(), share, by: z.string().optional() }),
]);

export type Change = z.infer<typeof changeSchema>;

export type ChangeOf<Kind extends Change["do"]> = Extract<Change, { do: Kind }>;
