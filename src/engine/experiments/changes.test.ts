import { describe, expect, test } from "vitest";
import { mined } from "../../testing/logs";
import { comparisonOf, GIVE, plainShift } from "../../testing/shifts";
import { messagesOf, outcomesOf, projectOf, QUICK, ward, withScenarios } from "../../testing/what-if";
import { logFromObservations } from "../log/from-observations";
import { knobsIn } from "../project/study-of";
import { STANDARD_KINDS } from "../protocol/standard";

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
