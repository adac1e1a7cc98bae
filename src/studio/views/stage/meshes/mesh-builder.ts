import {
  type Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Matrix4,
  SphereGeometry,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

/** Metres: x across, y up, z forwards. */
export type Triple = readonly [x: number, y: number, z: number];

const UPRIGHT: Triple = [0, 0, 0];

/** A box with rounded edges. A small radius is only a chamfer, shaded as if it were round, for half the triangles. */
function softBox(size: Triple, radius: number): BufferGeometry {
  if (radius > 0.05) return mergeVertices(new RoundedBoxGeometry(...size, 1, radius).deleteAttribute("uv"));
  const half = new Vector3(...size).divideScalar(2);
  const inner = half.clone().subScalar(Math.min(radius * 0.75, Math.min(...size) * 0.45));
  const corners = fourCorners(1, 1).flatMap(([x, z]) => [new Vector3(x, -1, z), new Vector3(x, 1, z)]);
  const points = corners.flatMap((corner) =>
    [0, 1, 2].map((axis) => inner.clone().setComponent(axis, half.getComponent(axis)).multiply(corner)),
  );
  const solid = new ConvexGeometry(points);
  const { position, normal } = solid.attributes;
  for (let i = 0; i < position.count; i++) {
    const point = new Vector3().fromBufferAttribute(position, i);
    const { x, y, z } = point.sub(point.clone().clamp(inner.clone().negate(), inner)).normalize();
    normal.setXYZ(i, x, y, z);
  }
  return mergeVertices(solid, 0.001);
}

const softBoxes = new Map<string, BufferGeometry>();

/** Cached, because rounding is slow and many legs, handles and limbs are the same size. */
function sharedSoftBox(size: Triple, radius: number): BufferGeometry {
  const key = `${size} ${radius}`;
  const solid = softBoxes.get(key) ?? softBox(size, radius);
  softBoxes.set(key, solid);
  return new BufferGeometry().copy(solid);
}

const SLIGHT_SQUARE_METRES = 0.02;

/** By the area of its largest side. */
function isSlight(solid: BufferGeometry): boolean {
  solid.computeBoundingBox();
  const { x, y, z } = (solid.boundingBox as Box3).getSize(new Vector3());
  return Math.max(x * y, y * z, z * x) < SLIGHT_SQUARE_METRES;
}

/** Coloured solids gathered into one geometry, so that a whole room or figure is one draw call. */
export class MeshBuilder {
  readonly #parts: BufferGeometry[] = [];

  /** A rough one is for seeing from afar: it has square edges, few sides and no small parts. */
  constructor(readonly isRough = false) {}

  /** `at` is the middle of its base. `turn` is in radians, about its centre. */
  box(colour: string, [w, h, d]: Triple, at: Triple, round = 0, turn = UPRIGHT): this {
    const solid = round < 0.015 || this.isRough ? new BoxGeometry(w, h, d) : sharedSoftBox([w, h, d], round);
    return this.add(colour, solid, [at[0], at[1] + h / 2, at[2]], turn);
  }

  /** A cylinder, or with a `top` radius a cone. `at` is the middle of its base. */
  post(colour: string, radius: number, height: number, at: Triple, top = radius, turn = UPRIGHT): this {
    const [thick, thin] = this.isRough ? [6, 3] : [14, 6];
    const solid = new CylinderGeometry(top, radius, height, Math.max(radius, top) > 0.07 ? thick : thin);
    return this.add(colour, solid, [at[0], at[1] + height / 2, at[2]], turn);
  }

  /** `at` is its centre. */
  ball(colour: string, radius: number | Triple, at: Triple, turn = UPRIGHT): this {
    const [x, y, z] = typeof radius === "number" ? [radius, radius, radius] : radius;
    const sides = this.isRough ? 6 : Math.min(x, y, z) > 0.1 ? 16 : Math.max(x, y, z) > 0.04 ? 8 : 6;
    return this.add(colour, new SphereGeometry(1, sides, Math.floor(sides * 0.7)).scale(x, y, z), at, turn);
  }

  /** A capsule that hangs from `at`. */
  limb(colour: string, radius: number, length: number, at = UPRIGHT): this {
    const solid = this.isRough
      ? new CapsuleGeometry(radius, length, 1, 4)
      : new CapsuleGeometry(radius, length, 2, 8);
    return this.add(colour, solid, [at[0], at[1] - length / 2, at[2]]);
  }

  add(colour: string, solid: BufferGeometry, at: Triple, turn = UPRIGHT): this {
    // The first part is always kept, so that there is something to merge.
    if (this.isRough && this.#parts.length > 0 && isSlight(solid)) return this;
    solid
      .deleteAttribute("uv")
      .applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...at));
    const rgb = new Color(colour).toArray();
    const colours = new Float32Array(solid.attributes.position.count * 3);
    for (let i = 0; i < colours.length; i++) colours[i] = rgb[i % 3];
    this.#parts.push(solid.setAttribute("color", new BufferAttribute(colours, 3)));
    return this;
  }

  geometry(): BufferGeometry {
    return mergeGeometries(this.#parts);
  }
}

/** The four points at (±x, ±z), for legs and wheels. */
export function fourCorners(x: number, z: number): [x: number, z: number][] {
  return [
    [-x, -z],
    [x, -z],
    [-x, z],
    [x, z],
  ];
}
