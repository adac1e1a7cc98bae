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
   * the worker, and with it whatever state it held and, unless the port `repeats`, any other call in flight.
   */
  run<Result>(call: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  close(): void;
};

/** With `repeats`, for a worker whose every call stands alone, cancelling one call starts the others again. */
export function workerPort<Api>(start: () => Worker, { repeats = false } = {}): WorkerPort<Api> {
  type Pending = { send: () => void; reject: (reason: unknown) => void; signal?: AbortSignal };
  let live: { worker: Worker; api: Remote<Api> } | undefined;
  const inFlight = new Set<Pending>();

  function stop(reason: unknown, isSpared: (call: Pending) => boolean = () => false): void {
    live?.worker.terminate();
    live = undefined;
    for (const call of inFlight) {
      if (isSpared(call)) call.send();
      else {
        inFlight.delete(call);
        call.reject(reason);
      }
    }
  }

  const cancellation = () => new DOMException("Cancelled.", "AbortError");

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
    close: () => stop(cancellation()),
    run: (call, signal) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const cancel = () =>
          inFlight.has(pending) && stop(cancellation(), (other) => repeats && !other.signal?.aborted);
        const send = () =>
          void call(connect())
            .then(resolve, reject)
            .finally(() => {
              inFlight.delete(pending);
              signal?.removeEventListener("abort", cancel);
            });
        const pending = { send, reject, signal };
        inFlight.add(pending);
        signal?.addEventListener("abort", cancel);
        send();
      }),
  };
}

/** Lets a worker call `onProgress` on the page. */
export function progressPort(onProgress: OnProgress): OnProgress {
  return proxy(onProgress);
}
