import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { imported } from "../../testing/files";
import { logOf } from "../../testing/logs";
import { sequencesIn } from "../../testing/runs";
import { comparisonOf } from "../../testing/shifts";
import { DAY_MS, HOUR_MS } from "../calendar";
import { studyOf } from "../experiments/study/study";
import { mine } from "../mining/mine";
import { DEFAULT_SETTINGS } from "../model/mining-record";
import { emptyProject } from "../project/document/project";
import {
  addChapter,
  changeShows,
  deleteChapter,
  hasMovedOn,
  newIn,
  rewrite,
} from "../project/edit/edit-story";
import { withModel } from "../project/edit/with-model";
import { withColumnReplaced } from "../project/people/replace-column";
import { readProjectFile, writeProjectFile } from "../project/project-file";
import { withResults } from "../project/study-of";
import { readChecklist } from "../protocol/checklist";
import { taskCalled } from "../simulation/changes/changed-model";
import { missesIn } from "../simulation/trace/misses";
import { draftStory } from "./draft";
import { Sources } from "./sources";
import { tell } from "./tell";
import { questionAt, shownChapters } from "./told";
import { taskWords } from "./wording";

const [RUB, GLOVES, EXAMINE] = ["clean hands", "put on gloves", "examine patient"];
const CAREFUL = ["enter room", RUB, GLOVES, EXAMINE, "leave room"];
const CARELESS = ["enter room", GLOVES, EXAMINE, "leave room"];

/** Hands are cleaned in 2 of the 10 visits on East, and in 8 of the 10 on West. */
const { log } = await imported(
  `visit,task,ward\n${Array.from({ length: 20 }, (_, visit) =>
    (visit % 10 < (visit < 10 ? 2 : 8) ? CAREFUL : CARELESS)
      .map((task) => `secret-${visit},${task},${visit < 10 ? "East" : "West"}\n`)
      .join(""),
  ).join("")}`,
);
const bare = withModel(emptyProject("Round"), mine(log, DEFAULT_SETTINGS));
const standard = { id: "rub", name: "Hands first", kind: "before", tasks: [RUB], of: [EXAMINE] };
const audited = { ...bare, protocol: { standards: [standard] } };

function storyOf(project, observations) {
  const sources = new Sources(project, observations);
  const { chapters, gaps } = draftStory(sources, project.scenarios[0].id);
  const told = Object.fromEntries(chapters.map(({ shows }) => [shows.kind, tell(sources, shows).told]));
  const story = { chapters: [] };
  for (const chapter of chapters) addChapter(story, chapter);
  return { sources, story, gaps, told };
}

const tasksIn = ({ scenes: [{ run }] }) => sequencesIn(run.resolved, run.trace)[0];
const marksIn = ({ scenes: [{ run }] }) => missesIn(run.resolved, run.trace, 0).map(({ name }) => name);

describe("a story of audited visits", () => {
  const { sources, story, gaps, told } = storyOf(audited, log);

  test("has a real miss, marked and counted, and asks the room before it", () => {
    expect([Object.keys(told), gaps]).toEqual([["visit", "miss", "right", "pair", "numbers"], []]);
    expect([told.miss.title, tasksIn(told.miss), marksIn(told.miss)]).toEqual([
      "A real miss",
      CARELESS,
      ["Hands first"],
    ]);
    expect(told.miss.ending).toContain("10 of the 20 observed visits");
    expect(questionAt(told.miss, true)).toMatchObject({ place: `2. ${GLOVES}`, answer: RUB });
  });

  test("puts it right by cleaning hands before the gloves go on", () => {
    expect([tasksIn(told.right), marksIn(told.right)]).toEqual([CAREFUL, []]);
    expect(told.right.text).toContain(`adds “${RUB}”.`);
  });

  test("sets the groups side by side, and gives each its own count", () => {
    expect(told.pair.scenes.map(({ label }) => label)).toEqual(["Ward: East", "Ward: West"]);
    expect(told.numbers.table.rows[0].figures).toMatchObject([
      { amount: "20%", count: "2 of 10", range: "6 to 51%" },
      { amount: "80%", count: "8 of 10" },
    ]);
  });

  test("is saved with nothing of any observation, and its groups follow a column that gets aliases", () => {
    const project = { ...audited, story };
    const text = writeProjectFile(project);
    expect(readProjectFile(text, "file").story).toEqual(story);
    expect(JSON.stringify([text, told])).not.toContain("secret");
    const aliased = withColumnReplaced(project, "ward", (value) => `Person ${value.length}`);
    expect(JSON.stringify(aliased.story)).not.toMatch(/East|West/);
  });

  test("takes the same visit for both chapters when another is chosen for one", () => {
    const { id, shows } = story.chapters[1];
    const changed = produce(story, (draft) => changeShows(draft, id, { ...shows, example: 3 }));
    expect(changed.chapters.slice(1, 3)).toMatchObject([
      { shows: { kind: "miss", example: 3 } },
      { shows: { kind: "right", example: 3 } },
    ]);
  });

  test("keeps the presenter's words, and knows when what they replaced has changed", () => {
    const chapter = produce(story.chapters[1], (draft) =>
      rewrite(draft, "text", "Last Tuesday", told.miss.text),
    );
    const withoutFiles = tell(new Sources(audited), chapter.shows);
    expect(shownChapters([chapter], [withoutFiles])).toMatchObject([
      { title: "A simulated miss", text: "Last Tuesday" },
    ]);
    expect([told.miss, withoutFiles.told].map((drafted) => hasMovedOn(chapter, drafted))).toEqual([
      false,
      true,
    ]);
  });

  test("passes over a chapter whose scenario has gone, and says why", () => {
    const chapter = { id: "lost", shows: { kind: "visit", scenario: "gone" } };
    const prepared = tell(sources, chapter.shows);
    expect([prepared.problem, shownChapters([chapter], [prepared])]).toEqual([
      expect.stringContaining("no longer"),
      [],
    ]);
  });
});

