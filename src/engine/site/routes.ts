import FlatQueue from "flatqueue";
import { clearOf } from "./clear-way";
import { type Box, cornersOf, distance, grown, type Point } from "./geometry";
import { nearby } from "./nearby";
import { CLEARANCE, obstaclesOf } from "./obstacles";
import type { Site } from "./site";

export type Route = { points: Point[]; metres: number };

const SHORT_STEP_METRES = 5;

type Corner = { at: Point; box: Box; side: number; neighbours?: number[] };

/**
 * Shortest ways around walls and furniture, by A* over the corners of the obstacles grown by a person's
 * clearance. Only arithmetic and square roots are used, so that every runtime finds the same route.
 */
export class Router {
  readonly #clear: (from: Point, to: Point) => boolean;
  readonly #corners: Corner[];
  readonly #seenFrom = new WeakMap<Point, number[]>();

  constructor(site: Site) {
    const obstacles = obstaclesOf(site).map((box) => grown(box, CLEARANCE));
    this.#clear = clearOf(obstacles);
    this.#corners = obstacles
      .flatMap((box) =>
        cornersOf(grown(box, 0.005)).map((at, index) => ({ at, box, side: index % 2 ? -1 : 1 })),
      )
      .filter(({ at }) => this.#clear(at, at));
  }

  /** Undefined if there is no way. */
  route(from: Point, to: Point): Route | undefined {
    if (this.#clear(from, to)) return { points: [from, to], metres: distance(from, to) };
    const corners = this.#corners;
    const metres = new Float64Array(corners.length).fill(Number.POSITIVE_INFINITY);
    const cameFrom = new Int32Array(corners.length);
    const settled = new Uint8Array(corners.length);
    const open = new FlatQueue<number>();
    const reach = (index: number, previous: number, walked: number) => {
      if (walked >= metres[index]) return;
      metres[index] = walked;
      cameFrom[index] = previous;
      open.push(index, walked + distance(corners[index].at, to));
    };
    const first = this.#seenFrom.get(from) ?? this.#cornersSeenFrom(from);
    this.#seenFrom.set(from, first);
    for (const index of first) reach(index, -1, distance(from, corners[index].at));

    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (settled[index]) continue;
      settled[index] = 1;
      const corner = corners[index];
      if (this.#clear(corner.at, to)) {
        const points = [to];
        for (let back = index; back >= 0; back = cameFrom[back]) points.push(corners[back].at);
        return { points: [from, ...points.reverse()], metres: metres[index] + distance(corner.at, to) };
      }
      corner.neighbours ??= this.#cornersSeenFrom(corner.at, corner);
      for (const next of corner.neighbours)
        reach(next, index, metres[index] + distance(corner.at, corners[next].at));
    }
    return undefined;
  }

  /** Whether there is a route from one point to each of many others, without finding any. */
  reachFrom(from: Point): (to: Point) => boolean {
    const all = [from, ...this.#corners.map(({ at }) => at)];
    const near = nearby(all, (point) => [point]);
    const reached = new Set([from]);
    const waiting = new Set(all.slice(1));
    const within = (point: Point, range: number, among: Set<Point>) =>
      Number.isFinite(range) ? near([point], range).filter((each) => among.has(each)) : [...among];
    const flooded = new Set<number>();
    const isWithin = (to: Point, range: number) => {
      if (!flooded.has(range)) {
        for (const point of reached) {
          for (const corner of within(point, range, waiting))
            if (this.#clear(corner, point) && waiting.delete(corner)) reached.add(corner);
        }
        flooded.add(range);
      }
      return within(to, range, reached).some((point) => this.#clear(to, point));
    };
    // Short steps find nearly everything, and are far cheaper to rule out than long ones.
    return (to) =>
      this.#clear(to, to) && (isWithin(to, SHORT_STEP_METRES) || isWithin(to, Number.POSITIVE_INFINITY));
  }

  #cornersSeenFrom(point: Point, origin?: Corner): number[] {
    const seen: number[] = [];
    this.#corners.forEach((corner, index) => {
      const useful = corner !== origin && grazes(corner, point) && (!origin || grazes(origin, corner.at));
      if (useful && this.#clear(point, corner.at)) seen.push(index);
    });
    return seen;
  }
}

/** A shortest route only bends at a corner that it passes along a tangent, which rules out most pairs cheaply. */
function grazes({ at, box: { front }, side }: Corner, other: Point): boolean {
  const across = (other.x - at.x) * front.y - (other.y - at.y) * front.x;
  const ahead = (other.x - at.x) * front.x + (other.y - at.y) * front.y;
  return side * across * ahead <= 0 || Math.min(Math.abs(across), Math.abs(ahead)) < 0.01;
}
