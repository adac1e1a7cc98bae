// Fits a routine to alternate days of each public diary and tests it on the rest: UNDERSTUDY_DATA=... npx tsx bench/days.ts
import { join } from "node:path";
import { tracedBehaviours } from "../src/engine/analysis/as-log/traced-log";
import {
  ksRows,
  type RecordedPeriod,
  testsPassed,
  timeUseDistance,
  timeUseOf,
} from "../src/engine/analysis/days/measures";
import { datesOf, doingsIn, startingIn } from "../src/engine/analysis/days/real-days";
import { alternateDates } from "../src/engine/analysis/days/validation";
import { DAY_MS } from "../src/engine/calendar";
import { mine } from "../src/engine/mining/mine";
import { DEFAULT_SETTINGS } from "../src/engine/model/mining-record";
import { emptyProject } from "../src/engine/project/document/project";
import { withModel } from "../src/engine/project/edit/with-model";
import { resolveScenario } from "../src/engine/simulation/resolve";
import { startRun } from "../src/engine/simulation/run";
import { defaultLog } from "../src/testing/default-log";

const DIARIES = [
  { files: ["OrdonezB_ADLs.txt"], hasTarget: true },
  { files: ["hh102-weekdays.xes", "hh102-weekends.xes"], hasTarget: true },
  { files: ["OrdonezA_ADLs.txt"] },
  { files: ["kasterenActData.txt"] },
];

async function measure(folder: string): Promise<void> {
  const rows = [];
  for (const { files, hasTarget } of DIARIES) {
    const log = await defaultLog(...files.map((file) => join(folder, "home", file)));
    const { odd, even, oddLog } = alternateDates(log);
    const project = withModel(
      emptyProject("Bench"),
      mine(oddLog, { ...DEFAULT_SETTINGS, routine: { kinds: [] } }),
    );
    // A year in the house itself, with its walking, as `understudy run` plays it.
    const resolved = resolveScenario(project, { ...project.scenarios[0], length: { ms: 364 * DAY_MS } });
    const run = startRun(resolved);
    run.advance();
    const scored = (days: RecordedPeriod[]) => {
      const tests = ksRows(startingIn(even), startingIn(days));
      return {
        distance: timeUseDistance(timeUseOf(even), timeUseOf(days)),
        passed: testsPassed(tests),
        of: 2 * tests.length,
      };
    };
    const [model, replay] = [scored(datesOf(doingsIn(tracedBehaviours(resolved, run.trace())))), scored(odd)];
    const isMet = model.distance <= 1.25 * replay.distance && model.passed >= 0.75 * replay.passed;
    if (hasTarget && !isMet) process.exitCode = 1;
    rows.push({
      diary: files[0],
      "time use: routine, replay": `${model.distance.toFixed(3)} ${replay.distance.toFixed(3)}`,
      "ratio (target 1.25)": (model.distance / replay.distance).toFixed(2),
      "K-S passed: routine, replay": `${model.passed}, ${replay.passed} of ${model.of}`,
      met: isMet,
    });
  }
  console.table(rows);
}

if (process.env.UNDERSTUDY_DATA) await measure(process.env.UNDERSTUDY_DATA);
else console.log("Skipped: set UNDERSTUDY_DATA to the folder of public logs.");
