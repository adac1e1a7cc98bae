// The measures that only a shift has.
import { taskOfStep } from "../../simulation/moment";
import type { Production } from "../../simulation/run";
import { isPatientsCall } from "../../simulation/shift/board";
import { isOwedBy, isVisit } from "../../simulation/shift/duties";
import { AT_THE_STATION, DUTY } from "../../simulation/shift/played-model";
import type { Shift } from "../../simulation/shift/shift";
import type { Trace } from "../../simulation/trace";
import { average } from "../../stats/summary";
import { timeSpent } from "./time-spent";

/** `trace` goes on past `endMs`, which is the end of the shift. */
export type PlayedShift = { production: Production; shift: Shift; trace: Trace; endMs: number };

export function leftUndone(played: PlayedShift): Record<string, number> {
  const { shift, trace, endMs } = played;
  return {
    late: shift.medicationTasks.length > 0 ? lateDoses(played) : Number.NaN,
    unfinished: trace.duties.filter((duty) => isVisit(duty) && duty.endMs > endMs).length,
  };
}

/** A dose is on time only if it has been given both by its deadline and by the end of the shift. */
function lateDoses({ production: { models }, shift, trace, endMs }: PlayedShift): number {
  const brokenOff = trace.agents.map((agent) => new Set(agent.brokenOff));
  let late = 0;
  for (const { atMs, doer, doses, steps } of trace.duties) {
    const deadlineMs = Math.min(atMs + shift.lateAfterMs, endMs);
    const agent = trace.agents[doer];
    let owed = doses;
    for (let step = steps[0]; owed > 0 && agent && step < Math.min(steps[1], agent.steps.rows); step++) {
      const isDose = shift.medicationTasks.includes(models[doer].tasks[taskOfStep(agent, step)].id);
      if (isDose && agent.steps.endMs[step] <= deadlineMs && !brokenOff[doer].has(step)) owed--;
    }
    late += owed;
  }
  return late;
}

/** When each nurse can go: at the end of the shift, or once she is back at the station with its work done. */
function leavingTimes({ production: { models }, trace, endMs }: PlayedShift): number[] {
  const lastSteps = trace.agents.map(() => 0);
  for (const duty of trace.duties)
    if (isOwedBy(endMs, duty)) lastSteps[duty.doer] = Math.max(lastSteps[duty.doer], duty.steps[1]);
  return trace.agents.map((agent, nurse) => {
    const isFree = (step: number) => models[nurse].tasks[taskOfStep(agent, step)].id === AT_THE_STATION.id;
    let step = lastSteps[nurse];
    while (step < agent.steps.rows && !isFree(step)) step++;
    return Math.max(endMs, Math.min(agent.steps.actMs[step] ?? trace.endMs, trace.endMs));
  });
}

/** Of a shift whose work was all finished in the end. */
export function costsOf(played: PlayedShift): Record<string, number> {
  const { production, shift, trace, endMs } = played;
  const leavingMs = leavingTimes(played);
  const spent = trace.agents.map((agent, nurse) =>
    timeSpent(trace, agent, production.models[nurse], leavingMs[nurse]),
  );
  const workloads = spent.map(
    ({ freeMs }, nurse) => (leavingMs[nurse] - trace.startMs - freeMs) / (endMs - trace.startMs),
  );
  const rounds = new Map<number, number>();
  for (const duty of trace.duties.filter(({ behaviour }) => behaviour === DUTY.visit))
    rounds.set(duty.atMs, Math.max(rounds.get(duty.atMs) ?? 0, duty.endMs - duty.atMs));
  // Calls wait longest during a round, so one that is put off past the end must bring its calls with it.
  const calls = trace.duties.filter((duty) => isPatientsCall(duty) && duty.atMs < leavingMs[duty.owner]);
  return {
    roundLength: average([...rounds.values()]),
    response: average(calls.map(({ atMs, startMs }) => Math.min(startMs, trace.endMs) - atMs)),
    walking: average(spent.map(({ metres }) => metres)),
    queueing: shift.equipment.length > 0 ? average(spent.map(({ queueingMs }) => queueingMs)) : Number.NaN,
    interruptions: average(
      trace.agents.map(
        ({ brokenOff, steps }, nurse) =>
          brokenOff.filter((step) => steps.endMs[step] < leavingMs[nurse]).length,
      ),
    ),
    overtime: average(leavingMs.map((ms) => ms - endMs)),
    workload: average(workloads),
    busiest: Math.max(...workloads),
    ...Object.fromEntries(
      production.scenario.cast.map(({ id }, nurse) => [`workload:${id}`, workloads[nurse]]),
    ),
  };
}
