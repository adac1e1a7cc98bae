import { z } from "zod";
import { inputIdSchema, valueSchema } from "../model/input";
import { HOUR_MS } from "../model/routine/calendar";
import { cueSchema } from "./cues";
import { incidentSchema } from "./incidents/incident";
import { kindSchema } from "./kinds";
import { shiftSchema } from "./shift/shift";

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
  /** What she has perceived (the default), what anyone who shares has perceived, or the truth. */
  knowledge: z.enum(["own", "shared", "world"]).optional(),
  /** The most objects that she takes in at a glance, nearest first. */
  bandwidth: z.int().positive().optional(),
  /** Inputs that are fixed for her, whatever the model says. */
  inputs: z.array(z.object({ input: inputIdSchema, value: valueSchema })).optional(),
  /** In a shift: whether she gives other care in the round's own visit, or comes back. Left out, as her model does. */
  bundles: z.boolean().optional(),
});

export type CastMember = z.infer<typeof castMemberSchema>;

const objectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The id of the piece of furniture that it is, or is on. */
  at: z.string(),
  /** How it is drawn. Without one, the furniture stands for it. */
  figure: z.enum(["patient", "dog", "ball"]).optional(),
  /** The id of its kind. */
  kind: z.string().optional(),
  /** Where it starts differently from the rest of its kind. */
  values: z.array(z.object({ attribute: z.string(), value: valueSchema })).optional(),
});

export type WorldObject = z.infer<typeof objectSchema>;

export type Figure = CastMember["figure"] | NonNullable<WorldObject["figure"]>;

/** What the presenter said when asked. Without a value, the input's fallback was left to decide. */
const answerSchema = z.object({
  member: z.string(),
  observation: z.int().nonnegative(),
  input: inputIdSchema,
  /** How often the same input had been asked for earlier in the observation. */
  asked: z.int().nonnegative(),
  value: valueSchema.optional(),
});

export type Answer = z.infer<typeof answerSchema>;

export const MOST_AGENTS = 500;

export const LONGEST_RUN_DAYS = 3653;

export const LEARNING_DAYS = { least: 7, most: 365 };

const monitorSchema = z.object({
  /** A higher one raises alarms sooner, and more of them falsely. */
  sensitivity: z.int().min(1).max(9),
  /** A fall that is noticed later than this counts as missed. Left out, an hour. */
  fallDeadlineMs: z.int().positive().optional(),
  /** How many ordinary days it has watched before the run starts. */
  learningDays: z.int().min(LEARNING_DAYS.least).max(LEARNING_DAYS.most),
});

/** What a reference, by its key, meant before a merge made it wider. It means that again if the merge is taken back. */
export const beforeMergingSchema = z.array(z.object({ key: z.string(), meant: z.array(z.string()) }));

/** An object that has no part in the run, kept as it was for when it has one again. */
const absentSchema = z.object({
  object: objectSchema,
  /** The ids of the cast whose subject it was. */
  of: z.array(z.string()),
  /** The kind of furniture that it waits for. Left out, it waits until there are to be more patients. */
  needs: z.string().optional(),
});

export type Absent = z.infer<typeof absentSchema>;

export const scenarioSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The id of the site. */
  site: z.string(),
  seed: z.int(),
  /** Milliseconds since 1970 on a clock without daylight saving. */
  startMs: z.int().min(Date.UTC(-1, 0)).max(Date.UTC(10_000, 0)),
  /** Until each of the cast has played so many observations, or for a set time. */
  length: z.union([z.object({ observations: z.int().positive() }), z.object({ ms: z.int().positive() })]),
  /** What one observation is called on screen: "Visit", "Game". */
  observationName: z.string(),
  cast: z.array(castMemberSchema).min(1).max(MOST_AGENTS, `a run can have ${MOST_AGENTS} people at most`),
  kinds: z.array(kindSchema).optional(),
  objects: z.array(objectSchema),
  absent: z.array(absentSchema).optional(),
  /** Nurses who were taken off a shift, the next to come back first. Each keeps her patients if they were chosen by hand. */
  offDuty: z.array(castMemberSchema).optional(),
  answers: z.array(answerSchema).optional(),
  /** Since the run started. Until then no question is put, and fallbacks decide. */
  asksAfterMs: z.int().nonnegative().optional(),
  /** The id of the site's sensor layout that is fitted. Left out, its first. */
  layout: z.string().optional(),
  monitor: monitorSchema.optional(),
  incidents: z.array(incidentSchema).optional(),
  cues: z.array(cueSchema).optional(),
  shift: shiftSchema.optional(),
  beforeMerging: beforeMergingSchema.optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;

/** The absent among them. */
export function allPatients({ objects, absent = [] }: Scenario): WorldObject[] {
  return [...objects, ...absent.map(({ object }) => object)].filter(({ figure }) => figure === "patient");
}

/** Those of `models` that any of the scenarios plays, or takes its care from. */
export function modelsIn<Each extends { id: string }>(scenarios: Scenario[], models: Each[]): Each[] {
  return models.filter(({ id }) =>
    scenarios.some(({ cast, shift }) => shift?.careModel === id || cast.some(({ model }) => model === id)),
  );
}

export function monitorOf({ monitor }: Pick<Scenario, "monitor">): Required<z.infer<typeof monitorSchema>> {
  return { sensitivity: 5, learningDays: 28, ...monitor, fallDeadlineMs: monitor?.fallDeadlineMs ?? HOUR_MS };
}
