import { z } from "zod";
import { inputIdSchema, type Value, valueSchema } from "./input";
import { nodeIdSchema } from "./node-id";
import { taskIdSchema } from "./task";

const operandSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("input"), input: inputIdSchema }),
  /** Earlier visits to this decision point in this call of its procedure, from 0. */
  z.object({ kind: z.literal("passes") }),
  /** How often the task has been done in this observation: anywhere, or only at `node`. */
  z.object({ kind: z.literal("times"), task: taskIdSchema, node: nodeIdSchema.optional() }),
  /** The id of the task just done (1) or of the one before that (2); "start" until there is one. */
  z.object({ kind: z.literal("previous"), back: z.literal([1, 2]) }),
  /** Minutes since midnight. */
  z.object({ kind: z.literal("clock") }),
  z.object({ kind: z.literal("literal"), value: valueSchema }),
]);

export type Operand = z.infer<typeof operandSchema>;

export const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="] as const;

export type Comparator = (typeof COMPARISONS)[number];

export const conditionSchema = z.object({
  left: operandSchema,
  is: z.enum(COMPARISONS),
  right: operandSchema,
});

export type Condition = z.infer<typeof conditionSchema>;

/** A missing value fails every comparison, and only numbers have an order. */
export function holds(left: Value | undefined, is: Comparator, right: Value | undefined): boolean {
  if (left === undefined || right === undefined) return false;
  if (is === "=") return left === right;
  if (is === "!=") return left !== right;
  if (typeof left !== "number" || typeof right !== "number") return false;
  if (is === "<") return left < right;
  if (is === "<=") return left <= right;
  return is === ">" ? left > right : left >= right;
}
