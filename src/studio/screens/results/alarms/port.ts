import type { AlarmsWorker } from "../../../../workers/alarms-worker";
import { type WorkerPort, workerPort } from "../../../../workers/job";

/** Each job has a worker to itself, so that cancelling one leaves the others running. */
export function alarmsPort(): Pick<WorkerPort<AlarmsWorker>, "run"> {
  const port = workerPort<AlarmsWorker>(
    () => new Worker(new URL("../../../../workers/alarms-worker.ts", import.meta.url), { type: "module" }),
  );
  return { run: (call, signal) => port.run(call, signal).finally(port.close) };
}
