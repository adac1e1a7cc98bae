// Kinds of resident for when there is no diary. Every figure is assumed; the families of distributions are those
// of the paper cited in `engine/model/routine.ts`.

import { HOUR_MS, MINUTE_MS } from "../engine/calendar";
import { assumedMinutes, homeContent, homeTask, stepsAround } from "../engine/mining/routine/behaviour-steps";
import { ASSUMED_LONGEST_STAYS } from "../engine/mining/routine/longest-stays";
import type { Model } from "../engine/model/model";
import { type Behaviour, behaviourIdOf, type Rate, type Slot, type Trigger } from "../engine/model/routine";
import type { Place } from "../engine/site/places";
import type { Pose } from "../engine/site/poses";
import { lognormalWith } from "../engine/stats/distribution";
import type { ResidentName } from "./catalogue";

/** Hours on the clock; a bedtime after midnight is above 24. */
export type Lifestyle = {
  bed: number;
  wake: number;
  weekendLieIn: number;
  meals: [number, number, number];
  medication: number[];
  toiletEveryHours: number;
  toiletsANight: number;
  showerEveryHours: number;
  outings: { at: number; minutes: number; chance: number; days?: Slot["days"]; isPunctual?: boolean }[];
  napChance: number;
};

export const LIFESTYLES: Record<ResidentName, Lifestyle> = {
  regular: {
    bed: 22.5,
    wake: 7.25,
    weekendLieIn: 0.75,
    meals: [8.5, 13, 18.5],
    medication: [9, 21],
    toiletEveryHours: 3,
    toiletsANight: 1,
    showerEveryHours: 30,
    outings: [{ at: 10.75, minutes: 90, chance: 0.7 }],
    napChance: 0.3,
  },
  frail: {
    bed: 21,
    wake: 8,
    weekendLieIn: 0,
    meals: [9, 12.75, 17.5],
    medication: [9.5, 14, 20],
    toiletEveryHours: 2,
    toiletsANight: 2.5,
    showerEveryHours: 55,
    outings: [{ at: 11, minutes: 45, chance: 0.1 }],
    napChance: 0.85,
  },
  active: {
    bed: 22.75,
    wake: 6.25,
    weekendLieIn: 1,
    meals: [7.75, 13, 19],
    medication: [8.5],
    toiletEveryHours: 3.5,
    toiletsANight: 0.3,
    showerEveryHours: 16,
    outings: [
      { at: 9.5, minutes: 150, chance: 0.9, days: "weekdays" },
      { at: 15, minutes: 140, chance: 0.7 },
    ],
    napChance: 0,
  },
  "night-owl": {
    bed: 25.5,
    wake: 10,
    weekendLieIn: 0.5,
    meals: [11, 15, 21],
    medication: [12, 23.5],
    toiletEveryHours: 3,
    toiletsANight: 0.7,
    showerEveryHours: 30,
    outings: [{ at: 17, minutes: 100, chance: 0.6 }],
    napChance: 0.1,
  },
};

/** Opens an hour before the usual time and closes ninety minutes after it. */
export function slotAround(hour: number, rest: Partial<Slot> = {}): Slot {
  const start = { family: "gamma", shape: 6, scale: 10 * MINUTE_MS } as const;
  const opensMinute = ((hour - 1) * 60) % 1440;
  return { opensMinute, widthMinutes: 150, start, probability: 1, days: "all", ...rest };
}

export const scheduled = (slots: Slot[]): Trigger => ({ kind: "scheduled", slots });
export const every = (hours: number): Rate => ({
  gap: { family: "exponential", scale: Math.round(hours * HOUR_MS) },
});
export const spare = (minutes: number): Trigger => ({
  kind: "spare-time",
  rate: { gap: { family: "lomax", shape: 3, scale: 2 * minutes * MINUTE_MS } },
});

export type Sketch = Omit<Behaviour, "id" | "origin" | "durations"> & {
  does: [task: string, Place, Pose, minutes: number];
};

