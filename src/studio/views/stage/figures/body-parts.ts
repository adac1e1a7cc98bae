// The shapes of a person, in what she has on.
import { type Bone, CylinderGeometry, LatheGeometry, SphereGeometry, TorusGeometry, Vector2 } from "three";
import type { Garment, Thing } from "../../../../engine/kit";
import type { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import { DRAPE, HELD_SHAPES } from "./held-things";
import { type HumanFigure, type Outfit, outfitOf } from "./outfits";
import type { Prop } from "./postures";
import type { Part } from "./rig";

/** Left, then right. A `grip` is at the hand, and `tube` reaches from the chin to the right one. */
export type Skeleton = Record<"hips" | "back" | "head" | "eyes" | "tube", Bone> & {
  arms: Record<"upper" | "lower" | "grip", Bone>[];
  legs: Record<"thigh" | "shin", Bone>[];
};

/** All that a figure's shape depends on. */
export type Look = {
  figure: HumanFigure;
  number: number;
  worn: Garment[];
  held: [left?: Thing, right?: Thing | Prop];
  /** The colour of her hands, or of a patient's covers. */
  soil?: string;
  isTuckedIn?: boolean;
  isPropped?: boolean;
  isDraped?: boolean;
};

export const HALF_ARM = 0.265;
export const THIGH = 0.42;
const SHIN = 0.39;
const [GLOVES, GOWN, MASK, LIPS] = ["#7457f0", "#9fd8d0", "#e3f1fb", "#a8524a"];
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

function buildHead(s: MeshBuilder, { skin, hair, bun, glasses }: Outfit, smiles: boolean): void {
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
  if (smiles)
    s.add(LIPS, new TorusGeometry(0.034, 0.006, 4, 6, 1.8), [0, 0.118, 0.126], [0.3, 0, Math.PI * 1.5 - 0.9]);
  else s.ball(LIPS, [0.026, 0.005, 0.008], [0, 0.088, 0.118]);
}

function buildEyes(s: MeshBuilder): void {
  for (const side of [-1, 1]) s.ball(PAINT.ink, [0.014, 0.018, 0.01], [side * 0.047, 0, 0]);
}

/** About the hips of someone lying down, so y runs towards the head and z is up. */
function buildQuilt(s: MeshBuilder): void {
  s.box(PAINT.coral, [0.96, 1.22, 0.34], [0, -1, 0.03], 0.15);
  s.box(PAINT.white, [0.98, 0.24, 0.35], [0, 0.1, 0.035], 0.11);
}

/** The covers and the raised head of the bed go with the patient, since they move as she does. */
function bedding(
  { hips, back }: Skeleton,
  { isPropped, isDraped, soil }: Look,
): (Part | false | undefined)[] {
  const cover = soil ?? (isDraped ? DRAPE : PAINT.sky);
  return [
    [
      hips,
      (s) =>
        isDraped
          ? s.box(cover, [0.88, 1.15, 0.26], [0, -1.08, 0], 0.1)
          : s
              .box(cover, [0.66, 1.08, 0.26], [0, -1, -0.01], 0.12)
              .box(PAINT.white, [0.7, 0.2, 0.29], [0, -0.06, 0], 0.09),
    ],
    isDraped && [
      back,
      (s) => {
        s.box(cover, [0.88, 0.75, 0.26], [0, -0.22, 0], 0.1);
        s.ball(PAINT.white, [0.13, 0.13, 0.012], [0.14, 0.3, 0.13]).ball(
          "#c98a5e",
          [0.09, 0.09, 0.012],
          [0.14, 0.3, 0.138],
        );
      },
    ],
    isPropped && [
      back,
      (s) =>
        s
          .box(PAINT.white, [0.9, 0.82, 0.15], [0, 0.07, -0.25], 0.05)
          .box(PAINT.mint, [0.56, 0.32, 0.1], [0, 0.54, -0.16], 0.05),
    ],
  ];
}

function protection({ hips, back, head }: Skeleton, worn: Garment[]): (Part | false)[] {
  const front = (s: MeshBuilder, top: number, foot: number, height: number, y: number, round: number) =>
    s.add(
      PAINT.white,
      new CylinderGeometry(top, foot, height, round > 3 ? 12 : 6, 1, false, -round / 2, round).scale(
        1,
        1,
        0.78,
      ),
      [0, y, 0],
    );
  return [
    worn.includes("apron") && [back, (s) => front(s, 0.175, 0.19, 0.46, 0.19, 1.9)],
    worn.includes("apron") && [back, (s) => front(s, 0.168, 0.176, 0.06, 0.12, 2 * Math.PI)],
    worn.includes("apron") && [hips, (s) => front(s, 0.2, 0.3, 0.5, -0.27, 2.5)],
    worn.includes("mask") && [
      head,
      (s) => {
        s.ball(MASK, [0.112, 0.066, 0.1], [0, 0.088, 0.058]);
        // With a gown it is a full barrier, which covers the hair too.
        if (worn.includes("gown")) s.ball(DRAPE, [0.155, 0.105, 0.175], [0, 0.255, -0.035]);
      },
    ],
  ];
}

export function partsOf(bones: Skeleton, look: Look): Part[] {
  const { figure, worn, held, soil } = look;
  const own = outfitOf(figure, look.number);
  const outfit: Outfit = worn.includes("gown")
    ? { ...own, top: GOWN, longSleeves: true, isCoat: true, trimmings: undefined }
    : own;
  const { top, trousers, shoes, skin, longSleeves } = outfit;
  const isInBed = figure === "patient";
  const glove = (!isInBed && soil) || (worn.includes("gloves") && GLOVES);
  const sides = (s: MeshBuilder) => (s.isRough ? 6 : 16);
  const torso = TORSO.map(([radius, y]) => new Vector2(radius, y));
  const parts: (Part | false | undefined)[] = [
    [
      bones.back,
      (s) => {
        s.add(top, new LatheGeometry(torso, sides(s)).scale(1, 1, 0.7), [0, 0, 0]);
        outfit.trimmings?.(s);
      },
    ],
    [bones.head, (s) => buildHead(s, outfit, !isInBed)],
    [bones.eyes, buildEyes],
    ...(isInBed ? bedding(bones, look) : protection(bones, worn)),
    !isInBed && [
      bones.hips,
      (s) =>
        outfit.isCoat
          ? s.add(top, new CylinderGeometry(0.172, 0.27, 0.5, sides(s)).scale(1, 1, 0.76), [0, -0.25, 0])
          : s.ball(trousers, [0.16, 0.11, 0.11], [0, -0.03, 0]),
    ],
    look.isTuckedIn && [bones.hips, buildQuilt],
    ...bones.arms.flatMap(({ upper, lower, grip }, side): (Part | undefined)[] => [
      [upper, (s) => s.limb(top, 0.058, 0.13).limb(longSleeves ? top : skin, 0.044, HALF_ARM)],
      [
        lower,
        (s) => {
          s.limb(longSleeves ? top : skin, 0.04, HALF_ARM - 0.07);
          if (glove) s.limb(glove, 0.052, 0.11, [0, 0.09 - HALF_ARM, 0]);
          else s.ball(skin, [0.044, 0.056, 0.04], [0, -HALF_ARM, 0]);
        },
      ],
      held[side] && [grip, HELD_SHAPES[held[side]]],
    ]),
    held[1] === "stethoscope" && [bones.tube, (s) => s.post(PAINT.ink, 0.01, 1, [0, -1, 0])],
    held[1] === "stethoscope" && [
      bones.head,
      (s) =>
        s.add(PAINT.ink, new TorusGeometry(0.15, 0.009, 4, 8, Math.PI), [0, 0.11, 0.01], [-0.75, 0, Math.PI]),
    ],
    ...(isInBed ? [] : bones.legs).flatMap(({ thigh, shin }): Part[] => [
      [thigh, (s) => s.limb(trousers, 0.076, THIGH)],
      [
        shin,
        (s) =>
          s
            .limb(trousers, 0.064, SHIN - 0.06)
            .box(shoes, [0.115, 0.08, 0.24], [0, -SHIN - 0.07, 0.045], 0.038),
      ],
    ]),
  ];
  return parts.filter((part) => !!part);
}
