// What the timelines show, as bars for one stretch of the run.

import { DAY_MS } from "../../../engine/calendar";
import { unionOf } from "../../../engine/firings";
import type { Model } from "../../../engine/model/model";
import type { Watch } from "../../../engine/monitoring/watch";
import { isDweller, isGuest } from "../../../engine/simulation/home/household";
import { isIncidentBehaviour } from "../../../engine/simulation/home/plan-incidents";
import { INCIDENT_TRAITS } from "../../../engine/simulation/scenario/incident";
import type { CastMember } from "../../../engine/simulation/scenario/scenario";
import type { Period } from "../../../engine/simulation/sensing/motion";
import { timesIndoors } from "../../../engine/simulation/trace/indoors";
import { behaviourAt, taskOfStep } from "../../../engine/simulation/trace/moment";
import { rowAt } from "../../../engine/simulation/trace/table";
import type { AgentTrack, Trace } from "../../../engine/simulation/trace/trace";
import { taskColour } from "../../controls/task-colour";
import { behaviourColour } from "../days/colours";
import type { Bar } from "./bars";

type Lane = { name: string; bars: Bar[] };

/** The name and colour of the behaviour in a row of her track. */
export function behaviourLook(
  agent: AgentTrack,
  { routine }: Model,
  row: number,
): { label: string; colour: string } | undefined {
  const behaviour = routine?.behaviours[agent.behaviours.behaviour[row]];
  if (!behaviour) return undefined;
  const colour = isIncidentBehaviour(behaviour) ? "var(--danger)" : behaviourColour(behaviour);
  return { label: behaviour.name, colour };
}

/** An interruption cuts the behaviour under it in two. */
export function behaviourBars(
  agent: AgentTrack,
  model: Model,
  { fromMs, toMs }: Period,
  colourOf?: (behaviour: number) => string,
): Bar[] {
  const { startMs, endMs } = agent.behaviours;
  const bars: Bar[] = [];
  for (let atMs = fromMs; atMs < toMs; ) {
    const row = behaviourAt(agent, atMs);
    const untilMs = Math.min(toMs, endMs[row] ?? toMs, startMs[rowAt(startMs, atMs) + 1] ?? toMs);
    const look = behaviourLook(agent, model, row);
    if (look)
      bars.push({
        fromMs: atMs,
        toMs: untilMs,
        ...look,
        colour: colourOf?.(agent.behaviours.behaviour[row]) ?? look.colour,
      });
    atMs = untilMs;
  }
  return bars;
}

/** Each step, after a faint bar for the wait and the walk before it. */
export function stepBars(agent: AgentTrack, model: Model, { fromMs, toMs }: Period): Bar[] {
  const { chosenMs, actMs, endMs } = agent.steps;
  const first = Math.max(0, rowAt(chosenMs, fromMs));
  return Array.from({ length: rowAt(chosenMs, toMs) + 1 - first }, (_, index) => first + index).flatMap(
    (step) => {
      const task = model.tasks[taskOfStep(agent, step)];
      const colour = taskColour(task.id);
      return [
        { fromMs: chosenMs[step], toMs: Math.min(toMs, actMs[step]), colour, faint: true },
        { fromMs: actMs[step], toMs: Math.min(toMs, endMs[step]), colour, label: task.caption || task.name },
      ];
    },
  );
}

/** When the others who live there are at home, and when each guest is in. */
export function companyBars(
  cast: readonly CastMember[],
  trace: Trace,
  agent: AgentTrack,
): { dwellers: Bar[]; guests: Bar[] } {
  const barsOf = (is: (member: CastMember) => boolean, colour: string) =>
    cast
      .flatMap((member, index) =>
        is(member) && member.id !== agent.id
          ? timesIndoors(trace, index).map((times) => ({ ...times, colour, label: member.name }))
          : [],
      )
      .sort((a, b) => a.fromMs - b.fromMs);
  return { dwellers: barsOf(isDweller, "var(--line-strong)"), guests: barsOf(isGuest, "var(--accent)") };
}

/** A lane for each sensor, or for each room with all but its pressure sensors, which would hide the rest. */
export function sensorLanes(
  { labels, firings }: Watch,
  { fromMs, toMs }: Period,
  eachSensor: boolean,
): Lane[] {
  const nameOf = ({ name, room, kind }: Watch["labels"][number]) =>
    eachSensor ? name : kind === "pressure" ? "Beds and seats" : room;
  return [...new Set(labels.map(nameOf))].map((name) => {
    const own = firings.filter((_, sensor) => nameOf(labels[sensor]) === name);
    const within = (edge: "onMs" | "offMs") =>
      own.flatMap((each) =>
        Array.from(each[edge].subarray(rowAt(each.offMs, fromMs) + 1, rowAt(each.onMs, toMs) + 1)),
      );
    const { onMs, offMs } = unionOf(within("onMs"), within("offMs"));
    return {
      name,
      bars: Array.from(onMs, (ms, row) => ({ fromMs: ms, toMs: offMs[row], colour: "var(--sensor)" })),
    };
  });
}

/** Those that go on for days are drawn apart, so that they hide none of the others. */
export function incidentBars({ outcomes }: Watch): { slow: Bar[]; sudden: Bar[] } {
  const bars = outcomes.map(({ kind, fromMs, toMs }) => {
    const isSlow = toMs - fromMs > DAY_MS;
    return {
      fromMs,
      toMs,
      colour: isSlow ? "var(--warning)" : "var(--danger)",
      label: INCIDENT_TRAITS[kind].label,
      isSlow,
    };
  });
  return { slow: bars.filter(({ isSlow }) => isSlow), sudden: bars.filter(({ isSlow }) => !isSlow) };
}

export function anomalyBars({ anomalies }: Watch, { id }: AgentTrack): Bar[] {
  return anomalies
    .filter(({ member }) => member === id)
    .map(({ room, fromMs, toMs }) => ({
      fromMs,
      toMs,
      colour: "var(--warning)",
      label: `Too long: ${room}`,
    }));
}
