import type { Thing } from "../../../../engine/kit";
import type { Pose } from "../../../../engine/site/poses";
import type { Triple } from "../meshes/mesh-builder";

/** What a pose comes with, unless she is holding something. */
export type Prop =
  "scanner" | "clipboard" | "cup" | "cloth" | "spoon" | "blaster" | "bubbles" | "gauze" | "wire" | "sheet";

const STANDING_HIPS = 0.88;
/** A hand that hangs or swings is no further forward, and no higher, than these. */
const [IDLE_REACH, IDLE_HEIGHT] = [0.4, 0.1];

/** Angles are in radians. Hands are placed from the hips, in the frame of the back: x to her left, z forwards. */
export type Posture = {
  hips: number;
  /** Backwards, of the whole body. */
  recline: number;
  lean: number;
  twist: number;
  nod: number;
  left: Triple;
  right: Triple;
  /** Left thigh forwards, left knee, right thigh, right knee. */
  legs: readonly [number, number, number, number];
  prop?: Prop;
  eyesShut?: boolean;
  /** Under a quilt. */
  isTuckedIn?: boolean;
};

const STAND: Posture = {
  hips: STANDING_HIPS,
  recline: 0,
  lean: 0,
  twist: 0,
  nod: 0,
  left: [0.25, -0.05, 0.04],
  right: [-0.25, -0.05, 0.04],
  legs: [0, 0, 0, 0],
};

const { sin, cos, max } = Math;
const both = (x: number, y: number, z: number) => ({ left: [x, y, z], right: [-x, y, z] }) as const;
const LYING = { hips: 0.12, recline: Math.PI / 2, legs: [0.04, 0.06, 0.04, 0.06] } as const;

const FALLEN: Partial<Posture> = {
  ...LYING,
  twist: -0.55,
  legs: [0.7, 1.4, 0.15, 0.3],
  left: [-0.05, 0.2, 0.2],
  right: [-0.3, 0.85, 0.1],
};

const stirring = (t: number): Partial<Posture> => ({
  ...FALLEN,
  nod: 0.25 * max(0, sin(t)),
  legs: [0.7 + 0.2 * sin(t), 1.4 + 0.3 * sin(t), 0.15, 0.3],
  right: [-0.3, 0.65, 0.25 + 0.2 * sin(t * 1.3)],
});

