import Flatbush from "flatbush";
import { type Box, cornersOf, crosses, distance, type Point } from "./geometry";

const STRIDE_METRES = 5;
const BLOCKERS_KEPT = 4;

/** Whether the line between two points, which may be the same, misses every box. */
export function clearOf(boxes: readonly Box[]): (from: Point, to: Point) => boolean {
  if (boxes.length === 0) return () => true;
  const index = new Flatbush(boxes.length);
  for (const corners of boxes.map(cornersOf)) {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    index.add(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  }
  index.finish();
  // Lines come in fans from one point, and the few walls around it stop nearly all of them.
  const blockers: Box[] = [];
  let oldest = 0;
  return (from, to) => {
    for (const box of blockers) if (crosses(box, from, to)) return false;
    const isHit = (box: number) => crosses(boxes[box], from, to);
    // Most long lines are blocked near their start, so they are searched a stride at a time.
    const strides = Math.max(1, Math.min(1000, Math.ceil(distance(from, to) / STRIDE_METRES)));
    const [dx, dy] = [(to.x - from.x) / strides, (to.y - from.y) / strides];
    for (let stride = 0; stride < strides; stride++) {
      const [x, y] = [from.x + stride * dx + Math.min(0, dx), from.y + stride * dy + Math.min(0, dy)];
      const [hit] = index.search(x, y, x + Math.abs(dx), y + Math.abs(dy), isHit);
      if (hit === undefined) continue;
      blockers[oldest++ % BLOCKERS_KEPT] = boxes[hit];
      return false;
    }
    return true;
  };
}
