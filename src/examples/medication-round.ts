// Six nurses giving medication, with the tasks and decisions of the MAGIC paper's hospital study and about its size.
// The chances are our own.
import type { Log } from "../engine/log/log";
import { PUBLISHED_SECONDS } from "../engine/model/published-durations";
import { drawIndex, type Random, randomStream } from "../engine/stats/random";
import { type Script, syntheticLog } from "./synthetic-log";

/** The published study gives no figure for these. */
const ASSUMED_SECONDS = {
  "setup for med admin": [20, 12],
  "document refusal": [25, 12],
  "take off gloves": [6, 3],
  "leave room": [3, 1],
} as const;

type Task = keyof typeof PUBLISHED_SECONDS | keyof typeof ASSUMED_SECONDS;

export const LOOPS: Task[][] = [
  ["scan patient meds", "document med admin"],
  ["prepare meds for admin", "administer meds"],
  ["other care"],
];

const OBSERVATIONS = 313;
const NURSES = 6;
/** The chances of 1 to 9 medications. */
const MEDICATIONS = [4, 7, 11, 14, 17, 16, 13, 10, 8];

type Visit = {
  bundled: boolean;
  isolation: boolean;
  medications: number;
  isNew: boolean;
  refuses: boolean;
  needsCare: boolean;
};

function tasksOf(visit: Visit, random: Random): Task[] {
  const maybe = (chance: number, ...tasks: Task[]) => (random() < chance ? tasks : []);
  const repeated = (times: number, tasks: Task[]) => Array.from({ length: times }, () => tasks).flat();
  const wearsGloves = random() < (visit.isolation ? 0.96 : 0.05);
  const givesCare = visit.needsCare && (visit.bundled || visit.medications === 0);

  const medication = (): Task[] => [
    ...maybe(0.7, "log in to mobile computer"),
    "review patient computer record",
    "scan patient id",
    ...maybe(visit.bundled ? 0.9 : 0.05, "perform assessment"),
    "review patient med box",
    ...repeated(visit.medications, LOOPS[0]),
    ...maybe(visit.isNew ? 0.92 : 0.06, "explain meds"),
    ...(visit.refuses
      ? (["document refusal"] as const)
      : [...maybe(0.3, "setup for med admin"), ...repeated(visit.medications, LOOPS[1])]),
    "close medication box",
  ];

  return [
    ...maybe(0.85, "clean hands on entering"),
    ...maybe(Number(wearsGloves), "put on gloves"),
    "enter room",
    "greet patient",
    ...(visit.medications > 0 ? medication() : []),
    ...repeated(givesCare ? 1 + drawIndex([4, 4, 2], random) : 0, LOOPS[2]),
    ...maybe(0.25, "clean equipment"),
    ...maybe(Number(wearsGloves), "take off gloves"),
    "leave room",
    ...maybe(0.8, "clean hands on leaving"),
  ];
}

export function medicationRoundLog(): Log {
  const random = randomStream(1, "medication-round");
  const yesNo = (answer: boolean) => (answer ? "yes" : "no");
  const scripts: Script<Task>[] = [];
  while (scripts.length < OBSERVATIONS) {
    const nurse = Math.floor(random() * NURSES);
    const round: Visit = {
      bundled: nurse % 2 === 0,
      isolation: random() < 0.2,
      medications: 1 + drawIndex(MEDICATIONS, random),
      isNew: random() < 0.3,
      refuses: random() < 0.08,
      needsCare: random() < 0.45,
    };
    // A nurse who does not bundle comes back for the other care.
    const visits =
      round.needsCare && !round.bundled
        ? [round, { ...round, medications: 0, isNew: false, refuses: false }]
        : [round];
    for (const visit of visits) {
      scripts.push({
        name: `visit ${scripts.length + 1}`,
        tasks: tasksOf(visit, random),
        attributes: {
          nurse: `Nurse ${"ABCDEF"[nurse]}`,
          approach: visit.bundled ? "bundled" : "unbundled",
          isolation: yesNo(visit.isolation),
          medications: visit.medications,
          "new medication": yesNo(visit.isNew),
          "patient refuses": yesNo(visit.refuses),
          "needs other care": yesNo(visit.needsCare),
        },
      });
    }
  }
  return syntheticLog(scripts.slice(0, OBSERVATIONS), { ...PUBLISHED_SECONDS, ...ASSUMED_SECONDS }, random);
}
