import { z } from "zod";
import { memoised } from "../maps";
import { FURNITURE_KINDS } from "./furniture";
import { encloses, type Point, pointSchema } from "./geometry";
import { nearby } from "./nearby";
import { layoutSchema } from "./sensor";

export const ROOM_LABELS = {
  "patient-room": "Patient room",
  corridor: "Corridor",
  office: "Office",
  store: "Store",
  bedroom: "Bedroom",
  bathroom: "Bathroom",
  kitchen: "Kitchen",
  "living-room": "Living room",
  lawn: "Lawn",
  yard: "Yard",
};

export const ROOM_KINDS = Object.keys(ROOM_LABELS) as (keyof typeof ROOM_LABELS)[];

const roomSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(ROOM_KINDS),
  outline: z.array(pointSchema).min(3),
});

export type Room = z.infer<typeof roomSchema>;

const openingSchema = z.object({
  id: z.string(),
  /** A gap is a doorway with no door in it. */
  kind: z.enum(["door", "gap", "window"]),
  /** Metres from the start of the wall to the middle of the opening. */
  along: z.number().nonnegative(),
  width: z.number().positive(),
});

export type Opening = z.infer<typeof openingSchema>;

const wallSchema = z.object({
  id: z.string(),
  /** A fence stops people but not sight. */
  kind: z.enum(["wall", "fence"]),
  from: pointSchema,
  to: pointSchema,
  openings: z.array(openingSchema),
});

export type Wall = z.infer<typeof wallSchema>;

const pieceSchema = z.object({
  id: z.string(),
  kind: z.enum(FURNITURE_KINDS),
  at: pointSchema,
  /** Degrees: its front looks south at 0 and east at 90. */
  facing: z.number(),
  /** Metres across and from back to front, if not the usual for its kind. */
  size: z.tuple([z.number().positive(), z.number().positive()]).optional(),
});

export type Piece = z.infer<typeof pieceSchema>;

/** A drawing to trace over. Its bytes are kept beside the project, like a source file's. */
const pictureSchema = z.object({
  hash: z.string(),
  /** Its north-west corner, which a slip in setting the scale may put anywhere. */
  at: z.object({ x: z.number(), y: z.number() }),
  /** In metres. */
  width: z.number().positive(),
  depth: z.number().positive(),
});

export type Picture = z.infer<typeof pictureSchema>;

const loggedNameSchema = z.object({
  name: z.string(),
  sensor: z.string().optional(),
  /** What the table of sensors said of it when this house was built from its log. */
  builtFor: z
    .object({ kind: z.string(), room: z.string(), piece: z.enum(FURNITURE_KINDS).optional() })
    .optional(),
});

/** One floor of a building, with its grounds. */
export const siteSchema = z.object({
  id: z.string(),
  name: z.string(),
  rooms: z.array(roomSchema).min(1),
  walls: z.array(wallSchema),
  furniture: z.array(pieceSchema),
  picture: pictureSchema.optional(),
  /** Its sensors. Left out, a home has the usual layouts. */
  layouts: z.array(layoutSchema).min(1).optional(),
  /** Which sensor each name in a real log stands for. One without a sensor is left out. */
  loggedNames: z.array(loggedNameSchema).optional(),
});

export type Site = z.infer<typeof siteSchema>;

export const roomsNear = memoised((rooms: Room[]) => nearby(rooms, ({ outline }) => outline));

/** So few rooms are sooner tried in turn than looked up. */
const FEW_ROOMS = 16;

/** The first that has it, so a room within another comes before that one. */
export function roomAt({ rooms }: Site, point: Point): Room | undefined {
  const near = rooms.length > FEW_ROOMS ? roomsNear(rooms)([point]) : rooms;
  return near.find((room) => encloses(room.outline, point));
}

export function isIndoors(room: Room | undefined): boolean {
  return !!room && !isOutdoors(room);
}

export function isOutdoors(room: Room): boolean {
  return room.kind === "lawn" || room.kind === "yard";
}
