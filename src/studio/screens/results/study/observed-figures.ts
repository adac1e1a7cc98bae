import type { Experiment } from "../../../../engine/experiments/experiment";
import { type Observed, observedIn } from "../../../../engine/experiments/observed";
import type { Log } from "../../../../engine/log/log";
import type { Project } from "../../../../engine/project/document/project";
import { renamingsOf } from "../../../../engine/project/document/recipe";
import { isRefusal } from "../../../../engine/refusal";
import { askAboutLog } from "../../../state/log/ask-about-log";
import { loadLog } from "../../../state/log/current-log";
import { MissingFiles } from "../../../state/log/sources";

/** The project's observations, or why they cannot be had. */
export async function observationsOf({ logs }: Project): Promise<{ log?: Log; unread?: string }> {
  if (logs.length === 0) return {};
  try {
    return { log: await loadLog() };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return {
      unread:
        error instanceof MissingFiles
          ? "The source files were not at hand when this was written."
          : `As Data now stands, the files give no observations. ${error.message}`,
    };
  }
}

export async function observedFigures(
  project: Project,
  experiment: Experiment,
  signal?: AbortSignal,
): Promise<Map<string, Observed>> {
  const log = experiment.arms[0].scenario.kind === "home" ? undefined : (await observationsOf(project)).log;
  return log
    ? askAboutLog("fit", log, (api) => api.observed(experiment, renamingsOf(project)), signal)
    : observedIn(experiment);
}
