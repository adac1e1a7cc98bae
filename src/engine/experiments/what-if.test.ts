import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { edited } from "../../testing/edits";
import { covers, differencesFound, knownLog, QUESTIONS } from "../../testing/known-ward";
import { logOf, mined } from "../../testing/logs";
import { comparisonOf, GIVE, plainShift } from "../../testing/shifts";
import { logFromObservations } from "../log/from-observations";
import { changeTask, insertTask, renameNode } from "../model/edit/nodes";
import { setShare } from "../model/edit/transitions";
import { auditFor, needsAudit, withAudit } from "../project/audit-of";
import { emptyProject } from "../project/document/project";
import { asMinedId } from "../project/document/versions";
import { asShift } from "../project/edit/as-shift";
import { withChangedModel } from "../project/edit/follow-model";
import { withModel } from "../project/edit/with-model";
import { openSaved, writeProjectFile } from "../project/project-file";
import { experimentIn, knobsIn, problemsOfProject } from "../project/study-of";
import { ASSUMED_CONTAMINATION } from "../protocol/protocol";
import { STANDARD_KINDS } from "../protocol/standard";
import { randomStream } from "../stats/random";
import { runsAdvice } from "./advice";
import { heldToObservations } from "./disagreements";
import { observedIn } from "./observed";

const projectOf = (model, protocol) => ({ ...withModel(emptyProject("Ward"), model, "ward"), protocol });

/** The first of `scenarios` is the baseline. Each may have `changes`, `inputs` and a `model`. */
function withScenarios(project, ...scenarios) {
  const [plain] = project.scenarios;
  return {
    ...project,
    scenarios: scenarios.map(({ changes, ...member }, index) => ({
      ...{ ...plain, id: `s${index}`, name: `S${index}` },
      changes: changes?.map((change, id) => ({ id: String(id), ...change })),
      cast: [{ ...plain.cast[0], ...member }],
    })),
  };
}

const QUICK = { runs: 25, takesModelsAsTrue: true };
const outcomesOf = (project, study = QUICK) =>
  comparisonOf(project, study).scenarios.map(({ outcomes }) => outcomes);
const fixing = (column, value) => ({ inputs: [{ input: `attribute:${column}`, value }] });
const messagesOf = (project) => problemsOfProject(project).map(({ message }) => message);
const ward = projectOf(mined(knownLog(120, 1)));

