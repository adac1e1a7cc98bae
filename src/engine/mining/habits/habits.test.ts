import { describe, expect, test } from "vitest";
import { edited } from "../../../testing/edits";
import { movesTaken } from "../../../testing/frequencies";
import { mined, sequencesOf, timesIn } from "../../../testing/logs";
import { busyVisits } from "../../../testing/planted";
import { withoutRealData } from "../../../testing/real-data";
import { realLog } from "../../../testing/shared";
import { shuffledBy } from "../../../testing/shuffled";
import { switchAllHabits, switchHabit } from "../../model/edit/habits";
import { deleteNodes } from "../../model/edit/nodes";
import { addExit, removeTransitions, setShare } from "../../model/edit/transitions";
import { strengthOf } from "../../model/habit";
import { habitSentence } from "../../model/habit-sentences";
import { mergeMined } from "../../model/merge/merge-mined";
import { countOf, leadsTo } from "../../model/procedure";
import { describeModel } from "../../model/reading/describe";
import { randomStream } from "../../stats/random";
import { average, sum } from "../../stats/summary";

const share = (sequences, holds) => sequences.filter(holds).length / sequences.length;
const observedSequences = (log) =>
  log.observationNames.map((_, i) =>
    Array.from(log.tasks.subarray(log.offsets[i], log.offsets[i + 1]), (task) => log.taskNames[task]),
  );
const meanLength = (model) => average(sequencesOf(model).map(({ length }) => length));

describe("visits in which most steps come once, in any order", () => {
  const visits = busyVisits(300, randomStream(1, "habits"));
  const model = mined(visits);
  const { habits, decisionPoints } = describeModel(model);
  const once = model.habits.list.find((habit) =>
    habitSentence(model, habit).startsWith("wash: Seldom done twice"),
  );
  const washesOnce = (of) => share(sequencesOf(of), (tasks) => timesIn(tasks, "wash") === 1);

  test("get habits in plain words with their counts, the strongest first, and none as a node", () => {
    expect(habitSentence(model, once)).toMatch(
      /^wash: Seldom done twice \(once done, it came next 0 of \d+ times, against \d+ of \d+ before\)$/,
    );
    expect(habitSentence(model, { ...once, isOff: true })).toMatch(/^Switched off\. wash: /);
    expect(habits).toContainEqual(expect.stringMatching(/^flush: \w+ times likelier in IV care/));
    expect(habits).toContainEqual(
      expect.stringMatching(/^look: Comes once “(wash|tray|light)” and 2 other steps are done/),
    );
    const strengths = model.habits.list.map(strengthOf);
    expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
    expect(decisionPoints.map(({ name }) => name)).toContain("Isolation?");
    expect(decisionPoints.length).toBeLessThanOrEqual(3);
  });

  test("are played as they were done, and never as stored copies", () => {
    const simulated = sequencesOf(model);
    expect(washesOnce(model)).toBeGreaterThan(0.97);
    expect(share(simulated, (tasks) => timesIn(tasks, "swab") === timesIn(tasks, "bloods"))).toBeGreaterThan(
      0.85,
    );
    const real = new Set(visits.map(({ tasks }) => tasks.join()));
    expect(share(simulated, (tasks) => real.has(tasks.join()))).toBeLessThan(0.05);
  });

  test("lose one habit, and only that, when it is switched off", () => {
    const off = edited(model, switchHabit(once, false));
    expect(washesOnce(off)).toBeLessThan(0.9);
    expect(share(sequencesOf(off), (tasks) => timesIn(tasks, "look") === 1)).toBeGreaterThan(0.93);
    expect(edited(off, switchHabit(once, true))).toEqual(model);
  });

  test("follow the counted shares alone once all are off", () => {
    const plain = edited(model, switchAllHabits(false));
    expect(describeModel(plain).habits).toEqual([]);
    const taken = movesTaken(plain, 8000);
    for (const { id, exits } of model.procedures[0].nodes.filter((node) => node.exits)) {
      const total = sum([...taken.get(id).values()]);
      for (const { to, count } of exits)
        expect(Math.abs((taken.get(id).get(to) ?? 0) / total - count / countOf(exits))).toBeLessThan(0.03);
    }
  });

  test("keep their switches when they are mined again", () => {
    const later = mined(busyVisits(200, randomStream(2, "habits")));
    const { model: merged, conflicts } = mergeMined(
      edited(model, switchHabit(once, false), switchAllHabits(false)),
      later,
    );
    expect([conflicts, merged.habits.isOff]).toEqual([[], true]);
    expect(merged.habits.list.filter(({ isOff }) => isOff)).toMatchObject([
      { node: once.node, when: once.when },
    ]);
  });

  test("do not wait for a step that was deleted or cut off", () => {
    const ways = model.procedures[0].nodes.filter((node) => leadsTo(node, "task:wash"));
    const cut = removeTransitions(ways.map(({ id }) => ({ from: id, to: "task:wash" })));
    for (const edit of [deleteNodes(["task:wash"]), cut])
      expect(Math.abs(meanLength(edited(model, edit)) - (meanLength(model) - 1))).toBeLessThan(0.6);
  });
});

