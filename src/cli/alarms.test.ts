import { expect, test } from "vitest";
import { rulesToAdd } from "../engine/monitoring/rule-edits";
import { writeProjectFile } from "../engine/project/project-file";
import { homeAloneProject } from "../examples/home-alone";
import { scratchFiles, understudy } from "../testing/command-line";
import { realPath, withoutRealData } from "../testing/real-data";

const file = scratchFiles();

/** With the one rule for the front door at night. */
function homeFile(incidents) {
  const project = homeAloneProject();
  const monitor = { sensitivity: 5, learningDays: 7, rules: [rulesToAdd([], project.sites[0], [])[1]] };
  const study = { runs: 2, seed: 1, tasks: [], incidents };
  return file(
    "home.json",
    writeProjectFile({ ...project, scenarios: [{ ...project.scenarios[0], monitor }], study }),
  );
}

test("suggest buys the one sensor that the rules need, at the price that is given", () => {
  const path = homeFile(["night-wandering"]);
  const { sensors, unaffordable } = JSON.parse(
    understudy("suggest", path, "--budget", "30", "--price", "contact=19.5").stdout,
  );
  expect(sensors[0]).toMatchObject({ name: "Front door", cost: 19.5, isWithinBudget: true, isClear: true });
  expect(sensors.filter(({ isWithinBudget }) => isWithinBudget)).toHaveLength(1);
  expect([sensors[0].requiredFor, unaffordable]).toEqual([
    [{ of: "rule", id: "rule-1" }],
    [{ of: "room", id: "bathroom" }],
  ]);
  expect(understudy("suggest", path, "--price", "camera=5")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no price for “camera”/),
  });
});

test.skipIf(withoutRealData)("rules scores a rule on a real log", () => {
  const { stdout } = understudy(
    "rules",
    homeFile(["night-wandering"]),
    realPath("home/OrdonezB_Sensors.txt"),
  );
  const [{ sentence, catches }] = JSON.parse(stdout).asLogged.each;
  expect(sentence).toBe("Front door opens between 23:00 and 05:00");
  // Every second wandering goes out of the door.
  expect(catches).toMatchObject([{ kind: "night-wandering", incidents: 25, caught: 12 }]);
});