/** Each pose at `t` seconds into its movement. */
const GESTURES: Record<Pose | "sleep", (t: number) => Partial<Posture>> = {
  stand: (t) => ({ lean: 0.012 * sin(t * 2) }),
  touch: (t) => ({
    lean: 0.12,
    nod: 0.2,
    twist: 0.2,
    right: [-0.14, 0.3 + 0.03 * sin(t * 4), 0.46 + 0.04 * sin(t * 3)],
  }),
  talk: (t) => ({
    nod: 0.12 + 0.07 * sin(t * 5),
    left: [0.3, 0.2 + 0.05 * cos(t * 3), 0.26],
    right: [-0.33 - 0.06 * sin(t * 4), 0.32 + 0.08 * sin(t * 4), 0.28],
  }),
  "wash-hands": (t) => ({
    lean: 0.16,
    nod: 0.35,
    left: [0.035, 0.22 + 0.025 * cos(t * 11), 0.38 + 0.04 * sin(t * 11)],
    right: [-0.035, 0.22 - 0.025 * cos(t * 11), 0.38 - 0.04 * sin(t * 11)],
    prop: "bubbles",
  }),
  dress: (t) => ({
    nod: 0.2,
    left: [0.04, 0.38 + 0.07 * sin(t * 5), 0.27],
    right: [-0.05, 0.54, 0.3],
  }),
  scan: (t) => ({
    lean: 0.14,
    nod: 0.3,
    left: [0.1, 0.18, 0.34],
    right: [-0.12 + 0.05 * sin(t * 3), 0.36, 0.36],
    prop: "scanner",
  }),
  type: (t) => ({
    lean: 0.08,
    nod: 0.12,
    left: [0.11, 0.18 + 0.025 * sin(t * 14), 0.38],
    right: [-0.11, 0.18 - 0.025 * sin(t * 14), 0.38],
  }),
  write: (t) => ({
    nod: 0.42,
    left: [0.12, 0.22, 0.28],
    right: [-0.04 + 0.03 * sin(t * 9), 0.31, 0.27 + 0.02 * sin(t * 2)],
    prop: "clipboard",
  }),
  prepare: (t) => ({
    lean: 0.15,
    nod: 0.42,
    left: [0.08, 0.17, 0.38],
    right: [-0.1 + 0.07 * sin(t * 4), 0.24 + 0.05 * cos(t * 4), 0.38],
    prop: "cup",
  }),
  give: (t) => ({
    lean: 0.32,
    nod: 0.1,
    twist: 0.25,
    left: [0.2, 0.12, 0.26],
    right: [-0.1, 0.34, 0.46 + 0.04 * sin(t * 2.5)],
    prop: "cup",
  }),
  examine: (t) => ({
    lean: 0.48,
    nod: 0.1,
    left: [0.14, 0.26, 0.44],
    right: [-0.12 + 0.07 * sin(t * 2.4), 0.3 + 0.03 * cos(t * 4.8), 0.46],
  }),
  inject: (t) => ({
    lean: 0.3,
    nod: 0.3,
    twist: -0.15,
    left: [0.16, 0.2, 0.46],
    right: [-0.04, 0.36 + 0.012 * sin(t * 2), 0.36],
  }),
  puncture: (t) => ({
    lean: 0.55,
    nod: 0.05,
    twist: -0.3,
    hips: 0.86,
    legs: [0.25, 0.25, -0.1, 0.15],
    left: [0.12, 0.42, 0.5],
    right: [-0.1, 0.5 + 0.01 * sin(t * 1.5), 0.3],
  }),
  listen: (t) => ({
    lean: 0.5,
    nod: 0.2,
    twist: 0.3,
    left: [0.24, 0.06, 0.16],
    right: [-0.1 + 0.08 * Math.round(sin(t * 1.2)), 0.44, 0.52],
  }),
  observe: (t) => ({
    lean: 0.22,
    nod: 0.35 - 0.3 * max(0, sin(t * 0.9)),
    left: [0.1, 0.17, 0.46],
    right: [-0.1, 0.2 + 0.015 * sin(t * 6), 0.44],
  }),
  probe: (t) => ({
    lean: 0.4,
    nod: -0.3,
    twist: -0.5,
    left: [0.2 + 0.03 * sin(t * 2), 0.44, 0.5],
    right: [-0.2, 0.14, 0.24],
  }),
  "dress-wound": (t) => ({
    lean: 0.5,
    nod: 0.25,
    left: [0.1 + 0.05 * cos(t * 4), 0.3, 0.46],
    right: [-0.08 - 0.05 * cos(t * 4), 0.34 + 0.05 * sin(t * 4), 0.47],
    prop: "gauze",
  }),
  thread: (t) => ({
    lean: 0.36,
    nod: 0.3,
    twist: -0.2,
    left: [0.1, 0.34, 0.5],
    right: [-0.14 + 0.05 * sin(t * 3), 0.52 - 0.04 * sin(t * 3), 0.36],
    prop: "wire",
  }),
  drape: (t) => ({ lean: 0.25, nod: 0.15, ...both(0.36, 0.5 + 0.05 * sin(t * 2.5), 0.4), prop: "sheet" }),
  "move-patient": (t) => ({
    hips: 0.82,
    lean: 0.62 + 0.08 * sin(t * 2),
    nod: -0.1,
    legs: [0.45, 0.6, 0.1, 0.45],
    ...both(0.26, 0.4, 0.5),
  }),
  reach: (t) => ({
    nod: -0.25,
    twist: 0.15,
    left: [0.14, 0.36, 0.32],
    right: [-0.14, 0.74 + 0.05 * sin(t * 4), 0.38],
  }),
  wipe: (t) => ({
    lean: 0.3,
    nod: 0.25,
    left: [0.24, 0.14, 0.32],
    right: [-0.1 + 0.14 * sin(t * 6), 0.2, 0.42 + 0.05 * cos(t * 6)],
    prop: "cloth",
  }),
  discard: (t) => ({ lean: 0.36, nod: 0.3, right: [-0.1, 0.14 + 0.06 * sin(t * 4), 0.4], prop: "cloth" }),
  groom: (t) => ({
    nod: 0.15,
    left: [0.12, 0.66 + 0.06 * sin(t * 7), 0.15],
    right: [-0.12, 0.66 - 0.06 * sin(t * 7), 0.15],
  }),
  cook: (t) => ({
    lean: 0.1,
    nod: 0.38,
    left: [0.22, 0.16, 0.3],
    right: [-0.08 + 0.05 * sin(t * 6), 0.34, 0.42 + 0.05 * cos(t * 6)],
    prop: "spoon",
  }),
  eat: (t) => ({
    nod: 0.1,
    left: [0.16, 0.24, 0.3],
    right: [-0.07, 0.44 + 0.13 * sin(t * 3), 0.27 - 0.07 * sin(t * 3)],
    prop: "cup",
  }),
  sit: () => ({ lean: -0.08, ...both(0.14, 0.12, 0.26) }),
  lie: (t) => ({ ...LYING, nod: 0.25, ...both(0.13, 0.1, 0.14 + 0.006 * sin(t * 1.5)) }),
  sleep: (t) => ({
    ...LYING,
    nod: 0.3,
    twist: 0.3,
    left: [0.1, 0.24, 0.15 + 0.008 * sin(t)],
    right: [-0.24, 0.62, 0.06],
    eyesShut: true,
  }),
  throw: (t) => ({
    twist: 0.45 * sin(t * 4),
    lean: 0.12 * sin(t * 4),
    left: [0.26, 0.32, 0.28],
    right: [-0.26, 0.8, 0.05 + 0.34 * sin(t * 4)],
    legs: [0.3, 0.2, -0.25, 0.1],
    hips: 0.86,
  }),
  crouch: (t) => ({
    hips: 0.5,
    lean: 0.5,
    nod: -0.2,
    legs: [1.45, 1.95, 0.75, 2.1],
    left: [0.16, 0.14, 0.3],
    right: [-0.12, 0.26, 0.44 + 0.04 * sin(t * 4)],
  }),
  aim: (t) => ({
    hips: 0.85,
    lean: 0.08,
    legs: [0.38, 0.3, -0.2, 0.2],
    left: [0, 0.44, 0.42],
    right: [-0.07, 0.46, 0.36 - 0.04 * max(0, sin(t * 12))],
    prop: "blaster",
  }),
  cheer: (t) => ({ hips: STANDING_HIPS + 0.08 * max(0, sin(t * 8)), nod: -0.3, ...both(0.36, 0.94, 0.05) }),
  fall: () => FALLEN,
  stir: stirring,
  crawl: stirring,
};

