// Long work that the user starts: it shows its progress, can be cancelled, and ends with the project that asked.
import { proxy } from "comlink";
import { create } from "zustand";
import type { OnProgress } from "../../workers/progress";
import { EngineWorker, type WorkerRequest } from "./engine-worker";
import { whileOpen } from "./project-lifetime";

/** What the work of a job is handed. */
export type Job = {
  signal: AbortSignal;
  /** May be passed to a worker. */
  onProgress: OnProgress;
  /** In a worker that is the job's own, and ends with it. */
  run<Result>(request: WorkerRequest<Result>): Promise<Result>;
  /**
   * Over a worker for each core, the job's own among them. Each is given `prepare`, which lists the parts of the work,
   * and takes the next part as it comes free. The results are in the order of the parts.
   */
  spread<Part, Result>(
    prepare: WorkerRequest<Part[]>,
    requestFor: (part: Part) => WorkerRequest<Result>,
  ): Promise<Result[]>;
};

export type Work<Result> = (job: Job) => Promise<Result>;

/** The props of `Progress`. */
export type Running = { message: string; share?: number; onCancel(): void };

const MOST_WORKERS = 8;

/** `show` is told of all progress, and is given nothing as soon as the job has ended or is cancelled. */
export async function performJob<Result>(
  message: string,
  work: Work<Result>,
  owner: AbortSignal | undefined,
  show: (running?: Running) => void,
): Promise<Result> {
  const ending = new AbortController();
  const signal = owner ? AbortSignal.any([ending.signal, owner]) : ending.signal;
  const cores = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
  const workers = Array.from({ length: cores }, () => new EngineWorker());
  let running: Running = { message, onCancel: () => ending.abort() };

  const onProgress: OnProgress = (share, message = running.message) => {
    running = { ...running, share, message };
    if (!signal.aborted) show(running);
  };

  const spread: Job["spread"] = async (prepare, requestFor) => {
    const results: Awaited<ReturnType<ReturnType<typeof requestFor>>>[] = [];
    let [taken, done] = [0, 0];
    const takeParts: WorkerRequest<void> = async (api) => {
      const parts = await prepare(api);
      for (let next = taken++; next < parts.length; next = taken++) {
        results[next] = await requestFor(parts[next])(api);
        onProgress(++done / parts.length);
      }
    };
    onProgress(0);
    await Promise.all(workers.map((worker) => worker.run(takeParts, signal)));
    return results;
  };

  signal.addEventListener("abort", () => show());
  show(running);
  try {
    return await work({
      signal,
      onProgress: proxy(onProgress),
      run: (request) => workers[0].run(request, signal),
      spread,
    });
  } finally {
    ending.abort();
    for (const worker of workers) worker.end();
  }
}

/** The jobs of `runJob`, which the frame shows over every screen. */
export const useRunningJobs = create<Record<number, Running>>(() => ({}));

let lastId = 0;

/**
 * For a job with no place of its own on a screen. It rejects if it fails, is cancelled or its project is left, and
 * the gesture that started it passes that to `report`.
 */
export function runJob<Result>(
  message: string,
  work: Work<Result>,
  { outlivesProject = false } = {},
): Promise<Result> {
  const id = ++lastId;
  async function unlessCancelled(job: Job): Promise<Result> {
    const result = await work(job);
    job.signal.throwIfAborted();
    return result;
  }
  return performJob(message, unlessCancelled, outlivesProject ? undefined : whileOpen(), (running) =>
    useRunningJobs.setState(
      ({ [id]: _, ...others }) => (running ? { ...others, [id]: running } : others),
      true,
    ),
  );
}