describe("a step that is always done, in one of two ways", () => {
  const random = randomStream(3, "alternatives");
  const visitsWith = (cleaning) =>
    Array.from({ length: 80 }, () => [
      "enter",
      ...shuffledBy(random)([...cleaning(), "tray", "light", "chart"]),
      "touch",
      "leave",
    ]);
  const waitsIn = (model) => describeModel(model).habits.filter((habit) => habit.includes("” or “"));

  test("is neither left out of runs nor done both ways, and only the next step waits for it", () => {
    const model = mined(visitsWith(() => [random() < 0.65 ? "rub" : "wash"]));
    expect(waitsIn(model)).toEqual([expect.stringMatching(/^touch: Comes once “rub” or “wash” is done/)]);
    const isClean = (tasks) => tasks.includes("rub") !== tasks.includes("wash");
    expect(share(sequencesOf(model), isClean)).toBeGreaterThan(0.98);
  });

  test("is skipped as often as the user types, however many habits hold the next step back", () => {
    const ways = (...names) => names[Math.floor(2 * random())];
    const model = mined(visitsWith(() => [ways("rub", "wash"), ways("apron", "gown")]));
    expect(waitsIn(model)).toHaveLength(2);
    const list = { node: "task:enter" };
    const taken = movesTaken(
      edited(model, addExit(list, "task:touch"), setShare(list, "task:touch", 0.3)),
      8000,
    );
    expect(Math.abs(taken.get("task:enter").get("task:touch") / 8000 - 0.3)).toBeLessThan(0.02);
  });

  test("is not made up where both are sometimes missed", () => {
    expect(waitsIn(mined(visitsWith(() => ["rub", "wash"].filter(() => random() < 0.8))))).toEqual([]);
  });
});

test.skipIf(withoutRealData)(
  "no touch is simulated again and again that real staff did only a few times",
  async () => {
    const log = await realLog("care/king-contacts.csv");
    const [real, simulated] = [observedSequences(log), sequencesOf(mined(log), 20_000)];
    const runaway = log.taskNames.filter((task) => {
      const most = Math.max(...real.map((tasks) => timesIn(tasks, task)));
      const totals = simulated.map((tasks) => timesIn(tasks, task));
      return sum(totals.filter((total) => total > 2 * most + 1)) > 0.03 * sum(totals);
    });
    expect(runaway).toEqual([]);
  },
);

test.skipIf(withoutRealData)(
  "a simulated catheter insertion has every step that all the real ones had",
  async () => {
    const log = await realLog("care/catheter.csv");
    const real = observedSequences(log);
    const simulated = sequencesOf(mined(log), 3000);
    const always = log.taskNames.filter((task) => real.every((tasks) => tasks.includes(task)));
    expect(always).toContain("Hand washing");
    expect(always.filter((task) => share(simulated, (tasks) => !tasks.includes(task)) > 0.05)).toEqual([]);
    expect(share(simulated, (tasks) => timesIn(tasks, "Gel in probe") > 2)).toBeLessThan(0.01);
  },
);

test("visits that never end early are played as long as they were, however many there are", () => {
  const random = randomStream(1, "lengths");
  const visits = Array.from({ length: 800 }, () => {
    let task = 0;
    return Array.from({ length: 5 + Math.floor(random() * 31) }, () => {
      task = (task + 1 + Math.floor(random() * 2)) % 30;
      return `task-${task}`;
    }).join(" ");
  });
  const observed = average(visits.map((visit) => visit.split(" ").length));
  const played = average(sequencesOf(mined(visits), 8000).map(({ length }) => length));
  expect(Math.abs(played - observed)).toBeLessThan(1);
});
