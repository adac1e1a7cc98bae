import type { FurnitureKind } from "./furniture";
import { rectangle } from "./outlines";
import type { Opening, Room, Site, Wall } from "./site";

type Corner = [x: number, y: number];

const point = ([x, y]: Corner) => ({ x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 });

/** Shorthand for laying out the sites that come with Understudy. */
export class SiteBuilder {
  readonly site: Site;

  constructor(id: string, name: string) {
    this.site = { id, name, rooms: [], walls: [], furniture: [] };
  }

  room(id: string, name: string, kind: Room["kind"], northWest: Corner, southEast: Corner): void {
    this.site.rooms.push({ id, name, kind, outline: rectangle(point(northWest), point(southEast)) });
  }

  wall(from: Corner, to: Corner, ...openings: [Opening["kind"], along: number, width: number][]): void {
    this.#barrier("wall", from, to).openings = openings.map(([kind, along, width], index) => ({
      id: `${kind}-${this.site.walls.length}-${index + 1}`,
      kind,
      along,
      width,
    }));
  }

  fence(...corners: Corner[]): void {
    for (let i = 1; i < corners.length; i++) this.#barrier("fence", corners[i - 1], corners[i]);
  }

  put(kind: FurnitureKind, x: number, y: number, facing = 0): void {
    const number = this.site.furniture.filter((piece) => piece.kind === kind).length + 1;
    this.site.furniture.push({ id: `${kind}-${number}`, kind, at: point([x, y]), facing });
  }

  #barrier(kind: Wall["kind"], from: Corner, to: Corner): Wall {
    const id = `wall-${this.site.walls.length + 1}`;
    const wall = { id, kind, from: point(from), to: point(to), openings: [] };
    this.site.walls.push(wall);
    return wall;
  }
}
