import { type BufferGeometry, MathUtils, Matrix4, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { FURNITURE, type FurnitureKind } from "../../../engine/site/furniture";
import { roomAt, type Site } from "../../../engine/site/site";
import { withLightPainted } from "../light";
import { Sculpture } from "../sculpture";
import { HOME_FURNITURE } from "./home-furniture";
import { OUTDOOR_FURNITURE } from "./outdoor-furniture";
import { WARD_FURNITURE } from "./ward-furniture";

const SHAPES: Record<FurnitureKind, (sculpture: Sculpture) => void> = {
  ...WARD_FURNITURE,
  ...HOME_FURNITURE,
  ...OUTDOOR_FURNITURE,
};

const sculpted = new Map<FurnitureKind, BufferGeometry>();

function geometryOf(kind: FurnitureKind): BufferGeometry {
  let geometry = sculpted.get(kind);
  if (!geometry) {
    const sculpture = new Sculpture();
    SHAPES[kind](sculpture);
    geometry = sculpture.geometry();
    sculpted.set(kind, geometry);
  }
  return geometry;
}

/** One geometry for each room's furniture: few draw calls, and rooms out of view cost nothing. */
export function furnishings(site: Site): BufferGeometry[] {
  const rooms = new Map<string | undefined, BufferGeometry[]>();
  for (const { kind, at, facing, size } of site.furniture) {
    const placed = new Matrix4().makeRotationY(MathUtils.degToRad(facing)).setPosition(at.x, 0, at.y);
    const usual = FURNITURE[kind].size;
    if (size) placed.scale(new Vector3(size[0] / usual[0], 1, size[1] / usual[1]));
    const room = roomAt(site, at)?.id;
    rooms.set(room, [...(rooms.get(room) ?? []), geometryOf(kind).clone().applyMatrix4(placed)]);
  }
  return [...rooms.values()].map((pieces) => withLightPainted(mergeGeometries(pieces)));
}
