import { expect, test } from "vitest";
import { inColumns } from "./columns";
import { boundsOf, crosses, distance, grown, overlap } from "./geometry";

const WINDOW = { width: 880, height: 540 };

/** A column of boxes, with one more edge beside it from the second to the last. */
function chain(length) {
  const boxes = new Map(
    Array.from({ length }, (_, at) => [`${at}`, { x: 0, y: 60 * at, width: 140, height: 40 }]),
  );
  const down = (at) => ({ points: [40, 60].map((y) => ({ x: 70, y: 60 * at + y })) });
  const routes = new Map(Array.from({ length: length - 1 }, (_, at) => [`${at} ${at + 1}`, down(at)]));
  const foot = 60 * (length - 1);
  const points = [
    [20, 100],
    [-30, 110],
    [-30, foot - 10],
    [20, foot],
  ].map(([x, y]) => ({ x, y }));
  return { boxes, routes: routes.set(`1 ${length - 1}`, { points, label: { x: -30, y: foot / 2 } }) };
}

test("a tall chain is set in columns that fit, and every edge still joins its boxes without crossing one", () => {
  const { boxes, routes } = inColumns(chain(36), [], WINDOW);
  const { width, height } = boundsOf([...boxes.values()]);
  expect(Math.min(WINDOW.width / width, WINDOW.height / height)).toBeGreaterThan(0.8);
  for (const [ends, { points }] of routes) {
    const touches = (id, point) => overlap(grown(boxes.get(id), 2), { ...point, width: 0, height: 0 });
    const [from, to] = ends.split(" ");
    expect([ends, touches(from, points[0]), touches(to, points.at(-1))]).toEqual([ends, true, true]);
    expect([...boxes].filter(([, box]) => crosses(points, grown(box, -2)))).toEqual([]);
  }
});

test("a frame is never cut, and a chain that fits is left alone", () => {
  const { boxes } = inColumns(chain(20), [{ x: -5, y: 475, width: 150, height: 230 }], WINDOW);
  expect(boxes.get("19").x).toBeGreaterThan(boxes.get("0").x + 140);
  expect(distance(boxes.get("8"), boxes.get("11"))).toBe(180);
  const short = chain(9);
  expect(inColumns(short, [], WINDOW)).toBe(short);
});
