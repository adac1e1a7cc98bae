import type { WorkerRequest } from "../../jobs/engine-worker";
import { type Answered, type AnswerOptions, useAnswer } from "../../jobs/use-answer";
import { askAboutLog, type LogLane } from "./ask-about-log";
import { useLog } from "./current-log";

/** `useAnswer` for a question about the project's log, which is also asked again when the log changes. */
export function useLogAnswer<Answer>(
  lane: LogLane,
  keys: unknown[],
  request: WorkerRequest<Answer>,
  options?: AnswerOptions,
): Answered<Answer> {
  const log = useLog();
  return useAnswer([log, ...keys], log && ((signal) => askAboutLog(lane, log, request, signal)), options);
}
