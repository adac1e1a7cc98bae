// A cat's day and a dog's. Every figure is assumed.

import { HOUR_MS, MINUTE_MS } from "../engine/calendar";
import { assumedMinutes, homeTask } from "../engine/mining/routine/behaviour-steps";
import type { Model } from "../engine/model/model";
import { procedureOfTasks } from "../engine/model/procedure-of-tasks";
import type { Trigger } from "../engine/model/routine";
import type { Place } from "../engine/site/places";
import { lognormalWith } from "../engine/stats/distribution";
import { every, routineModel, type Sketch, scheduled, slotAround, spare } from "./residents";

const ROUND: [string, Place][] = [
  ["Walk through the hall", "corridor"],
  ["Sniff around the kitchen", "sink"],
  ["Wander around the living room", "desk"],
  ["Look into the bedroom", "wardrobe"],
];

const byHour = (hours: number, weightAt: (hour: number) => number): Trigger => ({
  kind: "recurring",
  rate: { ...every(hours), hourly: Array.from({ length: 24 }, (_, hour) => weightAt(hour)) },
});

const feeds = (...hours: number[]): Sketch => ({
  name: "Feed",
  does: ["Feed", "fridge", "stand", 5],
  trigger: scheduled(hours.map((hour) => slotAround(hour))),
  priority: 4,
});

const prowls = (trigger: Trigger): Sketch => ({
  name: "Prowl",
  does: ["Look out of the window", "window", "stand", 12],
  trigger,
  priority: 2,
});

/** Its prowl goes through the rooms before it settles at a window. */
function petModel(name: string, sketches: Sketch[]): Model {
  const model = routineModel(name, sketches);
  const round = ROUND.map(([task, place]) => homeTask(task, place, "stand", assumedMinutes(0.7)));
  const last = model.tasks.filter(({ staging }) => staging.place === "window");
  const [, ...tasks] = model.tasks;
  const curl = homeTask("Curl up", "sofa", "lie", assumedMinutes(45));
  const procedures = model.procedures.map(({ id, name }, index) => {
    if (index === 0) return procedureOfTasks(id, name, [curl]);
    return name === "Prowl" ? procedureOfTasks(id, name, [...round, ...last]) : model.procedures[index];
  });
  return { ...model, tasks: [curl, ...tasks, ...round], procedures };
}

export function catModel(name: string): Model {
  const isTwilight = (hour: number) => (hour >= 4 && hour < 8) || (hour >= 18 && hour < 22);
  return petModel(name, [
    feeds(7.5, 18),
    prowls(byHour(2, (hour) => (isTwilight(hour) ? 2 : 0.5))),
    { name: "Doze", does: ["Doze on the bed", "bed", "lie", 110], trigger: spare(60), priority: 1 },
  ]);
}

export function dogModel(name: string): Model {
  const night = slotAround(23, { length: { kind: "until", ms: lognormalWith(9 * HOUR_MS, 20 * MINUTE_MS) } });
  // It is ready from the moment that each slot opens, and goes if someone else does.
  const walk = (hour: number) =>
    slotAround(hour, { widthMinutes: 300, start: { family: "fixed", value: 0 }, probability: 0.9 });
  return petModel(name, [
    {
      name: "Sleep",
      does: ["Sleep", "sofa", "lie", 480],
      trigger: scheduled([night]),
      priority: 3,
      isSleep: true,
    },
    feeds(8, 17.5),
    prowls(byHour(1.5, () => 1)),
    {
      name: "Walk",
      does: ["Go for a walk", "outside", "stand", 60],
      trigger: scheduled([walk(9), walk(14.5)]),
      priority: 5,
    },
  ]);
}
