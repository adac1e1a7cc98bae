// Imports and mines a million steps, in turn with a bare Papa pass and with a tenth as many: npx tsx bench/mining.ts [rounds]
import { reportRatio, runPass, stepsFile } from "./passes";

const [large, small] = [stepsFile(1_000_000), stepsFile(100_000)];
const rounds = Array.from({ length: Number(process.argv[2] ?? 7) }, () => {
  const [bare, ours, tenth] = [runPass("bare", large), runPass("mine", large), runPass("mine", small)];
  if (bare.steps !== ours.steps) throw new Error("The two passes read different steps.");
  console.log(
    `bare ${bare.seconds.toFixed(2)} s; import and mining ${ours.seconds.toFixed(2)} s; a tenth ${tenth.seconds.toFixed(2)} s`,
  );
  return { bare, ours, tenth };
});
reportRatio(
  "Import and mining over a bare pass",
  rounds.map(({ ours, bare }) => [ours, bare]),
  4,
);
reportRatio(
  "A million steps over 100,000",
  rounds.map(({ ours, tenth }) => [ours, tenth]),
  12,
);
