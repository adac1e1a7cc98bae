import { expect, test } from "vitest";
import { numberText, typedNumber } from "./typed-number";

const PERCENT = { min: 0, max: 100, unit: "%" };
const COUNT = { min: 0, isWhole: true };

test.each([
  ["12,5", PERCENT, 12.5],
  [" 12.5 % ", PERCENT, 12.5],
  [",5", PERCENT, 0.5],
  ["33,333", PERCENT, 33.333],
  ["１２", PERCENT, 12],
  ["−2,5", {}, -2.5],
  ["1.250", {}, 1.25],
  ["1,000", COUNT, 1000],
  ["1.000", COUNT, 1000],
  ["10 000", COUNT, 10_000],
  ["4294967295", COUNT, 4_294_967_295],
])("“%s” is read as it was meant", (text, rule, value) => {
  expect(typedNumber(text, rule)).toEqual({ value });
});

test.each([
  ["125", PERCENT, "Type a number from 0 to 100."],
  ["", PERCENT, "Type a number from 0 to 100."],
  ["1/2", PERCENT, "Type a number from 0 to 100."],
  ["5 min", { unit: "s" }, "Type a number."],
  ["1,250", {}, "Type 1.25 or 1250."],
  ...["three", "-2.5", "2,5", "-1", "0x10", "Infinity", "9007199254740993"].map((text) => [
    text,
    COUNT,
    "Type a whole number of 0 or more.",
  ]),
])("“%s” is refused", (text, rule, fault) => {
  expect(typedNumber(text, rule)).toEqual({ fault });
});

test("a number is shown rounded, unless it was typed with more places", () => {
  expect([numberText(100 / 3, 1), numberText(0.3333 * 100, 1, 33.33), numberText(40, 1, 33.33)]).toEqual([
    "33.3",
    "33.33",
    "40",
  ]);
});
