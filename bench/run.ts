// Runs every benchmark, or those named: npm run bench -- import mining
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BENCHMARKS = [
  "import",
  "mining",
  "fit",
  "agreement",
  "coverage",
  "days",
  "kernel",
  "shift",
  "home-year",
  "household",
  "sensor-log",
  "inference",
  "plan",
  "stage",
  "responsiveness",
  "memory",
];

const missed = (process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS).filter((name) => {
  console.log(`\n== ${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  return spawnSync(process.execPath, [...process.execArgv, file], { stdio: "inherit" }).status !== 0;
});
if (missed.length > 0) {
  console.log(`\nMissed a target, or failed: ${missed.join(", ")}`);
  process.exitCode = 1;
}
