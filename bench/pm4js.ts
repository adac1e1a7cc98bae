// The process-mining library for JavaScript, as a baseline. It is installed into .bench/ the first time.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../.bench/pm4js/", import.meta.url));

/** pm4js puts its classes on the global object. */
declare const CsvImporter: { apply(...words: string[]): object };
declare const FrequencyDfgDiscovery: { apply(log: object): { activities: Record<string, number> } };

export function installPm4js(): void {
  if (existsSync(`${folder}node_modules/pm4js`)) return;
  mkdirSync(folder, { recursive: true });
  execSync("npm install --prefix . --ignore-scripts --silent pm4js@0.0.28", {
    cwd: folder,
    stdio: "inherit",
  });
}

/** Reads a file from `writeSyntheticSteps` and counts which task follows which. It finds no rules or durations. */
export function pm4jsPass(): (path: string) => Promise<{ steps: number }> {
  createRequire(folder)("pm4js");
  return async (path) => {
    const log = CsvImporter.apply(readFileSync(path, "utf8"), ",", '"', "visit", "activity", "start");
    const { activities } = FrequencyDfgDiscovery.apply(log);
    return { steps: Object.values(activities).reduce((total, count) => total + count, 0) };
  };
}
