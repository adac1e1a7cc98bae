// 100 runs of a twelve-hour shift, on a ward and on one ten times its size: npx tsx bench/shift.ts [rounds]
import { batchesOf, playBatch } from "../src/engine/experiments/batches";
import { experimentOf } from "../src/engine/experiments/experiment";
import { NEW_STUDY } from "../src/engine/experiments/study/study";
import { median } from "../src/engine/stats/summary";
import { medicationRoundLog } from "../src/examples/medication-round";
import { wardShiftProject } from "../src/examples/ward-shift";

const log = medicationRoundLog();

/** Processor time, finding the routes included. */
function secondsFor(nurses: number, patients: number, runs = 100): number {
  const project = wardShiftProject(log, { nurses, patients });
  const experiment = experimentOf(
    { ...project, scenarios: project.scenarios.slice(0, 1) },
    { ...NEW_STUDY, runs },
  );
  const before = process.cpuUsage();
  for (const batch of batchesOf(experiment)) playBatch(experiment, batch);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

secondsFor(6, 30, 20);
const rounds = Array.from({ length: Number(process.argv[2] ?? 3) }, () => {
  const [ward, tenWards] = [secondsFor(6, 30), secondsFor(60, 300)];
  console.log(
    `6 nurses, 30 patients: ${ward.toFixed(1)} s on one core; 60 and 300: ${tenWards.toFixed(1)} s`,
  );
  return tenWards / ward;
});
console.log(`Ten times the ward costs ${median(rounds).toFixed(1)} times as much (target 12)`);
if (median(rounds) > 12) process.exitCode = 1;
