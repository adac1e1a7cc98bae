// The furniture of a Sweet Home 3D level, as pieces of ours that stand clear of the walls and of each other.
import { clashesOf, floorTakenBy } from "../../site/clashes";
import { standClear } from "../../site/edit/free-place";
import { FURNITURE } from "../../site/furniture";
import { shifted, toMillimetre } from "../../site/segments";
import type { Piece, Site } from "../../site/site";
import type { LeftOut } from "./left-out";
import { furnitureKindOf } from "./names";
import type { DrawnPiece } from "./read";

/** Furniture that is higher up is on a wall or on other furniture, and in nobody's way. */
const ON_THE_FLOOR = 0.5;

/** Our walls may be thicker and our shapes are plain boxes, so a piece may have to give way by this much. */
const GIVE_METRES = 0.4;

export const facingOf = ({ angle }: DrawnPiece): number =>
  (((Math.round((-angle * 1800) / Math.PI) % 3600) + 3600) % 3600) / 10;

/** The piece, or why there is none. */
export function pieceOf(drawn: DrawnPiece, newId: (stem: string) => string): Piece | LeftOut["reason"] {
  const kind = furnitureKindOf(drawn.name, drawn.catalogueId);
  if (!kind) return "unknown";
  if (drawn.elevation > ON_THE_FLOOR) return "raised";
  const [width, depth] = FURNITURE[kind].size;
  const near = (metres: number, usual: number) =>
    toMillimetre(Math.max(usual / 3, Math.min(usual * 2.5, metres)));
  const size: Piece["size"] = [near(drawn.width, width), near(drawn.depth, depth)];
  return { id: newId(kind), kind, at: shifted(drawn.at), facing: facingOf(drawn), size };
}

const isUsed = ({ kind }: Piece) => FURNITURE[kind].offers.length > 0;

/** What nobody uses gives way first, and then the smaller. If it is still inside another piece, and unused, it goes. */
export function tidied(site: Site): Site {
  const yielding = site.furniture
    .filter((piece) => clashesOf(site, piece).length > 0)
    .sort((a, b) => Number(isUsed(a)) - Number(isUsed(b)) || floorTakenBy(a) - floorTakenBy(b));
  const moved = standClear(
    site,
    yielding.map(({ id }) => id),
    { metres: GIVE_METRES },
  );
  const now = new Map(moved.furniture.map((piece) => [piece.id, piece]));
  for (const piece of yielding.flatMap(({ id }) => now.get(id) ?? [])) {
    if (!isUsed(piece) && clashesOf(moved, piece).some((solid) => solid.piece && now.has(solid.piece.id)))
      now.delete(piece.id);
  }
  return { ...site, furniture: [...now.values()] };
}
