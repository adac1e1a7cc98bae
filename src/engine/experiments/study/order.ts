import type { Log } from "../../log/log";
import { minedIdOf, sourcesOf } from "../../model/lineage";
import type { Model, Renaming } from "../../model/model";
import { type TaskId, taskIdOf } from "../../model/task";
import type { Order } from "./study";

export type OrderKept = { kept: number; visits: number };

export function orderKept({ earlier, later }: Order, visits: Iterable<TaskId[]>): OrderKept {
  const counts = { kept: 0, visits: 0 };
  for (const tasks of visits) {
    const first = tasks.findIndex((task) => later.includes(task));
    if (first < 0) continue;
    counts.visits++;
    if (tasks.slice(0, first).some((task) => earlier.includes(task))) counts.kept++;
  }
  return counts;
}

/** The orders as a log with those `renamings` names their tasks, which may not be as the models do. */
export function ordersInLog(orders: Order[], models: Model[], renamings: Renaming[]): Order[] {
  const inLog = (ids: TaskId[]) =>
    ids
      .flatMap((id) => models.flatMap((model) => sourcesOf(model, id)))
      .map((source) => minedIdOf(source, renamings));
  return orders.map((order) => {
    const [earlier, later] = [inLog(order.earlier), inLog(order.later)];
    // Tasks that the data no longer tell apart have no order to observe.
    return {
      ...order,
      earlier,
      later: earlier.length === 0 || earlier.some((id) => later.includes(id)) ? [] : later,
    };
  });
}

export function observedOrders(log: Log, orders: Order[]): OrderKept[] {
  const ids = log.taskNames.map(taskIdOf);
  function* visits(): Generator<TaskId[]> {
    for (const observation of log.observationNames.keys())
      yield Array.from(
        log.tasks.subarray(log.offsets[observation], log.offsets[observation + 1]),
        (task) => ids[task],
      );
  }
  return orders.map((order) => orderKept(order, visits()));
}

/** From the tasks' poses and places. */
export function handHygieneFirst({ tasks }: Model): Order {
  const idsOf = (is: (staging: { place: string; pose: string }) => boolean) =>
    tasks.flatMap(({ id, staging }) => (is(staging) ? id : []));
  return {
    name: "Hand hygiene before touching the patient",
    earlier: idsOf(({ pose }) => pose === "wash-hands"),
    later: idsOf(
      ({ place, pose }) => place === "bedside" && ["touch", "examine", "give", "scan"].includes(pose),
    ),
  };
}
