import type { ReactElement } from "react";
import { nameOf } from "../../../../engine/experiments/study/problems";
import type { Model } from "../../../../engine/model/model";
import type { Task, TaskId } from "../../../../engine/model/task";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import { jobsOf } from "../../../../engine/simulation/scenario/scenario";
import { compareText } from "../../../../engine/text";
import type { FieldProps } from "../../../controls/fields/field";
import { MultiSelect } from "../../../controls/fields/multi-select";

type Named = Pick<Task, "id" | "name">;

/** Every task that some model does itself, and then the shift's own. */
export function tasksIn(models: Model[], scenario?: Scenario): Named[] {
  const own = new Map(
    models
      .toReversed()
      .flatMap(({ tasks }) => tasks.flatMap((task) => (task.opens ? [] : [[task.id, task] as const]))),
  );
  return [
    ...[...own.values()].sort((a, b) => compareText(a.name, b.name)),
    ...(scenario ? jobsOf(scenario) : []),
  ];
}

type Props = FieldProps & { tasks: Named[]; chosen: TaskId[]; onChange: (chosen: TaskId[]) => void };

export function TaskPicker({ tasks: offered, chosen, onChange, ...field }: Props): ReactElement {
  // One that is chosen but no longer on offer stays in view, so that it can be unticked.
  const tasks = [
    ...chosen.flatMap((id) =>
      offered.some((task) => task.id === id) ? [] : { id, name: `${nameOf(id)}, no longer played` },
    ),
    ...offered,
  ];
  const options = tasks.map(({ id, name }) => ({ value: id, label: name }));
  return <MultiSelect {...field} options={options} chosen={chosen} onChange={onChange} />;
}
