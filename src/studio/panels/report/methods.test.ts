import { expect, test } from "vitest";
import { version } from "../../../../package.json";
import { audit } from "../../../engine/analysis/audit/audit";
import { compareGroups } from "../../../engine/analysis/groups/compare-groups";
import { changeBehaviour, changeSlot, renameBehaviour } from "../../../engine/model/edit/behaviours";
import { insertTask } from "../../../engine/model/edit/nodes";
import { emptyProject } from "../../../engine/project/document/project";
import { playableModels } from "../../../engine/project/document/versions";
import { withUneditedBaseline } from "../../../engine/project/edit/edit-scenarios";
import { carriedBy } from "../../../engine/project/people/carried";
import { experimentIn } from "../../../engine/project/study-of";
import { fiveMoments } from "../../../engine/protocol/hands";
import { vocabularyOfLog } from "../../../engine/protocol/vocabulary";
import { defaultScenario } from "../../../engine/simulation/default-scenario";
import { edited, times } from "../../../testing/edits";
import { imported } from "../../../testing/files";
import { logOf, mined } from "../../../testing/logs";
import { diaryLog, slotAt } from "../../../testing/routines";
import { methodsOf } from "./methods";

const log = logOf([
  ...times(6, { tasks: "rub give out", ward: "A" }),
  ...times(2, { tasks: "in give out", ward: "B" }),
]);
const cleaning = [
  { do: "drop", tasks: ["chat"] },
  { do: "keep-values", attribute: "role", values: ["RN"] },
];
const project = { ...emptyProject("Ward"), logs: [{ id: "log", files: [], cleaning }] };

test("with data alone it gives the count, the filter, all the cleaning and the version, and cites nothing", () => {
  const findings = [
    { kind: "reversed", rows: [3, 4] },
    { kind: "overlaps", rows: [5] },
  ];
  expect(methodsOf({ project, log, answers: { findings } })).toEqual({
    paragraphs: [
      `We analysed 8 visits (role is RN), with 24 steps of 4 tasks, in Understudy ${version}. These repairs were automatic: the duration was treated as unknown for 2 steps with the end before the start. In cleaning the data, we chose to drop “chat”.`,
    ],
    references: [],
  });
});

test("an audit of hand hygiene and a comparison of groups name and cite their methods", () => {
  const hands = { rub: ["rub"], soap: [], patient: ["give"], aseptic: [], fluid: [], surroundings: [] };
  const [protocol, words] = [{ standards: fiveMoments(hands) }, vocabularyOfLog(log.taskNames, [])];
  const answers = {
    audit: audit(log, words, protocol),
    groups: compareGroups(log, words, protocol, { by: "ward" }),
  };
  const { paragraphs, references } = methodsOf({ project: { ...project, protocol }, log, answers });
  expect(paragraphs[1]).toMatch(
    /^Hand hygiene .* five moments \[1\]: before touching the patient .* Wilson’s \[2\]/,
  );
  expect(paragraphs[2]).toMatch(/A, n = 6; B, n = 2.* maximum-statistic method \[3\]/);
  expect(references.map((each) => each.split(" ")[0])).toEqual(["Sax", "Wilson", "Westfall", "Newcombe"]);
});

test("beside its unedited self a model is told once, with its edits, and the unedited one is the baseline", () => {
  const model = edited(mined(log, { method: "magic" }), insertTask({ name: "greet" }, { node: "task:give" }));
  const { scenario, site } = defaultScenario(model);
  const both = withUneditedBaseline({
    ...project,
    models: [model],
    sites: [site],
    scenarios: [{ ...scenario, name: "Baseline" }],
  });
  expect(withUneditedBaseline(both)).toBeUndefined();
  const comparison = { kind: "visits", runs: 30, seed: 7, scenarios: [{}, {}] };
  const [, ofModels, ofStudy] = methodsOf({
    project: both,
    log,
    models: playableModels(both).map((each) => ({ model: each })),
    studied: { experiment: experimentIn(both), comparison },
  }).paragraphs;
  expect(ofModels.match(/was mined/g)).toHaveLength(1);
  expect(ofModels).toMatch(/by the MAGIC algorithm.* we added the step “greet” before “give”/);
  expect(ofStudy).toMatch(
    /30 times \(seed 7\).* The baseline, “Unedited”, played .* as mined\. “With the edits” played .* as edited/,
  );
});

const ofModel = (model) => methodsOf({ project, models: [{ model }] }).paragraphs.join(" ");

test("durations are called the time between steps only where the file has one time for each", async () => {
  const rows = [1, 2, 3].flatMap((visit) =>
    ["in", "give", "out"].map((task, step) => [
      visit,
      task,
      `2024-01-0${visit} 09:${step}0`,
      `2024-01-0${visit} 09:${step}5`,
    ]),
  );
  const [one, both] = await Promise.all(
    [3, 4].map(async (width) => {
      const lines = [["visit", "task", "start", "end"], ...rows].map((row) => row.slice(0, width).join());
      return ofModel(mined((await imported(lines.join("\n"))).log));
    }),
  );
  expect(one).toContain("a start and an end for “give” and “in”, so the time between steps");
  expect(both).not.toContain("time between steps");
});

test("a routine's supplied steps are assumed and no values of the diary, and each edit is told once, in figures", async () => {
  const days = [0, 1, 2, 3, 4, 5].flatMap((day) => [
    ["Lunch", day, 12, 30],
    ["Sleeping", day, 23, 480],
  ]);
  const model = mined(await diaryLog(days), { routine: { kinds: [] } });
  const { id } = model.routine.behaviours.find(({ name }) => name === "Lunch");
  const text = ofModel(renameBehaviour(id, "Dinner")(changeBehaviour(id, changeSlot(0, slotAt(18)))(model)));
  expect(text).toMatch(/“Go to the fridge”, “Cook” and “Lay the table”\) were assumed/);
  expect(text).toMatch(
    /we made “Dinner” fall due at 18:00 on all days \(fitted: [^;]*\); and renamed “Lunch” as “Dinner”\./,
  );
  expect(ofModel(renameBehaviour(id, "Cook")(model))).toContain("renamed “Lunch” as “Cook”");
  expect(carriedBy({ models: [model] })).toEqual([{ column: "task", values: ["Lunch", "Sleeping"] }]);
});
