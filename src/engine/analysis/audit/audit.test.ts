import { expect, test } from "vitest";
import { imported } from "../../../testing/files";
import { logOf } from "../../../testing/logs";
import { sequenceOf } from "../../mining/corpus/corpus";
import { readChecklist } from "../../protocol/checklist";
import { vocabularyOfLog } from "../../protocol/vocabulary";
import { audit } from "./audit";
import { missesIn } from "./misses";
import { complianceCsv, gridCsv } from "./tables";

const standard = (kind, tasks = ["rub"]) => ({ id: kind, name: "=First", kind, tasks, of: ["touch"] });
const audited = (log, protocol, by) => audit(log, vocabularyOfLog(log.taskNames), protocol, by);

test("compliance is counted overall, by group and over time", async () => {
  const rows = Array.from({ length: 24 }, (_, visit) =>
    (visit % 12 < (visit < 12 ? 3 : 9) ? ["rub", "touch"] : ["touch", "rub"]).map(
      (task, step) =>
        `${visit},${task},2024-0${visit < 12 ? 1 : 3}-${13 + (visit % 12)} 08:0${step},${"AB"[visit % 2]}`,
    ),
  );
  const { log } = await imported(`visit,task,start,ward\n${rows.flat().join("\n")}`);
  const result = audited(log, { standards: [standard("before")] }, "ward");
  const [{ all, groups, periods }] = result.standards;
  // Wilson's interval for 12 of 24.
  expect(all).toMatchObject({
    amount: 12,
    outOf: 24,
    low: expect.closeTo(0.3143, 3),
    high: expect.closeTo(0.6857, 3),
  });
  const told = (parts) => parts.map(({ value, amount, outOf }) => `${value} ${amount}/${outOf}`);
  expect([told(groups), told(periods)]).toEqual([
    ["A 7/12", "B 5/12"],
    ["2024-01 3/12", "2024-03 9/12"],
  ]);
  expect(complianceCsv(result)).toContain("\n'=First,month,2024-03,9,12,percent,75,");
});

test("opportunities in one observation do not pass for independent ones", () => {
  const visits = Array.from({ length: 10 }, (_, visit) =>
    new Array(20).fill([visit % 2 ? "rub" : "talk", "touch"]).flat(),
  );
  const { all } = audited(logOf(visits), { standards: [standard("before-each")] }).standards[0];
  expect(all).toMatchObject({ amount: 100, outOf: 200, low: expect.closeTo(0.237, 2) });
});

test("a misspelt task is pointed out, and an unfinished standard left out", () => {
  const { standards, cautions } = audited(logOf(["rubs touch"]), {
    standards: [standard("before"), standard("after", [])],
  });
  expect([standards.length, cautions]).toEqual([
    1,
    [
      "=First: No observation has “rub”. Did you mean “rubs”?",
      "=First is left out: it needs a task on each side.",
    ],
  ]);
});

test("each miss leads to the step where it shows", () => {
  const log = logOf(["enter touch talk touch leave"]);
  const vocabulary = vocabularyOfLog(log.taskNames);
  const protocol = {
    standards: [standard("before-each")],
    checklist: readChecklist("enter, rub, touch, leave", log.taskNames),
  };
  const misses = (asked) => missesIn(sequenceOf(log, 0), vocabulary, protocol, asked);
  expect(misses("standard:before-each").map(({ step }) => step)).toEqual([1, 3]);
  expect([1, 2, 4].flatMap(misses)).toEqual([
    { step: 1, sentence: "“rub” was due before “touch”." },
    { step: 3, sentence: "“touch” is repeated." },
    { step: 2, sentence: "“talk” is not in the procedure." },
  ]);
  expect(gridCsv(audited(log, protocol), ["a"])).toMatch(/\na,0,2,done,skipped,repeated,done,3\n$/);
});
