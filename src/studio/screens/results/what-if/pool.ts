import type { Comparison } from "../../../../engine/analysis/experiments/comparison";
import type { BatchResult, Experiment } from "../../../../engine/analysis/experiments/experiment";
import type { Log } from "../../../../engine/log/log";
import type { ExperimentApi } from "../../../../workers/experiment-worker";
import { workerPort } from "../../../../workers/job";

const MOST_WORKERS = 8;

/** A worker for each core takes the next batch as it comes free. Each result keeps its batch's place. */
export async function runOnPool(
  experiment: Experiment,
  log: Log | undefined,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Comparison> {
  const ports = Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency) }, () =>
    workerPort<ExperimentApi>(
      () =>
        new Worker(new URL("../../../../workers/experiment-worker.ts", import.meta.url), { type: "module" }),
    ),
  );
  const results: BatchResult[] = [];
  let [taken, done] = [0, 0];
  try {
    await Promise.all(
      ports.map((port) =>
        port.run(async (api) => {
          const batches = await api.hold(experiment, log);
          for (let next = taken++; next < batches.length; next = taken++) {
            results[next] = await api.play(batches[next]);
            onProgress(++done / batches.length);
          }
        }, signal),
      ),
    );
    return await ports[0].run((api) => api.compare(results), signal);
  } finally {
    for (const port of ports) port.close();
  }
}
