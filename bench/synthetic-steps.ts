import { closeSync, openSync, writeSync } from "node:fs";
import { randomStream } from "../src/engine/stats/random";

const TASKS = Array.from({ length: 30 }, (_, task) => `task ${task + 1}`);

/** Writes a synthetic CSV of about 56 bytes a step: visits of 5 to 35 steps, each with a start and an end. */
export function writeSyntheticSteps(path: string, steps = 1_000_000): void {
  const random = randomStream(1, "synthetic steps");
  const below = (limit: number): number => Math.floor(random() * limit);
  const iso = (ms: number): string => `${new Date(ms).toISOString().slice(0, 19)}Z`;
  const file = openSync(path, "w");
  writeSync(file, "visit,activity,start,end\n");
  let nowMs = Date.UTC(2024, 0, 1);
  for (let visit = 1, left = steps; left > 0; visit++) {
    const lines: string[] = [];
    let task = 0;
    for (let length = Math.min(left, 5 + below(31)); length > 0; length--, left--) {
      const startMs = nowMs + 1000 * below(10);
      nowMs = startMs + 1000 * (1 + below(60));
      lines.push(`${visit},${TASKS[task]},${iso(startMs)},${iso(nowMs)}\n`);
      // Mostly onwards, now and then back, so that there are branches and loops to find.
      task = random() < 0.2 ? Math.max(0, task - below(4)) : (task + 1 + below(2)) % TASKS.length;
    }
    writeSync(file, lines.join(""));
  }
  closeSync(file);
}
