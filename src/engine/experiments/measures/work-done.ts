// The figures that several kinds of scenario have.

import type { Task } from "../../model/task";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import { AT_THE_STATION } from "../../simulation/shift/played-model";
import { taskOfStep } from "../../simulation/trace/moment";
import type { Trace } from "../../simulation/trace/trace";
import { average, sum } from "../../stats/summary";
import { orderKept } from "../study/order";
import type { Study } from "../study/study";
import type { Figures } from "./measure";
import type { TimeSpent } from "./time-spent";

export type Measuring = Pick<Study, "tasks" | "orders">;

const BEDSIDE = ["bedside", "bed-foot"];

type Visit = { member: number; steps: [number, number]; startMs: number; endMs: number };

function totalOf(
  { models }: ResolvedScenario,
  spent: TimeSpent[],
  column: "taskMs" | "taskCounts",
  is: (task: Task) => boolean,
): number {
  return sum(
    spent.map((each, member) => sum(each[column].filter((_, task) => is(models[member].tasks[task])))),
  );
}

/** Of the tasks that the study counts and times. Amounts are divided into `parts`. */
export function figuresOfTasks(
  resolved: ResolvedScenario,
  spent: TimeSpent[],
  { tasks }: Measuring,
  parts: number,
): Figures {
  return Object.fromEntries(
    tasks.flatMap((id) => [
      [`count:${id}`, totalOf(resolved, spent, "taskCounts", (task) => task.id === id) / parts],
      [`time:${id}`, totalOf(resolved, spent, "taskMs", (task) => task.id === id) / parts],
    ]),
  );
}

export function isAssumed({ id, duration }: Task): boolean {
  return duration.origin === "assumed" && id !== AT_THE_STATION.id;
}

export function workDone(
  resolved: ResolvedScenario,
  spent: TimeSpent[],
  study: Measuring,
  parts: number,
): Figures {
  return {
    bedside: totalOf(resolved, spent, "taskMs", ({ staging }) => BEDSIDE.includes(staging.place)) / parts,
    assumed: totalOf(resolved, spent, "taskMs", isAssumed) / sum(spent.map(({ workingMs }) => workingMs)),
    ...figuresOfTasks(resolved, spent, study, parts),
  };
}

export function ofWholeVisits(
  { models }: ResolvedScenario,
  trace: Trace,
  visits: Visit[],
  { orders }: Measuring,
): Figures {
  const figures: Figures = { visitLength: average(visits.map(({ startMs, endMs }) => endMs - startMs)) };
  const sequences = visits.map(({ member, steps: [first, after] }) =>
    Array.from(
      { length: orders.length > 0 ? after - first : 0 },
      (_, step) => models[member].tasks[taskOfStep(trace.agents[member], first + step)].id,
    ),
  );
  for (const [index, order] of orders.entries()) {
    const { kept, visits: of } = orderKept(order, sequences);
    figures[`order:${index}`] = kept / of;
  }
  return figures;
}
