import { expect, test } from "vitest";
import { PUBLISHED_SECONDS, publishedTaskLike } from "./published-durations";

test("each published task is found by its own name", () => {
  const names = Object.keys(PUBLISHED_SECONDS);
  expect(names.map(publishedTaskLike)).toEqual(names);
});

test.each([
  ["Handwashing", "clean hands on entering"],
  ["HandRubAfterContact", "clean hands on leaving"],
  ["Giving the tablets", "administer meds"],
  ["Login", "log in to mobile computer"],
])("“%s” is like “%s”", (name, task) => expect(publishedTaskLike(name)).toBe(task));

test.each([
  "Handover",
  "Handover after shift",
  "Hand over after shift",
  "Clean door handle",
  "Calcium after meal",
  "Forget medical form",
  "Give immediate feedback",
  "Catalog in",
  "Call pharmacy",
  "Disclose inbox",
])("“%s” is like none", (name) => expect(publishedTaskLike(name)).toBeUndefined());
