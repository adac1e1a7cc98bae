import type { Bookmark } from "../../../engine/project/document/bookmarks";
import { anchorAt, momentOf } from "../../../engine/simulation/anchors";
import { stepAt, taskOfStep } from "../../../engine/simulation/trace/moment";
import type { RunResult } from "../../../workers/simulation";
import { commit, useProject } from "../../state/project/store";
import type { BookmarkEdits } from "../../views/run/bookmarks";
import type { Playhead } from "../../views/timeline/playhead";

/** The scenario's bookmarks, in order of time. One that is given no name takes that of the task under way. */
export function useBookmarks(
  run: RunResult,
  member: number,
  playhead: Playhead,
): [Bookmark[], BookmarkEdits] {
  const { resolved, trace } = run;
  const all = useProject((project) => project.bookmarks) ?? [];
  const [scenario, agent] = [resolved.scenario.id, trace.agents[member]];
  const save = (label: string, bookmarks: Bookmark[]) =>
    commit(label, (project) => {
      project.bookmarks = bookmarks;
    });
  return [
    all
      .filter((each) => each.scenario === scenario)
      .sort((a, b) => momentOf(run, a).atMs - momentOf(run, b).atMs),
    {
      add(typed) {
        const { atMs } = playhead.getState();
        const step = stepAt(agent, atMs);
        const task = step < 0 ? undefined : resolved.models[member].tasks[taskOfStep(agent, step)];
        const name = typed || task?.caption || task?.name || "Between tasks";
        save("add a bookmark", [...all, { scenario, name, ...anchorAt(run, member, atMs) }]);
      },
      remove: (bookmark) =>
        save(
          "remove a bookmark",
          all.filter((each) => each !== bookmark),
        ),
    },
  ];
}
