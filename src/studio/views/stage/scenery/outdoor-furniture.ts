import type { FurnitureKind } from "../../../../engine/site/furniture";
import type { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "./palette";

const { white, steel, slate, ink, oak, walnut, coral, red, yellow, lilac, leaf, darkLeaf, olive } = PAINT;

function crate(s: MeshBuilder, size: number, x: number, y: number): void {
  s.box(oak, [size - 0.03, size - 0.01, size - 0.03], [x, y, 0]);
  for (const level of [0, size - 0.09]) s.box(walnut, [size, 0.07, size], [x, y + level, 0]);
  s.box(walnut, [0.08, size * 1.15, size - 0.01], [x, y - size * 0.08, 0], 0, [0, 0, Math.PI / 4]);
}

export const OUTDOOR_FURNITURE = {
  bench(s) {
    for (const x of [-0.62, 0.62])
      s.box(slate, [0.05, 0.42, 0.46], [x, 0, 0]).box(slate, [0.05, 0.44, 0.04], [x, 0.42, -0.24]);
    for (const z of [-0.14, 0.02, 0.18]) s.box(oak, [1.5, 0.035, 0.14], [0, 0.42, z], 0.012);
    for (const y of [0.56, 0.73]) s.box(oak, [1.5, 0.13, 0.035], [0, y, -0.21], 0.012);
  },
  daisies(s) {
    for (let i = 1; i < 18; i++) {
      const [x, z] = [Math.sin(i * 2.4) * Math.sqrt(i) * 0.19, Math.cos(i * 2.4) * Math.sqrt(i) * 0.19];
      s.post(white, 0.045, 0.02, [x, 0, z]).post(yellow, 0.018, 0.03, [x, 0, z]);
    }
  },
  kennel(s) {
    s.box(oak, [0.8, 0.62, 0.95], [0, 0, 0]);
    s.box(oak, [0.56, 0.56, 0.95], [0, 0.34, 0], 0, [0, 0, Math.PI / 4]);
    for (const side of [-1, 1])
      s.box(red, [0.72, 0.05, 1.05], [side * 0.235, 0.79, 0], 0, [0, 0, (-side * Math.PI) / 4]);
    s.box(ink, [0.38, 0.36, 0.02], [0, 0, 0.475]);
    s.post(ink, 0.19, 0.02, [0, 0.35, 0.475], 0.19, [Math.PI / 2, 0, 0]);
  },
  tree(s) {
    s.post(walnut, 0.17, 1.7, [0, 0, 0], 0.11).ball(leaf, 0.85, [0, 2.3, 0]);
    s.ball(darkLeaf, 0.6, [-0.55, 1.95, 0.2]).ball("#86b96f", 0.55, [0.5, 2.05, 0.35]);
  },
  "flower-bed"(s) {
    s.box(walnut, [2.4, 0.2, 0.6], [0, 0, 0], 0.02);
    for (let i = 0; i < 6; i++) {
      const x = i * 0.39 - 0.98;
      s.ball(i % 2 ? leaf : darkLeaf, 0.23, [x, 0.3, 0]);
      for (const [dx, dz] of [
        [-0.09, 0.12],
        [0.1, 0.06],
        [0, -0.08],
      ])
        s.ball([coral, yellow, lilac][i % 3], 0.05, [x + dx, 0.5, dz]);
    }
  },
  crates(s) {
    crate(s, 0.8, -0.43, 0);
    crate(s, 0.8, 0.43, 0);
    crate(s, 0.45, -0.55, 0.8);
  },
  "ammunition-box"(s) {
    s.box(olive, [0.9, 0.45, 0.5], [0, 0, 0], 0.03);
    for (const x of [-0.28, 0.28]) s.box(ink, [0.06, 0.46, 0.51], [x, 0, 0]);
    for (const x of [-0.12, 0, 0.12]) s.post(yellow, 0.04, 0.2, [x, 0.45, 0], 0.02);
  },
  "first-aid-box"(s) {
    s.box(darkLeaf, [0.7, 0.45, 0.5], [0, 0, 0], 0.04);
    s.box(white, [0.34, 0.01, 0.1], [0, 0.45, 0]).box(white, [0.1, 0.01, 0.34], [0, 0.45, 0]);
  },
  flag(s) {
    s.post(slate, 0.25, 0.14, [0, 0, 0], 0.18)
      .post(steel, 0.025, 2.3, [0, 0, 0])
      .ball(yellow, 0.05, [0, 2.33, 0]);
    s.box(red, [0.02, 0.55, 0.85], [0, 1.7, -0.44]);
  },
} satisfies Partial<Record<FurnitureKind, (builder: MeshBuilder) => void>>;
