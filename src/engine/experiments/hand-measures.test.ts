import { expect, test } from "vitest";
import { mined } from "../../testing/logs";
import { comparisonOf } from "../../testing/shifts";
import { outcomesOf, projectOf, QUICK, withScenarios } from "../../testing/what-if";
import { ASSUMED_CONTAMINATION } from "../protocol/protocol";

test("contamination follows the published formula, and is told only against the baseline", () => {
  const protocol = { standards: [], contamination: ASSUMED_CONTAMINATION };
  const project = projectOf(mined([["Door", "Patient"]]), protocol);
  const before = (name, task) => ({
    changes: [{ do: "insert", name, before: `task:${task}`, share: 1, meanMs: 1000 }],
  });
  const scenarios = [
    {},
    before("Hand rub", "Patient"),
    before("Hand rub", "Door"),
    before("Gloves on", "Door"),
  ];
  const outcomes = outcomesOf(withScenarios(project, ...scenarios), { ...QUICK, runs: 2 });
  const [bare, gloved] = [0.49 * 0.13, 0.3 * 0.13];
  expect(outcomes.map(({ brought }) => brought.mean)).toEqual(
    [1, 0.001, 0.001 + bare * 0.999, (gloved * gloved) / bare].map((share) => expect.closeTo(share, 6)),
  );
  expect(outcomes.map(({ uncleanTouches }) => uncleanTouches.mean)).toEqual([1, 0, 1, 1]);
  const spotless = { ...ASSUMED_CONTAMINATION, onPatient: 0, onSurroundings: 0, onOther: 0 };
  const { problems } = comparisonOf(
    { ...project, protocol: { ...protocol, contamination: spotless } },
    { ...QUICK, runs: 2 },
  );
  expect(problems.map(({ message }) => message)).toEqual(
    new Array(2).fill(expect.stringContaining("comes to nothing")),
  );
  expect(outcomes[1].brought.difference.sentence).toMatch(/^Hands bring 100% less to the patient/);
});

test("unclean touches are not guessed at where no task cleans hands", () => {
  const measuresIn = (visit) =>
    comparisonOf(projectOf(mined([visit, visit].map((each) => each.split(",")))), {
      ...QUICK,
      runs: 2,
    }).measures.map(({ id }) => id);
  expect(measuresIn("Enter,Hand rub,Examine patient")).toContain("uncleanTouches");
  expect(measuresIn("Enter,Examine patient")).not.toContain("uncleanTouches");
});
