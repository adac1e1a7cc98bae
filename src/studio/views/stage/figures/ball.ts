import { Mesh, MeshLambertMaterial, SphereGeometry, Vector3 } from "three";
import type { Appearance } from "../actors/appearance";
import { PAINT } from "../scenery/palette";
import type { FigureMesh } from "./figure-mesh";

const RADIUS_METRES = 0.08;

export class Ball implements FigureMesh {
  readonly root = new Mesh(
    new SphereGeometry(RADIUS_METRES, 12, 8),
    new MeshLambertMaterial({ color: PAINT.red }),
  );
  readonly crown = new Vector3();

  show({ at, height = 0 }: Appearance): void {
    this.root.position.set(at.x, Math.max(RADIUS_METRES, height), at.y);
    this.crown.copy(this.root.position).y += 2 * RADIUS_METRES;
  }
}
