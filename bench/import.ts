// Imports a million steps and compares that with a bare Papa pass: npx tsx bench/import.ts [rounds]
// Each run has a process of its own, so that its peak memory is its own, and the two kinds take turns.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeSyntheticSteps } from "./synthetic-steps";

type Result = { steps: number; busyMs: number };
type Run = Result & { seconds: number; cpuSeconds: number; peakMb: number };

const TARGET = { ratio: 1.6, peakMb: 300 };

const PASSES: Record<string, () => Promise<(path: string) => Promise<Result>>> = {
  bare: async () => (await import("./bare-papa")).barePapaPass,
  // From the file on disk to the cleaned log, guessing the encoding, the separator and the columns.
  import: async () => {
    const { sourceFileAt } = await import("../src/cli/source-file");
    const { readTable } = await import("../src/engine/log/table/read-table");
    const { guessMapping } = await import("../src/engine/log/guess/guess-mapping");
    const { readLog } = await import("../src/engine/log/layout/read-log");
    const { cleanLog } = await import("../src/engine/log/clean/clean-log");
    return async (path) => {
      const table = await readTable([sourceFileAt(path)]);
      const { log } = cleanLog(readLog(table, guessMapping(table)).log, []);
      let busyMs = 0;
      for (let step = 0; step < log.tasks.length; step++) busyMs += log.endMs[step] - log.startMs[step];
      return { steps: log.tasks.length, busyMs };
    };
  },
};

async function measure(kind: string, path: string): Promise<void> {
  const pass = await PASSES[kind]();
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await pass(path);
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(
    JSON.stringify({
      ...result,
      seconds,
      cpuSeconds: (user + system) / 1e6,
      peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
    }),
  );
}

function compare(rounds: number): void {
  const folder = mkdtempSync(join(tmpdir(), "understudy-bench-"));
  const path = join(folder, "steps.csv");
  const run = (kind: string): Run =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), kind, path], {
        encoding: "utf8",
      }),
    );
  try {
    writeSyntheticSteps(path);
    const pairs = Array.from({ length: rounds }, () => ({ bare: run("bare"), ours: run("import") }));
    for (const { bare, ours } of pairs) {
      if (bare.steps !== ours.steps || bare.busyMs !== ours.busyMs)
        throw new Error("The two passes read different steps.");
      console.log(
        `bare ${bare.seconds.toFixed(2)} s, ${bare.peakMb.toFixed(0)} MB; import ${ours.seconds.toFixed(2)} s, ${ours.peakMb.toFixed(0)} MB`,
      );
    }
    const peakMb = Math.max(...pairs.map(({ ours }) => ours.peakMb));
    console.log(`${pairs[0].ours.steps} steps in ${(statSync(path).size / 1e6).toFixed(0)} MB`);
    // CPU time counts every thread, and is the steadier of the two on a busy machine.
    const medians = (["seconds", "cpuSeconds"] as const).map((clock) => {
      const ratios = pairs.map(({ bare, ours }) => ours[clock] / bare[clock]).sort((a, b) => a - b);
      const median = (ratios[(rounds - 1) >> 1] + ratios[rounds >> 1]) / 2;
      console.log(
        `Median ratio of ${clock === "seconds" ? "elapsed" : "CPU"} time ${median.toFixed(2)} (target ${TARGET.ratio}), from ${ratios[0].toFixed(2)} to ${ratios[rounds - 1].toFixed(2)}`,
      );
      return median;
    });
    console.log(`Highest peak ${peakMb.toFixed(0)} MB (target ${TARGET.peakMb})`);
    if (Math.max(...medians) > TARGET.ratio || peakMb > TARGET.peakMb) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [first = "7", path] = process.argv.slice(2);
if (path) await measure(first, path);
else compare(Number(first));
