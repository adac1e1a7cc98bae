// Changes which columns identify people. The worker does it, since only it has the values behind the aliases.
import type { Project } from "../../../engine/project/project";
import { withProgress } from "../messages/messages";
import { currentProject, replaceProject, whileOpen } from "../project/store";
import { importer, sourcesOf } from "./import-port";

/** The project once its files have been read: the same object if they tell nothing new about its people. */
export async function settled(project: Project, signal?: AbortSignal): Promise<Project> {
  const sources = await sourcesOf(project.logs[0]);
  return (await importer.run((api) => api.settle(sources, project), signal)) ?? project;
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
  const project = await withProgress("Changing the aliases", (signal) =>
    reworked(async (before) => {
      const sources = await sourcesOf(before.logs[0]);
      return importer.run((api) => api.mark(sources, before, column, identifies), signal);
    }),
  );
  replaceProject(identifies ? `Use aliases for “${column}”` : `Use the values of “${column}”`, project);
}
