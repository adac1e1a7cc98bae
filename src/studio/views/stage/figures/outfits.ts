import { TorusGeometry } from "three";
import type { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import type { Prop } from "./postures";

export type Outfit = {
  top: string;
  trousers: string;
  shoes: string;
  skin: string;
  hair: string;
  longSleeves?: true;
  bun?: true;
  glasses?: true;
  /** How far forward she leans when upright, in radians. */
  stoop?: number;
  /** Added to the body, about the hips. */
  trimmings?: (builder: MeshBuilder) => void;
};

const { white, ink, slate, steel, sky, red, walnut, yellow, coral, lilac } = PAINT;

const NURSE: Outfit = {
  top: "#2a6fbd",
  trousers: "#215795",
  shoes: white,
  skin: "#d9a37c",
  hair: "#45291c",
  bun: true,
  trimmings(s) {
    s.add(ink, new TorusGeometry(0.1, 0.011, 5, 14), [0, 0.48, 0.03], [2.2, 0, 0]);
    s.post(ink, 0.009, 0.13, [-0.04, 0.3, 0.122]).ball(steel, 0.024, [-0.04, 0.29, 0.125]);
    s.box(white, [0.06, 0.075, 0.012], [0.085, 0.3, 0.112]);
  },
};

export const ADULT: Outfit = {
  top: "#d9603f",
  trousers: "#39536e",
  shoes: white,
  skin: "#e8bb98",
  hair: "#6b4226",
  bun: true,
  longSleeves: true,
};

export const ELDER: Outfit = {
  top: "#8560a8",
  trousers: "#6c7480",
  shoes: walnut,
  skin: "#edc5a8",
  hair: "#e2e2e4",
  glasses: true,
  stoop: 0.13,
  bun: true,
  longSleeves: true,
  trimmings: (s) => s.box(white, [0.06, 0.42, 0.02], [0, 0.04, 0.108]),
};

const SKINS = ["#edc5a8", "#a9714b", "#e3b08b", "#7b5036"];
const HAIRS = ["#dcdcde", "#2b2320", "#9a9a9c"];

const COLLEAGUES: Partial<Outfit>[] = [
  {},
  { skin: "#8a5a3c", hair: "#1f1815", top: "#1f8a82", trousers: "#186b66" },
  { skin: "#f0c9ac", hair: "#c08a45", top: "#8a3f78", trousers: "#6c305e" },
  { skin: "#c99268", hair: "#241c19", top: "#2f4377", trousers: "#26365f", bun: undefined },
  { skin: "#edc5a8", hair: "#9a4a26", top: "#3f8a4a", trousers: "#306b3a" },
  { skin: "#7b5036", hair: "#8d8d90", top: "#b5533c", trousers: "#8e412f", bun: undefined, glasses: true },
];

/** Colleagues differ, so that each can be followed across a ward. */
export function nurse(number: number): Outfit {
  return { ...NURSE, ...COLLEAGUES[number % COLLEAGUES.length] };
}

export function patient(number: number): Outfit {
  const skin = SKINS[number % SKINS.length];
  return { top: "#f3d9d2", trousers: "#f3d9d2", shoes: skin, skin, hair: HAIRS[number % HAIRS.length] };
}

/** Each about the right hand. */
export const PROP_SHAPES: Record<Prop, (builder: MeshBuilder) => void> = {
  scanner(s) {
    s.box(ink, [0.04, 0.12, 0.045], [0, -0.04, 0]);
    s.box(yellow, [0.075, 0.06, 0.14], [0, 0.06, 0.04], 0.02, [0.5, 0, 0]);
    s.post("#ff5a4d", 0.05, 0.22, [0, -0.11, 0.2], 0.008, [-1.05, 0, 0]);
  },
  clipboard(s) {
    s.box(walnut, [0.24, 0.015, 0.3], [0.06, -0.06, 0.04], 0, [-0.5, 0, 0]);
    s.box(white, [0.2, 0.012, 0.25], [0.06, -0.05, 0.035], 0, [-0.5, 0, 0]);
  },
  cup: (s) =>
    s.post(white, 0.03, 0.085, [0.01, 0.01, 0.04], 0.043).post(red, 0.034, 0.004, [0.01, 0.094, 0.04]),
  cloth: (s) => s.box(yellow, [0.14, 0.035, 0.14], [0, -0.05, 0.03], 0.015),
  spoon: (s) => s.post(walnut, 0.012, 0.26, [0, -0.2, 0.04], 0.012, [-0.3, 0, 0]),
  blaster: (s) =>
    s
      .box(coral, [0.07, 0.09, 0.42], [0.03, 0.02, 0.1], 0.025)
      .box(slate, [0.04, 0.04, 0.14], [0.03, 0.05, 0.36]),
  bubbles(s) {
    for (let i = 0; i < 6; i++)
      s.ball(i % 2 ? white : sky, 0.02 + (i % 3) * 0.008, [
        0.035 + Math.sin(i * 2.4) * 0.08,
        0.03 + i * 0.018,
        Math.cos(i * 2.4) * 0.05,
      ]);
  },
  glove: (s) => s.ball(lilac, [0.056, 0.085, 0.05], [0, 0.01, 0]),
};
