import type { ReactElement } from "react";
import { MOST_AN_HOUR, MOST_PRIORITY, ROUND_PRIORITY } from "../../../../../engine/simulation/scenario/shift";
import { CALL_LIGHT } from "../../../../../engine/simulation/shift/usual-jobs";
import { NumberField } from "../../../../controls/fields/number-field";
import { Select } from "../../../../controls/fields/select";
import { Switch } from "../../../../controls/fields/switch";
import { usePlayedModels } from "../../study/study-state";
import { TaskPicker, tasksIn } from "../../study/task-picker";
import { changeShift, type EditingShift } from "./edit";
import { JobTable } from "./job-table";

const FROM = [
  { value: "patient", label: "Each patient" },
  { value: "nurse", label: "Each nurse" },
] as const;

export function CallFields({ scenario, shift }: EditingShift): ReactElement {
  const models = usePlayedModels();
  return (
    <>
      <div className="field-pair">
        <Switch
          isOn={shift.protectsRounds}
          onChange={(protectsRounds) => changeShift(scenario, "Change protection", { protectsRounds })}
        >
          No interruptions until a nurse has finished her round
        </Switch>
        <TaskPicker
          label="Tasks that are never interrupted"
          tasks={tasksIn(models, scenario)}
          chosen={shift.protectedTasks}
          onChange={(protectedTasks) => changeShift(scenario, "Change protection", { protectedTasks })}
        />
      </div>
      <JobTable
        jobs={shift.calls}
        fresh={CALL_LIGHT}
        adding="Add an interruption"
        headings={["Times an hour", "For", "Priority"]}
        onChange={(calls) => changeShift(scenario, "Change interruptions", { calls })}
        cells={({ name, timesAnHour, from, priority }, set) => (
          <>
            <td className="job-number">
              <NumberField
                label={`${name}: times an hour`}
                hideLabel
                min={0}
                max={MOST_AN_HOUR}
                decimals={2}
                value={timesAnHour}
                onCommit={(times) => set({ timesAnHour: times })}
              />
            </td>
            <td>
              <Select
                label={`${name}: for`}
                hideLabel
                value={from}
                options={FROM}
                onChange={(chosen) => set({ from: chosen })}
              />
            </td>
            <td className="job-number">
              <NumberField
                label={`${name}: priority`}
                hideLabel
                min={1}
                max={MOST_PRIORITY}
                value={priority}
                onCommit={(typed) => set({ priority: typed })}
              />
            </td>
          </>
        )}
      />
      <p className="small soft">
        Each comes at random, and interrupts work of a lower priority, which is then resumed. A round's is{" "}
        {ROUND_PRIORITY}. Unless its duration is marked as observed, its rate is not from your data either.
      </p>
    </>
  );
}
