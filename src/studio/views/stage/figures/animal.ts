import { Bone, Group, Vector3 } from "three";
import type { Appearance } from "../actors/appearance";
import { DOG_AHEAD_METRES } from "../actors/carrying";
import { fourCorners, type MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import { shadowMesh } from "../scenery/shadows";
import { type FigureMesh, turnTowards } from "./figure-mesh";
import { Rig } from "./rig";

const STRIDE_METRES = 1.1;
/** The height of its middle, and how far below a sitter's hips the cushion is. */
const [STANDING_METRES, LYING_METRES, CUSHION_METRES] = [0.38, 0.15, 0.08];

function dog(s: MeshBuilder): void {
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

const GREY = "#7d8088";

function cat(s: MeshBuilder): void {
  s.ball(GREY, [0.15, 0.16, 0.33], [0, 0, 0]);
  s.ball(PAINT.white, [0.1, 0.12, 0.1], [0, -0.02, 0.25]);
  s.ball(GREY, 0.15, [0, 0.17, 0.35]);
  s.ball(PAINT.white, [0.06, 0.045, 0.04], [0, 0.13, 0.47]);
  for (const side of [-1, 1]) {
    s.post(GREY, 0.055, 0.12, [side * 0.085, 0.27, 0.34], 0.004);
    s.ball(PAINT.ink, 0.02, [side * 0.06, 0.2, 0.48]);
  }
}

/** A cat is built at a dog's size, and shrunk. */
const BUILDS = {
  dog: { trunk: dog, coat: PAINT.oak, tail: [PAINT.walnut, 0.2], wagsASecond: 12, size: 1 },
  cat: { trunk: cat, coat: GREY, tail: [GREY, 0.4], wagsASecond: 2, size: 0.62 },
} as const;

export class Animal implements FigureMesh {
  readonly root = new Group();
  readonly crown = new Vector3();
  readonly #body = new Bone();
  readonly #tail = new Bone();
  readonly #legs = fourCorners(0.09, 0.2).map(([x, z]) => {
    const leg = new Bone();
    leg.position.set(x, -0.05, z);
    return leg;
  });

  readonly #build: (typeof BUILDS)[keyof typeof BUILDS];

  constructor(kind: keyof typeof BUILDS) {
    this.#build = BUILDS[kind];
    const { trunk, coat, tail, size } = this.#build;
    this.#body.add(this.#tail, ...this.#legs).position.set(0, STANDING_METRES, DOG_AHEAD_METRES);
    this.#tail.position.set(0, 0.08, -0.29);
    const leg = (s: MeshBuilder) => void s.limb(coat, 0.042, 0.28);
    const box = { centre: { x: 0, y: DOG_AHEAD_METRES }, front: { x: 0, y: 1 }, width: 0.2, depth: 0.55 };
    this.root.scale.setScalar(size);
    this.root.add(
      new Rig(this.#body).shape(kind, () => [
        [this.#body, trunk],
        [this.#tail, (s) => void s.limb(tail[0], 0.025, tail[1])],
        ...this.#legs.map((bone): [Bone, typeof leg] => [bone, leg]),
      ]).mesh,
      shadowMesh([{ box, blur: 0.25, strength: 0.3 }]),
    );
  }

  show({ gait, pose, rest, ...standing }: Appearance, seconds: number, share: number): void {
    const { wagsASecond, size } = this.#build;
    const isLying = pose === "lie" || pose === "sleep";
    const { at, facing } = rest ?? standing;
    const swing = gait ? 0.8 * Math.sin((2 * Math.PI * gait.metres) / (STRIDE_METRES * size)) : 0;
    for (const leg of this.#legs) leg.rotation.x = isLying ? -1.45 : Math.sign(leg.position.z) * swing;
    this.#body.position.y = isLying ? LYING_METRES : STANDING_METRES;
    this.#tail.rotation.set(isLying ? 1.4 : 2.3, 0, isLying ? 0.6 : 0.5 * Math.sin(seconds * wagsASecond));
    const floor = rest ? rest.height - CUSHION_METRES : 0;
    this.root.position.set(at.x, floor + 0.06 * size * Math.abs(swing), at.y);
    // On a bed it lies across the foot.
    turnTowards(this.root, rest?.lying ? { x: facing.y, y: -facing.x } : facing, share);
    this.crown.set(
      at.x + facing.x * DOG_AHEAD_METRES,
      floor + 0.85 * size,
      at.y + facing.y * DOG_AHEAD_METRES,
    );
  }
}
