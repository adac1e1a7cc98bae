// A story says what each chapter shows, and keeps only the words that the presenter wrote. The rest is worked out
// when it is told, so it is never stale, and the project holds nothing of any one observation.
import { z } from "zod";
import { inputIdSchema, valueSchema } from "../../model/input";
import { anchorSchema } from "../../simulation/scenario/anchor";

/** The id of a scenario. */
const scenario = z.string();

/** A scenario, played as it is or as one group of its model's observations. */
const sideSchema = z.object({
  scenario,
  group: z.object({ input: inputIdSchema, value: valueSchema }).optional(),
});

export type Side = z.infer<typeof sideSchema>;

const sides = z.tuple([sideSchema, sideSchema]);

const showsSchema = z.discriminatedUnion("kind", [
  /** A visit or, in a home, a day. Without a moment to start from, it is a typical one. */
  z.object({ kind: z.literal("visit"), scenario, from: anchorSchema.optional() }),
  /** A visit in which something was missed, as it went or as it should have. Examples count from the clearest. */
  z.object({
    kind: z.enum(["miss", "right"]),
    scenario,
    missed: z.string(),
    example: z.int().nonnegative(),
    isSimulated: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("pair"), sides }),
  /** The audit's figures, of each side if they are groups. */
  z.object({ kind: z.literal("numbers"), scenario, sides: sides.optional() }),
  z.object({ kind: z.literal("results") }),
  /** Incidents count from the run's first. */
  z.object({ kind: z.enum(["incident", "alarm"]), scenario, incident: z.int().nonnegative() }),
]);

export type Shows = z.infer<typeof showsSchema>;

export const WORDS = ["title", "text", "ending"] as const;

export type Words = (typeof WORDS)[number];

/** `over` is a hash of the drafted words that it replaced, which tells when what they described has changed. */
const writtenSchema = z.object({ text: z.string(), over: z.number() });

const chapterSchema = z.object({
  id: z.string(),
  shows: showsSchema,
  written: z.partialRecord(z.enum(WORDS), writtenSchema).optional(),
  /** Where it stops to ask the room: at its own turning point, or before a step, by its task and how often that came before. */
  asks: z.union([z.literal(true), z.object({ task: z.string(), repeat: z.int().nonnegative() })]).optional(),
});

export type Chapter = z.infer<typeof chapterSchema>;

export const storySchema = z.object({
  chapters: z.array(chapterSchema),
  /** The kinds of chapter that were deleted, which are not suggested again. */
  deleted: z.array(z.string()).optional(),
  /** Where the offline player opens: on a chapter, by its id, or on the run. Left out, on the first chapter. */
  opens: z.union([z.object({ chapter: z.string() }), z.literal("run")]).optional(),
});

export type Story = z.infer<typeof storySchema>;

export function sidesOf(shows: Shows): Side[] {
  return ("sides" in shows && shows.sides) || [];
}

/** The ids of the scenarios that it plays. */
export function scenariosOf(shows: Shows): string[] {
  return [...("scenario" in shows ? [shows] : []), ...sidesOf(shows)].map((each) => each.scenario);
}
