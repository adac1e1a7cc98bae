import { z } from "zod";
import { type Value, valueSchema } from "./input";

/**
 * An attribute of the object with the id `of`. Without one it is the subject's, for a task, and the object's own,
 * for a reaction.
 */
const factSchema = z.object({ of: z.string().optional(), attribute: z.string() });

export type ObjectAttribute = z.infer<typeof factSchema>;

export const stateSchema = factSchema.extend({ value: valueSchema });

/** A fact having a certain value. */
export type State = z.infer<typeof stateSchema>;

export const effectSchema = stateSchema.extend({
  /** `lower` stops at zero. `learn` changes nothing, but tells the doer the attribute, even a hidden one. */
  how: z.enum(["set", "raise", "lower", "learn"]),
  /** In place of `value`, a number is drawn from `value`, `value` + 1 and so on up to this. */
  upTo: z.number().optional(),
  afterMs: z.int().nonnegative().optional(),
  chance: z.number().min(0).max(1).optional(),
  /** It must hold now, and a delayed effect is called off as soon as it stops holding. */
  while: stateSchema.optional(),
  /** The name of a noise, from which everyone learns the new value. */
  noise: z.string().optional(),
});

export type Effect = z.infer<typeof effectSchema>;

/** What the effects change, and what they depend on. */
export function factsIn(effects: readonly Effect[] = []): State[] {
  return effects.flatMap((effect) => (effect.while ? [effect, effect.while] : effect));
}

/** What an attribute becomes, or undefined if the effect leaves it alone or does not suit its type. */
export function changedBy(how: Effect["how"], now: Value | undefined, amount: Value): Value | undefined {
  if (how === "learn" || typeof now !== typeof amount) return undefined;
  if (how === "set") return amount;
  if (typeof now !== "number" || typeof amount !== "number") return undefined;
  return how === "raise" ? now + amount : Math.max(Math.min(0, now), now - amount);
}