describe("fixing a column", () => {
  const random = randomStream(1);
  const visits = Array.from({ length: 90 }, (_, visit) => {
    const role = visit === 0 ? "Porter" : visit % 3 ? "Nurse" : "Doctor";
    const doses = (role === "Nurse" ? 3 : 1) + Math.floor(3 * random());
    const more = random() < (role === "Nurse" ? 0.2 : 0.8) ? ["ask"] : [];
    return {
      tasks: ["in", ...new Array(doses).fill(["scan", "give"]).flat(), ...more, "out"],
      role,
      site: "AB"[visit % 2],
    };
  });
  const stepsOf = (role) => {
    const own = visits.filter((each) => each.role === role);
    return own.flatMap(({ tasks }) => tasks).length / own.length;
  };

  test.each(["refined", "magic"])("gives that group's steps, also once saved, by the %s method", (method) => {
    const project = withScenarios(
      projectOf(mined(logOf(visits), { method })),
      fixing("role", "Nurse"),
      fixing("role", "Doctor"),
    );
    const [nurse, doctor] = outcomesOf(openSaved(writeProjectFile(project), "ward").project);
    expect([nurse.steps.mean, doctor.steps.mean]).toEqual(
      ["Nurse", "Doctor"].map((role) => expect.closeTo(stepsOf(role), 0.4)),
    );
  });

  test("gives its durations though no rule reads it, and leaves the user's edits as they are", () => {
    const model = edited(
      ward.models[0],
      changeTask("task:finish", { duration: { ms: { family: "fixed", value: 7000 }, origin: "edited" } }),
      setShare({ node: "task:begin" }, "task:alpha", 0.9),
    );
    const tasks = ["task:finish", "task:alpha", "task:beta"];
    const [a, b] = outcomesOf(withScenarios(projectOf(model), fixing("team", "A"), fixing("team", "B")), {
      ...QUICK,
      tasks,
    });
    const eachBeta = (outcomes) => outcomes["time:task:beta"].mean / outcomes["count:task:beta"].mean;
    const observed = model.mining.training.groups.map(
      ({ durations }) => durations.find(([task]) => model.tasks[task].name === "beta")[2],
    );
    expect(observed[1] / observed[0]).toBeLessThan(0.9);
    expect(eachBeta(b) / eachBeta(a)).toBeCloseTo(observed[1] / observed[0], 1);
    expect(b["time:task:finish"].mean).toBe(7000);
    expect(b["count:task:alpha"].mean).toBeCloseTo(0.9, 1);
  });

  test("gives no figure where the model cannot tell the group apart", () => {
    const model = mined(logOf(visits));
    const older = produce(model, ({ mining }) => void delete mining.training.groups);
    const both = { inputs: [...fixing("role", "Nurse").inputs, ...fixing("site", "A").inputs] };
    const withheld = (played, scenario) => {
      const [, { outcomes, withheld: reasons }] = comparisonOf(
        withScenarios(projectOf(played), {}, scenario),
        { ...QUICK, runs: 2 },
      ).scenarios;
      expect(outcomes).toEqual({});
      return reasons.visitLength;
    };
    expect(withheld(model, fixing("role", "Porter"))).toMatch(/Porter/);
    expect(withheld(model, fixing("shoe", "Red"))).toMatch("whose groups the model cannot tell apart");
    expect(withheld(older, fixing("role", "Nurse"))).toMatch(/Build it again|cannot tell/);
    expect(withheld(mined(logOf(visits), { method: "magic" }), both)).toMatch(
      "cannot tell them apart within one another",
    );
  });
});

