import { z } from "zod";
import { HOUR_MS } from "../calendar";
import { pointSchema } from "./geometry";

export const SENSOR_KINDS = ["presence", "pressure", "contact", "beam", "flush", "appliance"] as const;

export type SensorKind = (typeof SENSOR_KINDS)[number];

/** A pet opens no door and turns on no tap, so it can set off only these. */
export const feelsPets = (kind: SensorKind): boolean => ["presence", "pressure", "beam"].includes(kind);

export const SENSOR_LIMITS = { sensors: 200, rangeMetres: 30, holdMs: HOUR_MS, falseADay: 500, timesAUse: 8 };

const sensorSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(SENSOR_KINDS),
  /** A presence sensor is at a point. Any other is on a piece of furniture or in an opening, named by its id. */
  mount: z.union([
    z.object({ at: pointSchema, rangeMetres: z.number().positive().max(SENSOR_LIMITS.rangeMetres) }),
    z.object({ on: z.string() }),
  ]),
  /** How long it stays on after its cause has gone. */
  holdMs: z.int().min(0).max(SENSOR_LIMITS.holdMs),
  /** The share of its firings that never arrive. */
  missedShare: z.number().min(0).max(1),
  /** Firings with no cause. */
  falseADay: z.number().min(0).max(SENSOR_LIMITS.falseADay),
  /** How many firings one use gives, on average: a fridge may be opened thrice for a meal, or not at all. Left out, 1. */
  timesAUse: z.number().min(0).max(SENSOR_LIMITS.timesAUse).optional(),
  /** No pet sets it off. */
  isPetImmune: z.boolean().optional(),
  /** It goes silent so many days into a run. */
  batteryDays: z.number().nonnegative().optional(),
});

export type Sensor = z.infer<typeof sensorSchema>;

/** One way of fitting a site with sensors. */
export const layoutSchema = z.object({
  id: z.string(),
  name: z.string(),
  sensors: z.array(sensorSchema).max(SENSOR_LIMITS.sensors),
});

export type Layout = z.infer<typeof layoutSchema>;

type Traits = Pick<Sensor, "holdMs" | "missedShare" | "falseADay"> & {
  label: string;
  senses: string;
  /** What it reports on firing and on coming to rest, in the words of the CASAS logs. */
  states: [on: string, off: string];
};

/** The settings are assumed: a maker's figures or a real log should replace them. */
export const SENSOR_TRAITS: Record<SensorKind, Traits> = {
  presence: {
    label: "Presence",
    senses: "Sees movement within its range, but not through walls or doors. A still person goes quiet.",
    states: ["ON", "OFF"],
    holdMs: 30_000,
    missedShare: 0.02,
    falseADay: 0.05,
  },
  pressure: {
    label: "Pressure",
    senses: "On while someone sits or lies on it.",
    states: ["ON", "OFF"],
    holdMs: 2000,
    missedShare: 0.002,
    falseADay: 0,
  },
  contact: {
    label: "Contact",
    senses: "Fires when its door or cupboard is opened.",
    states: ["OPEN", "CLOSE"],
    holdMs: 0,
    missedShare: 0.002,
    falseADay: 0,
  },
  beam: {
    label: "Doorway beam",
    senses: "Fires when someone passes through, either way.",
    states: ["ON", "OFF"],
    holdMs: 2000,
    missedShare: 0.02,
    falseADay: 0.05,
  },
  flush: {
    label: "Flush",
    senses: "Fires when someone gets up from the toilet.",
    states: ["ON", "OFF"],
    holdMs: 5000,
    missedShare: 0.02,
    falseADay: 0,
  },
  appliance: {
    label: "Appliance",
    senses: "On while its appliance or tap is running.",
    states: ["ON", "OFF"],
    holdMs: 0,
    missedShare: 0.002,
    falseADay: 0,
  },
};
