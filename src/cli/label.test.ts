import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NOTHING_STATED } from "../engine/log/sensing";
import { senseFiles } from "../engine/log/sensors/sensed";
import { DEFAULT_SETTINGS } from "../engine/model/mining-record";
import { emptyProject } from "../engine/project/document/project";
import { withColumnReplaced } from "../engine/project/people/replace-column";
import { readProjectFile } from "../engine/project/project-file";
import { layoutOf } from "../engine/site/sensors/layouts";
import { scratchFiles, understudy } from "../testing/command-line";
import { diaryOfTwo } from "../testing/diary-of-two";
import { lived } from "../testing/households";
import { realPath, withoutRealData } from "../testing/real-data";
import { loggedText, tableOf } from "../testing/sensor-logs";
import { withRoutines } from "./mine-routines";
import { firingsBeside } from "./score";

const file = scratchFiles();
const opened = (path) => readProjectFile(readFileSync(path, "utf8"), path, () => {});

test("label takes what is said of sensors, and its table is still marked as inferred when it is mined", () => {
  const run = lived([], { days: 6 });
  const log = file("flat.csv", loggedText(run, layoutOf(run.resolved.site, undefined).sensors));
  const { stdout, stderr } = understudy(
    "label",
    log,
    "--without",
    "Bed",
    "--sensor",
    "Medicine cupboard=cupboard",
  );
  expect(stderr).toMatch(/Bed +Left out/);
  expect(stdout).toMatch(/^observation,task,start,end,origin,evidence\n[\s\S]*,Sleep,[\s\S]*,Out,/);
  expect(stdout).not.toMatch(/Medication|Bed$/m);
  expect(understudy("label", log, "--without", "presence").stderr).toMatch(/^“presence” could be/);

  understudy("mine", "--routine", file("days.csv", stdout), "-o", file("days.json"));
  const [{ routine, mining }] = opened(file("days.json")).models;
  expect([mining.training.isInferred, ...new Set(routine.behaviours.map(({ origin }) => origin))]).toEqual([
    true,
    "inferred",
  ]);
});

test.skipIf(withoutRealData).each(["first", "second"])(
  "a house from the %s half of Ordonez B fires as the other half does",
  async (half) => {
    const [header, rule, ...rows] = readFileSync(realPath("home/OrdonezB_Sensors.txt"), "utf8").split("\n");
    const read = async (isFirst) => {
      const own = rows.filter((row) => row < "2012-11-23" === isFirst);
      return senseFiles([await tableOf([header, rule, ...own].join("\n"))], NOTHING_STATED);
    };
    const [fitted, heldOut] = [await read(half === "first"), await read(half !== "first")];
    const project = withRoutines(emptyProject(""), fitted.activities, DEFAULT_SETTINGS, fitted.sensed, {
      calibrate: true,
    });
    const firingsADay = firingsBeside(project, project.models[0], heldOut.sensed);
    const near = firingsADay.filter(({ real, simulated }) => real <= 2 * simulated && simulated <= 2 * real);
    expect(firingsADay).toHaveLength(12);
    expect(near.length).toBeGreaterThanOrEqual(10);
  },
);

test("a diary of two people gives two routines and two residents, and names neither", () => {
  const [diary, path] = [file("two.csv", diaryOfTwo()), file("two.json")];
  understudy("mine", "--routine", diary, "-o", path);
  expect(readFileSync(path, "utf8")).not.toMatch(/Alder|Birch/);
  const project = opened(path);
  const breakfastHour = ({ routine }) =>
    Math.round(routine.behaviours.find(({ name }) => name === "Breakfast").trigger.slots[0].opensMinute / 60);
  expect(project.models.map(breakfastHour)).toEqual([6, 10]);
  expect(project.scenarios[0].cast.map(({ name, role, model }) => [name, role, model])).toEqual(
    project.models.map(({ id }, who) => [`Person ${"AB"[who]}`, "resident", id]),
  );
  const { totals } = JSON.parse(understudy("score", path, diary, "--model", "Person B").stdout);
  expect(totals.find(({ activity }) => activity === "Dinner").times.diary).toBeCloseTo(1, 1);
  expect(
    JSON.stringify(withColumnReplaced(project, "person", (value) => value.replace("Person", "Guest"))),
  ).not.toMatch(/Person [AB]/);
});
