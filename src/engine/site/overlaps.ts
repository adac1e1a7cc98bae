// Rooms that claim the same floor.
import { boxAround, depthOfOverlap, encloses, type Point } from "./geometry";
import { areaOf, edgesOf, justInside, spacesWithin } from "./outlines";
import { lengthOf } from "./segments";
import { type Room, roomsNear, type Site } from "./site";

/** In square metres. Anything less is a gap between walls. */
export const SMALLEST_ROOM = 0.5;

/** Floor that is no wider than this lies under a wall. */
const SLIVER_METRES = 0.05;

function sharedArea(a: readonly Point[], b: readonly Point[]): number {
  if (depthOfOverlap(boxAround(a), boxAround(b)) <= SLIVER_METRES) return 0;
  const isWide = (space: Point[]) =>
    2 * areaOf(space) > SLIVER_METRES * edgesOf(space).reduce((sum, edge) => sum + lengthOf(edge), 0);
  return spacesWithin([...edgesOf(a), ...edgesOf(b)])
    .filter((space) => isWide(space) && [a, b].every((outline) => encloses(outline, justInside(space))))
    .reduce((sum, space) => sum + areaOf(space), 0);
}

/** Whether it stands wholly within the other, as a house does in its garden. */
export function isWithin(inner: Room, outer: Room): boolean {
  const area = areaOf(inner.outline);
  return (
    area + SMALLEST_ROOM <= areaOf(outer.outline) && sharedArea(inner.outline, outer.outline) > 0.99 * area
  );
}

/** The other rooms that have some of its floor. */
export function roomsOver(site: Site, room: Room): Room[] {
  return roomsNear(site.rooms)(room.outline).filter(
    (other) => other !== room && sharedArea(room.outline, other.outline) > 0,
  );
}

/** Each pair in the order of the site's rooms. The earlier has the floor, so one that is within a later one is no fault. */
export function overlappingRooms(site: Site): [Room, Room][] {
  const passed = new Set<Room>();
  return site.rooms.flatMap((room) => {
    passed.add(room);
    return roomsOver(site, room)
      .filter((other) => !passed.has(other) && !isWithin(room, other))
      .map((other): [Room, Room] => [room, other]);
  });
}
