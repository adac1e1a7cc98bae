import type { Box, Point, Route } from "./layout";

const CORNER = 14;

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
const towards = (a: Point, b: Point, length: number) =>
  between(a, b, Math.min(1, length / (distance(a, b) || 1)));
const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** SVG paths for a line with rounded corners and for its arrowhead. */
export function edgeShape(points: Point[], width: number): { line: string; head: string } {
  const [before, tip] = points.slice(-2);
  const size = Math.min(distance(before, tip), 6 + width);
  const base = towards(tip, before, size);
  const spread = (3 + width * 0.7) / (size || 1);
  const wing = { x: (base.y - tip.y) * spread, y: (tip.x - base.x) * spread };
  const path = [...points.slice(0, -1), base];
  const corners = path.slice(1, -1).map((corner, i) => {
    const cut = (other: Point) => towards(corner, other, Math.min(CORNER, distance(corner, other) / 2));
    return `L${at(cut(path[i]))}Q${at(corner)} ${at(cut(path[i + 2]))}`;
  });
  return {
    line: `M${at(path[0])}${corners.join("")}L${at(base)}`,
    head: `M${at(tip)}L${at({ x: base.x + wing.x, y: base.y + wing.y })}L${at({ x: base.x - wing.x, y: base.y - wing.y })}Z`,
  };
}

function borderTowards(box: Box, target: Point): Point {
  const centre = centreOf(box);
  const share = Math.min(
    box.width / 2 / Math.abs(target.x - centre.x),
    box.height / 2 / Math.abs(target.y - centre.y),
    1,
  );
  return between(centre, target, share);
}

/** For an edge that the layout did not route. It bows to one side, so that the edge back takes the other. */
export function directRoute(from: Box, to: Box): Route {
  if (from === to) {
    const [right, middle] = [from.x + from.width, from.y + from.height / 2];
    const points = [
      [0, -9],
      [26, -9],
      [26, 9],
      [0, 9],
    ].map(([x, y]) => ({ x: right + x, y: middle + y }));
    return { points, label: { x: right + 46, y: middle } };
  }
  const [a, b] = [centreOf(from), centreOf(to)];
  const middle = between(a, b, 0.5);
  const bow = 18 / (distance(a, b) || 1);
  const bend = { x: middle.x + (b.y - a.y) * bow, y: middle.y - (b.x - a.x) * bow };
  return { points: [borderTowards(from, bend), bend, borderTowards(to, bend)], label: bend };
}
