// What the shell shows over every screen: passing messages, and work in progress.
import { create } from "zustand";
import { isRefusal } from "../../../engine/refusal";
import { isCancellation, type OnProgress, type Progress } from "../../../workers/job";
import type { Tone } from "../../controls/notice";
import { whileOpen } from "../project/store";

/** An action that `isKept` is the only way to something, so its message stays until it is answered. */
type Action = { label: string; run: () => void; isKept?: boolean };

export type Message = { id: number; tone: Tone; text: string; action?: Action };

export type Work = Progress & { id: number; cancel: () => void };

export const useMessages = create<{ messages: Message[]; work: Work[] }>(() => ({ messages: [], work: [] }));

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;
let lastId = 0;

export function dismiss(id: number): void {
  useMessages.setState(({ messages }) => ({ messages: messages.filter((message) => message.id !== id) }));
}

/** Errors and warnings stay until dismissed; the rest go by themselves. */
export function notify(text: string, tone: Tone = "info", action?: Action): void {
  const id = ++lastId;
  useMessages.setState(({ messages }) => ({
    messages: [...messages.filter((message) => message.text !== text), { id, tone, text, action }].filter(
      (message, index, all) => message.action?.isKept || index >= all.length - MOST_SHOWN,
    ),
  }));
  if ((tone === "info" || tone === "success") && !action?.isKept) setTimeout(() => dismiss(id), SHOWN_MS);
}

export function errorText(error: unknown): string {
  if (isRefusal(error)) return error.message;
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}

/** Shows a failure to the user. A cancellation is not one. */
export function report(error: unknown): void {
  if (isCancellation(error)) return;
  if (!isRefusal(error)) console.error(error);
  notify(errorText(error), "error");
}

/**
 * Runs `job` under a progress bar with a Cancel button. It belongs to the open project: leaving that cancels it, and
 * its result never comes back. Errors left from earlier attempts are cleared.
 */
export async function withProgress<Result>(
  message: string,
  job: (signal: AbortSignal, onProgress: OnProgress) => Promise<Result>,
  { outlivesProject = false } = {},
): Promise<Result> {
  const id = ++lastId;
  const controller = new AbortController();
  const signal = outlivesProject ? controller.signal : AbortSignal.any([controller.signal, whileOpen()]);
  useMessages.setState(({ work, messages }) => ({
    work: [...work, { id, message, cancel: () => controller.abort() }],
    messages: messages.filter((each) => each.tone !== "error"),
  }));
  try {
    const result = await job(signal, (progress) =>
      useMessages.setState(({ work }) => ({
        work: work.map((each) => (each.id === id ? { ...each, share: undefined, ...progress } : each)),
      })),
    );
    signal.throwIfAborted();
    return result;
  } finally {
    useMessages.setState(({ work }) => ({ work: work.filter((each) => each.id !== id) }));
  }
}
