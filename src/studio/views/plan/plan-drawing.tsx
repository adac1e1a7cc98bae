// A site from above, in metres, for the inside of an <svg>. Each part says what it is in `data-part` and `data-id`.
import { memo, type ReactElement } from "react";
import { FURNITURE, footprintOf } from "../../../engine/site/furniture";
import { type Box, boxAround, cornersOf, grown, onBox, type Point } from "../../../engine/site/geometry";
import { boxOfOpening, stretchesBetween } from "../../../engine/site/obstacles";
import {
  isOutdoors,
  type Opening,
  type Piece,
  roomAt,
  type Site,
  type Wall,
} from "../../../engine/site/site";
import { FurnitureSymbol } from "./symbols";
import "./plan.css";

export function svgPoints(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

const PieceDrawing = memo(function PieceDrawing({ piece }: { piece: Piece }): ReactElement {
  const { id, kind, at, facing, size } = piece;
  const { width, depth } = footprintOf(piece);
  return (
    <g data-part="piece" data-id={id} transform={`translate(${at.x} ${at.y}) rotate(${-facing})`}>
      <FurnitureSymbol kind={kind} size={size} />
      <rect className="plan-target" x={-width / 2} y={-depth / 2} width={width} height={depth} />
    </g>
  );
});

/** The side of its opening to which a door swings: that of the more public room. */
export function swingSide(site: Site, box: Box): 1 | -1 {
  const openness = (side: number) => {
    const room = roomAt(site, onBox(box, side * 0.3, 0));
    return !room || isOutdoors(room) ? 2 : Number(room.kind === "corridor");
  };
  return openness(1) > openness(-1) ? 1 : -1;
}

function swingOf(site: Site, box: Box): string {
  const side = swingSide(site, box);
  const [hinge, shut, open] = [
    onBox(box, 0, box.depth / 2),
    onBox(box, 0, -box.depth / 2),
    onBox(box, side * box.depth, box.depth / 2),
  ];
  return `M${svgPoints([hinge, open])} A${box.depth},${box.depth} 0 0 ${side > 0 ? 0 : 1} ${svgPoints([shut])}`;
}

function OpeningDrawing({ site, wall, opening }: { site: Site; wall: Wall; opening: Opening }): ReactElement {
  const box = boxOfOpening(wall, opening);
  return (
    <g data-part="opening" data-id={opening.id}>
      {opening.kind === "door" && <path className="plan-swing" d={swingOf(site, box)} />}
      <polygon className={`plan-opening plan-${opening.kind}`} points={svgPoints(cornersOf(box))} />
      <polygon className="plan-target" points={svgPoints(cornersOf({ ...box, width: 0.36 }))} />
    </g>
  );
}

const WallDrawing = memo(function WallDrawing({ wall }: { wall: Wall }): ReactElement {
  const solid = stretchesBetween(wall, wall.openings).map((box) => `M${svgPoints(cornersOf(box))}z`);
  return (
    <g data-part="wall" data-id={wall.id}>
      <path className={`plan-${wall.kind}`} d={solid.join("")} />
      <polyline className="plan-target plan-wall-target" points={svgPoints([wall.from, wall.to])} />
    </g>
  );
});

export const PlanDrawing = memo(function PlanDrawing({ site }: { site: Site }): ReactElement {
  const flatFirst = site.furniture.toSorted(
    (a, b) => Number(!FURNITURE[a.kind].flat) - Number(!FURNITURE[b.kind].flat),
  );
  return (
    <g>
      {site.rooms.toReversed().map(({ id, kind, outline }) => (
        <polygon
          key={id}
          className="plan-floor"
          data-part="room"
          data-id={id}
          data-kind={kind}
          points={svgPoints(outline)}
        />
      ))}
      {site.walls.map((wall) => (
        <WallDrawing key={wall.id} wall={wall} />
      ))}
      {flatFirst.map((piece) => (
        <PieceDrawing key={piece.id} piece={piece} />
      ))}
      {site.walls.flatMap((wall) =>
        wall.openings.map((opening) => (
          <OpeningDrawing key={opening.id} site={site} wall={wall} opening={opening} />
        )),
      )}
    </g>
  );
});

export function boundsOf({ rooms, walls }: Site): Box {
  return boxAround([
    ...rooms.flatMap((room) => room.outline),
    ...walls.flatMap(({ from, to }) => [from, to]),
  ]);
}

export function PlanThumbnail({ site }: { site: Site }): ReactElement {
  const { centre, width, depth } = grown(boundsOf(site), 0.5);
  return (
    <svg
      className="plan plan-thumbnail"
      aria-hidden
      viewBox={`${centre.x - width / 2} ${centre.y - depth / 2} ${width} ${depth}`}
    >
      <PlanDrawing site={site} />
    </svg>
  );
}
