// Huynh et al., "Assessment of the Nurse Medication Administration Workflow Process", J Healthc Eng 2016,
// doi:10.1155/2016/6823185, Table 5.
import { type Distribution, lognormalWith } from "../stats/distribution";
import { wordsOf } from "../text";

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

const MED = "(meds?|medications?|medicines?|drugs?|pills?|doses?|tablets?)";
const CLEAN =
  "(clean(s|ing|se)?|wash(es|ing)?|rub(s|bing)?|saniti[sz](e|es|er|ing)|disinfect(s|ing|ion)?|gel)";
const HAND_CLEANING = `(${CLEAN}~hands?|hands? ?(hygiene|${CLEAN})|alc|alcohol (rub|gel))`;
const REVIEW = "(review(s|ing)?|check(s|ing)?)";
const DOCUMENT = "(document(s|ing|ation)?|chart(s|ing)?)";
const FETCH = "(obtain(s|ing)?|get(s|ting)?|fetch(es|ing)?|collect(s|ing)?|retriev(e|es|ing))";
const SCAN = "scan(s|ning)?";

/** They match whole words, and `~` stands for the gap between two, with any others in it. The first that matches wins. */
const WORDINGS: [PublishedTask, string][] = [
  ["clean hands on leaving", `${HAND_CLEANING}~(leav(e|ing)|exit(ing)?|after)`],
  ["clean hands on entering", HAND_CLEANING],
  ["put on gloves", "(put(s|ting)? on|don(s|ning)?)~gloves?|gloves? ?on"],
  ["enter room", "^(in|enter|entry)$|enter(s|ing)?~room"],
  ["greet patient", "greet(s|ing)?"],
  ["log in to mobile computer", "log(s|ging)? ?(in|on)(to)?"],
  ["review patient med box", `${REVIEW}~${MED}~(box|drawer)`],
  ["review patient computer record", `(${REVIEW}|read(s|ing)?)~(records?|charts?|notes)`],
  ["scan patient meds", `${SCAN}~${MED}`],
  ["scan patient id", `${SCAN}~(patients?|id|(wrist|arm)?band)`],
  ["perform assessment", "(re)?assess(es|ing|ments?)?"],
  ["document in the hallway", `${DOCUMENT}~(hall(way)?|corridor)`],
  ["document in the room", `${DOCUMENT}~room`],
  ["document med admin", `(${DOCUMENT}|record(s|ing)?)~${MED}`],
  ["explain meds", `(explain(s|ing)?|teach(es|ing)?)~${MED}`],
  ["prepare meds for admin", `prep(s|are|ares|aring|aration)?~${MED}`],
  ["obtain meds from the pharmacy", `^pharmacy$|(${FETCH}|go(es|ing)? to)~pharmacy`],
  ["obtain meds from the medication room", `${FETCH}~${MED}~room`],
  ["obtain meds from the cabinet", `${FETCH}~${MED}|pyxis|omnicell`],
  ["administer meds", `(administer(s|ing)?|giv(e|es|ing))~${MED}|^administer$|^${MED} administration$`],
  ["other care", "other care"],
  ["close medication box", "clos(e|es|ing)~(box|drawer)"],
  ["clean equipment", "(clean(s|ing)?|wip(e|es|ing))~equip(ment)?"],
];

const PATTERNS = WORDINGS.map(
  ([task, words]) => [task, new RegExp(`(^| )(${words.replaceAll("~", " (.* )?")})( |$)`)] as const,
);

/** The published task that one of the user's seems to be, by its name. */
export function publishedTaskLike(name: string): PublishedTask | undefined {
  const words = wordsOf(name).join(" ").toLowerCase();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function publishedDuration(task: PublishedTask): Distribution {
  const [mean, deviation] = PUBLISHED_SECONDS[task];
  return lognormalWith(1000 * mean, 1000 * deviation);
}
