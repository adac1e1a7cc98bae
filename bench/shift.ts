// A twelve-hour shift on a ward and on one ten times its size, and with a backlog of calls: npx tsx bench/shift.ts [rounds]
import { produce } from "immer";
import { measureRun } from "../src/engine/experiments/measures/measures";
import type { Project } from "../src/engine/project/document/project";
import { resolveScenario } from "../src/engine/simulation/resolve";
import { startRun } from "../src/engine/simulation/run";
import type { Shift } from "../src/engine/simulation/scenario/shift";
import { median } from "../src/engine/stats/summary";
import { medicationRoundLog } from "../src/examples/medication-round";
import { wardShiftProject } from "../src/examples/ward-shift";
import { processorSeconds, report, roundsOr } from "./report";

const RUNS = 20;

/** On a fresh copy of the site, so that finding its routes is included. */
function secondsFor(project: Project, runs: number): number {
  const [scenario] = project.scenarios;
  const resolved = resolveScenario({ ...project, sites: structuredClone(project.sites) }, scenario);
  return processorSeconds(() => {
    for (let seed = 0; seed < runs; seed++) {
      const seeded = { ...resolved, scenario: { ...scenario, seed } };
      const run = startRun(seeded, { explains: false });
      run.advance();
      measureRun(seeded, run, { tasks: [] });
    }
  });
}

function ratioOf(title: string, projects: Project[], runs: number): number {
  secondsFor(projects[0], runs);
  const ratios = Array.from({ length: roundsOr(3) }, () => {
    const [small, large] = projects.map((project) => secondsFor(project, runs));
    console.log(`${title}, a run: ${(small / runs).toFixed(3)} s and ${(large / runs).toFixed(3)} s`);
    return large / small;
  });
  return median(ratios);
}

const log = medicationRoundLog();
const wards = [1, 10].map((times) => wardShiftProject(log, { nurses: 6 * times, patients: 30 * times }));
report("Ten times the ward", ratioOf("6 nurses with 30 patients, and 60 with 300", wards, RUNS), {
  atMost: 12,
  guard: 19,
});

const usual = wardShiftProject(log);
const swamped = (autonomy: Shift["autonomy"], timesAnHour: number) =>
  produce(usual, ({ scenarios: [scenario] }) => {
    if (scenario.kind !== "shift") throw new Error("The example is a shift.");
    scenario.shift.autonomy = autonomy;
    for (const call of scenario.shift.calls) if (call.from === "patient") call.timesAnHour = timesAnHour;
  });
for (const autonomy of ["alone", "board", "charge"] as const) {
  const over120 = (timesAnHour: number) =>
    ratioOf(
      `120 and ${timesAnHour} call lights an hour from each patient`,
      [120, timesAnHour].map((each) => swamped(autonomy, each)),
      3,
    );
  report(`Twice the backlog (${autonomy})`, over120(240), { atMost: 2, guard: 2.8 });
  report(`Eight times the backlog (${autonomy})`, over120(960), { atMost: 8, guard: 10 });
}
