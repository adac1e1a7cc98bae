import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withColumnReplaced } from "../engine/project/people/replace-column";
import { readProjectFile } from "../engine/project/project-file";
import { layoutOf } from "../engine/site/sensors/layouts";
import { scratchFiles, understudy } from "../testing/command-line";
import { diaryOfTwo } from "../testing/diary-of-two";
import { lived } from "../testing/households";
import { realPath, withoutRealData } from "../testing/real-data";
import { loggedText } from "../testing/sensor-logs";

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
  (half) => {
    const [header, rule, ...rows] = readFileSync(realPath("home/OrdonezB_Sensors.txt"), "utf8").split("\n");
    const [fitted, heldOut] = [half === "first", half !== "first"].map((isFirst) =>
      file(
        `${isFirst}.txt`,
        [header, rule, ...rows.filter((row) => row < "2012-11-23" === isFirst)].join("\n"),
      ),
    );
    understudy("mine", "--routine", fitted, "-o", file("b.json"));
    const { firingsADay, verdict } = JSON.parse(understudy("score", file("b.json"), heldOut).stdout);
    const near = firingsADay.filter(({ real, simulated }) => real <= 2 * simulated && simulated <= 2 * real);
    expect(near.length).toBeGreaterThanOrEqual(10);
    expect(verdict.sentence).toContain("inferred from sensors");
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
