import type { FurnitureKind } from "../../../../engine/site/furniture";
import { fourCorners, type MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "./palette";
import { display, tap } from "./ward-furniture";

const { white, cream, steel, slate, ink, oak, walnut, teal, mint, sky, coral, red, yellow, leaf, darkLeaf } =
  PAINT;

function legs(s: MeshBuilder, x: number, z: number, height: number): void {
  for (const [lx, lz] of fourCorners(x, z)) s.post(walnut, 0.02, height, [lx, 0, lz], 0.028);
}

function upholstered(s: MeshBuilder, colour: string, width: number, depth: number, seats: number): void {
  legs(s, width / 2 - 0.07, depth / 2 - 0.07, 0.2);
  s.box(colour, [width, 0.16, depth], [0, 0.18, 0], 0.04);
  s.box(colour, [width, 0.66, 0.16], [0, 0.22, 0.08 - depth / 2], 0.06);
  for (const side of [-1, 1]) s.box(colour, [0.1, 0.36, depth], [side * (width / 2 - 0.05), 0.26, 0], 0.045);
  const seat = (width - 0.2) / seats;
  for (let i = 0; i < seats; i++)
    s.box(cream, [seat - 0.01, 0.12, depth - 0.16], [(i - (seats - 1) / 2) * seat, 0.33, 0.07], 0.04);
}

function kitchenUnit(s: MeshBuilder, width: number): void {
  s.box(mint, [width, 0.82, 0.56], [0, 0, -0.02]).box(oak, [width, 0.05, 0.6], [0, 0.82, 0], 0.012);
  s.box(teal, [width, 0.008, 0.01], [0, 0.62, 0.262]).box(teal, [0.008, 0.56, 0.01], [0, 0.06, 0.262]);
  s.box(slate, [0.2, 0.018, 0.02], [0, 0.71, 0.27]);
}

export const HOME_FURNITURE = {
  armchair: (s) => upholstered(s, coral, 0.66, 0.66, 1),
  sofa(s) {
    upholstered(s, teal, 1.9, 0.85, 3);
    s.box(yellow, [0.36, 0.34, 0.12], [0.62, 0.44, -0.18], 0.055, [-0.25, -0.2, 0]);
  },
  plant(s) {
    s.post(coral, 0.13, 0.32, [0, 0, 0], 0.18);
    for (let i = 0; i < 7; i++) {
      const [x, z] = [Math.sin(i * 2.4), Math.cos(i * 2.4)];
      s.ball(
        i % 2 ? leaf : darkLeaf,
        [0.08, 0.3, 0.08],
        [x * 0.12, 0.56 + i * 0.04, z * 0.12],
        [z * 0.4, 0, -x * 0.4],
      );
    }
  },
  bed(s) {
    legs(s, 0.62, 0.94, 0.16);
    s.box(walnut, [1.4, 0.18, 2.05], [0, 0.14, 0], 0.03).box(walnut, [1.4, 0.8, 0.07], [0, 0.2, -0.99], 0.03);
    s.box(white, [1.34, 0.19, 1.95], [0, 0.31, 0.02], 0.06);
    s.box(coral, [1.38, 0.2, 1.3], [0, 0.32, 0.36], 0.06);
    s.box(cream, [1.39, 0.2, 0.22], [0, 0.33, -0.24], 0.06);
    s.box(mint, [0.9, 0.1, 0.36], [0, 0.48, -0.72], 0.05);
  },
  wardrobe(s) {
    s.box(walnut, [1.2, 1.8, 0.54], [0, 0, -0.02], 0.02);
    for (const side of [-1, 1])
      s.box(oak, [0.55, 1.64, 0.03], [side * 0.285, 0.09, 0.26]).ball(ink, 0.022, [side * 0.06, 1, 0.29]);
  },
  toilet(s) {
    s.post(white, 0.13, 0.38, [0, 0, 0.08], 0.2).ball(white, [0.21, 0.045, 0.26], [0, 0.39, 0.07]);
    s.ball(sky, [0.12, 0.02, 0.16], [0, 0.422, 0.09]).box(white, [0.42, 0.5, 0.17], [0, 0.32, -0.24], 0.035);
    s.post(slate, 0.03, 0.012, [0, 0.82, -0.24]);
  },
  shower(s) {
    s.box(white, [0.95, 0.04, 0.95], [0, 0, 0], 0.018).box(sky, [0.8, 0.005, 0.8], [0, 0.04, 0]);
    s.post(slate, 0.018, 2, [0, 0, -0.44]).box(slate, [0.03, 0.03, 0.4], [0, 1.98, -0.25]);
    s.post(steel, 0.13, 0.04, [0, 1.94, -0.06], 0.04).box(steel, [0.24, 0.05, 0.06], [0, 1.05, -0.42], 0.02);
  },
  basin(s) {
    s.post(white, 0.11, 0.72, [0, 0, -0.06], 0.08).box(white, [0.6, 0.16, 0.45], [0, 0.7, 0], 0.06);
    s.ball(sky, [0.2, 0.012, 0.13], [0, 0.86, 0.03]);
    tap(s, 0.84, -0.16);
  },
  television(s) {
    legs(s, 0.56, 0.13, 0.14);
    s.box(oak, [1.3, 0.3, 0.38], [0, 0.14, 0], 0.02).box(ink, [0.3, 0.1, 0.14], [0, 0.44, 0]);
    display(s, 0.95, 0, 0.5, 0);
  },
  desk(s) {
    legs(s, 0.54, 0.24, 0.84);
    s.box(oak, [1.2, 0.04, 0.6], [0, 0.84, 0], 0.015).box(steel, [0.38, 0.015, 0.26], [0, 0.88, 0.1]);
    display(s, 0.38, 0, 0.89, -0.04);
    s.post(red, 0.04, 0.09, [0.4, 0.88, 0.05]);
  },
  "dining-table"(s) {
    legs(s, 0.52, 0.32, 0.7);
    s.box(oak, [1.2, 0.045, 0.8], [0, 0.7, 0], 0.02).post(white, 0.09, 0.02, [0, 0.745, -0.22], 0.13);
    s.post(teal, 0.06, 0.07, [0.3, 0.745, 0.1], 0.13)
      .ball(red, 0.04, [0.27, 0.83, 0.1])
      .ball(yellow, 0.04, [0.34, 0.83, 0.12]);
  },
  "dining-chair"(s) {
    legs(s, 0.18, 0.18, 0.42);
    s.box(coral, [0.44, 0.05, 0.44], [0, 0.42, 0], 0.02).box(oak, [0.42, 0.2, 0.03], [0, 0.7, -0.2], 0.014);
    for (const x of [-0.18, 0.18]) s.post(walnut, 0.018, 0.4, [x, 0.45, -0.2]);
  },
  worktop(s) {
    kitchenUnit(s, 0.9);
    s.box(cream, [0.36, 0.02, 0.24], [-0.05, 0.87, 0.1], 0.008);
    s.post(white, 0.06, 0.16, [0.3, 0.87, -0.16]).post(yellow, 0.05, 0.12, [0.16, 0.87, -0.18]);
  },
  "medicine-cupboard"(s) {
    legs(s, 0.25, 0.13, 0.12);
    s.box(white, [0.6, 1, 0.36], [0, 0.12, 0], 0.02);
    s.box(leaf, [0.2, 0.06, 0.01], [0, 0.79, 0.18]).box(leaf, [0.06, 0.2, 0.01], [0, 0.72, 0.18]);
    s.post(coral, 0.035, 0.1, [-0.14, 1.12, 0]).box(sky, [0.2, 0.04, 0.08], [0.1, 1.12, 0.04]);
  },
  toaster(s) {
    kitchenUnit(s, 0.75);
    s.box(red, [0.34, 0.2, 0.2], [0, 0.87, 0.04], 0.05).box(ink, [0.04, 0.025, 0.05], [0.18, 0.98, 0.04]);
    for (const z of [0, 0.08])
      s.box(ink, [0.22, 0.004, 0.04], [0, 1.07, z]).box(oak, [0.17, 0.05, 0.02], [0, 1.06, z], 0.009);
  },
  cooker(s) {
    s.box(white, [0.62, 0.85, 0.58], [0, 0, -0.01], 0.015).box(ink, [0.58, 0.02, 0.54], [0, 0.85, 0]);
    s.box(ink, [0.46, 0.34, 0.02], [0, 0.22, 0.28], 0.009).box(steel, [0.46, 0.025, 0.04], [0, 0.62, 0.29]);
    for (const x of [-0.21, -0.07, 0.07, 0.21]) s.ball(slate, 0.025, [x, 0.76, 0.28]);
    for (const [x, z] of fourCorners(0.14, 0.13)) s.post(slate, 0.09, 0.008, [x, 0.87, z]);
    s.post(steel, 0.11, 0.13, [-0.14, 0.88, 0.13]).post(cream, 0.095, 0.004, [-0.14, 1.01, 0.13]);
  },
  fridge(s) {
    s.box(white, [0.66, 1.7, 0.6], [0, 0, -0.02], 0.04).box(steel, [0.64, 0.012, 0.02], [0, 0.62, 0.275]);
    for (const y of [0.3, 0.8]) s.box(slate, [0.025, 0.26, 0.04], [0.25, y, 0.3]);
    s.box(yellow, [0.12, 0.14, 0.01], [-0.1, 1.25, 0.282]);
  },
  bath(s) {
    s.box(white, [1.7, 0.54, 0.75], [0, 0, 0], 0.06).box(sky, [1.46, 0.02, 0.53], [0, 0.53, 0.02]);
    tap(s, 0.54, -0.3);
  },
  sideboard(s) {
    legs(s, 0.53, 0.16, 0.14);
    s.box(walnut, [1.2, 0.66, 0.42], [0, 0.14, -0.015], 0.02).post(teal, 0.07, 0.2, [0.35, 0.8, 0], 0.04);
    for (const y of [0.18, 0.49])
      s.box(oak, [1.12, 0.27, 0.02], [0, y, 0.2]).ball(ink, 0.022, [0, y + 0.14, 0.215]);
  },
  "coffee-table"(s) {
    legs(s, 0.42, 0.18, 0.36);
    s.box(oak, [1, 0.04, 0.5], [0, 0.36, 0], 0.018).box(teal, [0.24, 0.03, 0.18], [-0.18, 0.4, 0.02]);
  },
  rug(s) {
    s.box(coral, [2.2, 0.012, 1.5], [0, 0, 0]).box(cream, [1.95, 0.016, 1.25], [0, 0, 0]);
  },
} satisfies Partial<Record<FurnitureKind, (builder: MeshBuilder) => void>>;
