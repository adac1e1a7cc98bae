import { type Remote, wrap } from "comlink";
import type { WorkerMethods } from "../../workers/worker";
import workerUrl from "../../workers/worker?worker&url";

/** One or more messages to a worker, with no other request's in between. */
export type WorkerRequest<Result> = (api: Remote<WorkerMethods>) => Promise<Result>;

type Turn = { begin(): void; reject(reason: unknown): void };

/** A worker that starts on first use, and again after a crash or a cancellation. Requests take turns. */
export class EngineWorker {
  #live?: { worker: Worker; api: Remote<WorkerMethods> };
  /** The first is under way. */
  readonly #turns: Turn[] = [];

  /**
   * Rejects with an `AbortError` once `signal` aborts. Engine calls are synchronous, so cancelling a request that is
   * under way ends the worker, and with it whatever it held. Those that are waiting go to a new one.
   */
  run<Result>(request: WorkerRequest<Result>, signal?: AbortSignal): Promise<Result> {
    const settled = new AbortController();
    return new Promise<Result>((resolve, reject) => {
      signal?.throwIfAborted();
      const answer = async () => {
        // Its turn may come because another request with the same signal was cancelled.
        signal?.throwIfAborted();
        return request(this.#connect());
      };
      const begin = () =>
        void answer()
          .then(resolve, reject)
          .finally(() => this.#remove(turn));
      const turn = { begin, reject };
      signal?.addEventListener("abort", () => this.#fail(turn, signal.reason), { signal: settled.signal });
      if (this.#turns.push(turn) === 1) begin();
    }).finally(() => settled.abort());
  }

  /** Frees the memory of a worker that has no request under way. */
  end(): void {
    this.#live?.worker.terminate();
    this.#live = undefined;
  }

  #connect(): Remote<WorkerMethods> {
    if (!this.#live) {
      const worker = new Worker(workerUrl, { type: "module" });
      worker.addEventListener("error", () => {
        const crash = new Error(
          "The background work stopped unexpectedly. Your project is unchanged; try again.",
        );
        this.end();
        if (this.#turns.length > 0) this.#fail(this.#turns[0], crash);
      });
      this.#live = { worker, api: wrap<WorkerMethods>(worker) };
    }
    return this.#live.api;
  }

  #fail(turn: Turn, reason: unknown): void {
    if (turn === this.#turns[0]) this.end();
    turn.reject(reason);
    this.#remove(turn);
  }

  #remove(turn: Turn): void {
    const place = this.#turns.indexOf(turn);
    if (place >= 0) this.#turns.splice(place, 1);
    if (place === 0) this.#turns.at(0)?.begin();
  }
}
