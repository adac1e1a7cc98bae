import type { ReactElement } from "react";
import type { Task } from "../../engine/model/task";
import { taskColour } from "../controls/task-colour";

/** The task over a figure's head. It is `coming` while she waits for it or walks to it. */
export function Caption({ task, coming }: { task: Task; coming?: boolean }): ReactElement {
  return (
    <div className="stage-caption" data-coming={coming || undefined} data-testid="caption">
      <span className="swatch" style={{ background: taskColour(task.id) }} />
      {coming && <small>Next</small>}
      <bdi>{task.caption || task.name}</bdi>
    </div>
  );
}
