import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
} from "three";
import { type Box, direction, distance, onBox, type Point } from "../../../../engine/site/geometry";
import {
  boxOfOpening,
  solidPartsOf,
  stretchesBetween,
  stretchOf,
  WALL_THICKNESS,
} from "../../../../engine/site/obstacles";
import { isOutdoors, roomAt, type Site, type Wall } from "../../../../engine/site/site";
import { withLightPainted } from "../meshes/light";
import type { Building } from "../meshes/use-built";
import { PAINT } from "./palette";

const WALL_HEIGHT = 2.4;
export const DOOR_HEIGHT = 2.05;
const CUT_HEIGHT = 0.32;
export const [SILL, WINDOW_TOP] = [1, 2.05];
const [PLASTER, DADO, CUT_FACE] = ["#fdf6ea", "#c6e3d9", "#b3a48f"];

/** A block of a wall. `cap` makes it the thin lid that shows where the wall has been cut. */
type Block = { colour: string; box: Box; bottom: number; top: number; cap?: true; isGlass?: true };

function block(colour: string, box: Box, bottom: number, top: number, thickness = WALL_THICKNESS): Block {
  return { colour, box: { ...box, width: thickness }, bottom, top };
}

function fenceBlocks(wall: Wall): Block[] {
  return stretchesBetween(wall, wall.openings).flatMap((box) => {
    const count = Math.ceil(box.depth / 0.22);
    const pickets = Array.from({ length: count }, (_, i) => {
      const centre = onBox(box, 0, ((i + 0.5) / count - 0.5) * box.depth);
      return block(PAINT.white, { ...box, centre, depth: 0.11 }, 0, 0.8, 0.03);
    });
    return [...pickets, ...[0.16, 0.56].map((y) => block(PAINT.cream, box, y, y + 0.07, 0.05))];
  });
}

function wallBlocks(wall: Wall): Block[] {
  const footing = solidPartsOf(wall);
  const blocks = [
    ...footing.flatMap((box) => [
      block(DADO, box, 0, SILL),
      block(PAINT.white, box, 0, 0.1, WALL_THICKNESS + 0.02),
    ]),
    ...stretchesBetween(wall, wall.openings).map((box) => block(PLASTER, box, SILL, WALL_HEIGHT)),
  ];
  for (const opening of wall.openings) {
    const box = boxOfOpening(wall, opening);
    const isWindow = opening.kind === "window";
    const [bottom, top] = isWindow ? [SILL, WINDOW_TOP] : [0, DOOR_HEIGHT];
    const frame = isWindow ? PAINT.white : PAINT.walnut;
    blocks.push(block(PLASTER, box, top, WALL_HEIGHT), block(frame, box, top - 0.05, top + 0.01, 0.16));
    for (const side of isWindow ? [-1, 0, 1] : [-1, 1]) {
      const upright = { ...box, centre: onBox(box, 0, side * (box.depth / 2 - 0.02)), depth: 0.05 };
      blocks.push(block(frame, upright, bottom, top, side === 0 ? 0.06 : 0.16));
    }
    if (isWindow)
      blocks.push(
        { ...block(PAINT.white, box, bottom, top, 0.02), isGlass: true },
        block(frame, box, bottom, bottom + 0.05, 0.22),
      );
  }
  const lid = (box: Box, y: number) => block(CUT_FACE, box, y, y + 0.015, WALL_THICKNESS + 0.01);
  const whole = stretchOf(wall, -WALL_THICKNESS / 2, distance(wall.from, wall.to) + WALL_THICKNESS / 2);
  return [
    ...blocks,
    lid(whole, WALL_HEIGHT),
    ...footing.map((box): Block => ({ ...lid(box, 0), cap: true })),
  ];
}

/** Positive on one side of the wall's line and negative on the other, in metres. */
function offset(wall: Wall, point: Point): number {
  const along = direction(wall.from, wall.to);
  return (point.x - wall.from.x) * along.y - (point.y - wall.from.y) * along.x;
}

const CUBE = new BoxGeometry();
const { position: CORNERS, normal: OUTWARDS } = CUBE.attributes;
const [VERTICES, FACES] = [CORNERS.count, Array.from(CUBE.index?.array ?? [])];

