// Sensor events as files, with the truth beside them.

import { isoLocal } from "../log/format-time";
import { guardFormula } from "../log/formula-guard";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import { eventsOf } from "../simulation/sensing/events";
import { behaviourAt, stepAt, taskOfStep, whereabouts } from "../simulation/trace/moment";
import type { Trace } from "../simulation/trace/trace";
import { distance } from "../site/geometry";
import type { Sensor } from "../site/sensor";
import { SENSOR_TRAITS } from "../site/sensor";
import { placementOf } from "../site/sensors/mounts";
import { indexOfLargest } from "../stats/summary";
import { csvLine } from "./csv-line";
import type { Watch } from "./watch";

const ROWS_A_PIECE = 10_000;

function* inPieces(rows: number, line: (row: number) => string): Generator<string> {
  for (let first = 0; first < rows; first += ROWS_A_PIECE) {
    const count = Math.min(ROWS_A_PIECE, rows - first);
    yield Array.from({ length: count }, (_, offset) => `${line(first + offset)}\n`).join("");
  }
}

/** Whom an event is put down to: whoever of the cast was nearest to the sensor then. */
function nearestTo(
  { site }: ResolvedScenario,
  trace: Trace,
  sensors: Sensor[],
): (sensor: number, atMs: number) => number {
  const points = sensors.map((sensor) => placementOf(site, sensor)?.at);
  const bodies = trace.agents.flatMap(({ id }) => trace.bodies.find((body) => body.id === id) ?? []);
  return (sensor, atMs) => {
    const point = points[sensor];
    if (!point || bodies.length < 2) return 0;
    return indexOfLargest(bodies.map((body) => -distance(point, whereabouts(trace, body, atMs).at)));
  };
}

/** One row an event, with the behaviour and the task that she was really at. */
export function* sensorsCsv(resolved: ResolvedScenario, trace: Trace, watch: Watch): Generator<string> {
  const [{ models }, { labels, firings }] = [resolved, watch];
  const whose = nearestTo(resolved, trace, watch.sensors);
  const { atMs, sensor, isOn } = eventsOf(labels, firings, trace);
  const sensors = labels.map(({ name, kind, room }) => csvLine([name, kind, room]));
  const cellsOf = (items: { name: string }[] = []) => items.map(({ name }) => csvLine([name]));
  const names = models.map((model) => ({
    behaviours: cellsOf(model.routine?.behaviours),
    tasks: cellsOf(model.tasks),
  }));
  yield "time,sensor,kind,room,state,activity,task\n";
  yield* inPieces(atMs.length, (row) => {
    const state = SENSOR_TRAITS[labels[sensor[row]].kind].states[1 - isOn[row]];
    const member = whose(sensor[row], atMs[row]);
    const [agent, { behaviours, tasks }] = [trace.agents[member], names[member]];
    const behaviour = behaviours[agent.behaviours.behaviour[behaviourAt(agent, atMs[row])]] ?? "";
    const step = stepAt(agent, atMs[row]);
    const task = step < 0 ? "" : tasks[taskOfStep(agent, step)];
    return `${isoLocal(atMs[row])},${sensors[sensor[row]]},${state},${behaviour},${task}`;
  });
}

/**
 * The text of the WSU CASAS data sets: date, time, sensor and state, then "Activity begin" on the first event of a
 * behaviour and "Activity end" on its last. A line holds one mark, so a behaviour with under two events to spare has none.
 */
export function* casasText(resolved: ResolvedScenario, trace: Trace, watch: Watch): Generator<string> {
  const [{ models }, { labels, firings }] = [resolved, watch];
  const whose = nearestTo(resolved, trace, watch.sensors);
  const word = (text: string) => guardFormula(text.trim().replace(/[\s"]+/g, "_"));
  const { atMs, sensor, isOn } = eventsOf(labels, firings, trace);
  const spans = trace.agents.map(() => new Map<number, [first: number, last: number]>());
  atMs.forEach((ms, row) => {
    const member = whose(sensor[row], ms);
    const doing = behaviourAt(trace.agents[member], ms);
    if (doing >= 0) spans[member].set(doing, [spans[member].get(doing)?.[0] ?? row, row]);
  });
  const marks = new Map<number, string>();
  for (const [member, { behaviours }] of trace.agents.entries()) {
    for (const [doing, [first, last]] of spans[member]) {
      const name = word(models[member].routine?.behaviours[behaviours.behaviour[doing]].name ?? "");
      if (last > first) marks.set(first, `\t${name} begin`).set(last, `\t${name} end`);
    }
  }
  const names = labels.map(({ name }) => word(name));
  yield* inPieces(atMs.length, (row) => {
    const [date, time] = new Date(atMs[row]).toISOString().slice(0, -1).split("T");
    const state = SENSOR_TRAITS[labels[sensor[row]].kind].states[1 - isOn[row]];
    return `${date}\t${time}000\t${names[sensor[row]]}\t${state}${marks.get(row) ?? ""}`;
  });
}
