import { type BufferGeometry, MathUtils, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { FURNITURE, type FurnitureKind } from "../../../../engine/site/furniture";
import { roomAt, type Site } from "../../../../engine/site/site";
import { withTwoForms } from "../meshes/detail";
import { withLightPainted } from "../meshes/light";
import { MeshBuilder } from "../meshes/mesh-builder";
import type { Building } from "../meshes/use-built";
import { HOME_FURNITURE } from "./home-furniture";
import { OUTDOOR_FURNITURE } from "./outdoor-furniture";
import { WARD_FURNITURE } from "./ward-furniture";

const SHAPES: Record<FurnitureKind, (builder: MeshBuilder) => void> = {
  ...WARD_FURNITURE,
  ...HOME_FURNITURE,
  ...OUTDOOR_FURNITURE,
};

const geometries = new Map<string, BufferGeometry>();

function geometryOf(kind: FurnitureKind, isRough: boolean): BufferGeometry {
  let geometry = geometries.get(`${kind} ${isRough}`);
  if (!geometry) {
    const builder = new MeshBuilder(isRough);
    SHAPES[kind](builder);
    geometry = builder.geometry();
    geometries.set(`${kind} ${isRough}`, geometry);
  }
  return geometry;
}

export function heightOf(kind: FurnitureKind): number {
  const geometry = geometryOf(kind, false);
  geometry.computeBoundingBox();
  return geometry.boundingBox?.max.y ?? 0;
}

function inPlace({ kind, at, facing, size }: Site["furniture"][number], isRough: boolean): BufferGeometry {
  const placed = new Matrix4().makeRotationY(MathUtils.degToRad(facing)).setPosition(at.x, 0, at.y);
  const usual = FURNITURE[kind].size;
  if (size) placed.scale(new Vector3(size[0] / usual[0], 1, size[1] / usual[1]));
  return geometryOf(kind, isRough).clone().applyMatrix4(placed);
}

/** One mesh for each room's furniture: few draw calls, and rooms out of view cost nothing. */
export function* furnishings(site: Site): Building<Mesh[]> {
  const painted = new MeshBasicMaterial({ vertexColors: true });
  const rooms = new Map<string | undefined, Site["furniture"]>();
  for (const piece of site.furniture) {
    const room = roomAt(site, piece.at)?.id;
    rooms.set(room, [...(rooms.get(room) ?? []), piece]);
    // Each kind is built here, since a roomful at once would be a long pause.
    geometryOf(piece.kind, false);
    yield;
  }
  const meshes: Mesh[] = [];
  for (const pieces of rooms.values()) {
    const merged = (isRough: boolean) => mergeGeometries(pieces.map((piece) => inPlace(piece, isRough)));
    meshes.push(withTwoForms(new Mesh(undefined, painted), (isRough) => withLightPainted(merged(isRough))));
    yield;
  }
  return meshes;
}
