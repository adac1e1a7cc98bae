import { expect, test } from "vitest";
import { randomStream } from "../engine/stats/random";
import { boundsOf, centreOf, overlap } from "./geometry";
import { inRows } from "./rows";

test.each([1, 2, 3])(
  "nine tangled boxes fit a screen, and no arrow to a later one runs upward (seed %i)",
  (seed) => {
    const random = randomStream(seed);
    const nodes = Array.from({ length: 11 }, () => ({
      width: 120 + 80 * random(),
      height: 40 + 40 * random(),
    }));
    const any = () => 1 + Math.floor(9 * random());
    const edges = Array.from({ length: 25 }, (_, edge) =>
      edge < 10 ? { from: edge, to: edge + 1, strength: 1 } : { from: any(), to: any(), strength: random() },
    );
    const boxes = inRows({ nodes, edges, hasEnds: true, rows: 4, across: 4, gap: { width: 80, height: 50 } });
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    expect(
      edges.filter(({ from, to }) => from < to && centreOf(boxes[to]).y < centreOf(boxes[from]).y - 1),
    ).toEqual([]);
    const { width, height } = boundsOf(boxes);
    expect(Math.min(880 / width, 540 / height)).toBeGreaterThan(0.7);
  },
);
