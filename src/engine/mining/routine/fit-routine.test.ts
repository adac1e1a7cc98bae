import { describe, expect, test } from "vitest";
import { homeAloneDiary, homeAloneProject } from "../../../examples/home-alone";
import { imported } from "../../../testing/files";
import { diaryLog } from "../../../testing/routines";
import { sampleWeek } from "../../analysis/days/sample-week";
import { validateDays } from "../../analysis/days/validation";
import {
  changeBehaviour,
  changeSlot,
  letInterrupt,
  removeBehaviour,
  renameBehaviour,
} from "../../model/edit/behaviours";
import { minutesBetween, movedSlot, usualTimes } from "../../model/edit/slots";
import { mergeMined } from "../../model/merge/merge-mined";
import { DEFAULT_SETTINGS } from "../../model/mining-record";
import { behaviourIdOf, mayInterrupt } from "../../model/routine";
import { emptyProject } from "../../project/document/project";
import { faultIn } from "../../project/document/references";
import { withModel } from "../../project/edit/with-model";
import { mean } from "../../stats/distribution";
import { randomStream } from "../../stats/random";
import { mine } from "../mine";
import { looksLikeDiary } from "./diary";

const fitted = (log, kinds = []) => mine(log, { ...DEFAULT_SETTINGS, routine: { kinds } });
const named = (model, name) => model.routine.behaviours.find((each) => each.name === name);
const placeOf = (model, name) =>
  model.tasks.find(({ id }) => id === named(model, name).mainTask).staging.place;
const usualStart = (behaviour, slot) => slot.opensMinute + usualTimes(behaviour, slot).start;

function lateRiser({ days = 28, lunch = "Lunch", without } = {}) {
  const random = randomStream(1, "diary");
  const rows = Array.from({ length: days }, (_, day) => [
    ["Sleeping", day + 1, random() * 1.5 - 0.5, 450 + 60 * random()],
    [lunch, day, 12.5 + random(), 30 + 10 * random()],
    ...(day % 2 === 0 ? [["Leaving", day, 15 + random(), 90 + 30 * random()]] : []),
    ...[10, 17.5, 20.5].map((hour) => ["Toilet", day, hour + 2.4 * random(), 2 + 3 * random()]),
    ["Toilet", day, 10 + 13 * random(), 3],
  ]).flat();
  return diaryLog(rows.filter(([activity]) => activity !== without));
}

const log = await lateRiser();

