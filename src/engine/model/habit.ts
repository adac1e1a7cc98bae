// What the past or a group makes more or less likely. A habit weighs the exits that lead to its node.
import { z } from "zod";
import { ln } from "../stats/math";
import { sum } from "../stats/summary";
import { conditionSchema } from "./condition";
import { type NodeId, nodeIdSchema } from "./node-id";

const node = nodeIdSchema;

/** Cues count steps at nodes and not tasks, so that doing a task in one more place disturbs none of them. */
const cueSchema = z.discriminatedUnion("kind", [
  /** `node` has been done at least so many times. */
  z.object({ kind: z.literal("done"), node, times: z.int().positive() }),
  /** One of `nodes` has not been done yet. Those that usually come later are listed first. */
  z.object({ kind: z.literal("waiting"), nodes: z.array(node) }),
  /** Neither has been done yet. */
  z.object({ kind: z.literal("neither"), node, other: node }),
  /** The step before last was `node` ("start" until there is one) and, if `other` is given, the last was that. */
  z.object({ kind: z.literal("after"), node, other: node.optional() }),
  /** `node` has been done, and `other` not since. */
  z.object({ kind: z.literal("since"), node, other: node }),
  /** The habit's own node has been done fewer times than `node`. */
  z.object({ kind: z.literal("behind"), node }),
  /** At least so many steps have been done. */
  z.object({ kind: z.literal("length"), steps: z.int().positive() }),
  z.object({ kind: z.literal("condition"), condition: conditionSchema }),
]);

export type Cue = z.infer<typeof cueSchema>;

/** How often the node came next, out of the times that it could have. */
const tallySchema = z.object({ count: z.int().nonnegative(), outOf: z.int().nonnegative() });

export type Tally = z.infer<typeof tallySchema>;

const habitSchema = z.object({
  /** A task's node, or "end" for the end of the main procedure. */
  node,
  when: cueSchema,
  /** What the exit's weight is multiplied by when the cue holds, and when it does not. */
  factor: z.number().positive(),
  otherwise: z.number().positive(),
  /** Counted at the lists where the cue ever held. `isOnly`: nowhere at all did the node come without it. */
  evidence: z.object({ when: tallySchema, otherwise: tallySchema, isOnly: z.boolean().optional() }),
  isOff: z.boolean().optional(),
});

export type Habit = z.infer<typeof habitSchema>;

export const habitsSchema = z.object({
  /** The strongest first. */
  list: z.array(habitSchema),
  /** The steps that cues count. Those that were put in afterwards pass unnoticed. */
  nodes: z.array(node),
  /** After so many of those, which no observation came near, habits are set aside so that a run is sure to end. */
  mostSteps: z.int().positive(),
  /** An edit has changed the graph that the tilts were fitted to, so all of them are tuned again before a run. */
  needsBalancing: z.boolean().optional(),
  /** Leaves the plain SCMDP. */
  isOff: z.boolean().optional(),
});

export type Habits = z.infer<typeof habitsSchema>;

export function habitsInForce(habits: Habits | undefined): Habit[] {
  return habits && !habits.isOff ? habits.list.filter(({ isOff }) => !isOff) : [];
}

/** The log likelihood ratio of its two tallies against one share for both. */
export function strengthOf({ evidence: { when, otherwise } }: Habit): number {
  const likelihood = ({ count, outOf }: Tally) =>
    sum([count, outOf - count].map((part) => (part > 0 ? part * ln(part / outOf) : 0)));
  return (
    likelihood(when) +
    likelihood(otherwise) -
    likelihood({ count: when.count + otherwise.count, outOf: when.outOf + otherwise.outOf })
  );
}

/** Half the chi-squared that one habit in five thousand reaches by chance. A log offers thousands. */
const BEYOND_CHANCE = 7;

/** Whether it holds its task back for steps that always came first. */
export function isWait({ when }: Habit): boolean {
  return when.kind === "waiting" || when.kind === "neither";
}

/** An order that every observation kept is a fact about them, however few chances there were to break it. */
export function isTentative(habit: Habit): boolean {
  return !isWait(habit) && strengthOf(habit) < BEYOND_CHANCE;
}

/** The same for the same habit, whenever it was mined. */
export function habitKey({ node: own, when }: Pick<Habit, "node" | "when">): string {
  const leaves = (part: unknown): unknown[] =>
    typeof part === "object" && part !== null
      ? Object.entries(part)
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .flatMap(([, value]) => leaves(value))
      : [part];
  // A task has one habit of waiting, whichever steps it waits for.
  return JSON.stringify([own, ...leaves(when.kind === "waiting" ? when.kind : when)]);
}

/** The habit's own node, and those that its cue counts. */
export function nodesIn({ node: own, when }: Habit): NodeId[] {
  if (when.kind === "waiting") return [own, ...when.nodes];
  if (when.kind === "length" || when.kind === "condition") return [own];
  return [own, when.node, ...("other" in when && when.other ? [when.other] : [])];
}
