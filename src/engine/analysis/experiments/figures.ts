// One run, as numbers. A measure that does not apply to the run is left out.
import { stepsOf, taskOfStep } from "../../simulation/moment";
import type { Production } from "../../simulation/run";
import { isPatientsCall } from "../../simulation/shift/board";
import type { DutyRecord } from "../../simulation/shift/duties";
import { AT_THE_STATION, DUTY } from "../../simulation/shift/played-model";
import type { Shift } from "../../simulation/shift/shift";
import type { Trace } from "../../simulation/trace";
import { average, sum } from "../../stats/summary";
import { orderKept } from "./order";
import type { Study } from "./study";
import { timeSpent } from "./time-spent";

/** By the id of the measure. Times are in milliseconds and distances in metres. */
export type Figures = Record<string, number>;

const BEDSIDE = ["bedside", "bed-foot"];

type Visit = { member: number; steps: [number, number]; lengthMs: number };

export function figuresOf(
  production: Production,
  trace: Trace,
  { tasks, orders }: Pick<Study, "tasks" | "orders">,
): Figures {
  const { scenario, models } = production;
  const { shift } = scenario;
  const spent = trace.agents.map((agent, member) => timeSpent(trace, agent, models[member]));
  const visits = shift ? visitsOfShift(trace) : observationsOf(trace);
  // A shift's amounts are for each nurse, and a lone procedure's for each visit.
  const parts = shift ? spent.length : visits.length;
  type Task = (typeof models)[number]["tasks"][number];
  const ofTasks = (column: "taskMs" | "taskCounts", is: (task: Task) => boolean) =>
    sum(spent.map((each, member) => sum(each[column].filter((_, task) => is(models[member].tasks[task])))));

  const figures: Figures = {
    visitLength: average(visits.map(({ lengthMs }) => lengthMs)),
    bedside: ofTasks("taskMs", ({ staging }) => BEDSIDE.includes(staging.place)) / parts,
    walking: sum(spent.map(({ metres }) => metres)) / parts,
    assumed:
      ofTasks("taskMs", ({ id, duration }) => duration.origin === "assumed" && id !== AT_THE_STATION.id) /
      sum(spent.map(({ workingMs }) => workingMs)),
  };
  for (const id of tasks) {
    figures[`count:${id}`] = ofTasks("taskCounts", (task) => task.id === id) / (shift ? 1 : parts);
    figures[`time:${id}`] = ofTasks("taskMs", (task) => task.id === id) / (shift ? 1 : parts);
  }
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

  if (shift) {
    const workloads = spent.map(({ freeMs }) => 1 - freeMs / (trace.endMs - trace.startMs));
    const reached = (ms: number) => Math.min(ms, trace.endMs);
    const rounds = new Map<number, number>();
    for (const { atMs, endMs } of trace.duties.filter(isVisit))
      rounds.set(atMs, Math.max(rounds.get(atMs) ?? 0, reached(endMs) - atMs));
    Object.assign(figures, {
      roundLength: average([...rounds.values()]),
      late: shift.medicationTasks.length > 0 ? lateDoses(production, shift, trace) : Number.NaN,
      queueing: shift.equipment.length > 0 ? average(spent.map(({ queueingMs }) => queueingMs)) : Number.NaN,
      response: average(
        trace.duties.filter(isPatientsCall).map(({ atMs, startMs }) => reached(startMs) - atMs),
      ),
      interruptions: average(trace.agents.map(({ resumed }) => resumed.length)),
      workload: average(workloads),
      busiest: Math.max(...workloads),
      unfinished: trace.duties.filter(
        ({ behaviour, endMs }) => behaviour < DUTY.firstCall && endMs > trace.endMs,
      ).length,
    });
    for (const [member, { id }] of scenario.cast.entries()) figures[`workload:${id}`] = workloads[member];
  }
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => Number.isFinite(value)));
}

const isVisit = ({ behaviour }: DutyRecord) => behaviour === DUTY.visit;

function visitsOfShift({ duties, endMs }: Trace): Visit[] {
  return duties
    .filter((duty) => duty.behaviour < DUTY.firstCall && duty.endMs <= endMs)
    .map((duty) => ({ member: duty.doer, steps: duty.steps, lengthMs: duty.endMs - duty.startMs }));
}

function observationsOf({ agents, endMs: lastMs }: Trace): Visit[] {
  return agents.flatMap((agent, member) => {
    const { startMs, endMs } = agent.observations;
    return [...endMs.keys()].flatMap((row) =>
      endMs[row] <= lastMs ? { member, steps: stepsOf(agent, row), lengthMs: endMs[row] - startMs[row] } : [],
    );
  });
}

/** A dose is on time if it has been given by the deadline. One that the shift's end cuts off counts only once it is overdue. */
function lateDoses({ models }: Production, { medicationTasks, lateAfterMs }: Shift, trace: Trace): number {
  const resumed = trace.agents.map((agent) => new Set(agent.resumed));
  let late = 0;
  for (const { atMs, doer, doses, steps } of trace.duties) {
    const deadlineMs = atMs + lateAfterMs;
    if (doses === 0 || deadlineMs > trace.endMs) continue;
    const agent = trace.agents[doer];
    const endsMs: number[] = [];
    for (let step = steps[0]; agent && step < Math.min(steps[1], agent.steps.rows); step++) {
      if (!medicationTasks.includes(models[doer].tasks[taskOfStep(agent, step)].id)) continue;
      if (resumed[doer].has(step)) endsMs.pop();
      endsMs.push(agent.steps.endMs[step]);
    }
    late += doses - endsMs.filter((ms) => ms <= deadlineMs).length;
  }
  return late;
}
