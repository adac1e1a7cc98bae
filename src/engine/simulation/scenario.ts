import { z } from "zod";

/** Someone who plays a model. */
const castMemberSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The id of the model. */
  model: z.string(),
  figure: z.enum(["nurse", "adult", "elder"]),
  metresPerSecond: z.number().min(0.05).max(50),
  /** The kind of place where each observation begins and ends. */
  base: z.string(),
  /** The ids of the objects that her observations are about, taken in turn. */
  subjects: z.array(z.string()),
});

export type CastMember = z.infer<typeof castMemberSchema>;

const objectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The id of the piece of furniture that it is, or is on. */
  at: z.string(),
  /** How it is drawn. Without one, the furniture stands for it. */
  figure: z.enum(["patient"]).optional(),
});

export type WorldObject = z.infer<typeof objectSchema>;

export type Figure = CastMember["figure"] | NonNullable<WorldObject["figure"]>;

const MOST_AGENTS = 500;

export const scenarioSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The id of the site. */
  site: z.string(),
  seed: z.int(),
  /** Milliseconds since 1970 on a clock without daylight saving. */
  startMs: z.int(),
  /** Until each of the cast has played so many observations, or for a set time. */
  length: z.union([z.object({ observations: z.int().positive() }), z.object({ ms: z.int().positive() })]),
  /** What one observation is called on screen: "Visit", "Game". */
  observationName: z.string(),
  cast: z.array(castMemberSchema).min(1).max(MOST_AGENTS),
  objects: z.array(objectSchema),
});

export type Scenario = z.infer<typeof scenarioSchema>;
