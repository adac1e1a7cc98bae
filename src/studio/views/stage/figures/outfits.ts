import { TorusGeometry } from "three";
import { OCCUPATIONS, type Occupation } from "../../../../engine/model/occupations";
import type { Figure } from "../../../../engine/simulation/scenario/scenario";
import type { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";

export type Outfit = {
  top: string;
  trousers: string;
  shoes: string;
  skin: string;
  hair: string;
  longSleeves?: true;
  /** The top reaches to the knees. */
  isCoat?: true;
  bun?: true;
  glasses?: true;
  /** How far forward she leans when upright, in radians. */
  stoop?: number;
  /** Added to the body, about the hips. */
  trimmings?: (builder: MeshBuilder) => void;
};

const { white, ink, steel, walnut } = PAINT;

const badge = (s: MeshBuilder, colour: string = white) =>
  s.box(colour, [0.06, 0.075, 0.012], [0.085, 0.3, 0.112]);

/** A tunic's badge, with piping at the collar. */
const piped = (colour: string) => (s: MeshBuilder) =>
  badge(s, colour).add(colour, new TorusGeometry(0.095, 0.014, 4, 10), [0, 0.49, 0.02], [1.95, 0, 0]);

const UNIFORMS: Record<Occupation, Omit<Outfit, "shoes" | "skin" | "hair">> = {
  nurse: { top: "#2a6fbd", trousers: "#215795", trimmings: piped(white) },
  doctor: {
    top: white,
    trousers: "#3b4654",
    longSleeves: true,
    isCoat: true,
    trimmings(s) {
      badge(s, "#2a6fbd").box("#7fa8d4", [0.07, 0.42, 0.02], [0, 0.06, 0.112]);
      s.add(ink, new TorusGeometry(0.1, 0.011, 5, 14), [0, 0.48, 0.03], [2.2, 0, 0]);
      s.post(ink, 0.009, 0.13, [-0.06, 0.3, 0.122]).ball(steel, 0.024, [-0.06, 0.29, 0.125]);
    },
  },
  "care-assistant": { top: "#79b56a", trousers: "#2f3f52", trimmings: piped(white) },
  student: { top: "#d5dade", trousers: "#2f3f52", trimmings: piped("#2a6fbd") },
  phlebotomist: { top: "#9c2f45", trousers: "#2f3942", trimmings: piped(white) },
  therapist: { top: "#26365f", trousers: "#8d97a0", trimmings: piped("#8fe0e6") },
  pharmacist: { top: "#1d6650", trousers: "#2f3942", trimmings: piped(white) },
};

const ADULT: Outfit = {
  top: "#d9603f",
  trousers: "#39536e",
  shoes: white,
  skin: "#e8bb98",
  hair: "#6b4226",
  bun: true,
  longSleeves: true,
};

const ELDER: Outfit = {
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

const COLLEAGUES: Pick<Outfit, "skin" | "hair" | "bun" | "glasses">[] = [
  { skin: "#d9a37c", hair: "#45291c", bun: true },
  { skin: "#8a5a3c", hair: "#1f1815", bun: true },
  { skin: "#f0c9ac", hair: "#c08a45", bun: true },
  { skin: "#c99268", hair: "#241c19" },
  { skin: "#edc5a8", hair: "#9a4a26", bun: true },
  { skin: "#7b5036", hair: "#8d8d90", glasses: true },
];

/** Nurses wear different colours, so that each can be followed across a ward. */
const SCRUBS: Partial<Outfit>[] = [
  {},
  { top: "#1f8a82", trousers: "#186b66" },
  { top: "#8a3f78", trousers: "#6c305e" },
  { top: "#2f4377", trousers: "#26365f" },
  { top: "#3f8a4a", trousers: "#306b3a" },
  { top: "#b5533c", trousers: "#8e412f" },
];

/** Those who share a home can be told apart. */
const OWN_CLOTHES: Record<"adult" | "elder", Partial<Outfit>[]> = {
  adult: [
    {},
    { top: "#2f7f9a", hair: "#241c19", skin: "#c99268", bun: undefined },
    { top: "#5d7f3a", hair: "#c08a45" },
  ],
  elder: [
    {},
    { top: "#a9792f", trousers: "#3f4a5c", hair: "#b9b9bc", skin: "#e3b08b", bun: undefined },
    { top: "#b8647a", skin: "#a9714b", glasses: undefined },
  ],
};

export type HumanFigure = Exclude<Figure, "cat" | "dog" | "ball">;

/** `number` tells apart those who are drawn alike. */
export function outfitOf(figure: HumanFigure, number: number): Outfit {
  if (figure === "adult" || figure === "elder")
    return {
      ...(figure === "adult" ? ADULT : ELDER),
      ...OWN_CLOTHES[figure][number % OWN_CLOTHES[figure].length],
    };
  if (figure === "patient") {
    const skin = SKINS[number % SKINS.length];
    return { top: "#c3c8ee", trousers: "#c3c8ee", shoes: skin, skin, hair: HAIRS[number % HAIRS.length] };
  }
  const other = OCCUPATIONS.length - 1 - OCCUPATIONS.indexOf(figure);
  return {
    shoes: figure === "doctor" ? ink : white,
    ...COLLEAGUES[(number + other) % COLLEAGUES.length],
    ...UNIFORMS[figure],
    ...(figure === "nurse" && SCRUBS[number % SCRUBS.length]),
  };
}
