// Puts each file named to use, and prints a line of JSON for it: its refusals, and the process's peak memory so far.
import { readFileSync } from "node:fs";
import { sourceFileAt } from "../cli/source-file";
import { guessReading } from "../engine/log/guess/guess-mapping";
import { readLog } from "../engine/log/layout/read-log";
import { readTable } from "../engine/log/table/read-table";
import { importSweetHome } from "../engine/project/sweet-home/sites";
import { isRefusal } from "../engine/refusal";
import { usesOf } from "./damage";

async function use(path) {
  if (path.endsWith(".sh3d")) return importSweetHome(readFileSync(path), path);
  if (path.endsWith(".json")) return Object.values(usesOf(readFileSync(path, "utf8")));
  const table = await readTable(sourceFileAt(path));
  return [readLog(table, guessReading(table).mapping)];
}

for (const path of process.argv.slice(2)) {
  const outcomes = await use(path).catch((error) => (isRefusal(error) ? [error] : Promise.reject(error)));
  const peakMb = process.resourceUsage().maxRSS / 1000;
  console.log(JSON.stringify({ refusals: outcomes.filter(isRefusal).join("\n"), peakMb }));
}
