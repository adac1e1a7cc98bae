// Kinds of object as the user defines them, and how they become the kernel's classes.

import { z } from "zod";
import { memoised } from "../../maps";
import { effectSchema, stateSchema } from "../../model/effect";
import { valueSchema } from "../../model/input";
import { Refusal } from "../../refusal";
import { randomStream } from "../../stats/random";
import { Frames, LOCATION } from "../../world/frames";

/** The class that every object and every one of the cast belongs to. */
export const THING = "";

/** An object with this attribute is wherever the one that it names is. */
export const HELD_BY = "held by";

/** The kernel's own attributes. */
export const RESERVED_ATTRIBUTES: readonly string[] = [LOCATION, "class"];

const attributeSchema = z.object({
  name: z.string(),
  /** What it starts as, which also says whether it is a number, a yes or no, or a word. */
  value: valueSchema,
  /** Each object starts with its own number, drawn from `value`, `value` + 1 and so on up to this. */
  upTo: z.number().optional(),
  hidden: z.boolean().optional(),
});

export type Attribute = z.infer<typeof attributeSchema>;

/** The random number that settles where in its range an object's attribute starts. */
export function startingChance(seed: number, object: string, { name }: Attribute): number {
  return randomStream(seed, object, name, "start")();
}

/** Something that objects do by themselves, which makes them controlled or random agents. */
const reactionSchema = z.object({
  when: z.discriminatedUnion("kind", [
    stateSchema.extend({ kind: z.literal("becomes") }),
    z.object({ kind: z.literal("random"), meanMs: z.int().min(1000) }),
  ]),
  chance: z.number().min(0).max(1).optional(),
  /** The kind of place that it goes to before the effects, if it can walk. */
  goes: z.string().optional(),
  effects: z.array(effectSchema),
});

export type Reaction = z.infer<typeof reactionSchema>;

export const objectKindSchema = z.object({
  id: z.string().min(1),
  name: z.string(),
  /** The ids of the kinds that it inherits from. An earlier one overrides a later one. */
  parents: z.array(z.string()),
  attributes: z.array(attributeSchema),
  reactions: z.array(reactionSchema),
});

export type ObjectKind = z.infer<typeof objectKindSchema>;

export const PATIENT: ObjectKind = {
  id: "patient",
  name: "Patient",
  parents: [],
  attributes: [],
  reactions: [],
};

/** The kind of all of the cast. Someone is busy unless she is resting, or free for other work. */
export const PERSON: ObjectKind = {
  id: "built-in:person",
  name: "Person",
  parents: [],
  attributes: [{ name: "busy", value: false }],
  reactions: [],
};

export function defineKinds(frames: Frames, kinds: readonly ObjectKind[]): void {
  frames.defineClass({ name: THING });
  for (let left = kinds; left.length > 0; left = left.filter(({ id }) => !frames.hasClass(id))) {
    const ready = left.filter(({ parents }) => parents.every((parent) => frames.hasClass(parent)));
    if (ready.length === 0)
      throw new Refusal(`“${left[0].name}” inherits from itself, or from a kind that is no longer there.`);
    for (const { id, name, parents, attributes } of ready) {
      const reserved = attributes.find((each) => RESERVED_ATTRIBUTES.includes(each.name));
      if (reserved)
        throw new Refusal(`“${name}” cannot have an attribute called “${reserved.name}”. Rename it.`);
      frames.defineClass({
        name: id,
        parents: [...parents, THING],
        defaults: Object.fromEntries(attributes.map((each) => [each.name, each.value])),
        hidden: attributes.flatMap((each) => (each.hidden ? each.name : [])),
      });
    }
  }
}

/** With one object of each kind, named after it. */
const hierarchyOf = memoised((kinds: readonly ObjectKind[]) => {
  const frames = new Frames();
  defineKinds(frames, kinds);
  for (const kind of kinds) frames.create(kind.id, kind.id);
  return frames;
});

/** The kind, then all that it inherits from, the strongest first. */
export function lineageOf(kinds: readonly ObjectKind[] = [], id: string | undefined): ObjectKind[] {
  const lineage = hierarchyOf(kinds).named(id ?? THING)?.lineage ?? [];
  return lineage.flatMap((each) => kinds.find((kind) => kind.id === each) ?? []);
}

/** Its own and those that it inherits. */
export function attributesOf(kinds: readonly ObjectKind[] | undefined, id: string | undefined): Attribute[] {
  const all = lineageOf(kinds, id).flatMap((kind) => kind.attributes);
  return all.filter(({ name }, index) => all.findIndex((each) => each.name === name) === index);
}
