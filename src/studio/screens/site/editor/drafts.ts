// What each tool and each drag would do with the pointer at a point. The preview and the edit are the same draft.
import { standClear } from "../../../../engine/site/edit/free-place";
import { idMaker } from "../../../../engine/site/edit/ids";
import {
  addPiece,
  changePiece,
  idsOf,
  moveParts,
  moveSensor,
  type Part,
  partsOf,
  placeSensor,
  pointsOf,
  sensorFor,
} from "../../../../engine/site/edit/parts";
import { moveCorner, moveRoomCorner, shiftLine } from "../../../../engine/site/edit/reshape";
import { addRoom, drawWall } from "../../../../engine/site/edit/rooms";
import { settled } from "../../../../engine/site/edit/settle";
import {
  cornersOn,
  facingOf,
  onGrid,
  type Snapped,
  snapMove,
  snapPiece,
  snapPoint,
} from "../../../../engine/site/edit/snapping";
import { findOpening, placeOpening, USUAL_WIDTHS } from "../../../../engine/site/edit/walls";
import { furnitureLabel } from "../../../../engine/site/furniture";
import { direction, distance, encloses, moved, type Point } from "../../../../engine/site/geometry";
import { edgesOf, rectangle } from "../../../../engine/site/outlines";
import {
  between,
  coincide,
  dot,
  lengthOf,
  normalOf,
  pointOn,
  type Segment,
  shifted,
  touches,
} from "../../../../engine/site/segments";
import { SENSOR_LIMITS } from "../../../../engine/site/sensor";
import { changeSensor, layoutOf } from "../../../../engine/site/sensors/layouts";
import type { Opening, Piece, Room, Site } from "../../../../engine/site/site";
import type { Draft, Tool } from "./editor-state";

/** `reach` is how far snapping may pull, in metres, and is 0 while Alt is held. `roomKind` is for rooms that walls close off. */
export type DraftContext = { site: Site; layout: string; reach: number; roomKind: Room["kind"] };

/** Something to drag on a selected part. */
export type Handle = {
  at: Point;
  shape: "corner" | "edge" | "turn";
  drag(to: Point, context: DraftContext): Draft;
};

export const OPENING_LABELS: Record<Opening["kind"], string> = {
  door: "Door",
  gap: "Doorway",
  window: "Window",
};

const TURN_STEP = 15;

/** How far from a wall or a piece of furniture something may be dropped and still be fixed to it. */
const FIXING_METRES = 0.8;

function snapped({ site, reach }: DraftContext, point: Point, corners = cornersOn(site)): Snapped {
  return reach > 0 ? snapPoint(point, corners, site.walls, reach) : { at: onGrid(point, 0.01), guides: [] };
}

function snappedPiece({ site, reach }: DraftContext, piece: Piece): Piece {
  return reach > 0 ? snapPiece(site, piece) : { ...piece, at: onGrid(piece.at, 0.01) };
}

/** An edit of walls or rooms with all that follows from it, or why it cannot be made. */
export function buildingDraft(label: string, before: Site, after: Site, handled: Part[] = []): Draft {
  if (after === before) return {};
  const result = settled(before, after, handled);
  return result.refusal === undefined ? { edit: { label, site: result.site } } : result;
}

/** Any selection, moved by the keys or the pointer. Furniture stops at walls. */
export function shiftDraft({ site, layout }: Omit<DraftContext, "reach">, parts: Part[], by: Point): Draft {
  const label = "move the selection";
  const next = moveParts(site, layout, parts, by);
  return parts.some(({ kind }) => kind === "room" || kind === "wall")
    ? buildingDraft(label, site, next, parts)
    : { edit: { label, site: standClear(next, idsOf(parts, "piece"), { wallsOnly: true }) } };
}

/** With Alt held, it may stand in a doorway or in other furniture. */
function putDown({ reach }: DraftContext, site: Site, parts: Part[]): Site {
  return standClear(site, idsOf(parts, "piece"), { wallsOnly: reach === 0 });
}

function openingDraft(
  context: DraftContext,
  opening: Omit<Opening, "along">,
  to: Point,
  verb: string,
): Draft {
  const site = placeOpening(
    context.site,
    opening,
    onGrid(to, context.reach > 0 ? 0.05 : 0.01),
    FIXING_METRES,
  );
  const label = `${verb} a ${OPENING_LABELS[opening.kind].toLowerCase()}`;
  return site ? { edit: { label, site }, parts: [{ kind: "opening", id: opening.id }] } : { at: to };
}

