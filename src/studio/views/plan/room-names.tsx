import { memo, type ReactElement } from "react";
import { FURNITURE, footprintOf } from "../../../engine/site/furniture";
import {
  type Box,
  boxAround,
  crosses,
  distance,
  encloses,
  grown,
  type Point,
} from "../../../engine/site/geometry";
import { areaOf, middleOf, pointsIn } from "../../../engine/site/outlines";
import type { Room, Site } from "../../../engine/site/site";

const PIXELS_A_LETTER = 6.2;

/** From the middle of a name to its top, and to the bottom of the area under it. */
const [ABOVE, BELOW] = [8, 20];

/** The bare floor nearest to the middle of the room, but clear of the middle itself, where a presence sensor usually is. */
function bareFloor(
  { outline }: Room,
  furniture: Box[],
  halfWidth: number,
  below: number,
  scale: number,
): Point | undefined {
  const middle = middleOf(outline);
  const taken = [...furniture, grown(boxAround([middle]), 8 / scale)];
  const isBare = ({ x, y }: Point) =>
    [y - ABOVE / scale, y + 4 / scale, y + (4 + below) / 2 / scale, y + below / scale].every((row) => {
      const ends = [x - halfWidth, x + halfWidth].map((end) => ({ x: end, y: row }));
      return (
        ends.every((end) => encloses(outline, end)) && !taken.some((box) => crosses(box, ends[0], ends[1]))
      );
    });
  const wanted = { x: middle.x, y: middle.y + 19 / scale };
  return [wanted, ...pointsIn(outline).sort((a, b) => distance(a, wanted) - distance(b, wanted))].find(
    isBare,
  );
}

type Props = { site: Site; scale: number; hasAreas?: boolean };

/** `scale` is in pixels a metre. An area that has no space is left out, and so is a name that is wider than its room. */
export const RoomNames = memo(function RoomNames({ site, scale, hasAreas = true }: Props): ReactElement {
  const furniture = site.furniture.filter(({ kind }) => !FURNITURE[kind].flat).map(footprintOf);
  return (
    <g className="plan-names">
      {site.rooms.map((room) => {
        const halfWidth = (room.name.length * PIXELS_A_LETTER) / 2 / scale;
        if (halfWidth > boxAround(room.outline).width * 0.48) return null;
        const near = furniture.filter(({ centre }) => encloses(room.outline, centre));
        const roomy = hasAreas ? bareFloor(room, near, halfWidth, BELOW + 4, scale) : undefined;
        const { x, y } =
          roomy ??
          bareFloor(room, near, halfWidth, ABOVE, scale) ??
          bareFloor(room, [], 0, ABOVE, scale) ??
          middleOf(room.outline);
        return (
          <text key={room.id} transform={`translate(${x} ${y}) scale(${1 / scale})`} y={4}>
            {room.name}
            {roomy && (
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
