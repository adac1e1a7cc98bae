// What follows from moving or drawing walls and rooms: no two rooms share floor, and each keeps what is in it.
import { produce } from "immer";
import { groupBy } from "../../maps";
import { clashesOf, floorTakenBy, isInTheWayOf, type Solid, solidOf, solidsNear } from "../clashes";
import { furnitureLabel } from "../furniture";
import type { Point } from "../geometry";
import { middleOf } from "../outlines";
import { isWithin, roomsOver } from "../overlaps";
import { isOutdoors, type Piece, type Room, roomAt, type Site } from "../site";
import { freePlace } from "./free-place";
import type { Part } from "./parts";
import { carved } from "./rooms";

export type Settled = { site: Site; refusal?: undefined } | { refusal: string };

/** The room that whatever stood at a point before the edit belongs in, now that it is at another. */
type HomeOf = (was: Point, is: Point) => Room | undefined;

/** A room takes floor from a lawn or a yard, or stands wholly within another. Any other new overlap is refused. */
function withOwnFloors(before: Site, after: Site): Settled {
  const unchanged = new Set(before.rooms);
  const overlapped = (a: Room, b: Room) =>
    before.rooms.some((room) => room.id === a.id && roomsOver(before, room).some(({ id }) => id === b.id));
  let site = after;
  for (const room of after.rooms.filter((each) => !unchanged.has(each))) {
    for (const other of roomsOver(after, room)) {
      const [inner, outer] = isWithin(room, other) ? [room, other] : [other, room];
      const [taker, giver] = isOutdoors(other) ? [room, other] : [other, room];
      if (isWithin(inner, outer)) site = listedBefore(site, inner, outer);
      else if (isOutdoors(giver) && !isOutdoors(taker)) site = carved(site, giver.id, taker.outline);
      else if (!overlapped(room, other))
        return { refusal: `“${room.name}” would overlap “${other.name}”. Make room for it first.` };
    }
  }
  return { site };
}

function listedBefore(site: Site, inner: Room, outer: Room): Site {
  const [from, to] = [inner, outer].map(({ id }) => site.rooms.findIndex((room) => room.id === id));
  if (from < to || to < 0) return site;
  return { ...site, rooms: site.rooms.toSpliced(from, 1).toSpliced(to, 0, site.rooms[from]) };
}

/** The `loose` pieces in their new places, the largest first, or else the first that fits nowhere in the room. */
function arranged(site: Site, room: Room | undefined, loose: Piece[], unsettled: Piece[]): Piece[] | Piece {
  const lifted = new Set([...loose, ...unsettled]);
  const placed: Piece[] = [];
  for (const piece of loose.toSorted((a, b) => floorTakenBy(b) - floorTakenBy(a))) {
    const around = (points: Point[]) => [
      ...solidsNear(site, piece, points).filter((solid) => !solid.piece || !lifted.has(solid.piece)),
      ...placed.map(solidOf).filter((solid) => isInTheWayOf(piece, solid)),
    ];
    const at = freePlace(site, piece, room, around);
    if (!at) return piece;
    placed.push({ ...piece, at });
  }
  return placed;
}

/** Furniture that the edit has left out of its room, or has run something into, goes to the nearest free place there. */
function withFurnitureKept(before: Site, site: Site, homeOf: HomeOf, handled: readonly Part[]): Settled {
  const earlier = new Map(before.furniture.map((piece) => [piece.id, piece]));
  const homeFor = ({ id, at }: Piece) => {
    const was = earlier.get(id);
    const isHandled = handled.some((part) => part.kind === "piece" && part.id === id);
    return was && !isHandled ? homeOf(was.at, at) : roomAt(site, at);
  };
  const keyOf = ({ kind, piece }: Solid) => piece?.id ?? kind;
  const isUpset = (piece: Piece) => {
    const was = earlier.get(piece.id) ?? piece;
    // Of two that have met, the one that a wall is pushing stays against it.
    const isPushing = ({ piece: other }: Solid) => was !== piece && other && other === earlier.get(other.id);
    const isNew = (solid: Solid) => !clashesOf(before, was).map(keyOf).includes(keyOf(solid));
    return (
      homeFor(piece) !== roomAt(site, piece.at) ||
      clashesOf(site, piece).some((solid) => !isPushing(solid) && isNew(solid))
    );
  };
  const upset = site.furniture.filter(isUpset);
  const moved = new Map<string, Piece>();
  for (const [room, loose] of groupBy(upset, homeFor)) {
    let placed = arranged(site, room, loose, upset);
    if (!Array.isArray(placed))
      placed = arranged(
        site,
        room,
        site.furniture.filter((piece) => homeFor(piece) === room),
        upset,
      );
    if (!Array.isArray(placed))
      return {
        refusal: `The ${furnitureLabel(placed.kind).toLowerCase()} would no longer fit${room ? ` in “${room.name}”` : ""}. Move, turn or delete it first.`,
      };
    for (const piece of placed) moved.set(piece.id, piece);
  }
  if (moved.size === 0) return { site };
  return { site: { ...site, furniture: site.furniture.map((piece) => moved.get(piece.id) ?? piece) } };
}

/** A presence sensor that its room has left behind goes to the middle of it. */
function withSensorsKept(before: Site, site: Site, homeOf: HomeOf): Site {
  return produce(site, ({ layouts = [] }) => {
    for (const [index, { sensors }] of (site.layouts ?? []).entries()) {
      const earlier = new Map(before.layouts?.[index]?.sensors.map(({ id, mount }) => [id, mount]));
      for (const [number, { id, mount }] of sensors.entries()) {
        const was = earlier.get(id);
        if (!("at" in mount) || was !== mount) continue;
        const home = homeOf(mount.at, mount.at);
        if (home && home !== roomAt(site, mount.at))
          layouts[index].sensors[number].mount = { ...mount, at: middleOf(home.outline) };
      }
    }
  });
}

/** The edited site made sound, or why it cannot be. The `handled` parts were moved by hand, and may change rooms. */
export function settled(before: Site, after: Site, handled: readonly Part[] = []): Settled {
  const floored = withOwnFloors(before, after);
  if (floored.refusal !== undefined) return floored;
  const { site } = floored;
  const known = new Set(before.rooms.map(({ id }) => id));
  const rooms = new Map(site.rooms.map((room) => [room.id, room]));
  // A room that has just been drawn has whatever it was drawn round.
  const homeOf: HomeOf = (was, is) => {
    const now = roomAt(site, is);
    return now && !known.has(now.id) ? now : (rooms.get(roomAt(before, was)?.id ?? "") ?? now);
  };
  const furnished = withFurnitureKept(before, site, homeOf, handled);
  return furnished.refusal === undefined
    ? { site: withSensorsKept(before, furnished.site, homeOf) }
    : furnished;
}