export function toolDraft(
  context: DraftContext,
  tool: Tool,
  anchor: Point | undefined,
  pointer: Point,
): Draft {
  const { site, layout } = context;
  switch (tool.kind) {
    case "room":
    case "wall": {
      const { at, guides } = snapped(context, pointer, [...cornersOn(site), ...(anchor ? [anchor] : [])]);
      if (!anchor || coincide(anchor, at)) return { at, guides };
      const line = { from: anchor, to: at };
      if (tool.kind !== "room")
        return {
          at,
          guides,
          measures: [line],
          ...buildingDraft("draw a wall", site, drawWall(site, line, context.roomKind)),
        };
      const next = addRoom(site, rectangle(anchor, at), tool.room);
      if (next === site) return { at, guides, marquee: rectangle(anchor, at) };
      const drawn = buildingDraft("draw a room", site, next);
      if (!drawn.edit) return { at, guides, marquee: rectangle(anchor, at), ...drawn };
      return { at, guides, ...drawn, parts: [{ kind: "room", id: next.rooms[0].id }] };
    }
    case "opening": {
      const { opening: kind } = tool;
      return openingDraft(
        context,
        { id: idMaker(site)(kind), kind, width: USUAL_WIDTHS[kind] },
        pointer,
        "add",
      );
    }
    case "piece": {
      const { at, facing } = snappedPiece(context, {
        id: "",
        kind: tool.piece,
        at: pointer,
        facing: tool.facing,
      });
      const added = addPiece(site, tool.piece, at, facing);
      return {
        edit: {
          label: `add the ${furnitureLabel(tool.piece).toLowerCase()}`,
          site: putDown(context, added.site, added.parts),
        },
        parts: added.parts,
      };
    }
    case "sensor": {
      const sensor = sensorFor(site, tool.sensor, onGrid(pointer, 0.05), FIXING_METRES);
      const added = sensor && placeSensor(site, layout, sensor);
      return added?.parts.length
        ? { edit: { label: "add a sensor", site: added.site }, parts: added.parts }
        : { at: pointer };
    }
    default:
      return { at: pointer, guides: anchor && [{ from: anchor, to: pointer }] };
  }
}

function lineDraft(context: DraftContext, line: Segment, by: Point): Draft {
  const { site, reach } = context;
  const sideways = moved({ x: 0, y: 0 }, normalOf(line), dot(by, normalOf(line)));
  const step = reach > 0 ? snapMove(sideways, [line.from], cornersOn(site), reach) : onGrid(sideways, 0.01);
  const next = shiftLine(site, line, step);
  const touched = next.rooms.filter((room) => !site.rooms.includes(room));
  const across = (edge: Segment) => Math.abs(dot(normalOf(edge), normalOf(line))) < 0.5;
  const measures = touched.flatMap(({ outline }) => edgesOf(outline).find(across) ?? []).slice(0, 4);
  return { ...buildingDraft("move a wall", site, next), measures };
}

/** Dragging the selection from one point to another. */
export function moveDraft(context: DraftContext, parts: Part[], from: Point, to: Point): Draft {
  const { site, layout, reach } = context;
  const by = between(from, to);
  const only = <Thing extends { id: string }>(kind: Part["kind"], things: Thing[]) =>
    things.find(({ id }) => parts.length === 1 && parts[0].kind === kind && parts[0].id === id);

  const wall = only("wall", site.walls);
  if (wall) return lineDraft(context, wall, by);
  const piece = only("piece", site.furniture);
  if (piece) {
    const next = changePiece(site, piece.id, snappedPiece(context, { ...piece, at: shifted(piece.at, by) }));
    return {
      edit: {
        label: `move the ${furnitureLabel(piece.kind).toLowerCase()}`,
        site: putDown(context, next, parts),
      },
    };
  }
  const sensor = only("sensor", layoutOf(site, layout).sensors);
  if (sensor)
    return {
      edit: {
        label: "move a sensor",
        site: moveSensor(site, layout, sensor, onGrid(to, 0.05), FIXING_METRES),
      },
    };
  const found = parts.length === 1 && parts[0].kind === "opening" && findOpening(site, parts[0].id);
  if (found)
    return openingDraft(
      context,
      found.opening,
      shifted(pointOn(found.wall, found.opening.along), by),
      "move",
    );

  const isMoving = (room: Room) => parts.some(({ kind, id }) => kind === "room" && id === room.id);
  const corners = (moves: boolean) =>
    site.rooms.filter((room) => isMoving(room) === moves).flatMap((room) => room.outline);
  const step = reach > 0 ? snapMove(by, corners(true), corners(false), reach) : onGrid(by, 0.01);
  if (coincide(step, { x: 0, y: 0 })) return {};
  return shiftDraft(context, parts, step);
}

