import type { ReactElement } from "react";
import type { Task } from "../../../engine/model/task";
import { taskSentence } from "../../../engine/simulation/narration/task-sentence";
import { taskColour } from "../../controls/task-colour";

/** It is `coming` while she waits for it or walks to it. `about` says who does it, and for whom. */
type Props = { task: Task; coming?: boolean; about?: string; isLarge?: boolean };

/** The task that a figure is doing. */
export function Caption({ task, coming, about, isLarge }: Props): ReactElement {
  return (
    <div
      className="row stage-caption"
      data-coming={coming || undefined}
      data-large={isLarge || undefined}
      data-testid="caption"
      data-filmed
    >
      <span className="swatch" style={{ background: taskColour(task.id) }} data-filmed />
      {coming && <small>Next</small>}
      <span>
        {about && <bdi className="stage-caption-about">{about}</bdi>}
        <bdi>{taskSentence(task)}</bdi>
      </span>
    </div>
  );
}
