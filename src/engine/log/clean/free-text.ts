import { lowerCaseWords } from "../../text";
import { kindOfTexts } from "../cells/cell-kind";
import type { LogAttribute } from "../log";

const FREE_HEADING =
  /(?:^| )(?:notes?|comments?|remarks?|descriptions?|details?|memo|narrative|text|file(?:name|path)?s?|path|url|id|uuid|notiz(?:en)?|kommentare?|bemerkung(?:en)?|commentaires?|remarques?|notas?|comentarios?|opmerking(?:en)?)(?: \d+)?$/;
const PERSON =
  "(?:patient|resident|client|participant|subject|person|nurse|staff|employee|carer|caregiver|doctor|physician|clinician|observer|coder|rater|auditor|user|resource|originator|operator|beobachter|observateur|observador|paciente)";
const PERSON_HEADING = new RegExp(
  `(?:^| )(?:${PERSON}(?: ?s)?(?: ?name| member)?|(?:first|last|given|family|full|sur|fore|vor|nach) ?name|initials|by|with)(?: \\d+)?$|^(?:name|who|nom|nombre|naam)$`,
);
/** "Alder Example", "Example, A.", "Dr. Example" */
const FULL_NAME = /^(?:\p{Lu}[\p{Ll}'’-]*[.,]? ){1,2}(?:\p{Lu}['’]?\p{L}?\p{Ll}[\p{L}-]*|\p{Lu}\.)$/u;
const FILE_NAME = /\p{L}.*\.[a-z][a-z\d]{1,3}$|:[/\\]/iu;

const MOST_JUDGED = 300;
const LONGEST_JUDGED = 200;
const MOST_WORDS_IN_A_LABEL = 5;
/** With fewer values than this, it is no wonder if most are used once. */
const FEWEST_TO_SEEM_ENDLESS = 8;

/** Whether a column holds notes, files, ids, people or times rather than a set of labels that can be misspelt. */
export function isFreeText({ name, values, codes }: LogAttribute): boolean {
  const texts = values.slice(1, MOST_JUDGED).map((text) => text.slice(0, LONGEST_JUDGED));
  const areMost = (test: (text: string) => boolean): boolean => texts.filter(test).length > texts.length / 2;
  return (
    [FREE_HEADING, PERSON_HEADING].some((heading) => heading.test(lowerCaseWords(name))) ||
    areMost((text) => FILE_NAME.test(text) || text.split(" ").length > MOST_WORDS_IN_A_LABEL) ||
    kindOfTexts(texts) !== "text" ||
    seldomRepeats(values.length - 1, codes) ||
    areMost((text) => FULL_NAME.test(text))
  );
}

/** Counts stretches of steps and not steps, since what is written once for a visit is on every step of it. */
function seldomRepeats(distinct: number, codes: Uint32Array): boolean {
  if (distinct < FEWEST_TO_SEEM_ENDLESS) return false;
  let stretches = 0;
  for (let step = 0; step < codes.length && stretches < 2 * distinct; step++)
    if (codes[step] !== 0 && codes[step] !== codes[step - 1]) stretches++;
  return stretches < 1.5 * distinct;
}
