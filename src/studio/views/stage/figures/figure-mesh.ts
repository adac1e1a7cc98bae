import { MathUtils, type Object3D, type Vector3 } from "three";
import type { Point } from "../../../../engine/site/geometry";
import type { Appearance } from "../actors/appearance";

/** The 3D figure of an actor. */
export interface FigureMesh {
  readonly root: Object3D;
  /** The point just above its head, where labels stand. */
  readonly crown: Vector3;
  /** Moves a `share` of the way to the appearance. Its place on the floor is always exact. */
  show(appearance: Appearance, seconds: number, share: number): void;
}

export function turnTowards({ rotation }: Object3D, facing: Point, share: number): void {
  const turn = Math.atan2(facing.x, facing.y) - rotation.y;
  rotation.y += (MathUtils.euclideanModulo(turn + Math.PI, 2 * Math.PI) - Math.PI) * share;
}
