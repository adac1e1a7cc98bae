import { z } from "zod";
import { inputIdSchema } from "./input";
import { cycleSchema, nodeIdSchema, nodeSchema } from "./procedure";
import { procedureIdSchema } from "./task";

const procedure = procedureIdSchema;
const node = nodeIdSchema;
const nodes = z.array(node);
const list = { node, rule: z.string().optional() };

/**
 * A change of structure, stored as an operation to replay. "Before every way into this task" must also hold for ways that
 * later data reveals, which no comparison of two graphs could tell.
 */
export const rewriteSchema = z.discriminatedUnion("do", [
  /** Takes nodes out, and joins what led to them to what followed them. */
  z.object({ do: z.literal("bypass"), procedure, nodes }),
  /** Removes transitions: from one list of their node if `only` names it (null for `otherwise`), or else from all. */
  z.object({
    do: z.literal("cut"),
    procedure,
    transitions: z.array(z.object({ from: node, to: node, only: z.string().nullable().optional() })),
  }),
  z.object({ do: z.literal("drop-rule"), procedure, node, rule: z.string() }),
  /** Makes the tasks of some nodes one. */
  z.object({ do: z.literal("join"), procedure, nodes, into: node }),
  /** Pools the nodes as well. Projects saved in formats 1 to 3 hold it, until they are mined again. */
  z.object({ do: z.literal("merge"), procedure, nodes, into: node }),
  /** Sends the ways into `node`, or only the one `from`, to the first of the `added` nodes. */
  z.object({
    do: z.literal("precede"),
    procedure,
    node,
    from: node.optional(),
    added: z.array(nodeSchema).min(1),
  }),
  /** Hands a node's exits to a new decision point. */
  z.object({ do: z.literal("decide"), procedure, node, point: node }),
  z.object({ do: z.literal("loop"), procedure, nodes, point: node, input: inputIdSchema }),
  /**
   * Moves nodes into a new procedure. It shares the id `node` with the task that opens it and that task's node.
   * One that `isExact` is made only if it changes no run. Others, from formats 1 to 3, pool their ways in and out.
   */
  z.object({ do: z.literal("group"), procedure, nodes, node, isExact: z.boolean().optional() }),
  /** Puts back decision points that mining no longer finds, and sends each list in `ways` through its point. */
  z.object({
    do: z.literal("keep"),
    procedure,
    points: z.array(nodeSchema),
    ways: z.array(z.object({ ...list, point: node })),
    cycles: z.array(cycleSchema),
  }),
  /** Takes one list straight to where a decision point would send it. */
  z.object({ do: z.literal("skip"), procedure, ...list, point: node }),
]);

export type Rewrite = z.infer<typeof rewriteSchema>;

export type RewriteOf<Kind extends Rewrite["do"]> = Extract<Rewrite, { do: Kind }>;
