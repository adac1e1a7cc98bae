import { lowerCaseWords } from "../../text";
import type { TimeUnit } from "../spec";

/** Scores a name by the first pattern that it fits: the last pattern scores 1, and each before it one more. */
function ranking(...patterns: string[]): (name: string) => number {
  const tests = patterns.map((pattern) => new RegExp(pattern, "u")).reverse();
  return (name) => {
    const words = lowerCaseWords(name);
    return tests.findLastIndex((test) => test.test(words)) + 1;
  };
}

const ID = "(?:id|nr|no|num|number|key|name|code|identifier)";
const TASK =
  "(?:task|activity|behaviou?r|action|adl|tätigkeit|aktivität|aufgabe|activité|tâche|actividad|tarea|atividade|attività|taak|activiteit)";
const VISIT =
  "(?:case|observation|obs|visit|session|trace|encounter|episode|fall|beobachtung|besuch|visite|visita|caso)";
const PERSON = "(?:patient|participant|resident|subject|person|client|respondent|household)";
const BOUND = "(?:start|begin|onset|first|end|stop|offset|last)";

/** What our own exports call it, as CSV and as XES. */
const OWN_OBSERVATION = "^(?:case concept name|observation)$";

export const taskRank = ranking(
  `^(?:concept name|${TASK}(?: ?(?:name|label))?)$`,
  `^(?:what(?: .*)?|(?:event|step|operation|sensor|procedure step)(?: ?(?:name|label))?|(?:sensor|entity|device) id|(?:\\p{L}+ )?${TASK}(?: (?:description|performed|observed|type|code))?)$`,
  `(?:^| )(?:${TASK}|event|step|sensor|device|state|phase|label|annotation|code|project|category)(?: |$)|\\p{L}code\\p{L}?$`,
);

export const observationRank = ranking(
  OWN_OBSERVATION,
  `^(?:\\p{L}+ )?${VISIT} ?${ID}$|^${VISIT}$|caseid$`,
  `^(?:sequence|seq|round|run|trial|shift|recording|video|diary|procedure) ?${ID}$`,
  `^${PERSON}(?: ?${ID})?$`,
  "^(?:id|pid|round|run|trial|recording)$",
  `(?:^| )(?:id|nr)$`,
);

const matching = (pattern: string): ((name: string) => boolean) => {
  const test = new RegExp(pattern, "u");
  return (name) => test.test(lowerCaseWords(name));
};

export const namesOwnObservation = matching(OWN_OBSERVATION);
export const namesStart = matching(
  "(?:^| )(?:start|begin|onset|from$|beginn|anfang|début|debut|inicio)|start$|starttim",
);
export const namesEnd = matching(
  "(?:^| )(?:end(?:e|ed|ing|time|date|zeit)?|stop(?:ped|time)?|finish(?:ed)?|complet\\p{L}*|offset|to|until|fin|eind)(?: |$)|stoptim",
);
export const namesTime = matching(
  "time|(?:^| )(?:ts|t|when|date|datum|zeit|uhrzeit|heure|hora|fecha|tijd|clock|epoch|elapsed|seconds|secs?)(?: |$)",
);
export const namesDate = matching("date|datum|fecha|serial");
export const namesDuration = matching(
  "duration|dauer|durée|duración|duur|(?:^| )(?:dur|time (?:taken|spent)|total (?:\\p{L}+ )?(?:time|s|secs?|seconds|mins?|minutes))(?: |$)|^(?:length|minutes|mins)(?: \\p{L}{1,3})?$",
);
export const namesTimeOrDuration = (name: string): boolean =>
  [namesStart, namesEnd, namesTime, namesDuration].some((names) => names(name));
export const namesPlan = matching(
  "planned|deadline|due|scheduled|expected|birth|dob|export|created|modified",
);
export const namesActor = matching(
  "resource|employee|staff|nurse|originator|observer|user|worker|operator|clinician|doctor|role|comment|note",
);
export const namesRoom = matching(
  `^(?:(?:patient|pt|resident|side|ward) )?(?:room|rm|bed|bed ?space|cubicle|zimmer|raum|chambre|kamer)(?: (?:room|bed))?(?: ?${ID})?$`,
);
/** Who was observed or cared for, but not who observed. */
export const namesPerson = matching(
  `^(?:${PERSON}|pt|nurse|staff|carer|hcw|clinician|doctor|rn)(?: (?:${ID}|initials|observed|shadowed))?$`,
);
/** Observer XT and BORIS follow several at once in one observation. */
export const namesSubject = matching("^(?:focal )?(?:subject|individual|animal)(?: name)?$");
/** Says which start goes with which end. */
export const namesInstance = matching(`^(?:concept|${TASK}) instance(?: id)?$`);
export const namesFrame = matching(
  `^(?:frame|sample|tick|epoch)s?(?: ?(?:${ID}|index|idx))?$|^(?:${BOUND}|duration|length)(?: time)?(?: in)? frames?(?: ${ID})?$|^frames? ${BOUND}$`,
);
export const namesText = matching("comment|note|remark|description|file|path|e ?mail");
export const namesPosition = matching(`^(?:${TASK}|step|event|contact|v|x|column) ?\\d+$`);
export const namesOrder = matching(
  `^(?:(?:${TASK}|step|event) )?(?:order|position|seq|sequence|index|rank)(?: ${ID})?$|^step(?: (?:nr|no|num|number))?$`,
);
export const namesSequence = matching(
  `^(?:${TASK} )?(?:sequence|path|pathway|trace|tasks|steps|activities)$`,
);
export const namesOneObservation = matching(`^(?:${VISIT}|${PERSON}|nurse|round|run|trial) ?\\d+$`);

/** Whether a cell reads like the name of a column that a log has. */
export function namesAnyRole(cell: string): boolean {
  if (cell.length > 40 || lowerCaseWords(cell).split(" ").length > 4) return false;
  return taskRank(cell) > 0 || observationRank(cell) > 0 || namesTimeOrDuration(cell) || namesRoom(cell);
}

/** In the singular, only "start day" and its like: "Day" and "Time of day" say nothing of a unit. */
const longUnit = (unit: string) => matching(`(?:^| )(?:${unit}s|${BOUND} ${unit}|${unit} ${BOUND})(?: |$)`);

const UNIT_NAMES: [TimeUnit, (name: string) => boolean][] = [
  ["milliseconds", matching("(?:^| )(?:ms|msec|millis\\p{L}*)(?: |$)")],
  ["seconds", matching("(?:^| )(?:s|sf|secs?|seconds?|sekunden)(?: |$)")],
  ["minutes", matching("(?:^| )(?:mins?|minutes?|minuten)(?: |$)")],
  ["hours", matching("(?:^| )(?:h|hrs?|hours?)(?: |$)")],
  ["days", longUnit("day")],
  ["weeks", longUnit("week")],
  ["months", longUnit("month")],
  ["years", longUnit("year")],
];

export function unitNamed(name: string): TimeUnit | undefined {
  return UNIT_NAMES.find(([, names]) => names(name))?.[0];
}
