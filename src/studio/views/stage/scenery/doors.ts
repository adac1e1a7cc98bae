import { InstancedMesh, MathUtils, MeshLambertMaterial, Object3D } from "three";
import { type Box, crosses, distance, onBox } from "../../../../engine/site/geometry";
import { boxOfOpening } from "../../../../engine/site/obstacles";
import type { Site } from "../../../../engine/site/site";
import { swingSide } from "../../plan/plan-drawing";
import type { Appearance } from "../actors/appearance";
import { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "./palette";
import { DOOR_HEIGHT } from "./walls";

const WIDE_OPEN = 1.62;

/** Doors swing open for whoever is going through, into the more public room, so as not to hit her. */
export class Doors {
  readonly mesh: InstancedMesh;
  readonly #doors: { wall: number; box: Box; side: number; angle: number }[];
  readonly #leaf = new Object3D();

  constructor(site: Site) {
    this.#doors = site.walls.flatMap((wall, index) =>
      wall.openings
        .filter(({ kind }) => kind === "door")
        .map((opening) => {
          const box = boxOfOpening(wall, opening);
          return { wall: index, angle: 0, box, side: -swingSide(site, box) };
        }),
    );
    const leaf = new MeshBuilder()
      .box(PAINT.oak, [0.045, 1, 1], [0, 0, -0.5])
      .box(PAINT.sky, [0.05, 0.26, 0.2], [0, 0.6, -0.72])
      .box(PAINT.slate, [0.12, 0.012, 0.12], [0, 0.48, -0.86]);
    this.mesh = new InstancedMesh(
      leaf.geometry(),
      new MeshLambertMaterial({ vertexColors: true }),
      this.#doors.length,
    );
    this.mesh.frustumCulled = false;
  }

  /** Moves each door a `share` of the way to its angle. */
  swing(actors: Appearance[], wallHeights: number[], share: number): void {
    this.#doors.forEach((door, index) => {
      const { wall, box, side } = door;
      const inUse = actors.some(
        ({ at, gait }) =>
          distance(at, box.centre) < 2 &&
          gait?.route.points.some((point, leg, points) => leg > 0 && crosses(box, points[leg - 1], point)),
      );
      door.angle = MathUtils.lerp(door.angle, inUse ? WIDE_OPEN : 0, share);
      const hinge = onBox(box, 0, box.depth / 2 - 0.05);
      this.#leaf.position.set(hinge.x, 0, hinge.y);
      this.#leaf.rotation.y = Math.atan2(box.front.x, box.front.y) + side * door.angle;
      this.#leaf.scale.set(1, Math.min(DOOR_HEIGHT - 0.05, wallHeights[wall]), box.depth - 0.1);
      this.#leaf.updateMatrix();
      this.mesh.setMatrixAt(index, this.#leaf.matrix);
    });
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
