import { between, distance, type Point, type Size } from "../../../../diagram/geometry";

import type { DrawnEdge } from "./drawing";

const CORNER = 26;

const towards = (a: Point, b: Point, length: number) =>
  between(a, b, Math.min(1, length / (distance(a, b) || 1)));
const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** SVG paths for a line with rounded corners and for its arrowhead. */
export function edgeShape(points: Point[], width: number): { line: string; head: string } {
  const tip = points[points.length - 1];
  // A last stretch too short to hold the arrowhead is straightened out.
  const kept = points.slice(
    0,
    1 +
      Math.max(
        0,
        points.findLastIndex((point) => distance(point, tip) > 6 + width),
      ),
  );
  const before = kept[kept.length - 1];
  const size = Math.min(distance(before, tip), 6 + width);
  const base = towards(tip, before, size);
  const spread = (3 + width * 0.7) / (size || 1);
  const wing = { x: (base.y - tip.y) * spread, y: (tip.x - base.x) * spread };
  const path = [...kept, base];
  const corners = path.slice(1, -1).map((corner, i) => {
    const cut = (other: Point) => towards(corner, other, Math.min(CORNER, distance(corner, other) / 2));
    return `L${at(cut(path[i]))}Q${at(corner)} ${at(cut(path[i + 2]))}`;
  });
  return {
    line: `M${at(path[0])}${corners.join("")}L${at(base)}`,
    head: `M${at(tip)}L${at({ x: base.x + wing.x, y: base.y + wing.y })}L${at({ x: base.x - wing.x, y: base.y - wing.y })}Z`,
  };
}

/** A wider line would fill the loop by which a box leads to itself. */
const WIDEST_LOOP = 2.5;

export function edgeWidth({ strength, isMain, transition: { from, to } }: DrawnEdge): number {
  const width = (isMain ? 2 : 1) + 4.5 * strength ** 0.7;
  return from === to ? Math.min(WIDEST_LOOP, width) : width;
}

/** An arrow that leads back is dashed, so that the solid ones all flow one way. */
export function edgeDashes(edge: DrawnEdge): string | undefined {
  return edge.isBack ? `${(3 + edgeWidth(edge)).toFixed(1)} 3.5` : undefined;
}

/** The outline of a decision point, as SVG points. */
export function hexagon({ width: w, height: h }: Size): string {
  const tip = 13;
  return `0,${h / 2} ${tip},0 ${w - tip},0 ${w},${h / 2} ${w - tip},${h} ${tip},${h}`;
}