describe("a change", () => {
  test.each(STANDARD_KINDS)("raises “%s” to the rate that was asked for", (kind) => {
    const tasks = kind.startsWith("before") || kind === "done" ? ["alpha"] : ["gamma"];
    const protocol = { standards: [{ id: "1", name: "", kind, tasks, of: ["beta"] }] };
    const raising = (share) => ({ changes: [{ do: "standard", standard: "1", share }] });
    const [plain, raised, always] = outcomesOf(
      withScenarios({ ...ward, protocol }, {}, raising(0.96), raising(1)),
    );
    expect(plain["standard:1"].mean).toBeLessThan(0.9);
    expect([raised["standard:1"].mean, always["standard:1"].mean]).toEqual([expect.closeTo(0.96, 1.3), 1]);
  });

  test("that inserts a task adds its time and nothing else, in visits and in a shift", () => {
    const insert = (before) => ({
      do: "insert",
      id: "1",
      name: "extra",
      before,
      isFirstTimeOnly: true,
      share: 1,
      meanMs: 5000,
    });
    const [, more] = outcomesOf(withScenarios(ward, {}, { changes: [insert("task:beta")] }), {
      ...QUICK,
      tasks: ["task:gamma"],
    });
    expect(more.steps.difference).toMatchObject({ low: expect.closeTo(1), high: expect.closeTo(1) });
    expect(more.visitLength.difference.mean).toBeCloseTo(5000, -2.5);
    expect(more["time:task:gamma"].difference.sentence).toBe("No difference at all.");

    const shift = plainShift(1, 4);
    const scenarios = [shift.scenarios[0], { ...shift.scenarios[0], id: "more", changes: [insert(GIVE)] }];
    expect(outcomesOf({ ...shift, scenarios })[1].visitLength.difference.mean).toBeCloseTo(5000, -3);
  });

  test("that sends her away from the bed and back takes nothing from her time there", () => {
    const steps = ["Examine patient", "Examine chest"].map((task, at) => ({ task, startMs: 60_000 * at }));
    const log = logFromObservations(
      ["1", "2"].map((name) => ({
        name,
        steps: [...steps, { task: "Leave", startMs: 120_000 }],
        attributes: new Map(),
      })),
      "elapsed",
    );
    const changes = [
      { do: "insert", name: "Wash hands", before: "task:Examine chest", share: 1, meanMs: 20_000 },
    ];
    const [, more] = outcomesOf(withScenarios(projectOf(mined(log)), {}, { changes }), { ...QUICK, runs: 5 });
    expect(more.bedside.difference.mean).toBe(0);
    expect(more.walking.difference.mean).toBeGreaterThan(2);
  });

  test("sets a share, a duration or a rule in its own scenario alone", () => {
    const model = mined(
      Array.from({ length: 80 }, (_, visit) => ({
        tasks: visit % 2 ? "in gown out" : "in talk out",
        isolation: visit % 2 ? "yes" : "no",
      })),
    );
    const point = model.procedures[0].nodes.find(({ kind }) => kind === "decision");
    const place = { procedure: "main", node: point.id, rule: point.rules[0].id };
    const off = withScenarios(projectOf(model), {}, { changes: [{ do: "rule", ...place, when: [] }] });
    const [plain, ruleless] = outcomesOf(off, { ...QUICK, tasks: ["task:gown"] }).map(
      (each) => each["count:task:gown"].mean,
    );
    expect([plain, Math.abs(ruleless - 0.5)]).toEqual([expect.closeTo(0.5, 1), 0.5]);

    const changes = [
      { do: "share", procedure: "main", node: "task:begin", to: "task:beta", share: 0.1 },
      { do: "duration", task: "task:finish", meanMs: 50_000 },
    ];
    const [before, after] = outcomesOf(withScenarios(ward, {}, { changes }), {
      ...QUICK,
      tasks: ["task:alpha", "task:finish"],
    });
    expect([after["count:task:alpha"].mean, after["time:task:finish"].mean]).toEqual([
      expect.closeTo(0.9, 1),
      expect.closeTo(50_000, -3.6),
    ]);
    expect(before["count:task:alpha"].mean).toBeLessThan(0.5);
  });

  test("can be tried over a range", () => {
    const project = withScenarios(
      ward,
      {},
      { changes: [{ do: "insert", name: "extra", share: 1, meanMs: 5000 }] },
    );
    const [share, duration] = knobsIn(project);
    expect([share.name, duration.name]).toEqual(["“extra” at the end", "How long “extra” takes"]);
    const { scenarios } = comparisonOf(project, {
      ...QUICK,
      sweep: { knob: share.id, from: 0, to: 100, steps: 3 },
    });
    expect(scenarios.slice(2).map(({ name, outcomes }) => [name, outcomes.steps.difference.mean])).toEqual(
      [0, 50, 100].map((percent) => [`“extra” at the end: ${percent}%`, expect.closeTo(percent / 100, 1)]),
    );
  });

  test("to something that has gone withholds its figures", () => {
    const changes = [
      { do: "standard", standard: "gone", share: 1 },
      { do: "rule", procedure: "main", node: "gone", rule: "1", when: [] },
    ];
    expect(messagesOf(withScenarios(ward, {}, { changes }))).toEqual([
      "A change raises a standard that has been deleted. Take the change out.",
      "A change is to a rule that the model no longer has. Take the change out.",
    ]);
  });
});

test("an edit that no scenario plays is pointed out, and so is a new task that no standard counts", () => {
  const protocol = {
    standards: [{ id: "1", name: "", kind: "before", tasks: ["Hand rub"], of: ["Patient"] }],
  };
  const plain = projectOf(mined(["Hand rub,Patient", "Patient"].map((text) => text.split(","))), protocol);
  const project = withChangedModel(
    plain,
    edited(plain.models[0], insertTask({ name: "Wash hands" }, { node: "task:Patient" })),
  );
  expect(problemsOfProject(project)).toMatchObject([
    { message: "“Wash hands” is a new task, and no standard counts it.", unheeded: { standards: ["1"] } },
  ]);
  expect(messagesOf(withScenarios(project, { model: asMinedId("model") }))).toEqual([
    expect.stringContaining("No scenario plays “All observations”"),
  ]);

  const counted = produce(project, (draft) => void draft.protocol.standards[0].tasks.push("Wash hands"));
  const renamed = withChangedModel(counted, edited(counted.models[0], renameNode("added:1", "Scrub")));
  const [asMined, own] = outcomesOf(withScenarios(renamed, { model: asMinedId("model") }, {}));
  expect([asMined["standard:1"].mean, own["standard:1"].mean]).toEqual([expect.closeTo(0.5, 1), 1]);
});

