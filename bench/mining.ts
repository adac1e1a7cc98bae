// Imports and mines a million steps, in turn with a bare Papa pass, pm4js and a tenth as many: npx tsx bench/mining.ts [rounds]
import { reportRatio, runPass, stepsFile } from "./passes";
import { installPm4js } from "./pm4js";
import { roundsOr } from "./report";

installPm4js();
const [large, small] = [stepsFile(1_000_000), stepsFile(100_000)];
const rounds = Array.from({ length: roundsOr(3) }, () => {
  const [bare, ours, tenth] = [runPass("bare", large), runPass("mine", large), runPass("mine", small)];
  const pm4js = runPass("pm4js", large);
  if (bare.steps !== ours.steps || pm4js.steps !== ours.steps)
    throw new Error("The passes read different steps.");
  console.log(
    `bare ${bare.seconds.toFixed(2)} s; import and mining ${ours.seconds.toFixed(2)} s, ${ours.peakMb.toFixed(0)} MB; pm4js ${pm4js.seconds.toFixed(2)} s, ${pm4js.peakMb.toFixed(0)} MB; a tenth ${tenth.seconds.toFixed(2)} s`,
  );
  return { bare, ours, pm4js, tenth };
});
reportRatio(
  "Import and mining over a bare pass",
  rounds.map(({ ours, bare }) => [ours, bare]),
  { atMost: 4, guard: 5 },
);
reportRatio(
  "Import and mining over pm4js's import and directly-follows graph",
  rounds.map(({ ours, pm4js }) => [ours, pm4js]),
  { atMost: 1 },
);
reportRatio(
  "A million steps over 100,000",
  rounds.map(({ ours, tenth }) => [ours, tenth]),
  { atMost: 12 },
);
