import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { edited } from "../../testing/edits";
import { logOf, mined } from "../../testing/logs";
import { comparisonOf } from "../../testing/shifts";
import { fixing, outcomesOf, projectOf, QUICK, ward, withScenarios } from "../../testing/what-if";
import { changeTask } from "../model/edit/nodes";
import { setShare } from "../model/edit/transitions";
import { openSaved, writeProjectFile } from "../project/project-file";
import { randomStream } from "../stats/random";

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