test("a new task that is taken to touch the patient is pointed out", () => {
  const project = projectOf(mined([["Hand rub", "Patient"]]), {
    standards: [],
    hands: { patient: ["Patient"] },
  });
  const said = (name) =>
    messagesOf(withScenarios(project, {}, { changes: [{ do: "insert", name, share: 1, meanMs: 1000 }] }));
  expect(["Check pulse", "Sign sheet"].map(said)).toEqual([
    [expect.stringContaining("taken to touch the patient")],
    [],
  ]);
});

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

describe("an interval", () => {
  const SIZES = [20, 20, 40, 80, 160];

  test("covers the true difference nine times in ten, from 20 to 160 observations", {
    timeout: 200_000,
  }, () => {
    const questions = Object.keys(QUESTIONS).filter((name) => name !== "a group against everyone");
    const found = Array.from({ length: 10 }, (_, seed) =>
      differencesFound(SIZES[seed % SIZES.length], seed, { runs: 10 }, questions),
    );
    const covered = found.flatMap((each) => questions.map((name) => covers(name, each[name])));
    expect(covered.filter(Boolean).length / covered.length).toBeGreaterThanOrEqual(0.9);
  });

  test("narrows with observations and hardly with runs, as the advice says", () => {
    const width = ({ low, high }) => high - low;
    const between = (observations, runs) => {
      const project = withScenarios(
        projectOf(mined(knownLog(observations, 2))),
        fixing("team", "A"),
        fixing("team", "B"),
      );
      const comparison = comparisonOf(project, { runs });
      return {
        ...comparison.scenarios[1].outcomes.visitLength.difference,
        advice: runsAdvice(comparison, comparison.measures[0]),
      };
    };
    const [few, longer, many] = [between(20, 20), between(20, 100), between(320, 100)];
    expect(few.advice).toEqual({ sentence: "More runs would hardly narrow this. More observations would." });
    expect(width(longer) / width(few)).toBeGreaterThan(0.9);
    expect(width(many) / width(few)).toBeLessThan(0.5);
  });
});

