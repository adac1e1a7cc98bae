import { proxy, type Remote } from "comlink";
import { dequal } from "dequal";
import type { ReactNode } from "react";
import { create } from "zustand";
import type { AlarmsWorker } from "../../../../workers/alarms-worker";
import { isCancellation } from "../../../../workers/job";
import { Notice } from "../../../controls/notice";
import { Progress } from "../../../controls/progress";
import { errorText } from "../../../state/messages/messages";
import { useProjectStore } from "../../../state/project/store";
import { alarmsPort } from "./port";

type Call<Result> = (api: Remote<AlarmsWorker>, onProgress: (share: number) => void) => Promise<Result>;

type State<Result> = {
  result?: Result;
  basis?: unknown;
  failure?: string;
  share?: number;
  running?: AbortController;
};

export type Job<Result> = {
  /** `basis` is whatever the result depends on. */
  start(basis: unknown, call: Call<Result>): void;
  forget(): void;
  /** The last result, and whether it was worked out on another basis than this. */
  useResult(basis: unknown): { result?: Result; isStale: boolean; isRunning: boolean };
  /** Progress with Cancel while it runs, and afterwards any failure. */
  Status(props: { message: string }): ReactNode;
};

/** Work that goes on, and a result that stays, while the user is on another screen. Opening another project forgets it. */
export function createJob<Result>(): Job<Result> {
  const useJob = create<State<Result>>(() => ({}));

  function forget(): void {
    useJob.getState().running?.abort();
    useJob.setState({}, true);
  }
  useProjectStore.subscribe((state, before) => state.id !== before.id && forget());

  return {
    forget,
    start(basis, call) {
      useJob.getState().running?.abort();
      const running = new AbortController();
      const update = (state: State<Result>) =>
        void (useJob.getState().running === running && useJob.setState(state));
      useJob.setState({ running, share: undefined, failure: undefined });
      alarmsPort()
        .run(
          (api) =>
            call(
              api,
              proxy((share: number) => update({ share })),
            ),
          running.signal,
        )
        .then(
          (result) => update({ result, basis, running: undefined }),
          (error) =>
            update({ failure: isCancellation(error) ? undefined : errorText(error), running: undefined }),
        );
    },
    useResult(basis) {
      const result = useJob((state) => state.result);
      const before = useJob((state) => state.basis);
      const isRunning = useJob((state) => !!state.running);
      return { result, isRunning, isStale: !!result && !dequal(before, basis) };
    },
    Status({ message }) {
      const { running, share, failure } = useJob();
      if (running) return <Progress message={message} share={share} onCancel={() => running.abort()} />;
      return failure && <Notice tone="error">{failure}</Notice>;
    },
  };
}