/** Selects what lies wholly inside the rectangle. */
export function marqueeDraft({ site, layout }: DraftContext, from: Point, to: Point): Draft {
  const marquee = rectangle(from, to);
  const isInside = (part: Part) => pointsOf(site, layout, part).every((point) => encloses(marquee, point));
  return { marquee, parts: partsOf(site, layout).filter(isInside) };
}

export function slideDraft({ site }: DraftContext, from: Point, to: Point): Draft {
  const { picture } = site;
  if (!picture) return {};
  const at = shifted(picture.at, between(from, to));
  return { edit: { label: "move the picture", site: { ...site, picture: { ...picture, at } } } };
}

/** `gap` is how far the turning handle stands from its furniture, in metres. */
export function handlesOf(site: Site, layout: string, part: Part, gap: number): Handle[] {
  const points = pointsOf(site, layout, part);
  const corner = (at: Point, label: string, move: (site: Site, to: Point) => Site): Handle => ({
    at,
    shape: "corner",
    drag(pointer, context) {
      const { at: to, guides } = snapped(context, pointer);
      return { guides, ...buildingDraft(label, context.site, move(context.site, to)) };
    },
  });
  if (part.kind === "wall")
    return points.map((end) => corner(end, "move the end of a wall", (now, to) => moveCorner(now, end, to)));

  const room = part.kind === "room" && site.rooms.find(({ id }) => id === part.id);
  if (room) {
    const edges = edgesOf(room.outline).map((edge): Handle => {
      const at = pointOn(edge, lengthOf(edge) / 2);
      return {
        at,
        shape: "edge",
        drag: (to, context) => ({ ...lineDraft(context, edge, between(at, to)), measures: undefined }),
      };
    });
    return [
      ...edges,
      ...points.map((at) => corner(at, "reshape a room", (now, to) => moveRoomCorner(now, room, at, to))),
    ];
  }

  const piece = part.kind === "piece" && site.furniture.find(({ id }) => id === part.id);
  if (piece) {
    const front = { from: points[2], to: points[3] };
    const edge = pointOn(front, lengthOf(front) / 2);
    const drag: Handle["drag"] = (to, { reach }) => {
      const step = reach > 0 ? TURN_STEP : 1;
      const facing = (Math.round(facingOf(direction(piece.at, to)) / step) * step) % 360;
      return {
        edit: {
          label: `turn the ${furnitureLabel(piece.kind).toLowerCase()}`,
          site: standClear(changePiece(site, piece.id, { facing }), [piece.id], { wallsOnly: true }),
        },
      };
    };
    return [{ at: moved(edge, direction(piece.at, edge), gap), shape: "turn", drag }];
  }

  const { mount } =
    layoutOf(site, layout).sensors.find(({ id }) => part.kind === "sensor" && id === part.id) ?? {};
  if (!mount || !("at" in mount)) return [];
  const drag: Handle["drag"] = (to) => {
    const rangeMetres = Math.max(
      0.5,
      Math.min(SENSOR_LIMITS.rangeMetres, Math.round(distance(mount.at, to) * 10) / 10),
    );
    const next = changeSensor(site, layout, part.id, { mount: { ...mount, rangeMetres } });
    return { edit: { label: "change a sensor's range", site: next } };
  };
  return [{ at: { x: mount.at.x + mount.rangeMetres, y: mount.at.y }, shape: "edge", drag }];
}

/** Whether a wall drawn to this point has met another, which ends a run of walls. */
export function meetsWall(site: Site, point: Point): boolean {
  return site.walls.some((wall) => touches(wall, point));
}
