// Drawing rooms, and lifting one out of the plan with its walls and furniture.
import { encloses, type Point } from "../geometry";
import { type Nearby, nearby } from "../nearby";
import { areaOf, edgesOf, justInside, simplified, spacesWithin } from "../outlines";
import { SMALLEST_ROOM } from "../overlaps";
import {
  endsOf,
  lengthOf,
  overlapOf,
  type Segment,
  type Stretch,
  shifted,
  spansWithout,
  TOUCHING,
} from "../segments";
import {
  isOutdoors,
  type Piece,
  ROOM_LABELS,
  type Room,
  roomAt,
  roomsNear,
  type Site,
  type Wall,
} from "../site";
import { idMaker } from "./ids";
import { addWalls, joined, sliceOf } from "./walls";

/** "Bedroom", then "Bedroom 2"; after "Room 8", "Room 9". */
export function freeRoomName(rooms: readonly Room[], wanted: string): string {
  const stem = wanted.replace(/ \d+$/, "");
  const taken = new Set(rooms.map((room) => room.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** The room in the largest of the outlines, and one like it in each of the others. */
function divided(site: Site, room: Room, outlines: Point[][]): Site {
  const newId = idMaker(site);
  const [largest, ...others] = outlines.filter((outline) => areaOf(outline) >= SMALLEST_ROOM);
  const rooms = site.rooms.flatMap((each) =>
    each !== room ? each : largest ? { ...room, outline: largest } : [],
  );
  for (const outline of others)
    rooms.push({ ...room, id: newId("room"), name: freeRoomName(rooms, room.name), outline });
  return { ...site, rooms };
}

const spacesIn = ({ outline }: Room, segments: readonly Segment[]) =>
  spacesWithin([...edgesOf(outline), ...segments]).filter((space) => encloses(outline, justInside(space)));

/** Takes the floor within an outline from the room with this id. */
export function carved(site: Site, id: string, outline: Point[]): Site {
  const room = site.rooms.find((each) => each.id === id);
  if (!room) return site;
  const spaces = spacesIn(room, edgesOf(outline));
  const left = spaces.filter((space) => !encloses(outline, justInside(space)));
  return left.length === spaces.length ? site : divided(site, room, left);
}

/** The new room comes first. It has walls unless it is outdoors, and takes its floor from any room that it overlaps. */
export function addRoom(site: Site, corners: Point[], kind: Room["kind"]): Site {
  const outline = simplified(corners);
  if (areaOf(outline) < SMALLEST_ROOM) return site;
  const rest = roomsNear(site.rooms)(outline).reduce((next, { id }) => carved(next, id, outline), site);
  const name = freeRoomName(rest.rooms, kind === "patient-room" ? "Room 1" : ROOM_LABELS[kind]);
  const id = idMaker({ ...site, rooms: [...site.rooms, ...rest.rooms] })("room");
  const room = { id, name, kind, outline };
  const added = { ...rest, rooms: [room, ...rest.rooms] };
  return isOutdoors(room) ? added : addWalls(added, edgesOf(outline));
}

/** A wall that cuts a room in two makes two rooms, and one that closes off bare ground makes a room of this kind. */
export function drawWall(site: Site, segment: Segment, kind: Room["kind"]): Site {
  const walled = addWalls(site, [segment]);
  const [wallsBefore, wallsNow] = [site, walled].map(({ walls }) => nearby(walls, endsOf));
  let next = roomsNear(site.rooms)(endsOf(segment), TOUCHING).reduce((sofar, room) => {
    const [before, spaces] = [wallsBefore, wallsNow].map((near) =>
      spacesIn(room, near(room.outline, TOUCHING)),
    );
    return spaces.length > before.length ? divided(sofar, room, spaces) : sofar;
  }, walled);
  const edges = site.rooms.flatMap(({ outline }) => edgesOf(outline));
  for (const space of spacesWithin([...edges, ...walled.walls])) {
    const isNew = edgesOf(space).some((edge) => overlapOf(edge, segment)) && !roomAt(next, justInside(space));
    if (isNew) next = { ...addRoom(next, space, kind), walls: next.walls };
  }
  return next.rooms.length > 0 ? next : walled;
}

/** Rooms with what belongs to them. */
export type Fragment = { rooms: Room[]; walls: Wall[]; furniture: Piece[] };

/** The rooms with their walls and furniture, and the site without them. A wall that another room shares is in both. */
export function liftRooms(site: Site, ids: readonly string[]): { lifted: Fragment; left: Site } {
  const rooms = site.rooms.filter(({ id }) => ids.includes(id));
  const others = site.rooms.filter((room) => !rooms.includes(room));
  const [liftedNear, othersNear] = [rooms, others].map(roomsNear);
  const isLifted = (at: Point) => rooms.some((room) => room === roomAt(site, at));
  const newId = idMaker(site);
  const [walls, wallsLeft]: Wall[][] = [[], []];
  for (const wall of site.walls) {
    const whole: Stretch[] = [[0, lengthOf(wall)]];
    const spansBy = (near: Nearby<Room>) =>
      near(endsOf(wall), TOUCHING)
        .filter((room) => wall.kind === "fence" || !isOutdoors(room))
        .flatMap(({ outline }) => edgesOf(outline).map((edge) => overlapOf(wall, edge)))
        .filter((span) => span !== undefined);
    const shared = spansBy(othersNear);
    const isInside = shared.length === 0 && isLifted(wall.from) && isLifted(wall.to);
    const own = isInside ? whole : spansWithout(whole, spansWithout(whole, spansBy(liftedNear)));
    walls.push(...own.map((span) => sliceOf(wall, span)));
    const staying =
      own.length === 0
        ? [wall]
        : spansWithout(whole, spansWithout(own, shared)).map((span) => sliceOf(wall, span));
    wallsLeft.push(...staying.map((slice, index) => (index === 0 ? slice : { ...slice, id: newId("wall") })));
  }
  const furniture = site.furniture.filter(({ at }) => !isLifted(at));
  return {
    lifted: { rooms, walls, furniture: site.furniture.filter(({ at }) => isLifted(at)) },
    left: { ...site, rooms: others, walls: wallsLeft, furniture },
  };
}

/** Everything keeps its id and name unless the site has them already. The rooms come first and the furniture last. */
export function setDown(site: Site, fragment: Fragment, by: Point): Site {
  const newId = idMaker(site);
  const rooms: Room[] = [];
  for (const { id, name, kind, outline } of fragment.rooms) {
    rooms.push({
      id: newId("room", id),
      name: freeRoomName([...rooms, ...site.rooms], name),
      kind,
      outline: outline.map((corner) => shifted(corner, by)),
    });
  }
  const furniture = fragment.furniture.map((piece) => ({
    ...piece,
    id: newId(piece.kind, piece.id),
    at: shifted(piece.at, by),
  }));
  const walls = fragment.walls.map((wall) => ({
    ...wall,
    id: newId("wall", wall.id),
    from: shifted(wall.from, by),
    to: shifted(wall.to, by),
    openings: wall.openings.map((opening) => ({ ...opening, id: newId(opening.kind, opening.id) })),
  }));
  return {
    ...site,
    rooms: [...rooms, ...site.rooms],
    walls: joined([...site.walls, ...walls]),
    furniture: [...site.furniture, ...furniture],
  };
}
