import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { watched } from "../../testing/homes";
import { householdProject } from "../../testing/households";
import { comparisonOf, plainShift } from "../../testing/shifts";
import { HOUR_MS, MINUTE_MS } from "../calendar";
import { reasonFor } from "../monitoring/alarm-text";
import { withResultsOf } from "../project/document/carry-results";
import { readProjectFile, writeProjectFile } from "../project/project-file";
import { experimentIn, standingIn, withResults } from "../project/study-of";
import { resolveScenario } from "../simulation/resolve";
import { DEFAULT_RULES } from "../simulation/scenario/alarm-rule";
import { layoutsOf } from "../site/sensors/layouts";
import { runsAdvice } from "./advice";
import { scenarioOfRun } from "./experiment";
import { ruleScoresOf } from "./trials/rule-scores";
import { catchesByKind, catchesIn, catchesOf, falseAlarmsAWeek, outcomesIn } from "./trials/tally";

const study = {
  runs: 2,
  seed: 1,
  tasks: [],
  incidents: ["fall", "cooker-left-on", "dead-sensor"],
};
const home = { ...homeAloneProject(), study };
const comparison = comparisonOf(home);
const [full, basic] = comparison.scenarios;
const USUAL = { sensitivity: 5, fallDeadlineMs: HOUR_MS };

const withMonitor = (project, monitor) =>
  produce(project, ({ scenarios: [baseline] }) => {
    baseline.monitor = { sensitivity: 5, learningDays: 28, ...monitor };
  });

test("a home is measured by its alarms and its days, with every layout as a scenario", () => {
  expect(comparison.measures.map(({ id }) => id)).toEqual([
    ...[
      "caught:fall",
      "fallDelay",
      "falseAlarms",
      "caught:fall:still",
      "caught:fall:stirs",
      "caught:fall:crawls",
    ],
    ...["caught", "caught:cooker-left-on", "caught:dead-sensor"],
    ...["sleep", "out", "walking"],
  ]);
  expect(comparison.scenarios.map(({ bench }) => bench.layout)).toEqual(
    layoutsOf(home.sites[0]).map(({ name }) => name),
  );
  expect(full.outcomes.sleep.mean / HOUR_MS).toBeGreaterThan(7);
  expect(full.outcomes.sleep.mean / HOUR_MS).toBeLessThan(9.5);
  // Sensors change nothing that she does, and only the full set has one on the cooker.
  expect(basic.outcomes.sleep.difference.sentence).toBe("No difference at all.");
  expect([full, basic].map(({ outcomes }) => outcomes["caught:cooker-left-on"].mean)).toEqual([1, 0]);
  // Wilson's lower limit for 28 of 28.
  expect(full.outcomes["caught:cooker-left-on"].low).toBeCloseTo(0.879, 3);
  const [was, is] = [full, basic].map(({ outcomes }) => outcomes.fallDelay);
  expect(is.difference.mean).toBeCloseTo(is.mean - was.mean);
});

test("layouts meet identical incidents, and the sensor that matters is found", () => {
  const [tally] = full.bench.tallies;
  expect(tally.incidents).toHaveLength(14 + 14 + 4);
  expect(basic.bench.tallies[0].incidents).toEqual(tally.incidents);
  const falseAlarms = tally.readings.map((reading) => reading.falseAlarms.length);
  expect(falseAlarms).toEqual(falseAlarms.toSorted((a, b) => a - b));
  const cookersCaught = (_, without) =>
    catchesIn([tally], { ...USUAL, without }, ({ kind }) => kind === "cooker-left-on").caught;
  expect(tally.without.map(cookersCaught)).toEqual(
    tally.without.map(({ sensor }) => (sensor === "Cooker" ? 0 : 14)),
  );
});

test("falls are of three sorts in every room, and stirring hides them from the rule for stillness", () => {
  const { tallies } = full.bench;
  const falls = tallies.flatMap(({ incidents }) => incidents.filter(({ kind }) => kind === "fall"));
  expect(new Set(falls.map(({ where, afterFall }) => `${where} ${afterFall}`)).size).toBe(15);
  const [still, stirs] = ["still", "stirs"].map((sort) => full.outcomes[`caught:fall:${sort}`].mean);
  expect(still).toBeGreaterThan(0.8);
  expect(stirs).toBeLessThan(0.5);
});

