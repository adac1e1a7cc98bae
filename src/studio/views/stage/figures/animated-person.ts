import { Group, Vector3 } from "three";
import type { Figure } from "../../../../engine/simulation/scenario/scenario";
import type { Appearance } from "../actors/appearance";
import type { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import { shadowMesh } from "../scenery/shadows";
import { BACKREST } from "../scenery/ward-furniture";
import { type FigureMesh, turnTowards } from "./figure-mesh";
import { ADULT, ELDER, nurse, patient } from "./outfits";
import { Person } from "./person";
import { between, type Posture, postureOf, seated, walking } from "./postures";

/** About the hips of someone lying down, so y runs towards the head and z is up. */
function blanket(s: MeshBuilder): void {
  s.box(PAINT.sky, [0.66, 1.08, 0.26], [0, -1, -0.01], 0.12);
  s.box(PAINT.white, [0.7, 0.2, 0.29], [0, -0.06, 0], 0.09);
}

const PROPPED_UP: Partial<Posture> = {
  lean: BACKREST,
  twist: 0,
  left: [0.26, -0.04, 0.12],
  right: [-0.26, -0.04, 0.12],
  isTuckedIn: false,
};

function postureFor({ pose, gait, rest }: Appearance, seconds: number): Posture {
  if (gait) return walking(gait.metres, gait.metresPerSecond);
  if (pose === "fall") return postureOf(pose, seconds);
  const isAsleep = pose === "sleep";
  if (rest?.lying)
    return { ...postureOf(isAsleep ? pose : "lie", seconds), hips: rest.height, isTuckedIn: isAsleep };
  if (rest && isAsleep)
    return { ...seated(postureOf("sit", seconds), rest.height), nod: 0.45, eyesShut: true };
  return rest ? seated(postureOf(pose, seconds), rest.height) : postureOf(pose, seconds);
}

/** A figure on stage, which eases from one appearance into the next. */
export class AnimatedPerson implements FigureMesh {
  readonly root = new Group();
  readonly crown = new Vector3();
  readonly #person: Person;
  readonly #propped: boolean;
  readonly #stoop: number;
  #posture: Posture | undefined;
  /** From where she stands to where she sits or lies. */
  readonly #shift = new Vector3();

  constructor(figure: Exclude<Figure, "dog" | "ball">, number: number) {
    this.#propped = figure === "patient";
    const outfit = { nurse: nurse(number), patient: patient(number), adult: ADULT, elder: ELDER }[figure];
    this.#stoop = outfit.stoop ?? 0;
    this.#person = new Person(outfit, this.#propped ? blanket : undefined);
    this.root.add(this.#person.mesh);
    const box = { centre: { x: 0, y: 0 }, front: { x: 0, y: 1 }, width: 0.3, depth: 0.3 };
    if (!this.#propped) this.root.add(shadowMesh([{ box, blur: 0.32, strength: 0.34 }]));
  }

  show(appearance: Appearance, seconds: number, share: number): void {
    const { at, rest } = appearance;
    let wanted = postureFor(appearance, seconds);
    if (this.#propped) wanted = { ...wanted, ...PROPPED_UP };
    else if (!rest) wanted = { ...wanted, lean: wanted.lean + this.#stoop, nod: wanted.nod - this.#stoop };
    const posture = between(this.#posture ?? wanted, wanted, share);
    this.#posture = posture;
    this.#person.takePosture(posture);

    this.#shift.lerp(rest ? new Vector3(rest.at.x - at.x, 0, rest.at.y - at.y) : new Vector3(), share);
    this.root.position.set(at.x, 0, at.y).add(this.#shift);
    turnTowards(this.root, rest?.facing ?? appearance.facing, share);
    this.crown.copy(this.root.position).setY(posture.hips + 0.7 + 0.3 * Math.cos(posture.recline));
  }
}
