// A site from above, in metres, for the inside of an <svg>. Each part says what it is in `data-part` and `data-id`.
import { memo, type ReactElement } from "react";
import { footprintOf } from "../../engine/site/furniture";
import { FURNITURE } from "../../engine/site/furniture";
import { type Box, boxAround, cornersOf, crosses, distance, grown, onBox, type Point } from "../../engine/site/geometry";
import { boxOfOpening, stretchesBetween } from "../../engine/site/obstacles";
import { areaOf, middleOf, pointsIn } from "../../engine/site/outlines";
import { isOutdoors, type Opening, type Piece, type Room, roomAt, type Site, type Wall } from "../../engine/site/site";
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

/** It swings into the more public room, as it does on the stage. */
function swingOf(site: Site, box: Box): string {
  const openness = (side: number) => {
    const room = roomAt(site, onBox(box, side * 0.3, 0));
    return !room || isOutdoors(room) ? 2 : Number(room.kind === "corridor");
  };
  const side = openness(1) > openness(-1) ? 1 : -1;
  const [hinge, shut, open] = [onBox(box, 0, box.depth / 2), onBox(box, 0, -box.depth / 2), onBox(box, side * box.depth, box.depth / 2)];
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
  const flatFirst = site.furniture.toSorted((a, b) => Number(!FURNITURE[a.kind].flat) - Number(!FURNITURE[b.kind].flat));
  return (
    <g>
      {site.rooms.toReversed().map(({ id, kind, outline }) => (
        <polygon key={id} className="plan-floor" data-part="room" data-id={id} data-kind={kind} points={svgPoints(outline)} />
      ))}
      {site.walls.map((wall) => (
        <WallDrawing key={wall.id} wall={wall} />
      ))}
      {flatFirst.map((piece) => (
        <PieceDrawing key={piece.id} piece={piece} />
      ))}
      {site.walls.flatMap((wall) =>
        wall.openings.map((opening) => <OpeningDrawing key={opening.id} site={site} wall={wall} opening={opening} />),
      )}
    </g>
  );
});

/** The bare floor nearest to the middle, and just below it, since a presence sensor is usually there. */
function labelPoint({ outline }: Room, furniture: Box[], halfWidth: number, drop: number): Point {
  const middle = middleOf(outline);
  const wanted = { x: middle.x, y: middle.y + drop };
  const { centre, width } = boxAround(outline);
  const isBare = ({ x, y }: Point) =>
    Math.abs(x - centre.x) + halfWidth < width / 2 &&
    !furniture.some((box) => crosses(box, { x: x - halfWidth, y }, { x: x + halfWidth, y }));
  const clear = pointsIn(outline).filter((point) => distance(point, middle) >= drop);
  return [wanted, ...clear.sort((a, b) => distance(a, wanted) - distance(b, wanted))].find(isBare) ?? wanted;
}

const PIXELS_A_LETTER = 6;

/** `scale` is in pixels a metre. A name that has no room is left out. */
export const RoomNames = memo(function RoomNames({ site, scale }: { site: Site; scale: number }): ReactElement {
  const furniture = site.furniture.filter(({ kind }) => !FURNITURE[kind].flat).map((piece) => grown(footprintOf(piece), 10 / scale));
  return (
    <g className="plan-names">
      {site.rooms.map((room) => {
        const { width, depth } = boxAround(room.outline);
        const halfWidth = (room.name.length * PIXELS_A_LETTER) / 2 / scale;
        if (halfWidth > width * 0.56) return null;
        const { x, y } = labelPoint(room, furniture, halfWidth, Math.min(depth / 4, 22 / scale));
        return (
          <text key={room.id} transform={`translate(${x} ${y}) scale(${1 / scale})`} y={4}>
            {room.name}
            {depth * scale > 110 && (
              <tspan x={0} dy={13}>
                {areaOf(room.outline).toFixed(1)} m²
              </tspan>
            )}
          </text>
        );
      })}
    </g>
  );
});

export function boundsOf({ rooms, walls }: Site): Box {
  return boxAround([...rooms.flatMap((room) => room.outline), ...walls.flatMap(({ from, to }) => [from, to])]);
}

export function PlanThumbnail({ site }: { site: Site }): ReactElement {
  const { centre, width, depth } = grown(boundsOf(site), 0.5);
  return (
    <svg className="plan plan-thumbnail" aria-hidden viewBox={`${centre.x - width / 2} ${centre.y - depth / 2} ${width} ${depth}`}>
      <PlanDrawing site={site} />
    </svg>
  );
}
