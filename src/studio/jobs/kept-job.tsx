import { dequal } from "dequal";
import type { ReactNode } from "react";
import { createStore, useStore } from "zustand";
import { Progress } from "../controls/progress";
import { Failure, isCancellation } from "./failure";
import { performJob, type Running, type Work } from "./job";
import { onLeavingProject } from "./project-lifetime";

/** The last result stays while the job runs again, and if that fails. `basis` is what it was worked out from. */
type JobState<Result> = { running?: Running; error?: unknown; result?: Result; basis?: unknown };

/** A job with a place on a screen. It goes on, and its result stays, while the user is elsewhere in the project. */
export class KeptJob<Result> {
  readonly store = createStore<JobState<Result>>(() => ({}));
  #latest?: AbortController;

  constructor(private readonly message: string) {
    onLeavingProject(() => this.forget());
  }

  /** Takes the place of a run under way, and never rejects. Work may answer Cancel with what it has so far. */
  async start(work: Work<Result>, basis?: unknown): Promise<void> {
    this.#latest?.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const show = (state: JobState<Result>) => void (signal.aborted || this.store.setState(state));
    show({ error: undefined });
    try {
      show({ result: await performJob(this.message, work, signal, (running) => show({ running })), basis });
    } catch (error) {
      if (!isCancellation(error)) show({ error });
    }
  }

  forget(): void {
    this.#latest?.abort();
    this.store.setState({}, true);
  }
}

/** `isStale` says that the result was worked out on another basis than this. Progress alone draws nothing again. */
export function useJobResult<Result>(
  { store }: KeptJob<Result>,
  basis?: unknown,
): { result?: Result; isStale: boolean; isRunning: boolean } {
  const result = useStore(store, (state) => state.result);
  const before = useStore(store, (state) => state.basis);
  const isRunning = useStore(store, (state) => state.running !== undefined);
  return { result, isRunning, isStale: result !== undefined && !dequal(before, basis) };
}

/** Progress with Cancel while the job runs, and afterwards its failure or else `children`. */
export function JobStatus<Result>({
  job,
  children,
}: {
  job: KeptJob<Result>;
  children?: ReactNode;
}): ReactNode {
  const { running, error } = useStore(job.store);
  if (running) return <Progress {...running} />;
  return error ? <Failure error={error} /> : children;
}
