import { expect, test } from "vitest";
import { formatShare } from "./text";

test.each([
  [0, "0%"],
  [0.0004, "<0.1%"],
  [0.0064, "0.6%"],
  [0.0096, "1%"],
  [0.0128, "1%"],
  [0.9902, "99%"],
  [0.996, "99.6%"],
  [0.9996, ">99.9%"],
  [1, "100%"],
])("a share of %f reads %s", (share, text) => {
  expect(formatShare(share)).toBe(text);
});
