// What a project saves of a sensor log: what the user has said of its sensors, and her corrections to what was inferred.
import { z } from "zod";

/** What a logged sensor can watch. */
export const WATCHED_LABELS = {
  movement: "Movement in the room",
  doorway: "Movement in its doorway",
  "room-door": "Door of the room",
  "front-door": "Front or back door",
  bed: "Bed",
  seat: "Seat",
  fridge: "Fridge",
  cupboard: "Food cupboard",
  cooker: "Cooker or microwave",
  kettle: "Kettle or toaster",
  tap: "Kitchen tap",
  medicines: "Medicine cupboard",
  wardrobe: "Wardrobe",
  toilet: "Toilet flush",
  basin: "Washbasin",
  shower: "Shower or bath",
  nothing: "Leave it out",
};

export type Watched = keyof typeof WATCHED_LABELS;

export const WATCHED = Object.keys(WATCHED_LABELS) as Watched[];

export const HOME_ROOM_LABELS = {
  bedroom: "Bedroom",
  bathroom: "Bathroom",
  kitchen: "Kitchen",
  "living-room": "Living room",
  hall: "Hall",
  "dining-room": "Dining room",
  study: "Study",
  "spare-bedroom": "Spare bedroom",
  "second-bathroom": "Second bathroom",
  "utility-room": "Utility room",
};

export type HomeRoom = keyof typeof HOME_ROOM_LABELS;

export const HOME_ROOMS = Object.keys(HOME_ROOM_LABELS) as HomeRoom[];

/** Where such a thing is, unless something says otherwise. */
export const USUAL_ROOMS: Partial<Record<Watched, HomeRoom>> = {
  "front-door": "hall",
  bed: "bedroom",
  wardrobe: "bedroom",
  seat: "living-room",
  fridge: "kitchen",
  cupboard: "kitchen",
  cooker: "kitchen",
  kettle: "kitchen",
  tap: "kitchen",
  medicines: "kitchen",
  toilet: "bathroom",
  basin: "bathroom",
  shower: "bathroom",
};

export const ACTIVITIES = [
  "Sleep",
  "Out",
  "Meal",
  "Toilet",
  "Washing",
  "Shower",
  "Medication",
  "Sitting",
  "Sitting elsewhere",
  "In the kitchen",
  "In the bedroom",
  "In the study",
  "In the spare bedroom",
  "In the utility room",
] as const;

export type Activity = (typeof ACTIVITIES)[number];

const statementSchema = z.object({
  name: z.string(),
  kind: z.enum(WATCHED),
  /** Left out, it is somewhere in the home. */
  room: z.enum(HOME_ROOMS).optional(),
});

export type Statement = z.infer<typeof statementSchema>;

const boutSchema = z.object({ activity: z.enum(ACTIVITIES), startMs: z.number(), endMs: z.number() });

/** One spell of an activity, on the wall clock. */
export type Bout = z.infer<typeof boutSchema>;

/** It names times and not rows, so it still holds when a sensor is moved or a file is added. */
const correctionSchema = z.object({ was: boutSchema.optional(), now: boutSchema.optional() });

export type Correction = z.infer<typeof correctionSchema>;

export const MOST_SHIFT_HOURS = 14;

export const sensingSchema = z.object({
  /** Any other sensor is guessed. */
  sensors: z.array(statementSchema),
  /** Made in order. Taking one out undoes it. */
  corrections: z.array(correctionSchema),
  /** The columns that name a sensor. Left out, they are guessed. */
  namedBy: z.array(z.string()).optional(),
  /** How far the home's clock is ahead of the log's. */
  shiftHours: z.number().min(-MOST_SHIFT_HOURS).max(MOST_SHIFT_HOURS).optional(),
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
});

export type Sensing = z.infer<typeof sensingSchema>;

export const NOTHING_STATED: Sensing = { sensors: [], corrections: [] };
