// Those who can be added to a home, each with what she does there. Every figure is assumed.

import { assumedMinutes, homeTask } from "../engine/mining/routine/behaviour-steps";
import type { Model } from "../engine/model/model";
import { MAIN_PROCEDURE } from "../engine/model/procedure";
import { procedureOfTasks } from "../engine/model/procedure-of-tasks";
import type { Newcomer } from "../engine/project/edit/household";
import type { VisitTime } from "../engine/simulation/scenario/timetable";
import type { Place } from "../engine/site/places";
import type { Pose } from "../engine/site/poses";
import type { CompanionName } from "./catalogue";
import { catModel, dogModel } from "./pets";
import { LIFESTYLES, type Lifestyle, residentModel } from "./residents";

type Step = [task: string, Place, Pose, minutes: number];

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

const at = (hour: number, days: number[], giveOrTakeMinutes: number, chance = 1): VisitTime => ({
  days,
  minute: hour * 60,
  giveOrTakeMinutes,
  chance,
});

function guest(
  name: string,
  [role, figure]: [Newcomer["role"], Newcomer["figure"]],
  comes: VisitTime[],
  steps: Step[],
): Newcomer {
  const tasks = steps.map(([task, place, pose, minutes]) =>
    homeTask(task, place, pose, assumedMinutes(minutes)),
  );
  const procedures = [procedureOfTasks(MAIN_PROCEDURE, "Visit", tasks)];
  const model: Model = { id: "", name: `${name}’s visit`, tasks, inputs: [], inputTables: [], procedures };
  return { name, role, figure, metresPerSecond: 1.2, comes, model };
}

const partner = (figure: Newcomer["figure"], lifestyle: Partial<Lifestyle>): Newcomer => ({
  ...{ name: "Partner", role: "partner", figure, metresPerSecond: figure === "elder" ? 0.9 : 1.2 },
  model: residentModel({ ...LIFESTYLES.regular, medication: [], ...lifestyle }, "Partner’s day"),
});

const GREET: Step = ["Say hello", "bedside", "talk", 2];
const GOODBYE: Step = ["Say goodbye", "bedside", "talk", 1];
const WASH_HANDS: Step = ["Wash hands", "sink", "wash-hands", 0.7];
const NOTES: Step = ["Write the notes", "dining-chair", "write", 4];

const COMPANIONS: Record<CompanionName, () => Newcomer> = {
  partner: () => partner("elder", { bed: 23, wake: 7, outings: [{ at: 15, minutes: 120, chance: 0.7 }] }),
  "working-partner": () =>
    partner("adult", {
      ...{ bed: 23, wake: 6.25, weekendLieIn: 1.5, napChance: 0, toiletsANight: 0.3, showerEveryHours: 8 },
      meals: [7, 13, 19],
      outings: [
        { at: 8, minutes: 600, chance: 1, days: "weekdays", isPunctual: true },
        { at: 10.5, minutes: 120, chance: 0.6, days: "weekends" },
      ],
    }),
  "second-resident": () => ({
    ...{ name: "Second resident", role: "resident", figure: "elder", metresPerSecond: 0.7 },
    model: residentModel("frail", "Second resident’s day"),
  }),
  carer: () =>
    guest(
      "Carer",
      ["carer", "care-assistant"],
      [at(9, EVERY_DAY, 20), at(18, EVERY_DAY, 20)],
      [
        GREET,
        WASH_HANDS,
        ["Fetch the medication", "medicines", "prepare", 1.5],
        ["Give the medication", "bedside", "give", 3],
        ["Look in the fridge", "fridge", "reach", 0.5],
        ["Make something to eat", "worktop", "prepare", 9],
        ["Tidy the bedroom", "wardrobe", "reach", 5],
        NOTES,
        GOODBYE,
      ],
    ),
  nurse: () =>
    guest(
      "District nurse",
      ["carer", "nurse"],
      [at(14, [0, 3], 60)],
      [
        GREET,
        WASH_HANDS,
        ["Take her pulse and blood pressure", "bedside", "observe", 5],
        ["Change the dressing", "bedside", "dress-wound", 12],
        ["Throw away the old dressing", "bin", "discard", 0.3],
        ["Wash hands again", "sink", "wash-hands", 0.7],
        NOTES,
      ],
    ),
  family: () =>
    guest(
      "Family",
      ["visitor", "adult"],
      [at(14.5, [6], 60, 0.8), at(19, [2], 30, 0.3)],
      [
        GREET,
        ["Make tea", "toaster", "prepare", 5],
        ["Sit and talk", "sofa", "talk", 80],
        ["Use the toilet", "toilet", "sit", 3],
        ["Wash up", "sink", "wipe", 8],
        GOODBYE,
      ],
    ),
  neighbour: () =>
    guest(
      "Neighbour",
      ["visitor", "elder"],
      [at(15, EVERY_DAY, 180, 0.3)],
      [GREET, ["Sit and talk", "chair", "talk", 25]],
    ),
  cleaner: () =>
    guest(
      "Cleaner",
      ["visitor", "adult"],
      [at(9.5, [4], 15)],
      [
        GREET,
        ["Clean the kitchen", "sink", "wipe", 25],
        ["Clean the bathroom", "basin", "wipe", 20],
        ["Do the bedroom", "wardrobe", "wipe", 15],
        ["Dust the living room", "desk", "wipe", 20],
        ["Empty the bin", "bin", "discard", 2],
      ],
    ),
  cat: () => ({
    name: "Cat",
    role: "pet",
    figure: "cat",
    metresPerSecond: 0.6,
    model: catModel("Cat’s day"),
  }),
  dog: () => ({
    name: "Dog",
    role: "pet",
    figure: "dog",
    metresPerSecond: 0.9,
    model: dogModel("Dog’s day"),
  }),
};

export const companion = (name: CompanionName): Newcomer => COMPANIONS[name]();
