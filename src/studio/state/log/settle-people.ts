// Changes which columns identify people. The worker does it, since only it has the values behind the aliases.
import type { Project } from "../../../engine/project/document/project";
import { runJob } from "../../jobs/job";
import { ask } from "../../jobs/lanes";
import { whileOpen } from "../../jobs/project-lifetime";
import { currentProject, replaceProject } from "../project/store";
import { sourcesOf } from "./sources";

/** The project once its files have been read: the same object if they tell nothing new about its people. */
export async function settled(project: Project, signal?: AbortSignal): Promise<Project> {
  const sources = await sourcesOf(project.logs[0]);
  return (await ask("files", (api) => api.settle(sources, project), signal)) ?? project;
}

/** Makes a change in the worker, and again if the user has edited the project meanwhile. */
export async function reworked(change: (project: Project) => Promise<Project>): Promise<Project> {
  const signal = whileOpen();
  for (;;) {
    const project = currentProject();
    const changed = await change(project);
    signal.throwIfAborted();
    if (currentProject() === project) return changed;
  }
}

export async function markColumn(column: string, identifies: boolean): Promise<void> {
  const project = await runJob("Changing the aliases", ({ signal }) =>
    reworked(async (before) => {
      const sources = await sourcesOf(before.logs[0]);
      return ask("files", (api) => api.mark(sources, before, column, identifies), signal);
    }),
  );
  replaceProject(identifies ? `Use aliases for “${column}”` : `Use the values of “${column}”`, project);
}
