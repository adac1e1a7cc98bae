// What a task does to clothes, to things in the hand and to the patient, and the yes-or-no attributes that hold it.
import { z } from "zod";

export const GARMENTS = ["gloves", "apron", "gown", "mask"] as const;

export type Garment = (typeof GARMENTS)[number];

/** A hand holds one thing at a time. */
export const THINGS = {
  left: ["tray", "tablet", "probe"],
  right: ["syringe", "stethoscope", "cuff"],
} as const;

export type Thing = (typeof THINGS)[keyof typeof THINGS][number];

/** What is left out stays as it was. */
export const kitSchema = z.object({
  /** She puts it on, or takes it off. */
  gloves: z.boolean().optional(),
  apron: z.boolean().optional(),
  gown: z.boolean().optional(),
  mask: z.boolean().optional(),
  /** What she takes in that hand, and then carries. */
  left: z.enum([...THINGS.left, "nothing"]).optional(),
  right: z.enum([...THINGS.right, "nothing"]).optional(),
  /** The patient is laid flat, or propped up. */
  flat: z.boolean().optional(),
  draped: z.boolean().optional(),
  /** She comes into the patient's room, or leaves it. */
  inside: z.boolean().optional(),
});

export type Kit = z.infer<typeof kitSchema>;

/** In place of an object's id: whoever is playing the model. */
export const HERSELF = "built-in:herself";

export const wearing = (garment: Garment): string => `wears ${garment}`;
export const holding = (thing: Thing): string => `holds ${thing}`;
export const [LIES_FLAT, IS_DRAPED] = ["lies flat", "is draped"];

/** Without an `of`, it is the patient's. Each is no until a task makes it yes. */
export type KitFact = { of?: typeof HERSELF; attribute: string };

export const KIT_FACTS: KitFact[] = [
  ...[...GARMENTS.map(wearing), ...[...THINGS.left, ...THINGS.right].map(holding)].map(
    (attribute): KitFact => ({ of: HERSELF, attribute }),
  ),
  { attribute: LIES_FLAT },
  { attribute: IS_DRAPED },
];

export function isKitFact(fact: { of?: string; attribute: string }): boolean {
  return KIT_FACTS.some(({ of, attribute }) => of === fact.of && attribute === fact.attribute);
}

const BOTH_HANDS = "wash-hands dress type write prepare drape move-patient dress-wound thread".split(" ");
const RIGHT_HAND = "scan give wipe discard reach probe".split(" ");
/** She may do these with a probe in her other hand, but not with a tray or a tablet. */
const ON_THE_PATIENT = "examine give inject puncture listen observe".split(" ");

export type KitChange = KitFact & { value: boolean; atStart: boolean };

/**
 * Hands and the bed change as the task begins, since it needs them so, and clothes and the drape as it ends. A pose
 * that needs a hand has her put down what is in it.
 */
export function kitChanges({ pose, kit = {} }: { pose: string; kit?: Kit }): KitChange[] {
  const needsBoth = BOTH_HANDS.includes(pose);
  const held = {
    left: kit.left ?? (needsBoth ? "nothing" : undefined),
    right: kit.right ?? (needsBoth || RIGHT_HAND.includes(pose) ? "nothing" : undefined),
  };
  const change = (fact: KitFact, value: boolean | undefined, atStart: boolean) =>
    value === undefined ? [] : { ...fact, value, atStart };
  return [
    ...(["left", "right"] as const).flatMap((hand) =>
      THINGS[hand].flatMap((thing) =>
        change({ of: HERSELF, attribute: holding(thing) }, held[hand] && held[hand] === thing, true),
      ),
    ),
    ...(!held.left && ON_THE_PATIENT.includes(pose) ? (["tray", "tablet"] as const) : []).flatMap((thing) =>
      change({ of: HERSELF, attribute: holding(thing) }, false, true),
    ),
    ...GARMENTS.flatMap((each) => change({ of: HERSELF, attribute: wearing(each) }, kit[each], false)),
    ...[
      change({ attribute: LIES_FLAT }, kit.flat, true),
      change({ attribute: IS_DRAPED }, kit.draped, false),
    ].flat(),
  ];
}
