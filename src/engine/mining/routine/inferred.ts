// Where inferred activities are done, and the steps in them that the sensors saw.
import { MINUTE_MS } from "../../calendar";
import { EVIDENCE_COLUMN, EVIDENCE_JOINER } from "../../log/inferred";
import type { Log } from "../../log/log";
import { type Activity, WATCHED_LABELS, type Watched } from "../../log/sensing";
import { groupBy } from "../../maps";
import type { Place } from "../../site/places";
import type { Pose } from "../../site/poses";
import { median } from "../../stats/summary";
import { assumedMinutes, homeTask, type Step } from "./behaviour-steps";

type Staging = { place: Place; pose: Pose };

/** Standing at a cupboard or a tap does not set its sensor off. */
const STAGING: Record<Activity, Staging> = {
  Sleep: { place: "bed", pose: "lie" },
  Out: { place: "outside", pose: "stand" },
  Meal: { place: "dining-chair", pose: "eat" },
  Toilet: { place: "toilet", pose: "sit" },
  Washing: { place: "basin", pose: "groom" },
  Shower: { place: "shower", pose: "groom" },
  Medication: { place: "medicines", pose: "reach" },
  Sitting: { place: "sofa", pose: "sit" },
  "Sitting elsewhere": { place: "chair", pose: "sit" },
  "In the kitchen": { place: "sink", pose: "stand" },
  "In the bedroom": { place: "wardrobe", pose: "stand" },
  "In the study": { place: "desk", pose: "write" },
  "In the spare bedroom": { place: "desk", pose: "stand" },
  "In the utility room": { place: "bin", pose: "discard" },
};

export const stagingOfInferred = (name: string): Staging | undefined =>
  Object.hasOwn(STAGING, name) ? STAGING[name as Activity] : undefined;

/** In the order in which they are done, with their assumed minutes. */
const USES: [Watched, string, Place, Pose, number][] = [
  ["fridge", "Go to the fridge", "fridge", "reach", 0.3],
  ["cupboard", "Open the cupboard", "worktop", "reach", 0.3],
  ["tap", "Run the tap", "sink", "wipe", 0.3],
  ["kettle", "Use the kettle or toaster", "toaster", "prepare", 1],
  ["cooker", "Cook", "cooker", "cook", 10],
  ["wardrobe", "Open the wardrobe", "wardrobe", "reach", 0.3],
];
/** With no sensor on them, a meal is assumed to need these. */
const FOR_ANY_MEAL: Watched[] = ["fridge", "cooker"];
const WITH_STEPS: Activity[] = ["Meal", "In the kitchen", "In the bedroom"];
/** No step takes more of a usual meal than this. */
const MOST_OF_A_MEAL = 0.35;

/** By activity: each thing that was used in it, with the share of its occasions on which it was. */
export function usesIn(log: Log): Map<string, Step[]> {
  const column = log.attributes.find(({ name }) => name === EVIDENCE_COLUMN);
  const things = (column?.values ?? []).map((text) => text.split(EVIDENCE_JOINER));
  const byName = groupBy(log.tasks.keys(), (step) => log.taskNames[log.tasks[step]]);
  const mealsMs = (byName.get("Meal") ?? [])
    .map((step) => log.endMs[step] - log.startMs[step])
    .filter((ms) => ms > 0);
  const mostMinutes = mealsMs.length > 0 ? (MOST_OF_A_MEAL * median(mealsMs)) / MINUTE_MS : 1;
  const stepsOf = (activity: Activity, own: number[]) =>
    USES.flatMap(([kind, name, place, pose, minutes]): Step | Step[] => {
      const label = WATCHED_LABELS[kind];
      const task = homeTask(name, place, pose, assumedMinutes(Math.min(minutes, mostMinutes)));
      if (!things.some((used) => used.includes(label)))
        return activity === "Meal" && FOR_ANY_MEAL.includes(kind) ? task : [];
      const count = own.filter((step) => column && things[column.codes[step]].includes(label)).length;
      return count > 0 ? { ...task, chance: count / own.length } : [];
    });
  return new Map(WITH_STEPS.map((activity) => [activity, stepsOf(activity, byName.get(activity) ?? [])]));
}
