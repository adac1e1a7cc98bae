import { expect, test } from "vitest";
import { chancesInSets, rakedSlopes } from "./raking";

// Each set holds all four pairs of two coins.
const coin = (bit) => Float64Array.from({ length: 40 }, (_, row) => (row >> bit) & 1);
const margin = (values, wanted) => ({ values, wanted, caution: 1e-6 });

test("a slope is the change in the logarithm of the odds", () => {
  const slopes = rakedSlopes([margin(coin(0), 0.8), margin(coin(1), 0.5)], new Float64Array(40), 4);
  expect(slopes).toEqual([expect.closeTo(Math.log(4)), expect.closeTo(0)]);
});

test("a margin is held against an offset, beside one that repeats it and one that never varies", () => {
  const margins = [margin(coin(0), 0.5), margin(coin(0), 0.5), margin(new Float64Array(40), 0)];
  const [first, second, idle] = rakedSlopes(
    margins,
    coin(0).map((side) => 2 * side),
    4,
  );
  expect([first + second, idle]).toEqual([expect.closeTo(-2), 0]);
});

test("what cannot be reached is come as near to as the alternatives allow", () => {
  const [slope] = rakedSlopes([margin(coin(0), 3)], new Float64Array(40), 4);
  const { chances } = chancesInSets(
    coin(0).map((side) => slope * side),
    4,
  );
  expect([...chances.slice(0, 4)]).toEqual([0, 0.5, 0, 0.5].map((chance) => expect.closeTo(chance)));
});
