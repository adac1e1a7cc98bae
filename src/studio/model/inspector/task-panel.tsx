import type { ReactElement } from "react";
import { newTask } from "../../../engine/model/edit/editing";
import { changeTask } from "../../../engine/model/edit/nodes";
import { baselineOf } from "../../../engine/model/edit/rewrites";
import type { Task } from "../../../engine/model/task";
import { guessStaging, PLACES, POSES } from "../../../engine/site/staging";
import { quantile } from "../../../engine/stats/distribution";
import { formatDuration } from "../../../engine/text";
import { Select } from "../../controls/select";
import { TimingEvidence } from "../../mining/timing-evidence";
import { TaskEffects } from "../../world/task-effects";
import { apply } from "../apply";
import type { Open } from "../editor-state";
import { AmountFields } from "./amount-fields";
import { OriginMark, Section } from "./section";

const PLACE_OPTIONS = PLACES.map(({ id, label, group }) => ({ value: id as string, label, group }));
const POSE_OPTIONS = POSES.map(({ id, label }) => ({ value: id as string, label }));

const TIMINGS = {
  duration: { title: "Duration", label: "Typical duration" },
  wait: { title: "Wait before it", label: "Typical wait" },
};

function Timing({
  model,
  task,
  original,
  of,
}: Pick<Open, "model"> & { task: Task; original: Task; of: keyof typeof TIMINGS }): ReactElement {
  const { ms, origin } = task[of];
  const unit = quantile(ms, 0.5) < 180_000 ? { name: "s", size: 1000 } : { name: "min", size: 60_000 };
  const reset = () => apply(`Reset ${of}`, changeTask(task.id, { [of]: original[of] }));
  return (
    <Section
      title={TIMINGS[of].title}
      aside={<OriginMark origin={origin} what={`the ${of}`} onReset={reset} />}
    >
      <AmountFields
        label={TIMINGS[of].label}
        value={ms}
        unit={unit}
        format={formatDuration}
        onCommit={(changed) =>
          apply(`Change ${of}`, changeTask(task.id, { [of]: { ms: changed, origin: "edited" } }))
        }
      />
      <TimingEvidence model={model} task={task} of={of} />
    </Section>
  );
}

/** How long a task takes, and where and how it is done. */
export function TaskPanel({ model, task }: Pick<Open, "model"> & { task: Task }): ReactElement {
  const original =
    baselineOf(model)?.tasks.find(({ id }) => id === task.id) ??
    newTask(task.id, task.name, guessStaging(task.name));
  const { staging } = task;
  const restage = (label: string, change: Partial<Task["staging"]>) =>
    apply(label, changeTask(task.id, { staging: { ...staging, origin: "edited", ...change } }));
  return (
    <>
      <Timing model={model} task={task} original={original} of="duration" />
      <Timing model={model} task={task} original={original} of="wait" />
      <Section
        title="On stage"
        aside={
          <OriginMark
            origin={staging.origin}
            what="the place and pose"
            onReset={() => restage("Reset place and pose", original.staging)}
          />
        }
      >
        <div className="field-pair">
          <Select
            label="Place"
            value={staging.place}
            options={PLACE_OPTIONS}
            onChange={(place) => restage("Change place", { place })}
          />
          <Select
            label="Pose"
            value={staging.pose}
            options={POSE_OPTIONS}
            onChange={(pose) => restage("Change pose", { pose })}
          />
        </div>
      </Section>
      <Section title="Effects on the world">
        <TaskEffects
          modelId={model.id}
          task={task}
          onChange={(effects) => apply("Change effects", changeTask(task.id, { effects }))}
        />
      </Section>
    </>
  );
}
