// One run, as numbers. A measure that does not apply to the run is left out.
import type { Task } from "../../model/task";
import { stepsOf, taskOfStep } from "../../simulation/moment";
import type { Production, Run } from "../../simulation/run";
import { isVisit } from "../../simulation/shift/duties";
import { AT_THE_STATION } from "../../simulation/shift/played-model";
import type { Trace } from "../../simulation/trace";
import { average, sum } from "../../stats/summary";
import { orderKept } from "./order";
import { costsOf, leftUndone, type PlayedShift } from "./shift-figures";
import type { Study } from "./study";
import { type TimeSpent, timeSpent } from "./time-spent";

/** By the id of the measure. Times are in milliseconds and distances in metres. */
export type Figures = Record<string, number>;

/** A run `isSwamped` if its work could not be finished. It then has only the figures of what was done in time. */
export type Measured = { figures: Figures; isSwamped: boolean };

type Measuring = Pick<Study, "tasks" | "orders">;

const BEDSIDE = ["bedside", "bed-foot"];

type Visit = { member: number; steps: [number, number]; startMs: number; endMs: number };

/** `run` has been played to its end. A shift is played on from there, so take its trace first. */
export function measureRun(production: Production, run: Run, study: Measuring): Measured {
  const { shift, startMs, length } = production.scenario;
  const isSwamped = !run.workOvertime();
  const trace = run.trace();
  const figures =
    shift && "ms" in length
      ? figuresOfShift({ production, shift, trace, endMs: startMs + length.ms }, study, isSwamped)
      : figuresOfVisits(production, trace, study);
  const known = Object.entries(figures).filter(([, value]) => Number.isFinite(value));
  return { figures: Object.fromEntries(known), isSwamped };
}

/** What is gained counts only within the shift's hours, and what it costs counts until the work is done. */
function figuresOfShift(played: PlayedShift, study: Measuring, isSwamped: boolean): Figures {
  const { production, trace, endMs } = played;
  const spent = trace.agents.map((agent, nurse) => timeSpent(trace, agent, production.models[nurse], endMs));
  const done = workDone(production, spent, study, 1);
  const inTime = { ...done, bedside: done.bedside / spent.length, ...leftUndone(played) };
  if (isSwamped) return inTime;
  const visits = trace.duties.filter(isVisit).map((duty) => ({ ...duty, member: duty.doer }));
  return { ...inTime, ...ofWholeVisits(production, trace, visits, study), ...costsOf(played) };
}

/** For each visit. One that the end of the run cuts off is left out altogether. */
function figuresOfVisits(production: Production, trace: Trace, study: Measuring): Figures {
  const byMember = trace.agents.map((agent, member) => {
    const { startMs, endMs } = agent.observations;
    return [...endMs.keys()].flatMap((row) =>
      endMs[row] <= trace.endMs
        ? { member, steps: stepsOf(agent, row), startMs: startMs[row], endMs: endMs[row] }
        : [],
    );
  });
  const spent = trace.agents.map((agent, member) =>
    timeSpent(trace, agent, production.models[member], byMember[member].at(-1)?.endMs ?? trace.startMs),
  );
  const visits = byMember.flat();
  return {
    ...ofWholeVisits(production, trace, visits, study),
    ...workDone(production, spent, study, visits.length),
    walking: sum(spent.map(({ metres }) => metres)) / visits.length,
  };
}

/** Amounts are divided into `parts`. */
function workDone({ models }: Production, spent: TimeSpent[], { tasks }: Measuring, parts: number): Figures {
  const ofTasks = (column: "taskMs" | "taskCounts", is: (task: Task) => boolean) =>
    sum(spent.map((each, member) => sum(each[column].filter((_, task) => is(models[member].tasks[task])))));
  const figures: Figures = {
    bedside: ofTasks("taskMs", ({ staging }) => BEDSIDE.includes(staging.place)) / parts,
    assumed:
      ofTasks("taskMs", ({ id, duration }) => duration.origin === "assumed" && id !== AT_THE_STATION.id) /
      sum(spent.map(({ workingMs }) => workingMs)),
  };
  for (const id of tasks) {
    figures[`count:${id}`] = ofTasks("taskCounts", (task) => task.id === id) / parts;
    figures[`time:${id}`] = ofTasks("taskMs", (task) => task.id === id) / parts;
  }
  return figures;
}

function ofWholeVisits(
  { models }: Production,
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
