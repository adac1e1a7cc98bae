// Over random edits of mined models: a tiny one never changes the verdict, and one that breaks the observations does.
import { describe, expect, test } from "vitest";
import { edited, times } from "../../../testing/edits";
import { logOf, mined, sequencesOf } from "../../../testing/logs";
import { chainWalk } from "../../../testing/planted";
import { deleteRule } from "../../model/edit/rules";
import { shareOf } from "../../model/edit/shares";
import { reconnect, setShare } from "../../model/edit/transitions";
import { END, leadsTo, listIdsOf, listOf } from "../../model/procedure";
import { randomStream } from "../../stats/random";
import { differencesOf } from "./comparison";
import { counts } from "./difference";
import { trustReport } from "./trust";

const pick = (items, random) => items[Math.floor(random() * items.length)];

/** A random middle between fixed steps, gloves if the patient is isolated, and a dose for each medication. */
function wardLog(size, random) {
  const middle = chainWalk(6, random);
  return logOf(
    Array.from({ length: size }, () => {
      const [isIsolated, medications] = [random() < 0.35, Math.floor(4 * random())];
      const tasks = [
        "enter",
        ...(isIsolated ? ["gloves"] : []),
        "greet",
        ...middle(),
        "check",
        ...times(medications, "dose"),
        "chart",
        "leave",
      ];
      return { tasks, isolation: isIsolated ? "yes" : "no", medications };
    }),
  );
}

function tinyEdit([procedure], random) {
  const choices = procedure.nodes.flatMap(listIdsOf).flatMap((list) => {
    const exits = listOf(procedure, list);
    return exits.map((exit) => ({ list, to: exit.to, share: shareOf(exits, exit) }));
  });
  const { list, to, share } = pick(
    choices.filter(({ share }) => share > 0.05 && share < 0.95),
    random,
  );
  return setShare(list, to, share + 0.02 * (random() - 0.5));
}

const named = (report) =>
  differencesOf(report).flatMap((each) => (counts(each) && each.isFromEdits ? each.tasks : []));

describe.each([40, 80, 160, 400])("a model of %d observations", (size) => {
  const random = randomStream(size, "edits");
  const log = wardLog(size, random);
  const model = mined(log);
  const { level } = trustReport(model, log).verdict;

  test("is not faulted as mined", () => {
    expect(["good", "too-few"]).toContain(level);
  });

  test("keeps its verdict when a share moves by up to a point", () => {
    for (let trial = 0; trial < 4; trial++) {
      const report = trustReport(edited(model, tinyEdit(model.procedures, random)), log);
      expect([report.verdict.level, named(report)]).toEqual([level, []]);
    }
  });

  test("is faulted for the loss of a rule about an input, by the task that the rule was for", () => {
    const tasks = { "attribute:isolation": "gloves", "attribute:medications": "dose" };
    const rules = model.procedures[0].nodes.flatMap((node) =>
      (node.rules ?? []).map((rule) => ({ node, rule })),
    );
    for (const [input, task] of Object.entries(tasks)) {
      const reading = rules.filter(
        ({ node, rule }) => leadsTo(node, `task:${task}`) && JSON.stringify(rule.when).includes(input),
      );
      const { node, rule } = pick(reading, random);
      const report = trustReport(edited(model, deleteRule(node.id, rule.id)), log);
      expect(["fair", "poor"]).toContain(report.verdict.level);
      expect(named(report)).toContain(task);
    }
  });

  test("is faulted when its main path is sent to the end, by a task that is then left out", () => {
    const from = `task:${pick(["greet", "t0", "check", "chart"], random)}`;
    const { exits } = model.procedures[0].nodes.find(({ id }) => id === from);
    const broken = edited(model, ...exits.map(({ to }) => reconnect({ from, to }, { from, to: END })));
    const { verdict } = trustReport(broken, log);
    const [, task] = verdict.sentence.match(/“(.*?)”/);
    expect(verdict.level).toBe("poor");
    expect(sequencesOf(broken, 100).flat()).not.toContain(task);
  });
});

test("a figure at the very edge of counting does not tip the verdict either way", () => {
  const built = [...times(60, "in wash out"), ...times(40, "in out")];
  const model = mined(built, { detail: 0 });
  const real = logOf([...times(1400, "in wash out"), ...times(600, "in out")]);
  const levelAt = (share) =>
    trustReport(edited(model, setShare({ node: "task:in" }, "task:wash", share)), real).verdict.level;
  expect(levelAt(0.58)).toBe(levelAt(0.62));
  expect([levelAt(0.5), levelAt(0.7)]).toEqual(["fair", "good"]);
});
