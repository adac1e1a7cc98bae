import { expect, test } from "vitest";
import { guessStagingAtHome } from "./home-staging";
import { guessStaging } from "./staging";

const isOut = (name) => guessStagingAtHome(name).place === "outside";

test("the usual ways of saying that she is out take her out of a home, and not off a ward", () => {
  const out =
    "Out, OUT, Outside, Out of house, Out_of_Home, Out of the flat, Not home, Not at home, Not in, Away, Away from home, Outing, Went out, Popped out, Leave, Leave home, Left the house, Exit, Out for lunch, Eating out, Day centre, Go for a walk, At church";
  expect(out.split(", ").filter((name) => !isOut(name))).toEqual([]);
  const indoors =
    "Out of bed, Get out of the bath, Work out, Put dishes away, Back from outing, Look outside, Trip to toilet";
  expect(indoors.split(", ").filter(isOut)).toEqual([]);
  expect(guessStaging("Out").place).toBe("corridor");
});
