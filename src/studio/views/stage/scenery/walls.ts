import { BufferGeometry, MathUtils, Mesh, MeshBasicMaterial } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Box, direction, distance, onBox, type Point } from "../../../../engine/site/geometry";
import { boxOfOpening, stretchesBetween, stretchOf, WALL_THICKNESS } from "../../../../engine/site/obstacles";
import { isOutdoors, roomAt, type Site, type Wall } from "../../../../engine/site/site";
import { withLightPainted } from "../meshes/light";
import { MeshBuilder } from "../meshes/mesh-builder";
import { PAINT } from "./palette";

const WALL_HEIGHT = 2.4;
export const DOOR_HEIGHT = 2.05;
const CUT_HEIGHT = 0.32;
export const [SILL, WINDOW_TOP] = [1, 2.05];
const [PLASTER, DADO, CUT_FACE] = ["#fdf6ea", "#c6e3d9", "#b3a48f"];

/** A block of a wall. `cap` makes it the thin lid that shows where the wall has been cut. */
type Block = { geometry: BufferGeometry; bottom: number; cap?: true; isGlass?: true };

function block(colour: string, box: Box, bottom: number, top: number, thickness = WALL_THICKNESS): Block {
  const turn = [0, Math.atan2(box.front.x, box.front.y), 0] as const;
  const at = [box.centre.x, bottom, box.centre.y] as const;
  return {
    geometry: new MeshBuilder().box(colour, [thickness, top - bottom, box.depth], at, 0, turn).geometry(),
    bottom,
  };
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
  const footing = stretchesBetween(
    wall,
    wall.openings.filter(({ kind }) => kind !== "window"),
  );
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

/** All the walls as one mesh, each of which can be cut down to show what is behind it. */
export class Walls {
  readonly mesh = new Mesh(new BufferGeometry(), new MeshBasicMaterial({ vertexColors: true }));
  /** It takes the colour of the sky. */
  readonly glass = new Mesh(new BufferGeometry(), new MeshBasicMaterial());
  /** How tall each of the site's walls now stands. */
  readonly heights: number[];
  readonly #blocks: (Block & { wall: number; mesh: Mesh; firstVertex: number })[] = [];

  constructor(private readonly site: Site) {
    const blocks = site.walls.flatMap((wall, index) =>
      (wall.kind === "fence" ? fenceBlocks(wall) : wallBlocks(wall)).map((each) => ({
        ...each,
        wall: index,
      })),
    );
    for (const mesh of [this.mesh, this.glass]) {
      const own = blocks.filter(({ isGlass }) => (isGlass ? this.glass : this.mesh) === mesh);
      let vertices = 0;
      for (const each of own) {
        this.#blocks.push({ ...each, mesh, firstVertex: vertices });
        vertices += each.geometry.attributes.position.count;
      }
      if (vertices > 0) mesh.geometry = withLightPainted(mergeGeometries(own.map((each) => each.geometry)));
      mesh.frustumCulled = false;
    }
    this.glass.userData.glows = true;
    this.heights = site.walls.map(() => 0);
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
    for (const { geometry, wall, bottom, cap, mesh, firstVertex } of this.#blocks) {
      if (!moved.has(wall)) continue;
      const height = this.heights[wall];
      const [whole, cut] = [geometry.attributes.position, mesh.geometry.attributes.position];
      const hidden = cap ? height === WALL_HEIGHT : bottom > height;
      for (let i = 0; i < whole.count; i++) {
        const y = cap
          ? whole.getY(i) + height
          : Math.min(whole.getY(i), height + (bottom === height ? 0.015 : 0));
        if (hidden) cut.setXYZ(firstVertex + i, 0, 0, 0);
        else cut.setXYZ(firstVertex + i, whole.getX(i), y, whole.getZ(i));
      }
      cut.needsUpdate = true;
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