describe("a standard that spans more than the model remembers", () => {
  // Both teams make the same moves equally often. One rubs at both ends or at neither, and the other at just one.
  const visits = Array.from({ length: 160 }, (_, visit) => {
    const [team, isFirst] = ["AB"[visit % 2], visit % 4 < 2];
    const isLast = team === "A" ? isFirst : !isFirst;
    return { team, tasks: `in ${isFirst ? "rub " : ""}a b c d e ${isLast ? "wash " : ""}out` };
  });
  const log = logOf(visits);
  const standards = [
    { id: "either", name: "Either", kind: "done", tasks: ["rub", "wash"], of: [] },
    { id: "first", name: "First", kind: "done", tasks: ["rub"], of: [] },
  ];
  const model = mined(log, { method: "magic" });
  const teams = [fixing("team", "A"), fixing("team", "B")];
  const unaudited = (played, ...scenarios) => withScenarios(projectOf(played, { standards }), ...scenarios);
  /** As it is opened again without its files. */
  function audited(played, ...scenarios) {
    const project = unaudited(played, ...scenarios);
    return openSaved(writeProjectFile({ ...project, lastAudit: auditFor(project, log) }), "ward").project;
  }
  function held(project, data) {
    const experiment = experimentIn(project);
    return heldToObservations(comparisonOf(project, { runs: 10 }), experiment, observedIn(experiment, data));
  }
  const TASKS = { ...QUICK, tasks: ["task:rub", "task:wash"] };
  const meansOf = (outcomes, ...ids) => ids.map((id) => outcomes[id].mean);
  const near = (...shares) => shares.map((share) => expect.closeTo(share, 1));

  test("is kept as often as it was observed, and no task is done more often for it", () => {
    const [a, b] = outcomesOf(audited(model, ...teams), TASKS);
    const ids = ["standard:either", "count:task:rub", "count:task:wash"];
    expect([meansOf(a, ...ids), meansOf(b, ...ids)]).toEqual([near(0.53, 0.5, 0.5), near(0.97, 0.5, 0.5)]);
  });

  test("has the observed figure beside it without the files", () => {
    const { scenarios, problems } = held(audited(model, ...teams));
    expect(scenarios.map(({ observed }) => observed.figures["standard:either"])).toEqual([0.5, 1]);
    expect(problems).toEqual([]);
  });

  test("is raised from where it was observed, and leaves a typed share and a duration to do what they say", () => {
    const changed = (change) => ({ ...teams[0], changes: [change] });
    const [, raised, typed, slower] = outcomesOf(
      audited(
        model,
        teams[0],
        changed({ do: "standard", standard: "either", share: 0.7 }),
        changed({ do: "share", procedure: "main", node: "task:in", to: "task:rub", share: 0.2 }),
        changed({ do: "duration", task: "task:a", meanMs: 90_000 }),
      ),
      TASKS,
    );
    expect([raised["standard:either"].mean]).toEqual(near(0.7));
    // Whoever still rubs also washes, as in this team.
    expect(meansOf(typed, "count:task:rub", "count:task:wash", "standard:either")).toEqual(
      near(0.2, 0.5, 0.5),
    );
    expect(slower["standard:either"].difference.sentence).toBe("No difference at all.");
  });

  test("in a shift too, where she still owes just the care that she gives", () => {
    const ofA = logOf(visits.filter(({ team }) => team === "A"));
    const plain = projectOf(mined(ofA, { method: "magic" }), { standards });
    const project = asShift(plain, plain.models[0], {
      nurses: 1,
      patients: 8,
      medicationTasks: ["task:rub"],
    });
    const either = (lastAudit) =>
      outcomesOf({ ...project, lastAudit }, { ...QUICK, runs: 40 })[0]["standard:either"].mean;
    expect([either(undefined), either(auditFor(project, ofA))]).toEqual(near(0.75, 0.53));

    // It is as uncertain as a share of 80 observed visits.
    const { low, high } = outcomesOf(project, { runs: 30 })[0]["standard:first"];
    expect(high - low).toBeGreaterThan(2 * 1.96 * Math.sqrt(0.25 / 80));
  });

  test("is audited again when a standard or a model changes, and keeps what still holds until then", () => {
    const project = { ...audited(model, ...teams), logs: [{ id: "log", files: [], cleaning: [] }] };
    const changed = produce(project, ({ protocol }) => void protocol.standards[1].tasks.push("a"));
    const renamed = produce(
      project,
      ({ protocol }) => void Object.assign(protocol.standards[1], { name: "Rub" }),
    );
    const blind = produce(
      project,
      ({ models }) => void Object.assign(models[0].mining.training, { groups: [] }),
    );
    expect([project, renamed, changed, blind].map(needsAudit)).toEqual([false, false, true, true]);
    expect(Object.keys(experimentIn(changed).audited[0].figures)).toEqual(["standard:either"]);
    expect(JSON.stringify(withAudit(blind, log).lastAudit)).not.toContain("team");
  });

  test("with no audit to lean toward, gives no difference that the observations contradict", () => {
    const { scenarios, problems } = held(unaudited(model, ...teams), { log, renamings: [] });
    expect(scenarios[1].withheld["standard:either"]).toMatch(/cannot tell.*100% against 50%/);
    expect(Object.keys(scenarios[1].outcomes)).toContain("standard:first");
    expect(Object.keys(scenarios[1].outcomes)).not.toContain("standard:either");
    expect(["either", "first"].map((id) => scenarios[0].outcomes[`standard:${id}`].isMisjudged)).toEqual([
      true,
      undefined,
    ]);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/strays from the observations in .*‘Either’/),
      expect.stringMatching(/no figure for ‘Either’ and ‘First’/),
    ]);
  });

  test("lets an edited model differ", () => {
    const typed = edited(model, setShare({ node: "task:in" }, "task:rub", 0.95));
    expect(held(audited(typed, ...teams)).problems).toEqual([]);
  });
});

