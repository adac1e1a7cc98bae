import { runJob, type Work } from "../../jobs/job";
import { whileOpen } from "../../jobs/project-lifetime";
import { notify } from "../messages/messages";

/** A project that is ready, and how to put it on screen. */
export type Ready = { name: string; open: () => void };

/**
 * Prepares a project under a progress bar, and opens it. If the user has gone into another meanwhile, they stay there
 * and are offered it. False if it was not opened.
 */
export async function openWhenReady(message: string, prepare: Work<Ready>): Promise<boolean> {
  const asked = whileOpen();
  const { name, open } = await runJob(message, prepare, { outlivesProject: true });
  if (asked.aborted) {
    notify(`“${name}” is ready.`, "info", { label: "Open it", run: open, isKept: true });
    return false;
  }
  open();
  return true;
}