test("without standards, the five moments are used, and said to be guessed", () => {
  const { told, gaps } = storyOf(bare, log);
  expect(marksIn(told.miss)).toContain("Hands cleaned after touching the patient");
  expect(gaps).toMatchObject([{ mendedIn: "audit" }]);
  for (const { caution } of Object.values(told)) expect(caution).toContain("guessed from its name");
  expect(storyOf(audited, log).told.miss.caution).toBeUndefined();
});

test("where hands were not watched there is no miss, until standards make one possible", () => {
  const other = logOf(
    Array.from({ length: 20 }, (_, visit) => ({ tasks: CARELESS, ward: visit < 10 ? "East" : "West" })),
  );
  const {
    told,
    gaps,
    story: drafted,
  } = storyOf(withModel(emptyProject("Round"), mine(other, DEFAULT_SETTINGS)), other);
  expect([told.miss, told.right, gaps[0]]).toMatchObject([undefined, undefined, { mendedIn: "audit" }]);
  const story = produce(drafted, (draft) => deleteChapter(draft, 1));
  const fresh = newIn(story, storyOf(audited, log).story.chapters);
  expect(fresh.map(({ shows }) => shows.kind)).toEqual(["miss", "right"]);
});

test("a skipped step of the correct procedure is a miss too", () => {
  const checklist = readChecklist(CAREFUL.join(", "), log.taskNames);
  const { told } = storyOf({ ...bare, protocol: { standards: [], checklist } }, log);
  expect(told.miss.ending).toContain(`She leaves out “${RUB}”, and goes on to “${GLOVES}”.`);
  expect([marksIn(told.miss), tasksIn(told.right)]).toEqual([[`“${RUB}”`], CAREFUL]);
});

test("what is forbidden is put right by leaving it out", () => {
  const standards = [{ id: "bare", name: "", kind: "never", tasks: [GLOVES], of: [] }];
  const { told } = storyOf({ ...bare, protocol: { standards } }, log);
  expect(tasksIn(told.right)).toEqual(tasksIn(told.miss).filter((task) => task !== GLOVES));
  expect(questionAt(told.miss, true).answer).toBe(EXAMINE);
});

test("the study's results are told with their runs, and marked once the project has changed", () => {
  const studied = { ...bare, study: { ...studyOf(bare), runs: 3, takesModelsAsTrue: true } };
  const project = withResults(studied, comparisonOf(studied));
  const slower = produce(project, ({ scenarios: [{ cast }] }) => {
    cast[0].metresPerSecond = 0.5;
  });
  const [fresh, stale] = [project, slower].map((each) => tell(new Sources(each), { kind: "results" }).told);
  expect(fresh.table.note).toContain("3 runs");
  expect([fresh.caution, stale.caution]).toEqual([undefined, expect.stringContaining("Out of date")]);
});

test("a task that is named after a thing is spoken of as something to do", () => {
  const names = ["Patient", "GlovesOn", "Position probe", "XK-7"];
  expect(names.map((name) => taskWords(taskCalled(name)))).toEqual([
    "Touch the patient",
    "Put on gloves",
    "Position probe",
    "XK-7",
  ]);
});

test("a home with no incident is given a fall, whose alarm comes when the monitor raises it", () => {
  const home = produce(homeAloneProject(), ({ scenarios: [scenario] }) => {
    Object.assign(scenario, {
      incidents: [],
      length: { ms: 7 * DAY_MS },
      monitor: { sensitivity: 5, learningDays: 7 },
    });
  });
  const { told, gaps } = storyOf(home);
  expect(gaps[0].says).toContain("stages a fall");
  const [day] = told.visit.scenes;
  expect((day.toMs - day.fromMs) / HOUR_MS).toSatisfy((hours) => hours > 12 && hours < 19);
  const [{ fromMs, run }] = told.alarm.scenes;
  expect(run.watch.outcomes).toMatchObject([{ kind: "fall", fromMs, delayMs: told.alarm.turnsAfterMs }]);
});

test("nobody is made to wash gloved hands, or to leave a sterile field", () => {
  const line = [
    "Sterile gloves on",
    "Drape patient",
    "Puncture",
    "Blood return",
    "Position probe",
    "Insert catheter",
  ];
  const lines = logOf(Array.from({ length: 12 }, (_, visit) => (visit % 3 ? ["Wash hands", ...line] : line)));
  const project = withModel(emptyProject("Lines"), mine(lines, DEFAULT_SETTINGS));
  const { told } = storyOf(project, lines);
  expect(told.miss.ending).toContain("4 of the 12");
  expect(tasksIn(told.right)).toEqual(["Wash hands", ...line]);

  const standards = [{ id: "1", name: "", kind: "after-each", tasks: ["Wash hands"], of: ["Puncture"] }];
  const { right } = storyOf({ ...project, protocol: { standards } }, lines).told;
  expect(tasksIn(right).lastIndexOf("Wash hands")).toBeLessThan(1);
  expect(right.ending).toContain("still missed");
});

test("hands that are due to be cleaned in gloves get a change of gloves", () => {
  const visit = [RUB, GLOVES, EXAMINE, "inject", "take off gloves", RUB];
  const visits = logOf([visit, visit]);
  const { right } = storyOf(withModel(emptyProject("Round"), mine(visits, DEFAULT_SETTINGS)), visits).told;
  expect(tasksIn(right)).toEqual(visit.toSpliced(3, 0, "take off gloves", RUB, GLOVES));
});
