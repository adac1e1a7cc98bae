// What is wrong with a plan as it is drawn, whoever is to use it.
import { groupBy } from "../../maps";
import { clashesOf, isLeftOutdoors } from "../clashes";
import type { Part } from "../edit/parts";
import { furnitureLabel } from "../furniture";
import { overlappingRooms } from "../overlaps";
import { type Piece, roomAt, type Site } from "../site";

/** One with no `part` is about something that the plan lacks. */
export type SiteFault = {
  kind: "misplaced" | "namesake" | "unreachable" | "uncovered" | "stand-in" | "lacking";
  part?: Part;
  message: string;
};

/** "The bed in “Bedroom”". */
export function pieceInWords(site: Site, { kind, at }: Piece): string {
  const room = roomAt(site, at);
  return `The ${furnitureLabel(kind).toLowerCase()}${room ? ` in “${room.name}”` : ""}`;
}

/** One fault a piece, and one for two pieces that are in each other. */
function misplacedFurniture(site: Site): SiteFault[] {
  const passed = new Set<Piece>();
  function troubleWith(piece: Piece): string | undefined {
    if (isLeftOutdoors(site, piece)) return "is out of doors. Move it into a room";
    const clashes = clashesOf(site, piece);
    if (clashes.some(({ kind }) => kind === "wall")) return "goes through a wall. Move or turn it";
    if (clashes.some(({ kind }) => kind === "door")) return "stands across a door. Move one of them";
    const other = clashes.find((solid) => solid.piece && passed.has(solid.piece))?.piece;
    return (
      other &&
      `overlaps ${other.kind === piece.kind ? "another" : `the ${furnitureLabel(other.kind).toLowerCase()}`}. Move one of them`
    );
  }
  return site.furniture.flatMap((piece): SiteFault[] => {
    const trouble = troubleWith(piece);
    passed.add(piece);
    if (!trouble) return [];
    return [
      {
        kind: "misplaced",
        part: { kind: "piece", id: piece.id },
        message: `${pieceInWords(site, piece)} ${trouble}.`,
      },
    ];
  });
}

/** Those that share a name, whatever its capitals and spacing, under the name of the first. */
export function namesakesIn<Named extends { name: string }>(all: Named[]): [name: string, alike: Named[]][] {
  return [...groupBy(all, ({ name }) => name.toLowerCase().replace(/\s/g, "")).values()]
    .filter((alike) => alike.length > 1)
    .map((alike) => [alike[0].name, alike]);
}

export function drawingFaults(site: Site): SiteFault[] {
  return [
    ...overlappingRooms(site).map(
      ([room, other]): SiteFault => ({
        kind: "misplaced",
        part: { kind: "room", id: room.id },
        message: `“${room.name}” overlaps “${other.name}”. Move or resize one of them.`,
      }),
    ),
    ...misplacedFurniture(site),
    ...namesakesIn(site.rooms).map(
      ([name, alike]): SiteFault => ({
        kind: "namesake",
        part: { kind: "room", id: alike[1].id },
        message: `${alike.length} rooms are named “${name}”, so alarms cannot tell them apart. Rename this one.`,
      }),
    ),
  ];
}
