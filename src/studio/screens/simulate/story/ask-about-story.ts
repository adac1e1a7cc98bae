import type { Project } from "../../../../engine/project/document/project";
import type { Shows } from "../../../../engine/project/document/story";
import type { Draft } from "../../../../engine/story/draft";
import type { Prepared } from "../../../../engine/story/told";
import type { WorkerRequest } from "../../../jobs/engine-worker";
import { ask } from "../../../jobs/lanes";
import { askAboutLog } from "../../../state/log/ask-about-log";
import { observationsOf } from "../../../state/log/observed-figures";

/** All of a project that a story is told from. */
export const withoutStory = ({ story: _, bookmarks: __, ...project }: Project): Project => project;

async function asked<Answer>(
  project: Project,
  request: (hasLog: boolean) => WorkerRequest<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const { log } = await observationsOf(project);
  return log ? askAboutLog("evidence", log, request(true), signal) : ask("evidence", request(false), signal);
}

export const drafted = (project: Project, scenario: string, signal: AbortSignal): Promise<Draft> =>
  asked<Draft>(project, (hasLog) => (api) => api.draftStory(withoutStory(project), hasLog, scenario), signal);

export const told = (project: Project, chapters: Shows[], signal: AbortSignal): Promise<Prepared[]> =>
  asked<Prepared[]>(
    project,
    (hasLog) => (api) => api.tellStory(withoutStory(project), hasLog, chapters),
    signal,
  );
