import { useEffect, useEffectEvent, useState } from "react";
import { isCancellation } from "../../../workers/job";
import { useLog } from "../log/current-log";
import type { LogPort, Question } from "./ports";

/** While a new answer is awaited, the last one stays and `isStale` says so. */
export type Answered<Answer> = { answer?: Answer; error?: unknown; isStale: boolean };

/** Asks a worker about the project's log, and again whenever the log or `key` changes. */
export function useAnswer<Answer>(
  port: LogPort,
  key: unknown,
  question: Question<Answer>,
  { cancels = false }: { cancels?: boolean } = {},
): Answered<Answer> {
  const log = useLog();
  const [last, setLast] = useState<{ log: unknown; key: unknown; answer?: Answer; error?: unknown }>();
  const current = useEffectEvent(() => question);

  useEffect(() => {
    if (!log) return;
    const controller = new AbortController();
    const { signal } = controller;
    port(log, current(), cancels ? signal : undefined).then(
      (answer) => signal.aborted || setLast({ log, key, answer }),
      (error: unknown) => signal.aborted || isCancellation(error) || setLast({ log, key, error }),
    );
    return () => controller.abort();
  }, [port, log, key, cancels]);

  return { answer: last?.answer, error: last?.error, isStale: !last || last.log !== log || last.key !== key };
}
