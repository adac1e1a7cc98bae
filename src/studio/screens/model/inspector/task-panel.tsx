import type { ReactElement } from "react";
import { newTask } from "../../../../engine/model/edit/editing";
import { changeTask } from "../../../../engine/model/edit/nodes";
import { baselineOf } from "../../../../engine/model/edit/rewrites";
import type { NodeId } from "../../../../engine/model/procedure";
import type { Task } from "../../../../engine/model/task";
import { OriginMark, Section } from "../../../controls/section";
import { TaskEffects } from "../../../panels/world/task-effects";
import type { Open } from "../../../state/project/editor-state";
import { TimeAmount } from "../../../views/amounts/time-amount";
import { apply } from "../editing/apply";
import { stagingFor } from "../editing/rename";
import { TimingEvidence } from "../evidence/timing-evidence";
import { HabitList } from "../habits/habit-list";
import { StagingFields } from "./staging-fields";

const HABITS_AT_FIRST = 3;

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
  const reset = () => apply(`Reset ${of}`, changeTask(task.id, { [of]: original[of] }));
  return (
    <Section
      title={TIMINGS[of].title}
      aside={<OriginMark origin={origin} what={`the ${of}`} onReset={reset} />}
    >
      <TimeAmount
        label={TIMINGS[of].label}
        value={ms}
        onCommit={(changed) =>
          apply(`Change ${of}`, changeTask(task.id, { [of]: { ms: changed, origin: "edited" } }))
        }
      />
      {of === "duration" && task.durationIncludesTravel && origin !== "edited" && (
        <p className="small soft">
          Your data do not give both its start and its end, so this is the time between steps, waiting
          included.
        </p>
      )}
      <TimingEvidence model={model} task={task} of={of} />
    </Section>
  );
}

/** A task's habits, how long it takes, and where and how it is done. `nodes` are those in its box. */
export function TaskPanel({
  model,
  task,
  nodes,
}: Pick<Open, "model"> & { task: Task; nodes: NodeId[] }): ReactElement {
  const original =
    baselineOf(model)?.tasks.find(({ id }) => id === task.id) ??
    newTask(task.id, task.name, stagingFor(model, task.name));
  const habits = model.habits?.list.filter(({ node }) => nodes.includes(node)) ?? [];
  return (
    <>
      {habits.length > 0 && (
        <Section title="Habits">
          <HabitList model={model} habits={habits} page={HABITS_AT_FIRST} isNamed={nodes.length > 1} />
        </Section>
      )}
      <Timing model={model} task={task} original={original} of="duration" />
      <Timing model={model} task={task} original={original} of="wait" />
      <Section
        title="On stage"
        aside={
          <OriginMark
            origin={task.staging.origin}
            what="the place and pose"
            onReset={() => apply("Reset place and pose", changeTask(task.id, { staging: original.staging }))}
          />
        }
      >
        <StagingFields task={task} />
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
