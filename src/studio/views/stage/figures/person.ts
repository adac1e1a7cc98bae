import { Bone, type Mesh, Vector3 } from "three";
import type { Triple } from "../meshes/mesh-builder";
import { HALF_ARM, type Look, partsOf, type Skeleton, THIGH } from "./body-parts";
import type { Posture } from "./postures";
import { Rig } from "./rig";

const DOWN = new Vector3(0, -1, 0);
/** Where a stethoscope's tube divides, under the chin. */
const YOKE = new Vector3(0, 0.5, 0.13);

function joint(parent: Bone, ...at: Triple): Bone {
  const bone = new Bone();
  bone.position.set(...at);
  parent.add(bone);
  return bone;
}

function skeleton(): Skeleton {
  const hips = new Bone();
  const back = joint(hips, 0, 0, 0);
  const head = joint(back, 0, 0.53, 0);
  return {
    ...{ hips, back, head },
    eyes: joint(head, 0, 0.16, 0.122),
    tube: joint(back, YOKE.x, YOKE.y, YOKE.z),
    arms: [1, -1].map((side) => ({
      upper: joint(back, side * 0.195, 0.44, 0),
      lower: joint(back, 0, 0, 0),
      grip: joint(back, 0, 0, 0),
    })),
    legs: [1, -1].map((side) => {
      const thigh = joint(hips, side * 0.085, 0, 0);
      return { thigh, shin: joint(thigh, 0, -THIGH, 0) };
    }),
  };
}

/** A jointed human figure. It faces +z with its feet at the origin. */
export class Person {
  readonly #bones = skeleton();
  readonly #rig = new Rig(this.#bones.hips);
  readonly mesh: Mesh = this.#rig.mesh;

  takeLook(look: Look): void {
    this.#rig.shape(JSON.stringify(look), () => partsOf(this.#bones, look));
  }

  takePosture(posture: Posture): void {
    const { hips, back, head, eyes, tube, arms, legs } = this.#bones;
    hips.position.y = posture.hips;
    hips.rotation.x = -posture.recline;
    back.rotation.set(posture.lean, posture.twist, 0);
    head.rotation.set(posture.nod, -posture.twist * 0.7, 0);
    eyes.scale.y = posture.eyesShut ? 0.2 : 1;
    legs.forEach(({ thigh, shin }, index) => {
      thigh.rotation.x = -posture.legs[index * 2];
      shin.rotation.x = posture.legs[index * 2 + 1];
    });
    arms.forEach(({ upper, lower, grip }, index) => {
      const side = index === 0 ? 1 : -1;
      // The two halves of the arm are equal, so the elbow lies square to the middle of the line to the hand.
      const reach = new Vector3(...(side > 0 ? posture.left : posture.right))
        .sub(upper.position)
        .clampLength(0.05, HALF_ARM * 1.99);
      grip.position.copy(upper.position).add(reach);
      // A tray stays level, and a probe upright, as she bends.
      if (side > 0) grip.rotation.x = -posture.lean;
      const bend = new Vector3(side * 0.55, -0.6, -0.7)
        .projectOnPlane(reach)
        .setLength(Math.sqrt(HALF_ARM ** 2 - reach.lengthSq() / 4));
      const elbow = bend.addScaledVector(reach, 0.5);
      lower.position.copy(upper.position).add(elbow);
      lower.quaternion.setFromUnitVectors(DOWN, reach.sub(elbow).normalize());
      upper.quaternion.setFromUnitVectors(DOWN, elbow.normalize());
    });
    const toHand = arms[1].grip.position.clone().sub(YOKE);
    tube.scale.y = toHand.length();
    tube.quaternion.setFromUnitVectors(DOWN, toHand.normalize());
  }
}
