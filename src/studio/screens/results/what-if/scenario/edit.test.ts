import { expect, test } from "vitest";
import { differencesFrom } from "../../../../../engine/experiments/study/settings";
import { plainShift } from "../../../../../testing/shifts";
import { currentProject, startProject } from "../../../../state/project/store";
import { changeStaffing } from "./edit";

function withNurses(...counts) {
  startProject(plainShift(2, 4));
  for (const nurses of counts) {
    const { scenarios, sites } = currentProject();
    changeStaffing(
      scenarios[0],
      sites.find(({ id }) => id === scenarios[0].site),
      { nurses },
    );
  }
  return currentProject().scenarios[0];
}

test("a nurse who has come back is no longer off duty, so she cannot come twice", () => {
  expect(withNurses(1, 2, 3).cast.map(({ id }) => id)).toEqual(["nurse-1", "nurse-2", "nurse-3"]);
});

test("a nurse who is off duty makes no difference to a scenario", () => {
  expect(differencesFrom(withNurses(), withNurses(3, 2), currentProject())).toEqual([]);
});
