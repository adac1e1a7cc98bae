import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Button, Dialog, DialogTrigger, Popover } from "react-aria-components";
import { nameOf } from "../../../../engine/experiments/study/problems";
import type { Model } from "../../../../engine/model/model";
import type { Task, TaskId } from "../../../../engine/model/task";
import type { Scenario } from "../../../../engine/simulation/scenario/scenario";
import { jobsOf } from "../../../../engine/simulation/scenario/scenario";
import { compareText } from "../../../../engine/text";
import { Field, type FieldProps } from "../../../controls/fields/field";
import { Checkbox } from "../../../controls/fields/switch";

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
  const names = tasks.flatMap(({ id, name }) => (chosen.includes(id) ? name : [])).join(", ");
  return (
    <Field {...field}>
      {({ id }) => (
        <DialogTrigger>
          <Button id={id} className="field-input row task-picker">
            <span className="grow" title={names}>
              {names || <span className="soft">None</span>}
            </span>
            <ChevronDown size={14} aria-hidden />
          </Button>
          <Popover className="popover" placement="bottom start">
            <Dialog className="task-choices" aria-label={field.label}>
              {tasks.map((task) => (
                <Checkbox
                  key={task.id}
                  isOn={chosen.includes(task.id)}
                  onChange={(isOn) =>
                    onChange(isOn ? [...chosen, task.id] : chosen.filter((each) => each !== task.id))
                  }
                >
                  {task.name}
                </Checkbox>
              ))}
            </Dialog>
          </Popover>
        </DialogTrigger>
      )}
    </Field>
  );
}
