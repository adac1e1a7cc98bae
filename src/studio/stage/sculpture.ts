import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Matrix4,
  SphereGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

/** Metres: x across, y up, z forwards. */
export type Triple = readonly [x: number, y: number, z: number];

const UPRIGHT: Triple = [0, 0, 0];

/** Coloured solids gathered into one geometry, so that a whole room or figure is one draw call. */
export class Sculpture {
  readonly #parts: BufferGeometry[] = [];

  /** `at` is the middle of its base. `turn` is in radians, about its centre. */
  box(colour: string, [w, h, d]: Triple, at: Triple, round = 0, turn = UPRIGHT): this {
    const solid =
      round > 0
        ? mergeVertices(new RoundedBoxGeometry(w, h, d, 1, round).deleteAttribute("uv"))
        : new BoxGeometry(w, h, d);
    return this.add(colour, solid, [at[0], at[1] + h / 2, at[2]], turn);
  }

  /** A cylinder, or with a `top` radius a cone. `at` is the middle of its base. */
  post(colour: string, radius: number, height: number, at: Triple, top = radius, turn = UPRIGHT): this {
    const solid = new CylinderGeometry(top, radius, height, Math.max(radius, top) > 0.06 ? 16 : 7);
    return this.add(colour, solid, [at[0], at[1] + height / 2, at[2]], turn);
  }

  /** `at` is its centre. */
  ball(colour: string, radius: number | Triple, at: Triple, turn = UPRIGHT): this {
    const [x, y, z] = typeof radius === "number" ? [radius, radius, radius] : radius;
    const sides = Math.max(x, y, z) > 0.09 ? 16 : 8;
    return this.add(colour, new SphereGeometry(1, sides, (sides * 3) / 4).scale(x, y, z), at, turn);
  }

  /** A capsule that hangs from `at`. */
  limb(colour: string, radius: number, length: number, at = UPRIGHT): this {
    return this.add(colour, new CapsuleGeometry(radius, length, 3, 10), [at[0], at[1] - length / 2, at[2]]);
  }

  add(colour: string, solid: BufferGeometry, at: Triple, turn = UPRIGHT): this {
    solid
      .deleteAttribute("uv")
      .applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...at));
    const rgb = new Color(colour).toArray();
    const colours = Float32Array.from({ length: solid.attributes.position.count * 3 }, (_, i) => rgb[i % 3]);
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