describe("a diary", () => {
  const model = fitted(log);

  test("is told from visits", async () => {
    expect(looksLikeDiary(log)).toBe(true);
    const visits =
      "visit,task,time\n1,in,2024-01-01 08:00\n1,out,2024-01-01 08:05\n2,in,2024-01-01 09:00\n2,out,2024-01-01 09:04\n";
    expect(looksLikeDiary((await imported(visits)).log)).toBe(false);
  });

  test("gives each activity a kind and a place", () => {
    expect(
      model.routine.behaviours.map(({ name, trigger }) => [name, trigger.kind, placeOf(model, name)]),
    ).toEqual([
      ["Leaving", "scheduled", "outside"],
      ["Lunch", "scheduled", "dining-chair"],
      ["Sleeping", "scheduled", "bed"],
      ["Toilet", "recurring", "toilet"],
    ]);
  });

  test("has one bedtime, although it falls on both sides of midnight", () => {
    const sleep = named(model, "Sleeping");
    expect(sleep.trigger.slots).toHaveLength(1);
    expect(Math.abs(minutesBetween(15, usualStart(sleep, sleep.trigger.slots[0])))).toBeLessThan(20);
  });

  test("keeps the share of days on which something happens", () => {
    expect(named(model, "Leaving").trigger.slots[0].probability).toBeCloseTo(0.5, 1);
  });

  test("is fitted as the kind that the user says, and happens as often", () => {
    const overruled = fitted(log, [{ activity: "Lunch", kind: "recurring" }]);
    expect(named(overruled, "Lunch").trigger.kind).toBe("recurring");
    expect(sampleWeek(overruled, 1).timesADay[1]).toBeCloseTo(1, 0);
  });

  test("is shown as doing each thing as often as its validation says", () => {
    const { times } = validateDays(model, log).totals.find(({ activity }) => activity === "Leaving");
    const at = model.routine.behaviours.indexOf(named(model, "Leaving"));
    expect(sampleWeek(model, 1).timesADay[at]).toBeCloseTo(times.routine, 6);
  });

  test("passes its own validation, and fails it once the night is moved", () => {
    expect(validateDays(model, log).verdict.level).toBe("good");
    const { id, trigger } = named(model, "Sleeping");
    const moved = changeBehaviour(id, changeSlot(0, movedSlot(trigger.slots[0], -300)))(model);
    expect(validateDays(moved, log).verdict.level).toBe("poor");
  });

  test("lets one behaviour interrupt another, and nothing else by the way", () => {
    const edited = letInterrupt(behaviourIdOf("Toilet"), behaviourIdOf("Lunch"), true)(model);
    const hosts = (of) =>
      of.routine.behaviours.filter((each) => mayInterrupt(named(of, "Toilet"), each)).map(({ name }) => name);
    expect(new Set(hosts(edited))).toEqual(new Set([...hosts(model), "Lunch"]));
  });

  test("keeps the user's edits when it is fitted again, renamed or lacking an activity", async () => {
    const edited = [
      renameBehaviour(behaviourIdOf("Lunch"), "Midday meal"),
      removeBehaviour(behaviourIdOf("Toilet")),
      changeBehaviour(behaviourIdOf("Leaving"), (draft) => void Object.assign(draft, { priority: 42 })),
    ].reduce((now, edit) => edit(now), model);
    const fresh = fitted(await lateRiser({ days: 40, lunch: "Dinner", without: "Leaving" }));
    const merged = mergeMined(edited, fresh, [{ tasks: ["Lunch"], to: "Dinner" }]).model;
    const names = ["Leaving", "Midday meal", "Sleeping"];
    expect(merged.routine.behaviours.map(({ name }) => name).sort()).toEqual(names);
    expect(
      merged.procedures
        .slice(1)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names);
    expect(named(merged, "Leaving").priority).toBe(42);
    expect(named(merged, "Midday meal").trigger).toEqual(named(fresh, "Dinner").trigger);
    expect(faultIn(withModel(emptyProject("p"), merged))).toBeUndefined();
  });

  test("can be built as visits instead, and back, with a scenario to suit", () => {
    const visits = mergeMined(model, mine(log, DEFAULT_SETTINGS));
    expect([visits.model.routine, visits.conflicts]).toEqual([undefined, []]);
    const asVisits = withModel(withModel(emptyProject("p"), model), visits.model);
    expect(asVisits.scenarios.map(({ length }) => Object.keys(length))).toEqual([["observations"]]);
    expect(withModel(asVisits, model).scenarios.map(({ length }) => Object.keys(length))).toEqual([["ms"]]);
    const edited = removeBehaviour(behaviourIdOf("Toilet"))(model);
    expect(mergeMined(edited, visits.model).conflicts).toHaveLength(1);
  });
});

test("a file without times of day is refused with the way out", async () => {
  const { log } = await imported("visit,task\n1,a\n1,b\n");
  expect(() => fitted(log)).toThrow(/needs the date and time.*from visits/);
});

test("a routine refitted from its own simulated year recovers its parameters", { timeout: 120_000 }, () => {
  const project = homeAloneProject();
  const [truth] = project.models;
  const refitted = fitted(homeAloneDiary(project, 364));
  const [was, is] = [truth, refitted].map((model) => sampleWeek(model, 1));
  for (const [index, original] of truth.routine.behaviours.entries()) {
    const { name, trigger } = original;
    const found = named(refitted, name);
    const at = refitted.routine.behaviours.indexOf(found);
    expect(found.trigger.kind, name).toBe(trigger.kind);
    expect(Math.abs(is.timesADay[at] / was.timesADay[index] - 1), `${name} a day`).toBeLessThan(0.25);
    if (trigger.kind === "recurring")
      expect(Math.abs(mean(found.trigger.rate.gap) / mean(trigger.rate.gap) - 1), `${name} gap`).toBeLessThan(
        0.2,
      );
    for (const slot of trigger.slots ?? []) {
      const offBy = (other) => Math.abs(minutesBetween(usualStart(original, slot), usualStart(found, other)));
      const [twin] = found.trigger.slots
        .filter(({ days }) => days === slot.days || (slot.days === "all" && days === "weekdays"))
        .sort((a, b) => offBy(a) - offBy(b));
      const lasts = (of, its) => usualTimes(of, its).end - usualTimes(of, its).start;
      expect(offBy(twin), `${name} start`).toBeLessThan(20);
      expect(Math.abs(twin.probability - slot.probability), `${name} probability`).toBeLessThan(0.1);
      expect(Math.abs(lasts(found, twin) - lasts(original, slot)), `${name} length`).toBeLessThan(
        1 + 0.12 * lasts(original, slot),
      );
    }
  }
});
