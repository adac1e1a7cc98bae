import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import type { Scenario, ShiftScenario } from "../../simulation/scenario/scenario";
import type { Shift } from "../../simulation/scenario/shift";
import { DUTY } from "../../simulation/scenario/shift";
import { isPatientsCall } from "../../simulation/shift/board";
import { isOwedBy } from "../../simulation/shift/duties";
import { AT_THE_STATION } from "../../simulation/shift/played-model";
import { taskOfStep } from "../../simulation/trace/moment";
import type { Trace } from "../../simulation/trace/trace";
import { isVisit, visitOfDuty } from "../../simulation/trace/visits";
import { average } from "../../stats/summary";
import type { Problem } from "../study/problems";
import type { Figures, Measure } from "./measure";
import { measure } from "./measure";
import { timeSpent } from "./time-spent";
import type { Measuring } from "./work-done";
import { ofWholeVisits, workDone } from "./work-done";

export const SHIFT_MEASURES = [
  measure("roundLength", "Round length", "ms", "Rounds end # {sooner|later}", "less"),
  measure("late", "Medications late", "count", "# {fewer|more} medications are late in a shift", "less"),
  measure("response", "Call response time", "ms", "Calls are answered # {sooner|later}", "less"),
  measure(
    "interruptions",
    "Interruptions, per nurse",
    "count",
    "Each nurse is interrupted # {fewer|more} times",
    "less",
  ),
  measure(
    "queueing",
    "Waiting for equipment, per nurse",
    "ms",
    "Each nurse waits # {less|longer} for equipment",
    "less",
  ),
  measure(
    "bedside",
    "Time at the bedside, per nurse",
    "ms",
    "Each nurse spends # {less|more} at the bedside",
  ),
  measure("walking", "Walking, per nurse", "metres", "Each nurse walks # {less|further}", "less"),
  measure("workload", "Workload, on average", "share", "Workload is # {lower|higher}", "less"),
  measure(
    "busiest",
    "Workload of the busiest nurse",
    "share",
    "The busiest nurse's workload is # {lower|higher}",
    "less",
  ),
  measure("visitLength", "Visit length", "ms", "Visits are # {shorter|longer}"),
  measure("unfinished", "Visits left undone", "count", "# {fewer|more} visits are left undone", "less"),
  measure("overtime", "Overtime needed, per nurse", "ms", "Each nurse needs # {less|more} overtime", "less"),
];

export function workloadMeasures(scenarios: Scenario[]): Measure[] {
  const nurses = new Map(scenarios.flatMap(({ cast }) => cast.map(({ id, name }) => [id, name] as const)));
  return [...nurses].map(([id, name]) =>
    measure(`workload:${id}`, `Workload: ${name}`, "share", "Her workload is # {lower|higher}", "less"),
  );
}

/** False where the shift has nothing for the measure to be taken of. */
export function appliesToShift({ id }: Measure, { shift, cast }: ShiftScenario): boolean {
  if (id === "late") return shift.medicationTasks.length > 0;
  if (id === "queueing") return shift.equipment.length > 0;
  if (id === "response")
    return shift.calls.some(({ from, timesAnHour }) => from === "patient" && timesAnHour > 0);
  return !id.startsWith("workload:") || cast.some((member) => id === `workload:${member.id}`);
}

/**
 * Of a shift whose work cannot be finished, only what happened within its hours can be told. A broken model may keep
 * a nurse busy for ever, which says nothing of the ward, so nothing is added to a `known` problem that withholds all.
 */
export function swamping({ id, name }: Scenario, measures: Measure[], known: Problem[]): Problem[] {
  if (known.some((each) => !each.measures && each.scenarios.includes(id))) return [];
  return [
    {
      message: `In “${name}” work comes faster than the nurses can do it, so there is no saying how long it would take.`,
      scenarios: [id],
      measures: measures.flatMap((each) =>
        /^(late|unfinished|bedside|count:.*|time:.*)$/s.test(each.id) ? [] : each.id,
      ),
    },
  ];
}

/** `trace` goes on past `endMs`, which is the end of the shift. */
type PlayedShift = { resolved: ResolvedScenario; shift: Shift; trace: Trace; endMs: number };

/** What is gained counts only within the shift's hours, and what it costs counts until the work is done. */
export function figuresOfShift(
  resolved: ResolvedScenario<ShiftScenario>,
  trace: Trace,
  study: Measuring,
  isSwamped: boolean,
): Figures {
  const { shift, startMs, length } = resolved.scenario;
  const endMs = startMs + length.ms;
  const played = { resolved, shift, trace, endMs };
  const spent = trace.agents.map((agent, nurse) => timeSpent(trace, agent, resolved.models[nurse], endMs));
  const done = workDone(resolved, spent, study, 1);
  const inTime = { ...done, bedside: done.bedside / spent.length, ...leftUndone(played) };
  if (isSwamped) return inTime;
  const visits = trace.duties.filter(isVisit).map((duty) => visitOfDuty(trace, duty));
  return { ...inTime, ...ofWholeVisits(resolved, trace, visits), ...costsOf(played) };
}

function leftUndone(played: PlayedShift): Record<string, number> {
  const { shift, trace, endMs } = played;
  return {
    late: shift.medicationTasks.length > 0 ? lateDoses(played) : Number.NaN,
    unfinished: trace.duties.filter((duty) => isVisit(duty) && duty.endMs > endMs).length,
  };
}

/** A dose is on time only if it has been given both by its deadline and by the end of the shift. */
function lateDoses({ resolved: { models }, shift, trace, endMs }: PlayedShift): number {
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
function leavingTimes({ resolved: { models }, trace, endMs }: PlayedShift): number[] {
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
function costsOf(played: PlayedShift): Record<string, number> {
  const { resolved, shift, trace, endMs } = played;
  const leavingMs = leavingTimes(played);
  const spent = trace.agents.map((agent, nurse) =>
    timeSpent(trace, agent, resolved.models[nurse], leavingMs[nurse]),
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
      resolved.scenario.cast.map(({ id }, nurse) => [`workload:${id}`, workloads[nurse]]),
    ),
  };
}
