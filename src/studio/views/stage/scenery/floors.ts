import {
  CanvasTexture,
  ExtrudeGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RepeatWrapping,
  Shape,
  ShapeGeometry,
  SRGBColorSpace,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { isWithin, roomsOver } from "../../../../engine/site/overlaps";
import type { Room, Site } from "../../../../engine/site/site";

/** `tile` is the size of one board or tile in metres; `joint` how dark the lines between them are. */
type Flooring = { colour: string; tile: [number, number]; joint: number; staggered?: true };

const BOARDS: Flooring = { colour: "#ecd3ac", tile: [1.2, 0.2], joint: 0.07, staggered: true };
const TILES: Flooring = { colour: "#dfe9e6", tile: [0.6, 0.6], joint: 0.07 };

const FLOORINGS: Record<Room["kind"], Flooring> = {
  "patient-room": BOARDS,
  bedroom: BOARDS,
  "living-room": BOARDS,
  corridor: TILES,
  office: { ...TILES, colour: "#cfe0de" },
  store: { ...TILES, colour: "#d9e2ec" },
  kitchen: { ...TILES, colour: "#f0e6d4", tile: [0.4, 0.4] },
  bathroom: { ...TILES, colour: "#cfe4ee", tile: [0.3, 0.3] },
  lawn: { colour: "#a5cb83", tile: [0.8, 2.4], joint: 0 },
  yard: { colour: "#dcd3c4", tile: [0.8, 0.6], joint: 0.12, staggered: true },
};

const PATTERN_METRES = 2.4;
const PATTERN_PIXELS = 256;

function patternOf({ colour, tile, joint, staggered }: Flooring): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PATTERN_PIXELS,
    height: PATTERN_PIXELS,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [width, height] = tile.map((metres) => (metres / PATTERN_METRES) * PATTERN_PIXELS);
  const columns = Math.round(PATTERN_PIXELS / width);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, PATTERN_PIXELS, PATTERN_PIXELS);
  pen.strokeStyle = `rgb(60 40 20 / ${joint})`;
  for (let row = 0; row * height < PATTERN_PIXELS; row++) {
    for (let column = -1; column < columns; column++) {
      const x = (column + (staggered ? (row * 0.375) % 1 : 0)) * width;
      pen.fillStyle = `rgb(90 60 20 / ${((row * 5 + ((column + columns) % columns) * 3) % 4) * 0.016})`;
      pen.fillRect(x, row * height, width, height);
      pen.strokeRect(x, row * height, width, height);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.setScalar(1 / PATTERN_METRES);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

const shapeOf = (room: Room) => new Shape(room.outline.map(({ x, y }) => new Vector2(x, -y)));

/** Without the floor of any room that stands within it, which would flicker through. */
function floorOf(site: Site, room: Room): Shape {
  const within = roomsOver(site, room).filter((other) => isWithin(other, room));
  const holes = within.filter((other) => !within.some((outer) => isWithin(other, outer)));
  return Object.assign(shapeOf(room), { holes: holes.map(shapeOf) });
}

/** One mesh for each kind of flooring, and the plinth that the whole house stands on. */
export function floors(site: Site): Mesh[] {
  const surfaces = [...new Set(site.rooms.map((room) => FLOORINGS[room.kind]))].map((flooring) => {
    const shapes = site.rooms
      .filter((room) => FLOORINGS[room.kind] === flooring)
      .map((room) => floorOf(site, room));
    return new Mesh(
      new ShapeGeometry(shapes).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ map: patternOf(flooring) }),
    );
  });
  const bevel = { depth: 0.14, bevelSize: 0.2, bevelThickness: 0.04, bevelSegments: 1 };
  const slabs = mergeGeometries(site.rooms.map((room) => new ExtrudeGeometry(shapeOf(room), bevel)));
  const plinth = new Mesh(
    slabs.rotateX(-Math.PI / 2).translate(0, -0.2, 0),
    new MeshLambertMaterial({ color: "#c4a57e" }),
  );
  // Drawn after the floors that hide most of it, which spares a software renderer from shading it.
  plinth.renderOrder = 1;
  return [...surfaces, plinth];
}
