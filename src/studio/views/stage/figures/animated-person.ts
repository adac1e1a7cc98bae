import { Group, Vector3 } from "three";
import { GARMENTS, holding, IS_DRAPED, LIES_FLAT, THINGS, type Thing, wearing } from "../../../../engine/kit";
import { isOnTheFloor } from "../../../../engine/site/poses";
import type { Appearance } from "../actors/appearance";
import { shadowMesh } from "../scenery/shadows";
import type { Look } from "./body-parts";
import { type FigureMesh, turnTowards } from "./figure-mesh";
import { type HumanFigure, outfitOf } from "./outfits";
import { Person } from "./person";
import { between, carrying, crawling, type Posture, postureOf, seated, walking } from "./postures";

/** How far the head of a hospital bed is raised, in radians. */
const BACKREST = 0.42;

const IN_HOSPITAL_BED: Partial<Posture> = {
  twist: 0,
  left: [0.26, -0.04, 0.07],
  right: [-0.26, -0.04, 0.07],
  isTuckedIn: false,
};

function postureFor({ pose, gait, rest }: Appearance, seconds: number): Posture {
  if (gait) return pose === "crawl" ? crawling(gait.metres) : walking(gait.metres, gait.metresPerSecond);
  if (isOnTheFloor(pose)) return postureOf(pose, seconds);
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
  readonly #person = new Person();
  readonly #stoop: number;
  #posture: Posture | undefined;
  /** From where she stands to where she sits or lies. */
  readonly #shift = new Vector3();

  constructor(
    private readonly figure: HumanFigure,
    private readonly number: number,
  ) {
    this.#stoop = outfitOf(figure, number).stoop ?? 0;
    this.#person.takeLook(this.#lookOf({}));
    this.root.add(this.#person.mesh);
    const box = { centre: { x: 0, y: 0 }, front: { x: 0, y: 1 }, width: 0.3, depth: 0.3 };
    if (figure !== "patient") this.root.add(shadowMesh([{ box, blur: 0.32, strength: 0.34 }]));
  }

  show(appearance: Appearance, seconds: number, share: number): void {
    const { at, rest } = appearance;
    const look = this.#lookOf(appearance);
    let wanted = carrying(postureFor(appearance, seconds), appearance.pose, look.held);
    if (this.figure === "patient")
      wanted = {
        ...wanted,
        ...IN_HOSPITAL_BED,
        ...(look.isPropped ? { lean: BACKREST } : { lean: 0, nod: 0.1 }),
      };
    else if (!rest) wanted = { ...wanted, lean: wanted.lean + this.#stoop, nod: wanted.nod - this.#stoop };
    const posture = between(this.#posture ?? wanted, wanted, share);
    this.#posture = posture;
    const [left, right = posture.prop] = look.held;
    this.#person.takeLook({ ...look, held: [left, right], isTuckedIn: posture.isTuckedIn || undefined });
    this.#person.takePosture(posture);

    this.#shift.lerp(rest ? new Vector3(rest.at.x - at.x, 0, rest.at.y - at.y) : new Vector3(), share);
    this.root.position.set(at.x, 0, at.y).add(this.#shift);
    turnTowards(this.root, rest?.facing ?? appearance.facing, share);
    this.crown.copy(this.root.position).setY(posture.hips + 0.7 + 0.3 * Math.cos(posture.recline));
  }

  #lookOf({ kit = [], soil, occupation }: Partial<Appearance>): Look & { held: (Thing | undefined)[] } {
    const [left, right] = [THINGS.left, THINGS.right].map((hand) =>
      hand.find((thing) => kit.includes(holding(thing))),
    );
    return {
      figure: occupation ?? this.figure,
      number: this.number,
      worn: GARMENTS.filter((garment) => kit.includes(wearing(garment))),
      held: [left, right],
      soil,
      isPropped: this.figure === "patient" && !kit.includes(LIES_FLAT),
      isDraped: kit.includes(IS_DRAPED),
    };
  }
}
