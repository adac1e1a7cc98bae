import { Bone, LatheGeometry, type Mesh, SphereGeometry, TorusGeometry, Vector2, Vector3 } from "three";
import type { MeshBuilder, Triple } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import { type Outfit, PROP_SHAPES } from "./outfits";
import { type Posture, PROPS } from "./postures";
import { rig } from "./rig";

const HALF_ARM = 0.265;
const [THIGH, SHIN] = [0.42, 0.39];
const DOWN = new Vector3(0, -1, 0);
const TORSO = [
  [0, -0.08],
  [0.17, -0.08],
  [0.172, 0.02],
  [0.148, 0.17],
  [0.172, 0.34],
  [0.17, 0.44],
  [0.11, 0.505],
  [0, 0.52],
];

function joint(parent: Bone, ...at: Triple): Bone {
  const bone = new Bone();
  bone.position.set(...at);
  parent.add(bone);
  return bone;
}

function buildHead(s: MeshBuilder, { skin, hair, bun, glasses }: Outfit): void {
  s.post(skin, 0.045, 0.09, [0, -0.04, 0]).ball(skin, [0.125, 0.138, 0.128], [0, 0.15, 0.005]);
  s.add(
    hair,
    new SphereGeometry(0.143, s.isRough ? 6 : 16, s.isRough ? 3 : 10, 0, Math.PI * 2, 0, Math.PI * 0.56),
    [0, 0.16, -0.004],
    [-0.72, 0, 0],
  );
  if (bun) s.ball(hair, 0.068, [0, 0.25, -0.135]);
  for (const side of [-1, 1]) {
    s.ball(skin, 0.025, [side * 0.124, 0.14, 0]);
    s.ball(hair, [0.022, 0.006, 0.008], [side * 0.05, 0.197, 0.117]);
    if (glasses) s.add(PAINT.slate, new TorusGeometry(0.034, 0.005, 4, 10), [side * 0.046, 0.158, 0.135]);
  }
  s.ball(skin, 0.019, [0, 0.13, 0.133]);
  s.add(
    "#a8524a",
    new TorusGeometry(0.034, 0.006, 4, 6, 1.8),
    [0, 0.118, 0.126],
    [0.3, 0, Math.PI * 1.5 - 0.9],
  );
}

function buildEyes(s: MeshBuilder): void {
  for (const side of [-1, 1]) s.ball(PAINT.ink, [0.014, 0.018, 0.01], [side * 0.047, 0, 0]);
}

/** About the hips of someone lying down, so y runs towards the head and z is up. */
function buildQuilt(s: MeshBuilder): void {
  s.box(PAINT.coral, [0.96, 1.22, 0.34], [0, -1, 0.03], 0.15);
  s.box(PAINT.white, [0.98, 0.24, 0.35], [0, 0.1, 0.035], 0.11);
}

/** A jointed human figure. It faces +z with its feet at the origin. */
export class Person {
  readonly mesh: Mesh;
  readonly #hips = new Bone();
  readonly #back = joint(this.#hips, 0, 0, 0);
  readonly #head = joint(this.#back, 0, 0.53, 0);
  readonly #eyes = joint(this.#head, 0, 0.16, 0.122);
  readonly #quilt = joint(this.#hips, 0, 0, 0);
  readonly #arms = [1, -1].map((side) => ({
    side,
    upper: joint(this.#back, side * 0.195, 0.44, 0),
    lower: joint(this.#back, 0, 0, 0),
  }));
  readonly #legs = [1, -1].map((side) => {
    const thigh = joint(this.#hips, side * 0.085, 0, 0);
    return { thigh, shin: joint(thigh, 0, -THIGH, 0) };
  });
  readonly #props = PROPS.map((prop) => ({ prop, bone: joint(this.#back, 0, 0, 0) }));

  /** `covering` is built about the hips, and stays with them. */
  constructor(outfit: Outfit, covering?: (builder: MeshBuilder) => void) {
    const { top, trousers, shoes, skin, longSleeves } = outfit;
    const torso = (s: MeshBuilder) =>
      new LatheGeometry(
        TORSO.map(([radius, y]) => new Vector2(radius, y)),
        s.isRough ? 6 : 16,
      ).scale(1, 1, 0.7);
    type Part = Parameters<typeof rig>[1][number];
    this.mesh = rig(this.#hips, [
      [this.#hips, covering ?? ((s) => s.ball(trousers, [0.16, 0.11, 0.11], [0, -0.03, 0]))],
      [
        this.#back,
        (s) => {
          s.add(top, torso(s), [0, 0, 0]);
          outfit.trimmings?.(s);
        },
      ],
      [this.#head, (s) => buildHead(s, outfit)],
      [this.#eyes, buildEyes],
      ...(covering ? [] : [this.#quilt]).map((quilt): Part => [quilt, buildQuilt]),
      ...this.#arms.flatMap(({ upper, lower }): Part[] => [
        [upper, (s) => s.limb(top, 0.058, 0.13).limb(longSleeves ? top : skin, 0.044, HALF_ARM)],
        [
          lower,
          (s) =>
            s
              .limb(longSleeves ? top : skin, 0.04, HALF_ARM - 0.07)
              .ball(skin, [0.044, 0.056, 0.04], [0, -HALF_ARM, 0]),
        ],
      ]),
      ...(covering ? [] : this.#legs).flatMap(({ thigh, shin }): Part[] => [
        [thigh, (s) => s.limb(trousers, 0.076, THIGH)],
        [
          shin,
          (s) =>
            s
              .limb(trousers, 0.064, SHIN - 0.06)
              .box(shoes, [0.115, 0.08, 0.24], [0, -SHIN - 0.07, 0.045], 0.038),
        ],
      ]),
      ...(covering ? [] : this.#props).map(({ prop, bone }): Part => [bone, PROP_SHAPES[prop]]),
    ]);
  }

  takePosture(posture: Posture): void {
    this.#hips.position.y = posture.hips;
    this.#hips.rotation.x = -posture.recline;
    this.#back.rotation.set(posture.lean, posture.twist, 0);
    this.#head.rotation.set(posture.nod, -posture.twist * 0.7, 0);
    this.#eyes.scale.y = posture.eyesShut ? 0.2 : 1;
    this.#quilt.scale.setScalar(posture.isTuckedIn ? 1 : 1e-4);
    this.#legs.forEach(({ thigh, shin }, index) => {
      thigh.rotation.x = -posture.legs[index * 2];
      shin.rotation.x = posture.legs[index * 2 + 1];
    });
    for (const { side, upper, lower } of this.#arms) {
      // The two halves of the arm are equal, so the elbow lies square to the middle of the line to the hand.
      const reach = new Vector3(...(side > 0 ? posture.left : posture.right))
        .sub(upper.position)
        .clampLength(0.05, HALF_ARM * 1.99);
      const bend = new Vector3(side * 0.55, -0.6, -0.7)
        .projectOnPlane(reach)
        .setLength(Math.sqrt(HALF_ARM ** 2 - reach.lengthSq() / 4));
      const elbow = bend.addScaledVector(reach, 0.5);
      lower.position.copy(upper.position).add(elbow);
      lower.quaternion.setFromUnitVectors(DOWN, reach.sub(elbow).normalize());
      upper.quaternion.setFromUnitVectors(DOWN, elbow.normalize());
    }
    for (const { prop, bone } of this.#props) {
      bone.position.set(...posture.right);
      bone.scale.setScalar(prop === posture.prop ? 1 : 1e-4);
    }
  }
}
