// Huynh et al., "Assessment of the Nurse Medication Administration Workflow Process", J Healthc Eng 2016,
// doi:10.1155/2016/6823185, Table 5.
import { type Distribution, lognormalWith } from "../stats/distribution";

export const PUBLISHED_SOURCE = "Huynh et al., J Healthc Eng 2016";

/** Each task's mean and standard deviation. */
export const PUBLISHED_SECONDS = {
  "clean hands on entering": [5.08, 10.14],
  "put on gloves": [13.82, 6.38],
  "enter room": [2.34, 3.32],
  "greet patient": [3.38, 6.37],
  "log in to mobile computer": [7.51, 4.65],
  "review patient computer record": [17.65, 25.99],
  "scan patient id": [6.52, 4.9],
  "perform assessment": [63.75, 78.65],
  "review patient med box": [17.04, 16.42],
  "scan patient meds": [4.24, 6.16],
  "document med admin": [6.43, 7.64],
  "explain meds": [13.63, 14.35],
  "prepare meds for admin": [34.47, 37.19],
  "administer meds": [68.94, 88.72],
  "other care": [61.65, 99.21],
  "close medication box": [4.67, 6.66],
  "clean equipment": [19.71, 19.41],
  "clean hands on leaving": [5.87, 9.88],
  "document in the hallway": [148.67, 118.42],
  "document in the room": [76.06, 106.43],
  "obtain meds from the cabinet": [42.92, 27.92],
  "obtain meds from the medication room": [52.19, 39.69],
  "obtain meds from the pharmacy": [489, 162.53],
} as const;

export type PublishedTask = keyof typeof PUBLISHED_SECONDS;

const MED = "(med|drug|pill|dose|tablet)";

/** The first that matches wins. */
const PATTERNS: [PublishedTask, string][] = [
  ["clean hands on leaving", "(hand|alc|saniti).*(leav|exit|after)"],
  ["clean hands on entering", "(clean|wash|rub|saniti|gel).*hand|hand.?(hygiene|rub|wash|gel)|^alc"],
  ["put on gloves", "(put|don).*glove|gloves?.?on"],
  ["enter room", "^(in|enter|entry)$|enter.*room"],
  ["greet patient", "greet"],
  ["log in to mobile computer", "log.?(in|on)\\b"],
  ["review patient med box", `(review|check).*${MED}.*(box|drawer)`],
  ["review patient computer record", "(review|check|read).*(record|chart|notes)"],
  ["scan patient meds", `scan.*${MED}`],
  ["scan patient id", "scan.*(patient|\\bid\\b|band)"],
  ["perform assessment", "assess"],
  ["document in the hallway", "(document|chart).*(hall|corridor)"],
  ["document in the room", "(document|chart).*room"],
  ["document med admin", `(document|chart|record).*${MED}`],
  ["explain meds", `(explain|teach).*${MED}`],
  ["prepare meds for admin", `prep.*${MED}`],
  ["obtain meds from the pharmacy", "pharmacy"],
  ["obtain meds from the medication room", `(obtain|get|fetch).*${MED}.*room`],
  ["obtain meds from the cabinet", `(obtain|get|fetch|collect|retrieve).*${MED}|pyxis|omnicell`],
  ["administer meds", `(administer|giv(e|ing)).*${MED}|^administer$|^${MED}\\w* administration$`],
  ["other care", "other care"],
  ["close medication box", "close.*(box|drawer)"],
  ["clean equipment", "(clean|wipe).*equip"],
];

/** The published task that one of the user's seems to be, by its name. */
export function publishedTaskLike(name: string): PublishedTask | undefined {
  const words = name.trim().replaceAll("_", " ");
  return PATTERNS.find(([, pattern]) => new RegExp(pattern, "i").test(words))?.[0];
}

export function publishedDuration(task: PublishedTask): Distribution {
  const [mean, deviation] = PUBLISHED_SECONDS[task];
  return lognormalWith(1000 * mean, 1000 * deviation);
}