/** A large plan has thousands of blocks, so they are written straight into one geometry. */
function* geometryOf(blocks: readonly Block[]): Building<BufferGeometry> {
  const [position, normal, color] = [0, 1, 2].map(
    () => new BufferAttribute(new Float32Array(3 * VERTICES * blocks.length), 3),
  );
  const index = new Uint32Array(FACES.length * blocks.length);
  const paint = new Color();
  for (const [number, { colour, box, bottom, top }] of blocks.entries()) {
    const { r, g, b } = paint.set(colour);
    const turned = { ...box, centre: { x: 0, y: 0 } };
    for (let corner = 0, vertex = number * VERTICES; corner < VERTICES; corner++, vertex++) {
      const at = onBox(box, CORNERS.getX(corner) * box.width, CORNERS.getZ(corner) * box.depth);
      const outwards = onBox(turned, OUTWARDS.getX(corner), OUTWARDS.getZ(corner));
      position.setXYZ(vertex, at.x, CORNERS.getY(corner) > 0 ? top : bottom, at.y);
      normal.setXYZ(vertex, outwards.x, OUTWARDS.getY(corner), outwards.y);
      color.setXYZ(vertex, r, g, b);
    }
    index.set(
      FACES.map((corner) => number * VERTICES + corner),
      number * FACES.length,
    );
    yield;
  }
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
  return withLightPainted(
    geometry.setAttribute("position", position).setAttribute("normal", normal).setAttribute("color", color),
  );
}

/** All the walls as one mesh, each of which can be cut down to show what is behind it. */
export class Walls {
  readonly mesh = new Mesh(new BufferGeometry(), new MeshBasicMaterial({ vertexColors: true }));
  /** It takes the colour of the sky. */
  readonly glass = new Mesh(new BufferGeometry(), new MeshBasicMaterial());
  /** How tall each of the site's walls now stands. */
  readonly heights: number[];
  /** Each mesh's blocks, and its vertices as they are while every wall stands. */
  readonly #parts: { mesh: Mesh; blocks: (Block & { wall: number })[]; whole: BufferAttribute }[] = [];

  private constructor(private readonly site: Site) {
    this.glass.userData.glows = true;
    this.heights = site.walls.map(() => 0);
  }

  static *build(site: Site): Building<Walls> {
    const walls = new Walls(site);
    const all = site.walls.flatMap((wall, index) =>
      (wall.kind === "fence" ? fenceBlocks(wall) : wallBlocks(wall)).map((each) => ({
        ...each,
        wall: index,
      })),
    );
    for (const mesh of [walls.mesh, walls.glass]) {
      const blocks = all.filter(({ isGlass }) => (isGlass ? walls.glass : walls.mesh) === mesh);
      mesh.frustumCulled = false;
      if (blocks.length === 0) continue;
      mesh.geometry = yield* geometryOf(blocks);
      walls.#parts.push({ mesh, blocks, whole: mesh.geometry.attributes.position.clone() });
    }
    return walls;
  }

  /**
   * Moves each wall a `share` of the way to its height, and says whether any has further to go. With a `focus`,
   * the walls behind all its points stand; without one, only those with no room behind them. Without an `eye`, none.
   */
  cutAway(eye: Point | undefined, focus: Point[] | undefined, share: number): boolean {
    const moved = new Set<number>();
    this.site.walls.forEach((wall, index) => {
      const wanted =
        wall.kind === "fence" || (eye && this.#stands(wall, eye, focus)) ? WALL_HEIGHT : CUT_HEIGHT;
      const height = this.heights[index];
      if (height === wanted) return;
      this.heights[index] =
        height === 0 || Math.abs(height - wanted) < 0.03 ? wanted : MathUtils.lerp(height, wanted, share);
      moved.add(index);
    });
    for (const { mesh, blocks, whole } of moved.size > 0 ? this.#parts : []) {
      const cut = mesh.geometry.attributes.position;
      blocks.forEach(({ wall, bottom, cap }, number) => {
        if (!moved.has(wall)) return;
        const height = this.heights[wall];
        const hidden = cap ? height === WALL_HEIGHT : bottom > height;
        for (let i = number * VERTICES; i < (number + 1) * VERTICES; i++) {
          const y = cap
            ? whole.getY(i) + height
            : Math.min(whole.getY(i), height + (bottom === height ? 0.015 : 0));
          if (hidden) cut.setXYZ(i, 0, 0, 0);
          else cut.setXYZ(i, whole.getX(i), y, whole.getZ(i));
        }
        cut.needsUpdate = true;
      });
    }
    return moved.size > 0;
  }

  #stands(wall: Wall, eye: Point, focus: Point[] | undefined): boolean {
    const side = Math.sign(offset(wall, eye));
    if (focus) return focus.every((point) => offset(wall, point) * side > 0.1);
    const behind = roomAt(this.site, onBox(stretchOf(wall, 0, distance(wall.from, wall.to)), -side * 0.3, 0));
    return !behind || isOutdoors(behind);
  }
}