/** A pose that this version does not know is a touch. */
export function postureOf(pose: string, seconds: number): Posture {
  const gesture = Object.hasOwn(GESTURES, pose) ? GESTURES[pose as Pose] : GESTURES.touch;
  return { ...STAND, ...gesture(seconds) };
}

export function seated(posture: Posture, height: number): Posture {
  return { ...posture, hips: height, recline: 0, legs: [1.5, 1.4, 1.5, 1.4] };
}

/** The stride lengthens with speed, and turns into a run, so that feet keep pace with the ground. */
export function walking(metres: number, metresPerSecond: number): Posture {
  const stride = Math.min(2, 0.75 + metresPerSecond * 0.45);
  const phase = (metres / stride) * 2 * Math.PI;
  const swing = Math.asin(stride / 4 / STANDING_HIPS) * sin(phase);
  const run = Math.min(1, max(0, metresPerSecond - 1.5));
  const knee = (lift: number) => 0.12 + (0.75 + run * 0.7) * max(0, lift);
  const hand = (side: number): Triple => [
    side * 0.24,
    run * 0.2 - 0.02,
    0.06 + run * 0.1 - side * swing * 0.55,
  ];
  return {
    ...STAND,
    hips: STANDING_HIPS - 0.035 * sin(phase) ** 2,
    lean: 0.05 + run * 0.15,
    twist: swing * 0.18,
    left: hand(1),
    right: hand(-1),
    legs: [swing + 0.1, knee(cos(phase + 0.5)), 0.1 - swing, knee(-cos(phase + 0.5))],
  };
}

/** On hands and knees. */
export function crawling(metres: number): Posture {
  const swing = 0.25 * sin((metres / 0.4) * 2 * Math.PI);
  return {
    ...STAND,
    hips: 0.5,
    lean: 1.35,
    nod: -0.7,
    left: [0.2, 0.45 + 0.4 * swing, 0.55],
    right: [-0.2, 0.45 - 0.4 * swing, 0.55],
    legs: [-swing, 1.55 - swing, swing, 1.55 + swing],
  };
}

/** What she is not using she holds in front of her, and it takes the place of what the pose would have her hold. */
export function carrying(posture: Posture, pose: string, [left, right]: (Thing | undefined)[]): Posture {
  const isBusy = pose === "write" || pose === "prepare";
  const usesLeft = isBusy || (left === "probe" && posture.left[2] > IDLE_REACH);
  return {
    ...posture,
    ...(left && !usesLeft && { left: [0.2, 0.16, 0.26] }),
    ...(right && posture.right[1] < IDLE_HEIGHT && { right: [-0.2, 0.24, 0.24] }),
    ...(left && isBusy && { prop: undefined }),
  };
}

/** A `share` of the way from one posture to another. */
export function between(from: Posture, to: Posture, share: number): Posture {
  const mix = (a: number, b: number) => a + (b - a) * share;
  const mixAll = <List extends readonly number[]>(a: List, b: List) =>
    a.map((value, i) => mix(value, b[i])) as unknown as List;
  return {
    hips: mix(from.hips, to.hips),
    recline: mix(from.recline, to.recline),
    lean: mix(from.lean, to.lean),
    twist: mix(from.twist, to.twist),
    nod: mix(from.nod, to.nod),
    left: mixAll(from.left, to.left),
    right: mixAll(from.right, to.right),
    legs: mixAll(from.legs, to.legs),
    prop: to.prop,
    eyesShut: to.eyesShut,
    isTuckedIn: to.isTuckedIn,
  };
}
