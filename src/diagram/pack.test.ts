import { expect, test } from "vitest";
import { randomStream } from "../engine/stats/random";
import { detour } from "./detour";
import { boundsOf, crosses, overlap } from "./geometry";
import { pack } from "./pack";

function tangle(size, seed) {
  const random = randomStream(seed);
  const any = () => Math.floor(random() * random() * size);
  return {
    nodes: Array.from({ length: size }, (_, node) => ({
      width: 50 + 130 * random(),
      height: 31,
      depth: node / (size - 1),
    })),
    edges: Array.from({ length: 2 * size }, (_, edge) => ({
      from: edge % size,
      to: any(),
      strength: random() ** 4,
    })),
    groups: [[5, 6, 7]],
  };
}

const boxesOf = (packing) => pack(packing).map((corner, node) => ({ ...packing.nodes[node], ...corner }));

test.each([1, 2])("sixty tangled nodes fit one screen without touching (seed %i)", (seed) => {
  const boxes = boxesOf(tangle(60, seed));
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
  const { width, height } = boundsOf(boxes);
  expect(Math.min(896 / width, 566 / height)).toBeGreaterThan(0.6);
  const loop = boundsOf(boxes.slice(5, 8));
  expect(boxes.filter((box) => overlap(box, loop))).toHaveLength(3);
});

test("a node added to a packed map moves no other", () => {
  const packing = tangle(30, 3);
  const before = pack(packing);
  const nodes = [
    ...packing.nodes.map((node, index) => ({ ...node, at: before[index] })),
    { width: 150, height: 31, depth: 0.5 },
  ];
  const after = boxesOf({ ...packing, nodes });
  for (const [index, { x }] of before.entries()) expect(after[index].x).toBeCloseTo(x);
  expect(after.filter((box) => overlap(box, after[30]))).toHaveLength(1);
});

test("an edge goes round the nodes in its way", () => {
  const boxes = [0, 100, 200, 300].map((y) => ({ x: 0, y, width: 100, height: 30 }));
  const route = detour(boxes[0], boxes[3], boxes, false);
  expect([crosses(route, boxes[1]), crosses(route, boxes[2])]).toEqual([false, false]);
});

test("two edges that go round the same node keep apart", () => {
  const boxes = [0, 100, 200].map((y) => ({ x: 0, y, width: 100, height: 30 }));
  const first = detour(boxes[0], boxes[2], boxes, false);
  const second = detour(boxes[0], boxes[2], boxes, false, first);
  expect(Math.abs(second[1].x - first[1].x)).toBeGreaterThan(8);
});
