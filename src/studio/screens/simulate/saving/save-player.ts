import { studyOf } from "../../../../engine/experiments/study/study";
import type { Bookmark } from "../../../../engine/project/document/bookmarks";
import { anchorAt } from "../../../../engine/simulation/anchors";
import { shownChapters } from "../../../../engine/story/told";
import type { RunResult } from "../../../../workers/simulation";
import { runJob } from "../../../jobs/job";
import { currentProject } from "../../../state/project/store";
import { saveExport } from "../../../state/saving/save-export";
import type { Playhead } from "../../../views/timeline/playhead";
import { told } from "../story/ask-about-story";

export type OnShow = {
  run: RunResult;
  member: number;
  playhead: Playhead;
  bookmarks: Bookmark[];
  /** The run follows changes that the project does not have. */
  isTrial: boolean;
};

export function titleOf({ run, isTrial }: OnShow): string {
  return `${currentProject().name}, ${run.resolved.scenario.name}${isTrial ? ", with a trial" : ""}`;
}

/** Saves the run on show and the project's story as one HTML file. */
export async function savePlayer(onShow: OnShow): Promise<void> {
  const { run, member, playhead, bookmarks, isTrial } = onShow;
  const [project, fileName] = [currentProject(), `${titleOf(onShow)}.html`];
  const { name, synthetic, story: { chapters = [], opens } = {} } = project;
  const moment = anchorAt(run, member, playhead.getState().atMs);
  const { file, held } = await runJob("Writing the player", async (job) => {
    // Offline there is no engine to take an answer, so the model decides.
    const whole =
      run.trace.question && (await job.run((api) => api.simulate(run.resolved, studyOf(project), false)));
    const prepared =
      chapters.length > 0
        ? await told(
            project,
            chapters.map(({ shows }) => shows),
            job.signal,
          )
        : [];
    const story = shownChapters(chapters, prepared);
    const first = Math.max(
      0,
      story.findIndex(({ id }) => opens !== "run" && id === opens?.chapter),
    );
    const opensOn = opens === "run" || story.length === 0 ? undefined : first;
    const { playerFile } = await import("./player-file");
    return playerFile(
      { name, synthetic, isTrial, run: { ...run, ...whole }, moment, bookmarks, story, opensOn },
      project,
    );
  });
  saveExport(fileName, file, file.type, held, project);
}
