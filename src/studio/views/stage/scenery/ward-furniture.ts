import { CircleGeometry } from "three";
import type { FurnitureKind } from "../../../../engine/site/furniture";
import { fourCorners, type MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "./palette";

const { white, cream, steel, slate, ink, oak, teal, mint, sky, blue, screen, coral, red, yellow, lilac } =
  PAINT;

function castors(s: MeshBuilder, x: number, z: number): void {
  for (const [cx, cz] of fourCorners(x, z)) s.ball(ink, 0.035, [cx, 0.035, cz]);
}

function wheeledPole(s: MeshBuilder, spread: number, height: number, radius: number): void {
  for (const turn of [1, -1])
    s.box(slate, [spread * 2.8, 0.03, 0.04], [0, 0.06, 0], 0, [0, (turn * Math.PI) / 4, 0]);
  castors(s, spread, spread);
  s.post(steel, radius, height, [0, 0.06, 0]);
}

export function display(s: MeshBuilder, width: number, x: number, y: number, z: number): void {
  s.box(ink, [width, width * 0.66, 0.035], [x, y, z], 0.012);
  s.box(screen, [width - 0.05, width * 0.66 - 0.05, 0.01], [x, y + 0.025, z + 0.016]);
  for (const line of [0, 1, 2])
    s.box(
      white,
      [width * (0.6 - line * 0.12), 0.016, 0.004],
      [x - line * width * 0.06, y + width * (0.46 - line * 0.13), z + 0.022],
    );
}

export function tap(s: MeshBuilder, y: number, z: number): void {
  s.post(slate, 0.016, 0.22, [0, y, z]).box(slate, [0.03, 0.028, 0.16], [0, y + 0.2, z + 0.065]);
}

export const WARD_FURNITURE = {
  "hospital-bed"(s) {
    castors(s, 0.38, 0.85);
    s.box(slate, [0.8, 0.07, 1.8], [0, 0.07, 0]).box(steel, [0.4, 0.3, 1.1], [0, 0.12, 0]);
    s.box(steel, [0.96, 0.07, 2.05], [0, 0.42, 0], 0.02);
    s.box(white, [0.9, 0.15, 2.02], [0, 0.49, 0], 0.05).box(mint, [0.56, 0.06, 0.32], [0, 0.62, -0.8], 0.03);
    s.box(sky, [0.94, 0.13, 1.05], [0, 0.53, 0.47], 0.04);
    s.box(oak, [0.98, 0.72, 0.06], [0, 0.4, -1.045], 0.03);
    s.box(oak, [0.98, 0.46, 0.06], [0, 0.4, 1.045], 0.03);
    for (const x of [-0.485, 0.485]) {
      s.box(cream, [0.03, 0.04, 0.6], [x, 0.74, -0.5], 0.012);
      for (const z of [-0.76, -0.5, -0.24]) s.post(steel, 0.012, 0.28, [x, 0.47, z]);
    }
    s.box(blue, [0.26, 0.32, 0.015], [0, 0.53, 1.08]).box(white, [0.21, 0.25, 0.01], [0, 0.55, 1.09]);
  },
  locker(s) {
    s.box(oak, [0.45, 0.66, 0.45], [0, 0, 0], 0.02);
    for (const y of [0.06, 0.42]) s.box(cream, [0.38, y > 0.1 ? 0.18 : 0.32, 0.02], [0, y, 0.222]);
    s.post(white, 0.04, 0.16, [0.08, 0.66, -0.05], 0.03);
    for (const [x, z] of [
      [0.04, -0.05],
      [0.12, -0.09],
      [0.1, 0],
    ])
      s.ball(x > 0.11 ? yellow : coral, 0.045, [x, 0.88 + z / 2, z]);
  },
  "overbed-table"(s) {
    s.box(slate, [0.7, 0.04, 0.3], [0, 0.03, 0]).box(steel, [0.05, 0.8, 0.08], [0.3, 0.05, 0]);
    s.box(oak, [0.8, 0.04, 0.4], [0, 0.84, 0], 0.018);
    s.post(sky, 0.055, 0.18, [0.2, 0.88, 0], 0.045).post(white, 0.03, 0.08, [0.05, 0.88, 0.06], 0.036);
  },
  "drip-stand"(s) {
    wheeledPole(s, 0.14, 1.85, 0.014);
    s.box(steel, [0.36, 0.02, 0.02], [0, 1.88, 0]);
    s.box(sky, [0.13, 0.24, 0.05], [-0.14, 1.6, 0], 0.024);
    s.box(white, [0.11, 0.18, 0.05], [0.14, 1.66, 0], 0.024);
    s.post(sky, 0.006, 0.42, [-0.12, 1.2, 0]);
    s.box(white, [0.22, 0.22, 0.14], [0, 1.05, 0.04], 0.025).box(teal, [0.15, 0.08, 0.01], [0, 1.15, 0.11]);
  },
  monitor(s) {
    wheeledPole(s, 0.18, 1.05, 0.022);
    s.box(blue, [0.3, 0.14, 0.2], [0, 0.68, 0.08], 0.02);
    s.box(white, [0.42, 0.34, 0.16], [0, 1.08, 0], 0.035).box(ink, [0.35, 0.25, 0.01], [0, 1.13, 0.08]);
    for (const [x, y, tall] of [
      [-0.11, 0, 0],
      [-0.05, 0, 0.07],
      [0.01, -0.03, 0.03],
      [0.07, 0, 0],
    ]) {
      s.box("#6df0a0", [tall ? 0.016 : 0.1, 0.016 + tall, 0.004], [x, 1.27 + y, 0.087]);
    }
    s.box(yellow, [0.2, 0.016, 0.004], [-0.04, 1.18, 0.087]);
  },
  ultrasound(s) {
    castors(s, 0.2, 0.2);
    s.box(white, [0.44, 0.5, 0.44], [0, 0.08, -0.02], 0.04).box(steel, [0.12, 0.36, 0.1], [0, 0.56, -0.06]);
    s.box(white, [0.56, 0.06, 0.42], [0, 0.9, 0.06], 0.025).box(slate, [0.4, 0.015, 0.2], [0, 0.96, 0.12]);
    s.ball(blue, 0.03, [0, 0.98, 0.18]).post(sky, 0.025, 0.14, [-0.24, 0.96, -0.08]);
    s.post(steel, 0.02, 0.2, [0, 0.96, -0.14]).box(white, [0.48, 0.36, 0.05], [0, 1.12, -0.13], 0.02);
    s.box(ink, [0.42, 0.3, 0.01], [0, 1.15, -0.103]);
    s.add(steel, new CircleGeometry(0.24, 6, 4.1, 1.22), [0, 1.42, -0.095]).ball(
      ink,
      [0.04, 0.03, 0.004],
      [0.02, 1.27, -0.094],
    );
  },
  trolley(s) {
    castors(s, 0.28, 0.17);
    s.box(white, [0.66, 0.74, 0.42], [0, 0.08, 0], 0.03).box(steel, [0.7, 0.04, 0.46], [0, 0.82, 0], 0.018);
    [blue, teal, yellow, coral].forEach((colour, row) => {
      s.box(colour, [0.56, 0.13, 0.44], [0, 0.15 + row * 0.165, 0]);
    });
    s.box(blue, [0.3, 0.035, 0.22], [-0.12, 0.86, 0.04], 0.012);
    s.post(coral, 0.028, 0.1, [0.18, 0.86, -0.08]).post(white, 0.028, 0.13, [0.26, 0.86, 0.02]);
  },
  computer(s) {
    wheeledPole(s, 0.2, 0.88, 0.04);
    s.box(white, [0.56, 0.06, 0.48], [0, 0.9, 0], 0.025).box(slate, [0.38, 0.02, 0.14], [0, 0.96, 0.12]);
    s.post(steel, 0.02, 0.16, [0, 0.96, -0.19]);
    display(s, 0.42, 0, 1.05, -0.16);
  },
  sink(s) {
    s.box(mint, [0.71, 0.78, 0.46], [0, 0, -0.01], 0.015).box(white, [0.75, 0.09, 0.5], [0, 0.78, 0], 0.03);
    s.box(sky, [0.46, 0.012, 0.28], [0, 0.865, 0.04], 0.005).box(teal, [0.008, 0.66, 0.01], [0, 0.07, 0.22]);
    for (const x of [-0.05, 0.05]) s.box(slate, [0.016, 0.12, 0.02], [x, 0.55, 0.228]);
    tap(s, 0.87, -0.17);
    s.post(coral, 0.032, 0.13, [0.29, 0.87, -0.15]).post(white, 0.05, 0.22, [-0.29, 0.87, -0.15]);
  },
  "hand-rub"(s) {
    s.post(slate, 0.12, 0.025, [0, 0, 0]).post(steel, 0.016, 1.05, [0, 0, -0.03]);
    s.box(white, [0.14, 0.24, 0.1], [0, 1.02, 0], 0.03).box(blue, [0.08, 0.11, 0.11], [0, 1.09, 0], 0.015);
    s.box(steel, [0.13, 0.015, 0.12], [0, 0.88, 0.03]);
  },
  "glove-station"(s) {
    s.box(white, [0.55, 0.9, 0.34], [0, 0, 0], 0.02).box(cream, [0.55, 0.5, 0.05], [0, 0.9, -0.14], 0.015);
    s.box(sky, [0.42, 0.5, 0.02], [0, 0.28, 0.17]);
    [lilac, blue, teal].forEach((colour, column) => {
      const x = (column - 1) * 0.17;
      s.box(colour, [0.15, 0.26, 0.1], [x, 1.02, -0.07]).ball(white, [0.035, 0.07, 0.02], [x, 1.15, -0.015]);
    });
  },
  bin(s) {
    s.post(yellow, 0.15, 0.5, [0, 0, 0], 0.18).post(white, 0.19, 0.05, [0, 0.5, 0], 0.16);
    s.box(ink, [0.1, 0.025, 0.08], [0, 0.02, 0.16]);
  },
  curtain(s) {
    s.box(steel, [0.9, 0.025, 0.025], [0, 1.8, 0]);
    for (const x of [-0.44, 0.44])
      s.post(steel, 0.012, 1.8, [x, 0, 0]).box(slate, [0.03, 0.03, 0.2], [x, 0, 0]);
    for (let fold = 0; fold < 8; fold++)
      s.post(fold % 2 ? mint : "#8cc7bd", 0.06, 1.52, [fold * 0.105 - 0.37, 0.26, fold % 2 ? 0.02 : -0.02]);
  },
  cabinet(s) {
    s.box(white, [0.76, 0.98, 0.62], [-0.27, 0, 0], 0.02).box(white, [0.52, 1.85, 0.62], [0.39, 0, 0], 0.02);
    for (let row = 0; row < 5; row++) s.box(blue, [0.66, 0.13, 0.02], [-0.27, 0.1 + row * 0.17, 0.31]);
    for (let row = 0; row < 4; row++) s.box(sky, [0.42, 0.37, 0.02], [0.39, 0.1 + row * 0.43, 0.31]);
    display(s, 0.44, -0.27, 1.05, -0.1);
  },
  shelves(s) {
    s.box(cream, [1.2, 1.5, 0.03], [0, 0, -0.185]);
    for (const x of [-0.585, 0.585]) s.box(oak, [0.03, 1.5, 0.4], [x, 0, 0]);
    const colours = [blue, white, coral, teal, yellow, white, lilac];
    for (let row = 0; row < 4; row++) {
      s.box(oak, [1.2, 0.03, 0.4], [0, 0.06 + row * 0.47, 0]);
      for (let i = 0; i < 4 && row < 3; i++) {
        s.box(
          colours[(row * 4 + i) % 7],
          [0.21, 0.18 + ((row + i) % 3) * 0.06, 0.28],
          [i * 0.27 - 0.4, 0.09 + row * 0.47, 0],
        );
      }
    }
  },
  station(s) {
    s.box(teal, [2.8, 1.05, 0.1], [0, 0, -0.3], 0.03).box(oak, [2.8, 0.05, 0.26], [0, 1.05, -0.25], 0.02);
    s.box(white, [2.8, 0.05, 0.66], [0, 0.84, 0.04], 0.02);
    for (const x of [-1.17, 1.17]) s.box(cream, [0.44, 0.84, 0.6], [x, 0, 0.04]);
    for (const x of [0, 0.85]) {
      display(s, 0.46, x, 0.95, -0.08);
      s.box(slate, [0.38, 0.02, 0.13], [x, 0.89, 0.22]);
    }
    s.box(red, [0.24, 0.05, 0.3], [-0.75, 0.89, 0.15]).box(blue, [0.24, 0.04, 0.3], [-0.73, 0.94, 0.13]);
  },
} satisfies Partial<Record<FurnitureKind, (builder: MeshBuilder) => void>>;
