import { Bone, Group, Vector3 } from "three";
import type { Appearance } from "../actors/appearance";
import { DOG_AHEAD_METRES } from "../actors/carrying";
import { fourCorners, type MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import { shadowMesh } from "../scenery/shadows";
import { type FigureMesh, turnTowards } from "./figure-mesh";
import { Rig } from "./rig";

const STRIDE_METRES = 1.1;

function trunk(s: MeshBuilder): void {
  s.ball(PAINT.oak, [0.15, 0.16, 0.33], [0, 0, 0]);
  s.ball(PAINT.cream, [0.11, 0.13, 0.11], [0, -0.01, 0.24]);
  s.post(PAINT.red, 0.1, 0.04, [0, 0.09, 0.27], 0.1, [0.7, 0, 0]);
  s.ball(PAINT.oak, 0.125, [0, 0.21, 0.34]);
  s.ball(PAINT.cream, [0.06, 0.055, 0.09], [0, 0.17, 0.45]);
  s.ball(PAINT.ink, 0.025, [0, 0.19, 0.535]);
  for (const side of [-1, 1]) {
    s.ball(PAINT.walnut, [0.025, 0.09, 0.055], [side * 0.12, 0.19, 0.32]);
    s.ball(PAINT.ink, 0.016, [side * 0.055, 0.25, 0.44]);
  }
}

export class Dog implements FigureMesh {
  readonly root = new Group();
  readonly crown = new Vector3();
  readonly #body = new Bone();
  readonly #tail = new Bone();
  readonly #legs = fourCorners(0.09, 0.2).map(([x, z]) => {
    const leg = new Bone();
    leg.position.set(x, -0.05, z);
    return leg;
  });

  constructor() {
    this.#body.add(this.#tail, ...this.#legs).position.set(0, 0.38, DOG_AHEAD_METRES);
    this.#tail.position.set(0, 0.08, -0.29);
    const leg = (s: MeshBuilder) => void s.limb(PAINT.oak, 0.042, 0.28);
    const box = { centre: { x: 0, y: DOG_AHEAD_METRES }, front: { x: 0, y: 1 }, width: 0.2, depth: 0.55 };
    this.root.add(
      new Rig(this.#body).shape("dog", () => [
        [this.#body, trunk],
        [this.#tail, (s) => void s.limb(PAINT.walnut, 0.025, 0.2)],
        ...this.#legs.map((bone): [Bone, typeof leg] => [bone, leg]),
      ]).mesh,
      shadowMesh([{ box, blur: 0.25, strength: 0.3 }]),
    );
  }

  show({ at, facing, gait }: Appearance, seconds: number, share: number): void {
    const swing = gait ? 0.8 * Math.sin((2 * Math.PI * gait.metres) / STRIDE_METRES) : 0;
    for (const leg of this.#legs) leg.rotation.x = Math.sign(leg.position.z) * swing;
    this.#tail.rotation.set(2.3, 0, 0.5 * Math.sin(seconds * 12));
    this.root.position.set(at.x, 0.06 * Math.abs(swing), at.y);
    turnTowards(this.root, facing, share);
    this.crown.set(at.x + facing.x * DOG_AHEAD_METRES, 0.85, at.y + facing.y * DOG_AHEAD_METRES);
  }
}
