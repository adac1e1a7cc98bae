import { z } from "zod";
import type { Condition } from "./condition";
import { conditionSchema } from "./condition";
import type { InputId } from "./input";
import { type NodeId, nodeIdSchema } from "./node-id";
import { isAdded, type Origin, originSchema } from "./origin";
import { outlineSchema } from "./section";
import { type ProcedureId, procedureIdSchema, type TaskId, taskIdSchema } from "./task";

export { type NodeId, nodeIdSchema };

export const START = "start" as NodeId;
export const END = "end" as NodeId;
/** How many procedures can be open within one another. */
export const DEEPEST_NESTING = 32;

/** The id of a task's node in a mined procedure, which has one node for each task. */
export function nodeIdOf(task: TaskId): NodeId {
  return task as string as NodeId;
}

/** One way on from a node. Its probability is its share of the weights in its list. */
const exitSchema = z.object({
  to: nodeIdSchema,
  weight: z.number().nonnegative(),
  origin: originSchema,
  /** How often it was taken in the data. */
  count: z.int().nonnegative().optional(),
  /** Keeps its share while its siblings are changed. */
  locked: z.boolean().optional(),
  /** Multiplies the weight where habits weigh the list, so that the exit is still taken as often as its weight says. */
  tilt: z.number().positive().optional(),
  /** The node whose habits weigh it, where an edit has put something else in between. */
  aim: nodeIdSchema.optional(),
});

export type Exit = z.infer<typeof exitSchema>;

/** A decision point or a step of the user's own, which lie on the way from one observed step to the next. */
export const isBetweenSteps = ({ id, kind }: ProcedureNode): boolean => kind === "decision" || isAdded(id);

/** The user has said what share of runs take it. */
export function isTyped({ origin, locked }: Exit): boolean {
  return origin === "edited" || locked === true;
}

/** The node whose habits weigh an exit. Only the main procedure's end has any. */
export function aimOf({ id }: Pick<Procedure, "id">, { to, aim }: Exit): NodeId | undefined {
  return aim ?? (to === END && id !== MAIN_PROCEDURE ? undefined : to);
}

const exits = z.array(exitSchema);

const ruleSchema = z.object({ id: z.string(), when: z.array(conditionSchema), exits, origin: originSchema });

export type Rule = z.infer<typeof ruleSchema>;

const common = { id: nodeIdSchema, note: z.string().optional() };

export const nodeSchema = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("start"), exits }),
  z.object({ ...common, kind: z.literal("end") }),
  z.object({
    ...common,
    kind: z.literal("task"),
    task: taskIdSchema,
    exits,
    /** Its task was merged into that of the node `into`. It keeps its own ways in and out, and is drawn in that node's box. */
    merged: z.object({ into: nodeIdSchema, formerName: z.string() }).optional(),
    /** It was drawn by hand, and observations have since been found to pass through it. */
    isMeasured: z.boolean().optional(),
  }),
  /** The first rule whose conditions all hold gives the exits; if none does, `otherwise` does. */
  z.object({
    ...common,
    kind: z.literal("decision"),
    name: z.string(),
    rules: z.array(ruleSchema),
    otherwise: exits,
  }),
]);

export type ProcedureNode = z.infer<typeof nodeSchema>;
export type DecisionPoint = Extract<ProcedureNode, { kind: "decision" }>;

/** A step that the observations did not have at this place, even if they had its task at another. */
export const isAddedStep = (node: ProcedureNode): boolean =>
  node.kind === "task" && isAdded(node.id) && !node.isMeasured;

/** Tasks that repeat together. It groups them in the graph and has no effect on a run. */
export const cycleSchema = z.object({
  id: z.string(),
  decisionPoint: nodeIdSchema,
  nodes: z.array(nodeIdSchema),
  /** For a mined cycle: how many observations made each number of passes. */
  evidence: z.array(z.object({ passes: z.int().positive(), observations: z.int().positive() })).optional(),
});

export type Cycle = z.infer<typeof cycleSchema>;

/** Two tasks that come in turn, such as gloves on and gloves off. */
const pairSchema = z.object({
  opens: taskIdSchema,
  closes: taskIdSchema,
  /** An observation may not end between the two. */
  mustClose: z.boolean(),
  /** Runs are held to a pair until the user rejects it. */
  status: z.enum(["proposed", "confirmed", "rejected"]),
  /**
   * The nodes of a mined pair. Only steps there count, in whichever procedure, and exits to one that is out of turn
   * are all but barred. Where that leaves no other way, the task is passed over only once the pair is confirmed.
   */
  nodes: z.tuple([nodeIdSchema, nodeIdSchema]).optional(),
  /** For a mined pair: the observations with either task, and those among them that break it. */
  evidence: z.object({ observations: z.int(), broken: z.int() }).optional(),
});

