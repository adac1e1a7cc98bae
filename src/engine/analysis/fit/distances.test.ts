import { expect, test } from "vitest";
import { countDistance, distancesBy, orderDistance, trigramDistance } from "./distances";
import { chainSequences } from "./sequences";
import { tallyOf } from "./tally";

const TASKS = "abcd";
const tally = (...words) =>
  tallyOf(
    words.map((word) => [...word].map((letter) => TASKS.indexOf(letter))),
    TASKS.length,
  );

test("the 3-gram distance between {ab} and {ac} is 0.75", () => {
  expect(trigramDistance(tally("ab"), tally("ac"))).toBe(0.75);
});

test("the count distance averages over the tasks of the real observations only", () => {
  // a: once in all, against once in half and twice in half, is 1/2. b: in half against in all, is 1/2. c: 1/2 against
  // none is 1/2. d is not among the real ones.
  expect(countDistance(tally("ab", "ac"), tally("abd", "aabd"))).toBeCloseTo(1 / 2, 12);
  // a is the same. b: none, once, twice, more are 1/4 each, against always once: 3/4.
  expect(countDistance(tally("a", "ab", "abb", "abbb"), tally("ab"))).toBeCloseTo(3 / 8, 12);
});

test("the count distance tells twice from three times, but not three times from five", () => {
  expect(countDistance(tally("aa"), tally("aaa"))).toBe(1);
  expect(countDistance(tally("aaa"), tally("aaaaa"))).toBe(0);
});

test("the order distance counts each pair by first occurrence", () => {
  // ab, ac and bc, against ab, ac and cb.
  expect(orderDistance(tally("abc"), tally("acb"))).toBeCloseTo(1 / 3, 12);
  expect(orderDistance(tally("abc"), tally("abacba"))).toBe(0);
  // ab is 2/4 and ac and bc 1/4 each, against ab and ba at 1/2 each.
  expect(orderDistance(tally("abc", "ab"), tally("ab", "ba"))).toBeCloseTo(1 / 2, 12);
});

test("observations of one task have no order to differ in", () => {
  expect(orderDistance(tally("aa"), tally("b"))).toBe(0);
  expect(orderDistance(tally("aa"), tally("ab"))).toBe(1);
});

test("the gap closed is the model's way from the chain to the floor", () => {
  const apart = (a, b) => Math.abs(a - b);
  expect(distancesBy(apart, { tested: 0, chain: 5, model: 2, trained: 1 }).gapClosed).toBe(0.75);
  expect(distancesBy(apart, { tested: 0, chain: 1, model: 2, trained: 1 }).gapClosed).toBeNull();
});

test("a plain chain remembers only the last task", () => {
  const effort = { observations: 4000, steps: Number.POSITIVE_INFINITY };
  const sampled = tallyOf(chainSequences(tally("abc", "dbd").triples, TASKS.length, effort), TASKS.length);
  // Half begin with a. After b, c ends it or d follows, and after d comes b or the end.
  expect(sampled.times[0][1] / 4000).toBeCloseTo(1 / 2, 1);
  expect(sampled.before[0][3] / 4000).toBeCloseTo(1 / 4, 1);
});
