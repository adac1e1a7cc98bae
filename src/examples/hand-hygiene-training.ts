// Twenty-four nurses changing a dressing, three times before a hand hygiene course and three times after. The chances are our own.
import { DAY_MS } from "../engine/calendar";
import type { Log } from "../engine/log/log";
import { inputIdOf } from "../engine/model/input";
import type { Project } from "../engine/project/document/project";
import { handsOf } from "../engine/protocol/bound";
import { readChecklist } from "../engine/protocol/checklist";
import { fiveMoments } from "../engine/protocol/hands";
import { NO_PROTOCOL } from "../engine/protocol/protocol";
import { vocabularyOfLog } from "../engine/protocol/vocabulary";
import type { Scenario } from "../engine/simulation/scenario/scenario";
import { type Random, randomStream } from "../engine/stats/random";
import { type Script, syntheticLog } from "./synthetic-log";

const SECONDS = {
  "Enter room": [3, 1],
  "Hand rub": [20, 7],
  "Greet patient": [12, 6],
  "Draw curtain": [6, 2],
  "Examine patient": [45, 25],
  "Prepare trolley": [60, 25],
  "Put on gloves": [14, 6],
  "Dress wound": [150, 60],
  "Take off gloves": [6, 3],
  "Dispose of waste": [10, 4],
  "Write notes": [50, 25],
  "Leave room": [3, 1],
} as const;

type Task = keyof typeof SECONDS;

const TAUGHT = `Enter room
Hand rub
Greet patient
Draw curtain (optional)
Examine patient
Prepare trolley
Hand rub
Put on gloves
Dress wound
Take off gloves
Dispose of waste
Hand rub
Write notes
Leave room`;

const [NURSES, VISITS] = [24, 3];
const DAYS_BETWEEN = 28;
/** The chances of hand rub on entering, before the gloves and afterwards, and of gloves. The course leaves the last two alone. */
const CHANCES = { before: [0.3, 0.2, 0.65, 0.85], after: [0.7, 0.5, 0.65, 0.85] };

function tasksOf([entering, aseptic, afterwards, gloves]: number[], care: number, random: Random): Task[] {
  const maybe = (chance: number, ...tasks: Task[]) => (random() < chance ? tasks : []);
  const isGloved = Number(random() < gloves);
  return [
    "Enter room",
    ...maybe(entering + care, "Hand rub"),
    "Greet patient",
    ...maybe(0.6, "Draw curtain"),
    "Examine patient",
    "Prepare trolley",
    ...maybe(aseptic + care, "Hand rub"),
    ...maybe(isGloved, "Put on gloves"),
    // Something was forgotten.
    ...maybe(0.15, "Prepare trolley"),
    "Dress wound",
    ...maybe(isGloved, "Take off gloves"),
    "Dispose of waste",
    ...maybe(afterwards + care, "Hand rub"),
    ...maybe(0.9, "Write notes"),
    "Leave room",
  ];
}

export function trainingLog(): Log {
  const random = randomStream(1, "hand-hygiene-training");
  const cares = Array.from({ length: NURSES }, () => 0.3 * (random() - 0.5));
  const scripts = (["before", "after"] as const).flatMap((training, round) =>
    Array.from(
      { length: NURSES * VISITS },
      (_, visit): Script<Task> => ({
        name: `visit ${round * NURSES * VISITS + visit + 1}`,
        tasks: tasksOf(CHANCES[training], cares[visit % NURSES], random),
        attributes: { training, nurse: `Nurse ${(visit % NURSES) + 1}`, ward: visit % 2 ? "East" : "West" },
        laterMs: round * DAYS_BETWEEN * DAY_MS,
      }),
    ),
  );
  return syntheticLog(scripts, SECONDS, random);
}

/** With the study's questions ready: the protocol, the two rounds, and what a better course might bring. */
export function withTrainingStudy(project: Project, { taskNames }: Log): Project {
  const hands = handsOf(NO_PROTOCOL, vocabularyOfLog(taskNames));
  const standards = fiveMoments(hands);
  const [plain] = project.scenarios;
  const round = (id: string, name: string, value: string): Scenario => ({
    ...{ ...plain, id, name },
    cast: plain.cast.map((member) => ({ ...member, inputs: [{ input: inputIdOf("training"), value }] })),
  });
  const changes = standards
    .slice(0, 2)
    .map(({ id }) => ({ do: "standard" as const, id, standard: id, share: 0.95 }));
  return {
    ...project,
    protocol: { standards, hands, checklist: readChecklist(TAUGHT, taskNames) },
    grouping: { by: "training", pairBy: "nurse" },
    scenarios: [
      round("baseline", "Before the course", "before"),
      round("after", "After the course", "after"),
      { ...round("better", "After, with hand rub at 95%", "after"), changes },
    ],
    study: { runs: 30, seed: 1, tasks: [], headline: "uncleanTouches" },
  };
}
