import { expect, test } from "vitest";
import { logOf, mined, sequencesOf } from "../../../testing/logs";
import { chainWalk } from "../../../testing/planted";
import { roundLog } from "../../../testing/shared";
import { randomStream } from "../../stats/random";
import { groupingsOf } from "./groupings";
import { observationsIn } from "./style";

const round = roundLog();

test("bundled and unbundled nurses are found with no column to say so", () => {
  const bare = { ...round, attributes: [] };
  const [{ attribute, styles }] = groupingsOf(bare, []);
  expect(attribute).toBeUndefined();
  expect(styles.map(({ does }) => does[0].text)).toEqual(["perform assessment", "perform assessment"]);
  const bundled = observationsIn(round, { attribute: "approach", values: ["bundled"] });
  const found = observationsIn(bare, styles[1].style);
  const shared = found.filter((observation) => bundled.includes(observation)).length;
  expect(shared / Math.max(found.length, bundled.length)).toBeGreaterThan(0.9);
});

test("six nurses fall into the two styles that they were given", () => {
  const { styles } = groupingsOf(round, []).find(({ attribute }) => attribute === "nurse");
  expect(styles.map(({ style }) => style.values.join())).toEqual([
    "Nurse B,Nurse D,Nurse F",
    "Nurse A,Nurse C,Nurse E",
  ]);
});

test("styles that differ only in order are found, and each can be mined alone", () => {
  const random = randomStream(1, "orders");
  const either = (isFirst, a, b) => (isFirst === random() < 0.95 ? [a, b] : [b, a]);
  const log = logOf(
    Array.from({ length: 150 }, (_, i) => [
      "in",
      ...either(i % 3 > 0, "scan", "talk"),
      "give",
      ...either(i % 3 > 0, "note", "wash"),
      "out",
    ]),
  );
  const [{ styles }] = groupingsOf(log, []);
  expect(styles).toHaveLength(2);
  expect(styles[0].does[0].text).toContain("→");
  const scansFirst = ({ style }) =>
    sequencesOf(mined(log, { style })).filter((tasks) => tasks[1] === "scan").length;
  expect(scansFirst(styles[0])).toBeGreaterThan(850);
  expect(scansFirst(styles[1])).toBeLessThan(150);
});

test("one chain is seldom taken for several styles", () => {
  const divided = Array.from({ length: 20 }, (_, seed) => {
    const walk = chainWalk(8, randomStream(seed, "one style"));
    return groupingsOf(
      logOf(Array.from({ length: 150 }, (_, i) => ({ tasks: walk(), nurse: "ABCD"[i % 4] }))),
      [],
    );
  });
  expect(divided.filter((groupings) => groupings.length > 0).length).toBeLessThanOrEqual(1);
});

test("a style that the data no longer have is refused by name", () => {
  expect(() => mined(round, { style: { attribute: "shift", values: ["night"] } })).toThrow(/shift: night/);
});
