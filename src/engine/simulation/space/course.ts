// Where someone will be at each time, and when two such courses come too close.
import { distance, type Point } from "../../site/geometry";
import type { Route } from "../../site/routes";

const NEVER = Number.POSITIVE_INFINITY;

/** From `atMs` to `untilMs` she goes straight from here, at so many metres a millisecond. */
type Fix = { x: number; y: number; atMs: number; untilMs: number; xAMs: number; yAMs: number };

/** She is at the first fix until its time, and stays at the last. The rest is the box round them all. */
export type Course = { fixes: Fix[]; west: number; east: number; north: number; south: number };

function courseThrough(fixes: Fix[]): Course {
  const [{ x, y }] = fixes;
  const course = { fixes, west: x, east: x, north: y, south: y };
  for (const fix of fixes) {
    course.west = Math.min(course.west, fix.x);
    course.east = Math.max(course.east, fix.x);
    course.north = Math.min(course.north, fix.y);
    course.south = Math.max(course.south, fix.y);
  }
  return course;
}

const standing = ({ x, y }: Point, atMs: number, untilMs = NEVER): Fix => ({
  x,
  y,
  atMs,
  untilMs,
  xAMs: 0,
  yAMs: 0,
});

export const stayAt = (at: Point): Course => courseThrough([standing(at, 0)]);

export function courseAlong({ points, metres }: Route, startMs: number, endMs: number): Course {
  const fixes: Fix[] = [];
  let atMs = startMs;
  for (let leg = 1; leg < points.length; leg++) {
    const { x, y } = points[leg - 1];
    const ms = ((endMs - startMs) * distance(points[leg - 1], points[leg])) / metres;
    if (!(ms > 0)) continue;
    fixes.push({
      x,
      y,
      atMs,
      untilMs: atMs + ms,
      xAMs: (points[leg].x - x) / ms,
      yAMs: (points[leg].y - y) / ms,
    });
    atMs += ms;
  }
  fixes.push(standing(points[points.length - 1], atMs));
  return courseThrough(fixes);
}

/** One course, and then another that begins where it ends. */
export function followedBy({ fixes }: Course, next: Course): Course {
  const last = fixes[fixes.length - 1];
  return courseThrough([...fixes.slice(0, -1), standing(last, last.atMs, next.fixes[0].atMs), ...next.fixes]);
}

/** When, from the start of `own`, they are first drawing together to within `gap` and are nearest. Undefined if never. */
export function meetingOf(own: Course, other: Course, gap: number): number | undefined {
  if (own.west > other.east + gap || other.west > own.east + gap) return undefined;
  if (own.north > other.south + gap || other.north > own.south + gap) return undefined;
  const hers = own.fixes;
  const theirs = other.fixes;
  let fromMs = hers[0].atMs;
  // Each is past the fix with this index, and both go straight until the next of either.
  for (let i = 0, j = 0; fromMs < NEVER; ) {
    while (hers[i].untilMs <= fromMs) i++;
    while (theirs[j].untilMs <= fromMs) j++;
    const a = hers[i];
    const b = theirs[j];
    const hasBegun = Number(b.atMs <= fromMs);
    const toMs = Math.min(a.untilMs, hasBegun ? b.untilMs : b.atMs);
    const x = a.x + a.xAMs * (fromMs - a.atMs) - b.x - hasBegun * b.xAMs * (fromMs - b.atMs);
    const y = a.y + a.yAMs * (fromMs - a.atMs) - b.y - hasBegun * b.yAMs * (fromMs - b.atMs);
    const dx = a.xAMs - hasBegun * b.xAMs;
    const dy = a.yAMs - hasBegun * b.yAMs;
    const ms = Math.min(toMs - fromMs, -(x * dx + y * dy) / (dx * dx + dy * dy));
    if (ms > 0 && (x + dx * ms) * (x + dx * ms) + (y + dy * ms) * (y + dy * ms) < gap * gap)
      return fromMs + ms;
    fromMs = toMs;
  }
  return undefined;
}