test("the rules' own scores add up to the monitor's, and show which one matters", () => {
  const { tallies } = full.bench;
  const at = { ...USUAL, sensitivity: 8 };
  const { together, rules } = ruleScoresOf(tallies, at);
  expect(together.catches).toEqual(catchesByKind(tallies.flatMap((tally) => outcomesIn(tally, at))));
  expect(together.falseAWeek).toEqual(falseAlarmsAWeek(tallies, at));
  const cookers = rules.filter(({ lost }) => lost.some(({ kind }) => kind === "cooker-left-on"));
  expect(cookers).toMatchObject([{ id: "cooker", lost: [{ missed: 28 }] }]);
});

test("a median delay counts what was never noticed as longest", () => {
  const fall = (lateMs) => ({ kind: "fall", result: "missed", lateMs });
  expect(catchesOf([fall(1), fall(5), fall(undefined)]).delayMs).toEqual({ median: 5 });
  expect(catchesOf([fall(1), fall(undefined), fall(undefined)]).delayMs).toBeUndefined();
  const foundLate = { ...fall(undefined), fromMs: 10, found: { by: "Carer", atMs: 19 } };
  expect(catchesOf([fall(1), foundLate, fall(undefined)])).toMatchObject({
    delayMs: undefined,
    helpedAfterMs: { median: 9 },
  });
});

test("with a second resident each has falls, what she finds is scored apart, and the first is also tried alone", () => {
  const shared = produce(householdProject(["second-resident"], home), ({ sites: [site] }) => {
    site.layouts = layoutsOf(home.sites[0]).slice(0, 1);
  });
  const [both, alone] = comparisonOf(withMonitor(shared, { learningDays: 14 }), {
    incidents: ["fall"],
    afterFall: ["still"],
  }).scenarios;
  const fallen = ({ bench }) => new Set(bench.tallies[0].incidents.map(({ member }) => member)).size;
  expect([fallen(both), fallen(alone), alone.name]).toEqual([2, 1, "Resident, living alone"]);
  const { found, caught, incidents } = catchesIn(both.bench.tallies, USUAL);
  expect(found).toBeGreaterThan(5);
  expect(found + incidents).toBe(28);
  expect(caught).toBeGreaterThan(incidents / 2);
  expect([both, alone].map(({ outcomes }) => outcomes.found.mean)).toEqual([found / 28, 0]);
  expect(both.outcomes.helped.mean).toBe((found + caught) / 28);
});

test("each of a run's trials plays again as it was tallied", () => {
  const experiment = experimentIn(withMonitor(home, { sensitivity: 9 }));
  const tally = basic.bench.tallies[1];
  for (const trial of [0, 1, 2, 3]) {
    const again = watched(resolveScenario(home, scenarioOfRun(experiment, 1, 1, trial)));
    const tallied = outcomesIn(tally, { ...USUAL, sensitivity: 9 }).filter((each) => each.trial === trial);
    expect(again.outcomes).toMatchObject(tallied.map(({ trial: _, where, ...rest }) => rest));
    if (trial === 0)
      expect(again.alarms.map((alarm) => ({ atMs: alarm.atMs, cause: reasonFor(alarm) }))).toEqual(
        tally.readings[8].falseAlarms,
      );
  }
});

test("a flat battery is no incident of a trial, and its alarm is not false", () => {
  const project = produce(home, ({ sites: [site] }) => {
    site.layouts = structuredClone(layoutsOf(home.sites[0]).slice(0, 1));
    site.layouts[0].sensors.find(({ name }) => name === "Fridge").batteryDays = 2;
  });
  const [tally] = comparisonOf(project, { incidents: ["fall"] }).scenarios[0].bench.tallies;
  expect(tally.readings[8].falseAlarms.map(reasonFor).join()).not.toContain("Fridge: silent");
  expect(tally.incidents).toHaveLength(14);
});

test("a scenario with another routine is compared like any other", () => {
  const owl = { ...homeAloneProject("night-owl").models[0], id: "owl" };
  const project = produce(home, ({ models, scenarios }) => {
    models.push(owl);
    scenarios.push({
      ...scenarios[0],
      id: "owl",
      name: "Owl",
      cast: [{ ...scenarios[0].cast[0], model: "owl" }],
    });
  });
  const { scenarios } = comparisonOf(project, { incidents: [] });
  expect(scenarios.map(({ id }) => id)).toEqual(["baseline", "owl", "layout basic"]);
  expect(scenarios[1].outcomes.sleep.difference.mean).not.toBe(0);
});

