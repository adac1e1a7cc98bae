import { z } from "zod";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";

export const INCIDENT_KINDS = [
  "fall",
  "not-getting-up",
  "night-wandering",
  "going-out-less",
  "forgotten-medication",
  "cooker-left-on",
  "dead-sensor",
] as const;

export type IncidentKind = (typeof INCIDENT_KINDS)[number];

export const INCIDENT_LIMITS = { aWeek: 7, lastsMs: 365 * DAY_MS };

/** What someone does once she is on the floor. Unless she lies still, she also calls out. */
export const AFTER_FALL = { still: "Lies still", stirs: "Stirs", crawls: "Crawls to the next room" } as const;

export type AfterFall = keyof typeof AFTER_FALL;

export const incidentSchema = z.object({
  id: z.string(),
  kind: z.enum(INCIDENT_KINDS),
  /** The id of the resident whom it befalls. A dead sensor befalls nobody. */
  member: z.string().optional(),
  /** So long after the run starts, or at random so many times a week. It waits for its first chance after that. */
  when: z.union([
    z.object({ afterMs: z.int().nonnegative() }),
    z.object({ aWeek: z.number().positive().max(INCIDENT_LIMITS.aWeek) }),
  ]),
  /** Until she is found, or it is put right. An alarm must come within this time. */
  lastsMs: z.int().min(MINUTE_MS).max(INCIDENT_LIMITS.lastsMs),
  /** The id of a fall's room, or of the sensor that dies. Left out, one is drawn. */
  where: z.string().optional(),
  /** Left out, she lies still. */
  afterFall: z.enum(["still", "stirs", "crawls"] satisfies AfterFall[]).optional(),
  /** Wandering at night, she goes through the rooms once and then out of the front door. */
  goesOut: z.boolean().optional(),
});

export type Incident = z.infer<typeof incidentSchema>;

/** `lastsMs` is how long it lasts unless told otherwise. */
export const INCIDENT_TRAITS: Record<IncidentKind, { label: string; happens: string; lastsMs: number }> = {
  fall: {
    label: "Fall",
    happens: "She walks to a spot in the room, and falls. If she is out, it happens when she is back.",
    lastsMs: 6 * HOUR_MS,
  },
  "not-getting-up": {
    label: "Not getting up",
    happens: "After the nearest night, she stays in bed.",
    lastsMs: 6 * HOUR_MS,
  },
  "night-wandering": {
    label: "Night wandering",
    happens:
      "She goes from room to room, at this time if she is usually asleep then, or else in the nearest night.",
    lastsMs: HOUR_MS,
  },
  "going-out-less": {
    label: "Going out less",
    happens: "Her outings dwindle to none over the first half of this time.",
    lastsMs: 28 * DAY_MS,
  },
  "forgotten-medication": {
    label: "Forgotten medication",
    happens: "She leaves out the next dose, and any other that falls within this time of it.",
    lastsMs: 6 * HOUR_MS,
  },
  "cooker-left-on": {
    label: "Cooker left on",
    happens: "Once she is awake and at home, she turns the cooker on and walks away.",
    lastsMs: 3 * HOUR_MS,
  },
  "dead-sensor": { label: "Dead sensor", happens: "One sensor reports nothing.", lastsMs: 5 * DAY_MS },
};

/** An incident as it came about in a run. `toMs` may lie beyond the run's end. */
export type Happening = {
  kind: IncidentKind;
  /** The id of the resident whom it befell. */
  member?: string;
  fromMs: number;
  toMs: number;
  /** The name of its room or sensor. */
  where?: string;
  /** The id of the sensor that was dead. */
  sensor?: string;
  /** The id of the furniture that was left on. */
  leftOn?: string;
  afterFall?: AfterFall;
  goesOut?: boolean;
  /** The name of the first of the others who came upon it and raised help, and when. It ends soon after. */
  found?: { by: string; atMs: number };
};

/** One occasion of an incident, with everything about it drawn. `behaviour` is the index of the one that acts it out. */
export type PlannedIncident = Omit<Happening, "fromMs" | "toMs"> & {
  atMs: number;
  lastsMs: number;
  behaviour?: number;
};
