import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { handHygieneFirst } from "../../../../engine/experiments/study/order";
import type { Order } from "../../../../engine/experiments/study/study";
import type { Model } from "../../../../engine/model/model";
import type { TaskId } from "../../../../engine/model/task";
import { shiftOf } from "../../../../engine/simulation/scenario/scenario";
import { Button, IconButton } from "../../../controls/button";
import { Dialog } from "../../../controls/dialog";
import { TextField } from "../../../controls/fields/text-field";
import { commit, useProject } from "../../../state/project/store";
import { IncidentChoices } from "../study/incident-choices";
import { changeStudy, usePlayedModels, useStudy } from "../study/study-state";
import { TaskPicker, tasksIn } from "../study/task-picker";

/** Which tasks count as medication is a definition, so a change applies to every scenario. */
function setMedicationTasks(medicationTasks: TaskId[]): void {
  commit("Change what counts as medication", ({ scenarios }) => {
    for (const shift of scenarios.flatMap((each) => shiftOf(each) ?? []))
      Object.assign(shift, {
        medicationTasks,
        careTasks: shift.careTasks.filter((id) => !medicationTasks.includes(id)),
      });
  });
}

const ALWAYS = {
  visits: "A visit's length, its time at the bedside and its walking",
  home: "False alarms, sleep, time out of the home, walking, and how often these incidents are caught",
  shift:
    "Round length, late medications, call response, interruptions, queues, time at the bedside, walking, workload and overtime",
};

function Orders({ model }: { model: Model }): ReactElement {
  const { orders } = useStudy();
  const models = usePlayedModels();
  const setOrders = (all: Order[]) => changeStudy("Change orders", { orders: all });
  const newOrder =
    orders.length === 0 ? handHygieneFirst(model) : { name: "Another order", earlier: [], later: [] };
  return (
    <>
      <h3>Order</h3>
      <p className="small soft">
        Of the visits with a later task, the share in which an earlier one came first. It is shown beside the
        same share in your observations.
      </p>
      {[...orders.entries()].map(([index, order]) => {
        const set = (change: Partial<Order>) => setOrders(orders.with(index, { ...order, ...change }));
        return (
          <div key={index} className="order-row">
            <TextField
              label="Name"
              value={order.name}
              onCommit={(name) => set({ name: name.trim() || order.name })}
            />
            <TaskPicker
              label="Any of these"
              tasks={tasksIn(models)}
              chosen={order.earlier}
              onChange={(earlier) => set({ earlier })}
            />
            <TaskPicker
              label="Before the first of these"
              tasks={tasksIn(models)}
              chosen={order.later}
              onChange={(later) => set({ later })}
            />
            <IconButton
              icon={Trash2}
              label={`Delete “${order.name}”`}
              onPress={() => setOrders(orders.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div>
        <Button size="small" variant="quiet" icon={Plus} onPress={() => setOrders([...orders, newOrder])}>
          Add an order
        </Button>
      </div>
    </>
  );
}

export function MeasuresDialog({ model, onClose }: { model: Model; onClose: () => void }): ReactElement {
  const { tasks } = useStudy();
  const models = usePlayedModels();
  const baseline = useProject(({ scenarios }) => scenarios[0]);
  const shift = shiftOf(baseline);
  return (
    <Dialog wide title="What to measure" onClose={onClose} hasDone>
      <p className="soft">{ALWAYS[baseline.kind]} are always measured.</p>
      {baseline.kind === "home" && <IncidentChoices />}
      <div className="field-pair">
        {shift && (
          <TaskPicker
            label="Tasks that count as giving medication"
            tasks={tasksIn(models)}
            chosen={shift.medicationTasks}
            onChange={setMedicationTasks}
          />
        )}
        <TaskPicker
          label="Also count and time these tasks"
          tasks={tasksIn(models, baseline)}
          chosen={tasks}
          onChange={(chosen) => changeStudy("Change measured tasks", { tasks: chosen })}
        />
      </div>
      {baseline.kind !== "home" && <Orders model={model} />}
    </Dialog>
  );
}
