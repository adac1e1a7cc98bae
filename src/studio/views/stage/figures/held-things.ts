import { TorusGeometry } from "three";
import type { Thing } from "../../../../engine/kit";
import type { MeshBuilder, Triple } from "../meshes/mesh-builder";
import { PAINT } from "../scenery/palette";
import type { Prop } from "./postures";

const { white, ink, slate, steel, sky, blue, screen, red, walnut, yellow, coral } = PAINT;

export const DRAPE = "#3f8fbf";

/** Each about the hand that holds it. */
export const HELD_SHAPES: Record<Prop | Thing, (builder: MeshBuilder) => void> = {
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
  gauze: (s) => s.box(white, [0.15, 0.025, 0.12], [0.07, -0.04, 0.05], 0.012),
  wire(s) {
    s.post(steel, 0.006, 0.36, [0.13, -0.29, 0.09], 0.006, [-0.7, 0, 0.85]);
    s.add(white, new TorusGeometry(0.075, 0.012, 4, 12), [-0.03, 0.07, -0.02], [0.3, 0.6, 0]);
  },
  sheet: (s) => s.box(DRAPE, [0.72, 0.42, 0.02], [0.36, -0.4, 0.1], 0, [-0.45, 0, 0]),
  syringe(s) {
    const along = (metres: number, length: number): Triple => [
      0.03,
      -0.5 * metres - length / 2,
      0.87 * metres,
    ];
    const down: Triple = [-1.05, 0, 0];
    s.post(white, 0.022, 0.16, along(0.08, 0.16), 0.022, down).post(
      coral,
      0.012,
      0.04,
      along(0.18, 0.04),
      0.02,
      down,
    );
    s.post(ink, 0.004, 0.11, along(0.25, 0.11), 0.006, down).post(
      blue,
      0.012,
      0.08,
      along(-0.04, 0.08),
      0.026,
      down,
    );
  },
  stethoscope: (s) =>
    s.post(steel, 0.042, 0.02, [0, -0.05, 0.04], 0.02).post(ink, 0.046, 0.008, [0, -0.056, 0.04]),
  cuff(s) {
    s.post("#27407a", 0.065, 0.16, [0.07, -0.08, 0.08], 0.065, [0, 0, Math.PI / 2]);
    s.post(white, 0.04, 0.02, [0.07, 0.065, 0.08]).ball(ink, [0.028, 0.045, 0.028], [-0.03, -0.07, 0]);
  },
  tray(s) {
    s.box(steel, [0.34, 0.04, 0.26], [-0.04, 0.03, 0.08], 0.016).box(
      blue,
      [0.29, 0.012, 0.21],
      [-0.04, 0.062, 0.08],
    );
    s.box(white, [0.1, 0.025, 0.08], [-0.11, 0.07, 0.1]).post(coral, 0.022, 0.06, [0.03, 0.07, 0.06]);
  },
  tablet(s) {
    s.box(ink, [0.21, 0.018, 0.28], [-0.08, 0.04, 0.03], 0, [-0.45, 0, 0]);
    s.box(screen, [0.18, 0.012, 0.24], [-0.08, 0.05, 0.028], 0, [-0.45, 0, 0]);
  },
  probe(s) {
    s.box(white, [0.05, 0.15, 0.04], [0, -0.09, 0.04], 0.018).box(
      slate,
      [0.1, 0.04, 0.045],
      [0, -0.125, 0.04],
      0.018,
    );
    s.add(slate, new TorusGeometry(0.13, 0.008, 4, 8, 3.6), [0.13, 0.05, 0.04], [0, 0, -0.45]);
  },
};
