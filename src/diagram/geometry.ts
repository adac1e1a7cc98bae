export type Point = { x: number; y: number };

export type Size = { width: number; height: number };

export type Box = Point & Size;

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boundsOf(boxes: readonly Box[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x = Math.min(x, box.x);
    y = Math.min(y, box.y);
    right = Math.max(right, box.x + box.width);
    bottom = Math.max(bottom, box.y + box.height);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** The shares of the way from `a` to `b` at which the line enters and leaves the box, if it does (Liang and Barsky). */
export function passage(a: Point, b: Point, box: Box): [number, number] | undefined {
  const span = (from: number, to: number, low: number, size: number) => {
    const [first, second] = [(low - from) / (to - from), (low + size - from) / (to - from)];
    return first < second ? [first, second] : [second, first];
  };
  const [across, down] = [span(a.x, b.x, box.x, box.width), span(a.y, b.y, box.y, box.height)];
  const [enters, leaves] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
  return enters < leaves ? [enters, leaves] : undefined;
}

export function crosses(points: readonly Point[], box: Box): boolean {
  return points.some((point, i) => i > 0 && passage(points[i - 1], point, box));
}

function sideOf(p: Point, q: Point, r: Point): number {
  return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
}

export function intersect(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

/** By separating axes: this runs millions of times, and must not allocate. */
export function runsThrough(a: Point, b: Point, centre: Point, { width, height }: Size): boolean {
  const across = Math.abs(b.x - a.x);
  const down = Math.abs(b.y - a.y);
  return (
    Math.abs(a.y + b.y - 2 * centre.y) < down + height &&
    Math.abs(a.x + b.x - 2 * centre.x) < across + width &&
    2 * Math.abs(sideOf(a, b, centre)) < across * height + down * width
  );
}
