import type { Log } from "../engine/log/log";
import type { Project } from "../engine/project/document/project";
import type { Shows } from "../engine/project/document/story";
import { type Draft, draftStory } from "../engine/story/draft";
import { Sources } from "../engine/story/sources";
import { tell } from "../engine/story/tell";
import type { Prepared } from "../engine/story/told";
import { heldLog } from "./held-log";

/** Kept while the project stays the same, so that changing one chapter does not play the others' runs again. */
let last: { key: string; sources: Sources } | undefined;

function sourcesOf(project: Project, log: Log | undefined): Sources {
  const key = JSON.stringify(project);
  if (last?.key !== key || last.sources.log !== log) last = { key, sources: new Sources(project, log) };
  return last.sources;
}

export const storyMethods = {
  draftStory: (project: Project, hasLog: boolean, scenario: string): Draft =>
    draftStory(sourcesOf(project, hasLog ? heldLog() : undefined), scenario),
  tellStory(project: Project, hasLog: boolean, chapters: Shows[]): Prepared[] {
    const sources = sourcesOf(project, hasLog ? heldLog() : undefined);
    return chapters.map((shows) => tell(sources, shows));
  },
};
