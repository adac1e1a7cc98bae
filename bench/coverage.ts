// How often a what-if interval covers the true difference, over many synthetic studies of a known ward, at the default
// settings: npx tsx bench/coverage.ts [studies of each size] [sizes]
import { covers, differencesFound, QUESTIONS } from "../src/testing/known-ward";

const TARGET = 0.9;
/** The studies with lower seeds were in view when the intervals were designed. */
const FIRST_SEED = 1000;
const studies = Number(process.argv[2] ?? 100);

for (const size of (process.argv[3] ?? "20,40,80,160").split(",").map(Number)) {
  const found = Array.from({ length: studies }, (_, seed) => differencesFound(size, FIRST_SEED + seed));
  for (const question of Object.keys(QUESTIONS)) {
    const covered = found.filter((each) => each[question] && covers(question, each[question])).length;
    console.log(`${size} observations, ${question}: ${covered} of ${studies}`);
    if (covered < TARGET * studies) process.exitCode = 1;
  }
}
