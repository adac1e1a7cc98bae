import { z } from "zod";
import { distributionSchema } from "../stats/distribution";

export const inputIdSchema = z.string().brand("InputId");

export type InputId = z.infer<typeof inputIdSchema>;

export const valueSchema = z.union([z.number(), z.boolean(), z.string()]);

export type Value = z.infer<typeof valueSchema>;

/** The sources that need neither a world nor a presenter. */
const drawnSourceSchema = z.discriminatedUnion("kind", [
  /** Drawn from the table of the model that lists it. */
  z.object({ kind: z.literal("observed") }),
  z.object({ kind: z.literal("fixed"), value: valueSchema }),
  /** Rounded to a whole number if `whole`. */
  z.object({ kind: z.literal("distribution"), distribution: distributionSchema, whole: z.boolean() }),
  z.object({
    kind: z.literal("chances"),
    chances: z.array(z.object({ value: valueSchema, weight: z.number().nonnegative() })),
  }),
]);

export type DrawnSource = z.infer<typeof drawnSourceSchema>;

/** An outside fact that rules read. */
export const inputSchema = z.object({
  id: inputIdSchema,
  name: z.string(),
  type: z.enum(["number", "yesNo", "choice"]),
  choices: z.array(z.string()).optional(),
  source: z.discriminatedUnion("kind", [
    ...drawnSourceSchema.options,
    /** Put to the presenter once an observation, or at every decision. A run with nobody to ask uses `fallback`. */
    z.object({ kind: z.literal("ask"), everyTime: z.boolean().optional(), fallback: drawnSourceSchema }),
    /**
     * What the person believes about an attribute of the object `of` or, without one, of the subject.
     * A run with no world, or no such belief, uses `fallback`, drawn once an observation or at every decision.
     */
    z.object({
      kind: z.literal("perceived"),
      attribute: z.string(),
      of: z.string().optional(),
      everyTime: z.boolean().optional(),
      fallback: drawnSourceSchema,
    }),
  ]),
});

export type Input = z.infer<typeof inputSchema>;

/** What `typeof` says of each type's values. */
export const TYPE_OF_VALUES: Record<Input["type"], string> = {
  number: "number",
  yesNo: "boolean",
  choice: "string",
};

/** Where an input's value comes from in an unattended run. */
export function drawnSourceOf({ source }: Input): DrawnSource {
  return "fallback" in source ? source.fallback : source;
}

/** Whether it is asked for, or its fallback drawn, afresh at every decision. */
export function changesEveryTime({ source }: Input): boolean {
  return "fallback" in source && source.everyTime === true;
}

/** Counted combinations of inputs, which are drawn together. A null is a value that was not recorded. */
export const inputTableSchema = z.object({
  inputs: z.array(inputIdSchema),
  rows: z.array(z.object({ values: z.array(valueSchema.nullable()), count: z.number().positive() })),
});

export type InputTable = z.infer<typeof inputTableSchema>;

const OF_A_COLUMN = "attribute:";

export function inputIdOf(attributeName: string): InputId {
  return `${OF_A_COLUMN}${attributeName}` as InputId;
}

/** Undefined for an input that was not mined from a column. */
export function columnOfInput(id: InputId): string | undefined {
  return id.startsWith(OF_A_COLUMN) ? id.slice(OF_A_COLUMN.length) : undefined;
}
