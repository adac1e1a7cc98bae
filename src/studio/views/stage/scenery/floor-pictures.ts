// Walking paths and the heat map, painted once for a run and laid over the floor.
import type { Footfall } from "../../../../engine/simulation/trace/footfall";
import { pointAlong } from "../../../../engine/simulation/trace/moment";
import { type Box, boxAround, grown, type Point } from "../../../../engine/site/geometry";
import { roomAt, type Site } from "../../../../engine/site/site";
import { addTo } from "../../../../engine/stats/summary";

/** `box` is upright. One that `coversFurniture` is seen through whatever stands on the floor. */
export type FloorPicture = { box: Box; canvas: HTMLCanvasElement; coversFurniture?: boolean };

const MOST_PIXELS = 2048;

/** A canvas over the whole site, with a pen that draws in metres. */
export function floorCanvas(site: Site, finest: number): FloorPicture & { pen: CanvasRenderingContext2D } {
  const box = grown(boxAround(site.rooms.flatMap(({ outline }) => outline)), 0.5);
  const scale = Math.min(finest, MOST_PIXELS / Math.max(box.width, box.depth));
  const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.depth * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(width / box.width, height / box.depth);
  pen.translate(box.width / 2 - box.centre.x, box.depth / 2 - box.centre.y);
  return { box, canvas, pen };
}

export function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export const PATH_COLOUR = "#b4236e";

/** The more often a way is walked, the wider and darker it is. */
export function pathsPicture(site: Site, { routes }: Footfall): FloorPicture {
  const { pen, ...picture } = floorCanvas(site, 64);
  const most = routes.reduce((high, { times }) => Math.max(high, times), 1);
  Object.assign(pen, { strokeStyle: PATH_COLOUR, lineCap: "round", lineJoin: "round" });
  for (const { route, times } of routes) {
    const weight = Math.sqrt(times / most);
    Object.assign(pen, { lineWidth: 0.025 + 0.11 * weight, globalAlpha: 0.12 + 0.5 * weight });
    pen.stroke(pathThrough(route.points));
  }
  return picture;
}

const SAMPLE_METRES = 0.2;

/** All of the cast's time, as so many milliseconds at each of many points. */
function timeAtPoints({ routes, stays }: Footfall): { at: Point; ms: number }[] {
  return [
    ...stays.map(({ spot, ms }) => ({ at: spot.rest?.at ?? spot.at, ms })),
    ...routes.flatMap(({ route, ms }) => {
      const length = Math.max(1, Math.ceil(route.metres / SAMPLE_METRES));
      return Array.from({ length }, (_, sample) => ({
        at: pointAlong(route, (route.metres * (sample + 0.5)) / length),
        ms: ms / length,
      }));
    }),
  ];
}

/** By the room's id. */
export function timeInRooms(site: Site, footfall: Footfall): Map<string | undefined, number> {
  const rooms = new Map<string | undefined, number>();
  for (const { at, ms } of timeAtPoints(footfall)) addTo(rooms, roomAt(site, at)?.id, ms);
  return rooms;
}

/** From little time to much: it darkens all the way, so that it reads without its hues. */
export const HEAT_RAMP = [
  [255, 226, 110],
  [250, 150, 50],
  [215, 55, 60],
  [110, 20, 100],
];
/** The ramp is logarithmic, and spans this ratio. */
const HEAT_RANGE = 1000;
const BLUR_METRES = 0.22;

export function heatPicture(site: Site, footfall: Footfall): FloorPicture {
  const { pen, box, canvas } = floorCanvas(site, 14);
  const { width, height } = canvas;
  const toPixels = pen.getTransform();
  const blur = Math.max(0.7, BLUR_METRES * toPixels.a);
  const cells = new Map<number, number>();
  for (const { at, ms } of timeAtPoints(footfall)) {
    const { x, y } = toPixels.transformPoint(at);
    addTo(cells, Math.floor(y) * width + Math.floor(x), ms);
  }
  const heat = new Float64Array(width * height);
  const reach = Math.ceil(4 * blur);
  for (const [cell, ms] of cells) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++)
        heat[row * width + column] += ms * Math.exp(-((row - y) ** 2 + (column - x) ** 2) / (2 * blur ** 2));
  }
  const most = heat.reduce((high, ms) => Math.max(high, ms), 1);
  const image = pen.createImageData(width, height);
  heat.forEach((ms, pixel) => {
    const level = Math.max(0, 1 + Math.log(ms / most) / Math.log(HEAT_RANGE));
    const along = Math.min(0.999, level) * (HEAT_RAMP.length - 1);
    const [from, to] = HEAT_RAMP.slice(Math.floor(along));
    const colour = from.map((part, i) => part + (to[i] - part) * (along % 1));
    image.data.set([...colour, 215 * Math.min(1, level * 4)], pixel * 4);
  });
  pen.putImageData(image, 0, 0);
  return { box, canvas, coversFurniture: true };
}