test("a standard whose task was dropped from the data is left out, as the audit leaves it out", () => {
  const protocol = {
    standards: [{ id: "1", name: "Rub first", kind: "before", tasks: ["rub"], of: ["beta"] }],
  };
  const project = {
    ...ward,
    protocol,
    logs: [{ id: "log", files: [], cleaning: [{ do: "drop", tasks: ["rub"] }] }],
  };
  expect(messagesOf(project)).toEqual(["Rub first is left out: “rub” was dropped under Tasks."]);
  expect(outcomesOf(project, { ...QUICK, runs: 2 })[0]).not.toHaveProperty(["standard:1"]);
});

describe("with several columns", () => {
  // Trained nurses rub more on entering, which a rule learns, and more before the dressing, which none does.
  const random = randomStream(2);
  const visits = Array.from({ length: 200 }, (_, visit) => {
    const [training, ward] = [visit % 4 < 2 ? "before" : "after", "EW"[visit % 2]];
    const maybe = (task, before, after) => (random() < { before, after }[training] ? task : []);
    const tasks = ["in", maybe("rub", 0.1, 0.9), "look", maybe("wash", 0.2, 0.7), "dress", "out"].flat();
    return { tasks, training, ward, grade: visit === 0 ? "Porter" : "AB"[Math.floor(2 * random())] };
  });
  const model = produce(mined(logOf(visits)), ({ procedures: [main], mining }) => {
    for (const node of [main, mining.base.procedures[0]].flatMap(({ nodes }) => nodes))
      if (node.otherwise?.some(({ to }) => to === "task:wash")) {
        node.otherwise = node.otherwise.map((exit) => ({ ...exit, weight: 1 }));
        node.rules = [];
      }
  });
  const [trained, east] = [fixing("training", "after"), fixing("ward", "E")];

  test("a scenario has the habits of each", () => {
    const both = { inputs: [...trained.inputs, ...east.inputs] };
    const [outcomes] = outcomesOf(withScenarios(projectOf(model), both), { ...QUICK, tasks: ["task:wash"] });
    const own = visits.filter(({ training, ward }) => training === "after" && ward === "E");
    const observed = own.filter(({ tasks }) => tasks.includes("wash")).length / own.length;
    expect(outcomes["count:task:wash"].mean).toBeCloseTo(observed, 0.7);
  });

  test("one that is withheld, or is a group, leaves the others' intervals alone", () => {
    const slower = { changes: [{ do: "insert", name: "Check", share: 0.5, meanMs: 1000 }] };
    const few = { inputs: [...trained.inputs, ...fixing("grade", "Porter").inputs] };
    const [alone, beside] = [[], [few, trained]].map((more) =>
      comparisonOf(withScenarios(projectOf(model), {}, slower, ...more), { runs: 10 }),
    );
    expect(beside.scenarios[2].outcomes).toEqual({});
    expect(beside.scenarios[1].outcomes).toEqual(alone.scenarios[1].outcomes);
    expect(beside.measures.map(({ id }) => id)).not.toContain("deviations");
  });

  test("a change to a rule's shares is pointed out where the rule never holds", () => {
    const [point] = model.procedures[0].nodes.filter(({ rules }) => rules?.length > 0);
    const [{ id: rule, exits }] = point.rules;
    const changes = [
      { do: "share", procedure: model.procedures[0].id, node: point.id, rule, to: exits[0].to, share: 1 },
    ];
    const scenarios = ["before", "after"].map((value) => ({ ...fixing("training", value), changes }));
    const { problems } = comparisonOf(withScenarios(projectOf(model), ...scenarios), QUICK);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining("never comes to what this changes"),
    ]);
  });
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
