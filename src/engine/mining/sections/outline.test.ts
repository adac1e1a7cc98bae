import { describe, expect, test } from "vitest";
import { times } from "../../../testing/edits";
import { logOf, mined } from "../../../testing/logs";
import { withoutRealData } from "../../../testing/real-data";
import { realLog } from "../../../testing/shared";
import { STAGES, stagedVisits, stageOf, withColumn } from "../../../testing/staged-visits";
import { sectionsOf } from "../../model/outline/sections";
import { withoutOutline } from "../../model/section";
import { minedNameOf } from "../../model/task";
import { corpusOf } from "../corpus/corpus";
import { outlineOf } from "./outline";

const visits = stagedVisits();
const outline = (log) => outlineOf(corpusOf(Array.isArray(log) ? logOf(log) : log));
const setsOf = (sets) => sets.map(({ nodes }) => nodes.map(minedNameOf).sort());
const valuesOf = ({ sections }) => sections.map(({ source }) => source?.values.join());
const planted = Object.values(STAGES).map((tasks) => tasks.toSorted());
/** It is done once, between two stages, so that only a column can say which it belongs to. */
const withoutDress = (sets) => sets.map((tasks) => tasks.filter((task) => task !== "dress"));

test("the transitions alone give the stages of a visit, in their order", () => {
  expect(withoutDress(setsOf(outline(visits).sections))).toEqual(withoutDress(planted));
});

test("the order of the observations changes nothing", () => {
  expect(outline(visits.toReversed())).toEqual(outline(visits));
});

test("a long chain makes at most nine sections, and a few tasks make none", () => {
  const chain = Array.from({ length: 150 }, (_, task) => `step ${task}`);
  const { sections } = outline(times(3, chain));
  expect(sections).toHaveLength(9);
  expect(setsOf(sections).flat().sort()).toEqual(chain.toSorted());
  expect(outline(["a b c d e"]).sections).toBeUndefined();
});

test("a column that groups the tasks names the sections, in spite of slips and blanks", () => {
  const noted = (task, visit) => (task === "greet" ? "" : visit === 0 ? "Leaving" : stageOf(task));
  const found = outline(withColumn(logOf(visits), "stage", noted));
  expect(valuesOf(found)).toEqual(Object.keys(STAGES));
  expect(setsOf(found.sections)[3]).toEqual(planted[3]);
  expect(setsOf(found.sections)[0]).toContain("greet");
});

test.each([
  ["people", (task) => `Person ${stageOf(task)[0]}`],
  ["codes", (task) => stageOf(task)[0]],
  ["another name for each task", (task) => `do ${task}`],
  ["the kind of visit", (_, visit) => (visit % 9 ? "routine" : "urgent")],
  ["values that change from visit to visit", (task, visit) => `${stageOf(task)} ${visit % 2}`],
])("a column of %s names no section", (_, value) => {
  expect(valuesOf(outline(withColumn(logOf(visits), "column", value))).filter(Boolean)).toEqual([]);
});

test("of twelve values, neighbours are joined until nine are left", () => {
  const chain = Array.from({ length: 24 }, (_, task) => String(task));
  const found = outline(withColumn(logOf(times(3, chain)), "part", (task) => `part ${Math.floor(task / 2)}`));
  expect(found.sections).toHaveLength(9);
  expect(found.sections.flatMap(({ source }) => source.values)).toHaveLength(12);
});

test("tasks come in any order only if each was often seen first", () => {
  expect(setsOf(outline(visits).anyOrder)).toEqual([planted[1]]);
  expect(outline(times(30, "scan note scan note")).anyOrder).toBeUndefined();
  expect(outline(["a b", "b a", "a b", "b a"]).anyOrder).toBeUndefined();
});

test("the typical visit is an observed one of usual length, though a short one is the commonest", () => {
  const long = ["in rub bed chart out", "in rub chart bed out", "in bed bed chart out", "in tap tap tap out"];
  const { typical } = outline([...times(4, "in out"), ...times(2, long[0]), ...long, "in a b c d e f out"]);
  expect(typical.map(minedNameOf).join(" ")).toBe(long[0]);
});

test("a model saved without sections gets them from its transitions", () => {
  const { mining: _, ...model } = mined(visits, { method: "magic" });
  const sections = sectionsOf({ ...model, procedures: model.procedures.map(withoutOutline) });
  expect(withoutDress(sections.map(({ tasks }) => tasks.map(minedNameOf).sort()))).toEqual(
    withoutDress(planted),
  );
});

describe.skipIf(withoutRealData)("real logs", () => {
  test("catheter's sections are its six stages", async () => {
    const found = outline(await realLog("care/catheter.csv"));
    expect(found.sections.map(({ source }) => source.column)).toEqual(times(6, "STAGE"));
    expect(valuesOf(found).slice(-3)).toEqual(["Venous puncture", "Install Guidewire", "Install Catheter"]);
  });

  test("king-contacts' typical visit touches the patient, and hand washing is one section", async () => {
    const { sections, typical } = outline(await realLog("care/king-contacts.csv"));
    expect(typical.map(minedNameOf)).toContain("Patient");
    expect(sections.length).toBeLessThanOrEqual(9);
    expect(setsOf(sections)).toContainEqual(expect.arrayContaining(["PaperTowel", "Sink", "Soap", "Tap"]));
  });
});
