// Where furniture cannot stand. The checks of a plan and the edits that keep it sound ask the same questions.
import { memoised } from "../maps";
import { FURNITURE, type FurnitureKind, footprintOf } from "./furniture";
import { type Box, cornersOf, depthOfOverlap, type Point } from "./geometry";
import { nearby } from "./nearby";
import { boxOfOpening, solidPartsOf } from "./obstacles";
import { isIndoors, type Piece, roomAt, type Site, type Wall } from "./site";

/** Something that furniture must keep out of: a wall, the way through a door, or another `piece`. */
export type Solid = { kind: "wall" | "door" | "piece"; box: Box; piece?: Piece };

/** How far furniture may go into each unnoticed. Sizes are rough, and a plan's own walls may be thinner than ours. */
const LEEWAY: Record<Solid["kind"], number> = { wall: 0.05, door: 0.12, piece: 0.1 };

/** The floor that is kept clear on each side of a door. A wider opening has room for furniture too. */
const [THRESHOLD_METRES, WIDEST_DOOR] = [0.3, 1.6];

const GARDEN: FurnitureKind[] = [
  ...(["tree", "plant", "flower-bed", "daisies", "bench", "bin", "kennel"] as const),
  ...(["crates", "ammunition-box", "first-aid-box", "flag"] as const),
];
const TERRACE: FurnitureKind[] = ["dining-table", "dining-chair", "coffee-table", "armchair", "rug"];

const SLIDES_OVER_OR_UNDER: Partial<Record<FurnitureKind, FurnitureKind[]>> = {
  "dining-chair": ["dining-table", "desk", "station", "worktop", "computer"],
  armchair: ["dining-table", "desk", "station"],
  bench: ["dining-table"],
  "overbed-table": ["hospital-bed", "bed", "armchair"],
  // These are let into a worktop.
  sink: ["worktop"],
  cooker: ["worktop"],
  basin: ["worktop", "sideboard"],
  shower: ["bath"],
};

function canShare(a: Piece, b: Piece): boolean {
  const yields = ({ kind }: Piece, other: Piece) =>
    kind === "curtain" ||
    (FURNITURE[kind].flat && kind !== "shower") ||
    SLIDES_OVER_OR_UNDER[kind]?.includes(other.kind);
  return !!(yields(a, b) || yields(b, a));
}

const builtNear = memoised((walls: Wall[]) => {
  const solids = walls.flatMap((wall): Solid[] => [
    ...solidPartsOf(wall).map((box): Solid => ({ kind: "wall", box })),
    ...wall.openings
      .filter(({ kind, width }) => kind !== "window" && width <= WIDEST_DOOR)
      .map(
        (opening): Solid => ({
          kind: "door",
          box: { ...boxOfOpening(wall, opening), width: 2 * THRESHOLD_METRES },
        }),
      ),
  ]);
  return nearby(solids, ({ box }) => cornersOf(box));
});

/** In square metres. */
export function floorTakenBy(piece: Piece): number {
  const { width, depth } = footprintOf(piece);
  return width * depth;
}

export const solidOf = (piece: Piece): Solid => ({ kind: "piece", box: footprintOf(piece), piece });

const furnitureNear = memoised((furniture: Piece[]) =>
  nearby(furniture.map(solidOf), ({ box }) => cornersOf(box)),
);

export function isInTheWayOf(piece: Piece, solid: Solid): boolean {
  if (solid.piece) return solid.piece.id !== piece.id && !canShare(piece, solid.piece);
  return solid.kind === "wall" || !FURNITURE[piece.kind].flat;
}

/** What this piece must keep out of, within `margin` of the bounds of some points. */
export function solidsNear({ walls, furniture }: Site, piece: Piece, points: Point[], margin = 0): Solid[] {
  const solids = [...builtNear(walls)(points, margin), ...furnitureNear(furniture)(points, margin)];
  return solids.filter((solid) => isInTheWayOf(piece, solid));
}

export function clashes(piece: Piece, { kind, box }: Solid): boolean {
  return depthOfOverlap(footprintOf(piece), box) > LEEWAY[kind];
}

export function clashesOf(site: Site, piece: Piece): Solid[] {
  return solidsNear(site, piece, cornersOf(footprintOf(piece))).filter((solid) => clashes(piece, solid));
}

/** Whether it is out of doors and does not belong there. A table and chairs may stand on a lawn or in a yard. */
export function isLeftOutdoors(site: Site, { kind, at }: Piece): boolean {
  const room = roomAt(site, at);
  return !isIndoors(room) && !GARDEN.includes(kind) && !(room && TERRACE.includes(kind));
}
