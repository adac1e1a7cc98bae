import { proxy, type Remote, wrap } from "comlink";

export type Progress = { message: string; share?: number };

export type OnProgress = (progress: Progress) => void;

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** A worker that starts on first use and again after a crash or a cancellation. */
export type WorkerPort<Api> = {
  /**
   * Rejects with an `AbortError` once `signal` aborts. Engine calls are synchronous, so cancelling ends
   * the worker, and with it whatever state it held and any other call in flight.
   */
  run<Result>(call: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  close(): void;
};

export function workerPort<Api>(start: () => Worker): WorkerPort<Api> {
  let live: { worker: Worker; api: Remote<Api> } | undefined;
  const inFlight = new Set<(reason: unknown) => void>();

  function stop(reason: unknown): void {
    live?.worker.terminate();
    live = undefined;
    for (const reject of inFlight) reject(reason);
    inFlight.clear();
  }

  function close(): void {
    stop(new DOMException("Cancelled.", "AbortError"));
  }

  function connect(): Remote<Api> {
    if (!live) {
      const worker = start();
      worker.addEventListener("error", () =>
        stop(new Error("The background work stopped unexpectedly. Your project is unchanged; try again.")),
      );
      live = { worker, api: wrap<Api>(worker) };
    }
    return live.api;
  }

  return {
    close,
    run: (call, signal) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        inFlight.add(reject);
        signal?.addEventListener("abort", close);
        call(connect())
          .then(resolve, reject)
          .finally(() => {
            inFlight.delete(reject);
            signal?.removeEventListener("abort", close);
          });
      }),
  };
}

/** Lets a worker call `onProgress` on the page. */
export function progressPort(onProgress: OnProgress): OnProgress {
  return proxy(onProgress);
}
