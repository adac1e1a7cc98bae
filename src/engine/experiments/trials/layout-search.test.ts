import { expect, test } from "vitest";
import { shoppingList, withoutIdle } from "./layout-search";

/** `worths` are by the letters of things that pay only together. */
function listFor(budget, prices, worths, generous = "") {
  const letters = Object.keys(prices);
  const worthOf = (chosen) =>
    Object.entries(worths).reduce(
      (total, [needs, worth]) =>
        total + ([...needs].every((letter) => chosen.includes(letters.indexOf(letter))) ? worth : 0),
      0,
    );
  const market = {
    prices: Object.values(prices),
    generous: [...generous].map((letter) => letters.indexOf(letter)),
    clash: (a, b) => a === b,
    worthOf,
    roughWorthOf: worthOf,
  };
  const { bought, next } = shoppingList(market, { budget, more: 2 }, () => {});
  return [bought, next].map((items) => items.map((item) => letters[item]).join(""));
}

test("the best value comes first, the budget holds, and nothing useless is bought", () => {
  const [prices, worths] = [
    { a: 30, b: 10, c: 50, d: 1 },
    { a: 0.3, b: 0.2, c: 0.1 },
  ];
  expect(listFor(45, prices, worths)).toEqual(["ba", "c"]);
  expect(listFor(1000, prices, worths)).toEqual(["bac", ""]);
  expect(listFor(0, prices, worths)).toEqual(["", "ba"]);
});

test("a bargain does not crowd out something better", () => {
  expect(listFor(100, { a: 1, b: 100 }, { a: 0.05, b: 0.9 }, "b")).toEqual(["b", "a"]);
});

test("things that pay only together are found, within the budget or past it", () => {
  const [prices, worths] = [
    { a: 10, b: 10, c: 10 },
    { ab: 0.8, c: 0.1 },
  ];
  expect(listFor(20, prices, worths, "abc")).toEqual(["ab", "c"]);
  expect(listFor(10, prices, worths, "abc")).toEqual(["c", "ab"]);
});

test("prices that add up to the budget are within it", () => {
  expect(listFor(0.3, { a: 0.1, b: 0.2 }, { a: 0.3, b: 0.3 })).toEqual(["ab", ""]);
});

test("what adds nothing is struck off, and of two that do the same the first is kept", () => {
  // 0 and 3 pay only together, 1 and 4 each do the same, and 2 does nothing.
  const worthOf = (chosen) =>
    Number(chosen.includes(0) && chosen.includes(3)) + Number(chosen.includes(1) || chosen.includes(4));
  expect(withoutIdle([0, 1, 2, 3, 4], (is, was) => worthOf(is) > worthOf(was))).toEqual([0, 1, 3]);
});