function sketchesOf({ bed, wake, weekendLieIn, ...lifestyle }: Lifestyle): Sketch[] {
  const night = (days: Slot["days"], wakeHour: number) =>
    slotAround(bed, {
      days,
      length: { kind: "until", ms: lognormalWith((wakeHour + 25 - bed) * HOUR_MS, 25 * MINUTE_MS) },
    });
  const nights =
    weekendLieIn > 0
      ? [night("weekdays", wake), night("weekends", wake + weekendLieIn)]
      : [night("all", wake)];
  const nap = slotAround(lifestyle.meals[1] + 2, {
    probability: lifestyle.napChance,
    length: { kind: "for", ms: assumedMinutes(50).ms },
  });
  const pastimes = ["Watch television", "Read"].map(behaviourIdOf);
  const indoors = [
    ...pastimes,
    ...["Meal", "Shower", "Clean", "Wash", "Sleep", "Medication"].map(behaviourIdOf),
  ];
  const exactly = (hour: number) =>
    slotAround(hour, {
      opensMinute: (hour * 60) % 1440,
      widthMinutes: 0,
      start: { family: "fixed", value: 0 },
    });
  const outings = lifestyle.outings.map(({ at, minutes, chance, days = "all", isPunctual }) =>
    slotAround(at, {
      probability: chance,
      days,
      length: { kind: "for", ms: assumedMinutes(minutes, minutes / (isPunctual ? 20 : 3)).ms },
    }),
  );
  return [
    {
      name: "Sleep",
      does: ["Sleep", "bed", "lie", 480],
      trigger: scheduled(lifestyle.napChance > 0 ? [...nights, nap] : nights),
      priority: 3,
      interrupts: pastimes,
      isSleep: true,
    },
    {
      name: "Meal",
      does: ["Eat", "dining-chair", "eat", 40],
      trigger: scheduled(lifestyle.meals.map((hour) => slotAround(hour))),
      priority: 5,
      interrupts: pastimes,
    },
    {
      name: "Medication",
      does: ["Take medication", "medicines", "prepare", 2],
      trigger: scheduled(lifestyle.medication.map(exactly)),
      priority: 6,
      interrupts: pastimes,
    },
    {
      name: "Wash",
      does: ["Wash and brush teeth", "basin", "groom", 8],
      trigger: scheduled([slotAround(wake + 0.25), slotAround(bed - 0.75)]),
      priority: 5,
      interrupts: pastimes,
    },
    {
      name: "Go out",
      does: ["Be out", "outside", "stand", lifestyle.outings[0].minutes],
      trigger: scheduled(outings),
      priority: 4,
      interrupts: pastimes,
    },
    {
      name: "Toilet",
      does: ["Use the toilet", "toilet", "sit", 4],
      trigger: { kind: "recurring", rate: every(lifestyle.toiletEveryHours) },
      whileAsleep: every((wake + 24 - bed) / lifestyle.toiletsANight),
      priority: 7,
      interrupts: indoors,
    },
    {
      name: "Shower",
      does: ["Shower", "shower", "groom", 12],
      trigger: { kind: "recurring", rate: every(lifestyle.showerEveryHours) },
      priority: 2,
      interrupts: pastimes,
    },
    {
      name: "Clean",
      does: ["Clean the kitchen", "sink", "wipe", 20],
      trigger: { kind: "recurring", rate: every(12) },
      priority: 2,
      interrupts: pastimes,
    },
    {
      name: "Watch television",
      does: ["Watch television", "sofa", "sit", 70],
      trigger: spare(20),
      priority: 1,
    },
    { name: "Read", does: ["Read", "desk", "write", 35], trigger: spare(45), priority: 1 },
  ];
}

export function residentModel(resident: ResidentName | Lifestyle, name: string): Model {
  const sketches = sketchesOf(typeof resident === "string" ? LIFESTYLES[resident] : resident);
  return routineModel(
    name,
    sketches.filter(({ trigger }) => trigger.kind !== "scheduled" || trigger.slots.length > 0),
  );
}

export function routineModel(name: string, drawn: Sketch[]): Model {
  const sketches = drawn.map(({ does: [task, place, pose, minutes], ...sketch }) => {
    const main = homeTask(task, place, pose, assumedMinutes(minutes));
    const behaviour: Behaviour = {
      id: behaviourIdOf(sketch.name),
      ...sketch,
      durations: [{ fromHour: 0, ms: main.duration.ms }],
      mainTask: main.id,
      origin: "assumed",
    };
    return { ...behaviour, behaviour, steps: stepsAround(main, false) };
  });
  return {
    id: "model",
    name,
    inputs: [],
    inputTables: [],
    ...homeContent(sketches),
    routine: { behaviours: sketches.map(({ behaviour }) => behaviour), longestStays: ASSUMED_LONGEST_STAYS },
  };
}
