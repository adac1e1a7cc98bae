// The day's scheduler, after Garcia-Valverde, Campuzano, Serrano and Botia, "Human behaviours simulation in ubiquitous
// computing environments". Their monotonous, non-monotonous and any-time behaviours are scheduled, recurring and spare-time.
import { z } from "zod";
import { hourOf } from "../calendar";
import { type Distribution, distributionSchema } from "../stats/distribution";
import { originSchema } from "./origin";
import type { ProcedureId } from "./procedure";
import { procedureIdSchema, taskIdSchema } from "./task";

const hourly = z.array(z.number().nonnegative()).length(24);

/** How often a need arises. A gap passes faster in an hour whose weight is above 1, and not at all at 0. */
const rateSchema = z.object({
  gap: distributionSchema,
  hourly: hourly.optional(),
  weekendHourly: hourly.optional(),
});

export type Rate = z.infer<typeof rateSchema>;

const DAYS = ["all", "weekdays", "weekends"] as const;

/** A time of day in which a need arises once. A slot may run past midnight. */
const slotSchema = z.object({
  opensMinute: z.number().min(0).lt(1440),
  /** 0 for an exact time. */
  widthMinutes: z.number().min(0).max(1440),
  /** Milliseconds from the opening. A later draw arises as the slot closes. */
  start: distributionSchema,
  /** Below 1, the need is also given up if it is still waiting when the slot closes. */
  probability: z.number().min(0).max(1),
  days: z.enum(DAYS),
  /** In place of the behaviour's own duration: for so long, or until so long after the opening. */
  length: z.object({ kind: z.enum(["for", "until"]), ms: distributionSchema }).optional(),
  /** With a length of "until", the time lost to interruptions is not made up afterwards. */
  endsOnTime: z.boolean().optional(),
  /** Once the slot is open, it is done before anything much longer that would make her miss it. */
  goesFirst: z.boolean().optional(),
});

export type Slot = z.infer<typeof slotSchema>;

export const TRIGGER_KINDS = ["scheduled", "recurring", "spare-time"] as const;

export type TriggerKind = (typeof TRIGGER_KINDS)[number];

const triggerSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("scheduled"), slots: z.array(slotSchema) }),
  /** Its gaps are counted in waking time. */
  z.object({ kind: z.literal("recurring"), rate: rateSchema }),
  /** Its gaps are counted in time with nothing to do. */
  z.object({ kind: z.literal("spare-time"), rate: rateSchema }),
]);

export type Trigger = z.infer<typeof triggerSchema>;

const behaviourSchema = z.object({
  /** That of the procedure which it runs. */
  id: procedureIdSchema,
  name: z.string(),
  trigger: triggerSchema,
  /** How often it also arises during sleep, which it then interrupts. */
  whileAsleep: rateSchema.optional(),
  /** The chance that it is also done when something has broken her sleep, before she sleeps again. */
  onceAwake: z.number().min(0).max(1).optional(),
  /** Of the needs that are waiting, the highest goes first. */
  priority: z.int(),
  /** The behaviours that it may interrupt, if their priority is lower. Left out, any such. */
  interrupts: z.array(procedureIdSchema).optional(),
  /** How long it lasts by the hour in which it starts, earliest first. Left out, as long as its steps take. */
  durations: z
    .array(z.object({ fromHour: z.int().min(0).max(23), ms: distributionSchema }))
    .min(1)
    .optional(),
  /** The task that takes up whatever is left of that duration. */
  mainTask: taskIdSchema.optional(),
  isSleep: z.boolean().optional(),
  /** Interrupted by a scheduled behaviour, it is given up rather than resumed. */
  stopsForSchedule: z.boolean().optional(),
  /** Its diary has a row for each unbroken piece, rather than one row with the interruptions inside it. */
  isRecordedInPieces: z.boolean().optional(),
  /** A diary has no row for it, only a gap in whatever it interrupts. */
  isUnrecorded: z.boolean().optional(),
  origin: originSchema,
});

export type Behaviour = z.infer<typeof behaviourSchema>;

/** With nothing else to do, the model's main procedure is played. */
export const routineSchema = z.object({
  behaviours: z.array(behaviourSchema),
  /** By kind of room: a longer unbroken stay is the paper's anomalous state. */
  longestStays: z.array(z.object({ room: z.string(), ms: z.number().positive() })),
});

export type Routine = z.infer<typeof routineSchema>;

export function behaviourIdOf(sourceName: string): ProcedureId {
  return `behaviour:${sourceName}` as ProcedureId;
}

/** Before the first entry's hour, the last one still holds from the day before. */
export function durationAt({ durations }: Behaviour, atMs: number): Distribution | undefined {
  return (durations?.findLast(({ fromHour }) => fromHour <= hourOf(atMs)) ?? durations?.at(-1))?.ms;
}

export function slotsIn(behaviour: Behaviour | undefined): Slot[] {
  return behaviour?.trigger.kind === "scheduled" ? behaviour.trigger.slots : [];
}

export function mayInterrupt(newcomer: Behaviour, current: Behaviour): boolean {
  return newcomer.priority > current.priority && (newcomer.interrupts?.includes(current.id) ?? true);
}

const EVENING_MINUTE = 18 * 60;

/** A night's sleep belongs to the day on which it ends, so that Friday night is a weekend one. */
export function daysAhead(
  { isSleep }: Pick<Behaviour, "isSleep">,
  { opensMinute }: Pick<Slot, "opensMinute">,
): number {
  return Number(!!isSleep && opensMinute >= EVENING_MINUTE);
}