describe("saved results", () => {
  const saved = readProjectFile(writeProjectFile(withResults(home, comparison)), "home.json");

  test("hold after the project is saved and opened", () => {
    expect(standingIn(saved)).toEqual({ comparison, changed: [] });
  });

  test("are read again at another layout, sensitivity and deadline, as new runs would give them", () => {
    const changed = produce(
      withMonitor(saved, { sensitivity: 8, fallDeadlineMs: 20 * MINUTE_MS }),
      ({ scenarios }) => {
        scenarios[0].layout = "basic";
      },
    );
    expect(standingIn(changed)).toEqual({ comparison: comparisonOf(changed), changed: [] });
    expect(standingIn(changed).comparison.scenarios[0].outcomes.falseAlarms).not.toEqual(
      basic.outcomes.falseAlarms,
    );
  });

  test.each([
    ["scenario", ({ scenarios }) => Object.assign(scenarios[0].cast[0], { metresPerSecond: 0.3 })],
    [
      "scenario",
      ({ scenarios }) =>
        Object.assign(scenarios[0], {
          monitor: { sensitivity: 5, learningDays: 28, rules: DEFAULT_RULES.slice(1) },
        }),
    ],
    ["study", (project) => Object.assign(project.study, { afterFall: ["still"] })],
    ["model", ({ models }) => models[0].routine.behaviours[0].priority++],
    ["plan", ({ sites }) => sites[0].furniture[0].at.x++],
    ["study", (project) => project.study.seed++],
  ])("say that the %s has changed, and stay as they were", (part, edit) => {
    expect(standingIn(produce(saved, (draft) => void edit(draft)))).toEqual({ comparison, changed: [part] });
  });

  test("are priced again without new runs", () => {
    const budget = { amount: 100, falseAlarmsAWeek: 1, prices: { presence: 10.1 } };
    const { changed, comparison: now } = standingIn({ ...saved, study: { ...study, budget } });
    // Five presence sensors, and a contact at its assumed price.
    expect([changed, now.scenarios[1].bench.cost]).toEqual([[], 75.5]);
  });

  test("that are damaged are left out, and the rest of the project opens", () => {
    const file = JSON.parse(writeProjectFile(saved));
    file.results.comparison.scenarios[0].bench.tallies[0].readings.pop();
    expect(readProjectFile(JSON.stringify(file), "home.json")).toEqual({ ...saved, results: undefined });
  });

  test("are not carried into a state of the project in which other columns have aliases", () => {
    const marked = (identifies) => ({ logs: [{ people: [{ column: "carer", identifies }] }] });
    const from = { ...saved, ...marked(false) };
    expect(withResultsOf({ ...home, ...marked(false) }, from).results).toBe(saved.results);
    expect(withResultsOf({ ...home, ...marked(true) }, from).results).toBeUndefined();
  });

  test("do not rest on the scenario's own incidents or length", () => {
    const changed = produce(
      saved,
      ({ scenarios }) => void Object.assign(scenarios[0], { incidents: [], length: { ms: HOUR_MS } }),
    );
    expect(standingIn(changed).changed).toEqual([]);
  });
});

test("a scenario of another kind than the baseline is left out, and said to be", () => {
  const shift = plainShift(1, 1);
  const visits = { ...shift.scenarios[0], kind: "visits", id: "visits", name: "One by one" };
  const { arms, problems } = experimentIn({ ...shift, scenarios: [...shift.scenarios, visits] });
  expect(arms).toHaveLength(1);
  expect(problems.map(({ message }) => message)).toEqual([
    "“One by one” is left out: it is visits, and the baseline is a shift.",
  ]);
});

test("a layout that notices too few falls gives no time for them, and no difference in it", () => {
  const project = produce(home, ({ sites: [site] }) => {
    const [all] = layoutsOf(home.sites[0]);
    site.layouts = [all, { id: "none", name: "None", sensors: [] }];
  });
  const { outcomes, withheld } = comparisonOf(project, { incidents: ["fall"] }).scenarios[1];
  expect([outcomes.fallDelay, withheld.fallDelay]).toEqual([
    undefined,
    "Too few falls were noticed to say how soon.",
  ]);
  expect(outcomes["caught:fall"].difference.low).toBeGreaterThanOrEqual(-1);
});

test("a difference that few runs leave unclear asks for more runs", () => {
  const difference = { mean: -0.5, low: -1, high: 0.4, runsNeeded: 2 };
  const scenarios = [{ outcomes: { caught: {} } }, { outcomes: { caught: { difference } } }];
  expect(runsAdvice({ kind: "home", runs: 2, scenarios }, { id: "caught" }).runs).toBe(10);
});

test("a shift's results follow a renamed scenario", () => {
  const shift = { ...plainShift(1, 1), study: { runs: 2, seed: 1, tasks: [] } };
  const renamed = produce(withResults(shift, comparisonOf(shift)), ({ scenarios }) => {
    scenarios[0].name = "Today";
  });
  expect(standingIn(renamed)).toMatchObject({ changed: [], comparison: { scenarios: [{ name: "Today" }] } });
});