export type TaskPair = z.infer<typeof pairSchema>;

export type { ProcedureId };

export const MAIN_PROCEDURE = "main" as ProcedureId;

/** An SCMDP. It has exactly one start node, `START`, and one end node, `END`. */
export const procedureSchema = z.object({
  id: procedureIdSchema,
  name: z.string(),
  nodes: z.array(nodeSchema),
  cycles: z.array(cycleSchema),
  pairs: z.array(pairSchema),
  ...outlineSchema.shape,
  /**
   * Where the user has arranged the nodes, by their top left corners. A position outlives its node, so that one
   * which mining takes away and brings back returns to its place.
   */
  positions: z.array(z.object({ node: nodeIdSchema, x: z.number(), y: z.number() })).optional(),
});

export type Procedure = z.infer<typeof procedureSchema>;

/** A node's lists of exits: one for a task, or one for each rule and then `otherwise`. */
export function exitLists(node: ProcedureNode): Exit[][] {
  if (node.kind === "end") return [];
  return node.kind === "decision" ? [...node.rules.map((rule) => rule.exits), node.otherwise] : [node.exits];
}

/** The node with each of its lists replaced. */
export function withLists(
  node: ProcedureNode,
  change: (exits: Exit[], list: number) => Exit[],
): ProcedureNode {
  if (node.kind === "end") return node;
  if (node.kind !== "decision") return { ...node, exits: change(node.exits, 0) };
  const rules = node.rules.map((rule, list) => ({ ...rule, exits: change(rule.exits, list) }));
  return { ...node, rules, otherwise: change(node.otherwise, rules.length) };
}

/** A loop's rule: it applies until the decision point has been passed as often as the input says. */
export function anotherPass(input: InputId, exits: Exit[], origin: Origin): Rule {
  const when: Condition[] = [{ left: { kind: "passes" }, is: "<", right: { kind: "input", input } }];
  return { id: "another-pass", when, exits, origin };
}

export function nodeOf(procedure: Procedure, id: string): ProcedureNode | undefined {
  return procedure.nodes.find((node) => node.id === id);
}

/** The node in whose box this one is drawn: itself, unless it was merged. */
export function boxOf(procedure: Procedure, id: NodeId): NodeId {
  const node = nodeOf(procedure, id);
  return (node?.kind === "task" && node.merged?.into) || id;
}

/** Names one list of exits: a node's own, a rule's or, at a decision point with no rule named, `otherwise`. */
export type ListId = { node: NodeId; rule?: string };

export function listOf(procedure: Procedure, { node: id, rule }: ListId): Exit[] | undefined {
  const node = nodeOf(procedure, id);
  if (node?.kind !== "decision") return node?.kind === "end" || rule !== undefined ? undefined : node?.exits;
  return rule === undefined ? node.otherwise : node.rules.find((each) => each.id === rule)?.exits;
}

/** In the order of `exitLists`. */
export function listIdsOf(node: ProcedureNode): ListId[] {
  const rules = node.kind === "decision" ? node.rules : [];
  return exitLists(node).map((_, index) => ({ node: node.id, rule: rules[index]?.id }));
}

export function leadsTo(node: ProcedureNode, target: NodeId): boolean {
  return exitLists(node).some((list) => list.some((exit) => exit.to === target));
}

export function totalWeight(list: readonly Exit[]): number {
  return list.reduce((sum, exit) => sum + exit.weight, 0);
}

/** How many moves in the data a list of exits was counted from. */
export function countOf(list: readonly Exit[]): number {
  return list.reduce((sum, exit) => sum + (exit.count ?? 0), 0);
}

/** One exit for each target. */
export function combined(exits: readonly Exit[]): Exit[] {
  const byTarget = new Map<NodeId, Exit>();
  for (const exit of exits) {
    const same = byTarget.get(exit.to);
    if (!same) {
      byTarget.set(exit.to, { ...exit });
      continue;
    }
    same.weight += exit.weight;
    if (exit.count !== undefined) same.count = (same.count ?? 0) + exit.count;
    if (exit.origin === "edited") same.origin = "edited";
    if (exit.locked) same.locked = true;
  }
  return [...byTarget.values()];
}
