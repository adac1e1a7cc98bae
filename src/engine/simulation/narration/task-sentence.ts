// What the stage says of a task. It is worked out when it is shown, from the task's name, pose and place.
import { memoised } from "../../maps";
import { minedNameOf, type Task } from "../../model/task";
import { guessStaging } from "../../site/staging";
import { capitalised } from "../../text";
import {
  actionOf,
  complement,
  isPlural,
  LINKS,
  nounPhrase,
  plainWords,
  setOf,
  thirdPerson,
  verbOf,
} from "./english";

const WORN = "(?:sterile )?(?:gloves?|gown|apron|mask|visor|goggles|cap|ppe|clothes)";

function worn(what: string): string {
  const thing = what.replace(/glove$/, "gloves").replace("ppe", "PPE");
  return /(?:s|PPE)$/.test(thing) ? thing : `${/^[aeiou]/.test(thing) ? "an" : "a"} ${thing}`;
}

const SIDES: Record<string, string> = { inside: " in the room", outside: " outside the room" };

type Idiom = [whole: string, sentence: string | ((...groups: string[]) => string)];

/** The set phrases of care and of daily life. Each matches a whole name, in lower case and with shorthand spelt out. */
const PHRASES: Idiom[] = [
  [
    "(?:alcohol(?: hand)?(?: rub| gel)?|hand ?(?:rub|gel|saniti[sz]er)|saniti[sz]er)(?: (inside|outside))?",
    (side) => `Uses hand rub${SIDES[side] ?? ""}`,
  ],
  ["hand ?(?:hygiene|decontamination|disinfection)", "Cleans hands"],
  ["(?:gel|foam) (?:hands|in|out)", "Uses hand rub"],
  ["temp", "Takes the patient’s temperature"],
  ["hand ?wash(?:ing)?", "Washes hands"],
  ["soap", "Uses soap"],
  ["paper towels?", "Takes a paper towel"],
  ["wipes", "Uses a wipe"],
  ["(?:clinical )?waste|rubbish|trash", "Uses the waste bin"],
  ["sharps", "Uses the sharps bin"],
  [`(gloves|apron|gown|mask)`, (what) => `Puts on ${worn(what)}`],
  [`(${WORN}) on`, (what) => `Puts on ${worn(what)}`],
  [`(${WORN}) off`, (what) => `Takes off ${worn(what).replace(/^an? /, "the ")}`],
  [`(?:don(?:ning)?|put on|get in(?:to)?) (${WORN})`, (what) => `Puts on ${worn(what)}`],
  [`(?:doff(?:ing)?|take off) (${WORN})`, (what) => `Takes off ${worn(what).replace(/^an? /, "the ")}`],
  ["in|entry|room entry", "Enters the room"],
  ["out|exit|room exit", "Leaves the room"],
  [
    "(?:other|miscellaneous) (near|far)",
    (how) => `Touches something else ${how === "near" ? "nearby" : "further off"}`,
  ],
  ["other|miscellaneous", "Does something else"],
  ["(?:other|miscellaneous) equipment|equipment (?:other|miscellaneous)", "Touches other equipment"],
  ["(?:vital signs|vitals|observations)", "Takes observations"],
  ["(blood pressure|pulse|temperature)", (what) => `Takes the patient’s ${what}`],
  ["iv (antibiotics?|fluids?|liquids?|medication)", (what) => `Gives IV ${what}`],
  ["(blood return|flashback)", (what) => `Checks for ${what}`],
  ["put (.*(?:gel|cream|ointment))", (what) => `Applies ${what}`],
  ["(gel|cream|ointment) (in|on) (.+)", (what, link, where) => `Puts ${what} ${link} the ${where}`],
  [
    "(\\S+) in (?:good|correct|right) (?:position|place)",
    (what) => `Confirms that the ${what} is in position`,
  ],
  ["drop (probe|needle|syringe|tray)", (what) => `Puts down the ${what}`],
  ["puncture", "Makes the puncture"],
  ["(breakfast|lunch|dinner|supper)", (meal) => `Has ${meal}`],
  ["meal", "Has a meal"],
  ["snack", "Has a snack"],
  ["eating ?(?:and )?drinking", "Eats and drinks"],
  ["meal ?prep\\w*", "Prepares a meal"],
  ["toilet(?:ing)?", "Uses the toilet"],
  ["groom(?:ing)?|personal ?hygiene", "Washes and grooms"],
  ["dress|dressing|get dressed", "Gets dressed"],
  ["(?:watch(?:ing)? ?)?(?:tv|television)", "Watches television"],
  ["(?:spare time|leisure)( tv)?", (screen) => (screen ? "Relaxes or watches television" : "Relaxes")],
  ["(?:tele)?phone call", "Takes a phone call"],
  ["leaving|outdoors?|away|be out", "Is out"],
  ["awake(.*)", (when) => `Lies awake${when}`],
  ["idle", "Waits"],
  ["nothing(.*)", (how) => `Does nothing${how}`],
];

const IDIOMS = PHRASES.map(([whole, sentence]) => ({ pattern: new RegExp(`^(?:${whole})$`), sentence }));

/** A task that is named after one of these is a touch of it, as in a log of contacts. */
const TOUCHED = setOf(`
  bag bed bedding bell blanket blind bottle box cabinet cannula cart catheter chair commode cuff cupboard curtain desk door
  drain drawer drip equipment floor frame handle IV jug light line linen locker mattress needle patient pillow pump rail
  rails resident sheet sheets sink stand surface surroundings switch table tray trolley wall wheelchair window`);

const USED = setOf(`
  basin bin computer cooker fridge hoist kettle keyboard laptop machine microwave monitor nebuliser nebulizer oven phone
  stethoscope syringe tablet tap telephone thermometer toaster ventilator`);

const HANDLED = setOf("chart charts notes paperwork records");

const PERFORMED = setOf("exam handover identification procedure registration round scan test treatment");

/** With no object, these are done to the patient. */
const TO_THE_PATIENT = setOf(
  "anaesthetise anaesthetize anesthetize assess drape examine greet inject reposition triage",
);

/** For a name that is only a code, as in "10". */
const BY_POSE: Record<string, string> = {
  lie: "Lies down",
  sit: "Sits down",
  eat: "Eats or drinks",
  cook: "Cooks",
  groom: "Washes",
  talk: "Talks",
  "wash-hands": "Cleans hands",
  give: "Gives medication",
  examine: "Examines the patient",
  inject: "Gives an injection",
  listen: "Listens with a stethoscope",
  observe: "Takes observations",
  probe: "Scans with a probe",
  "dress-wound": "Dresses a wound",
};

function fromIdiom(words: string[]): string | undefined {
  for (const { pattern, sentence } of IDIOMS) {
    const found = pattern.exec(words.join(" ").toLowerCase());
    if (found) return typeof sentence === "string" ? sentence : sentence(...found.slice(1));
  }
  return undefined;
}

/** "Patient", "IV stand". One that begins with a verb, as "open door" does, is not only a thing. */
function fromThing(words: string[]): string | undefined {
  const head = words[words.length - 1];
  const isOrder = verbOf(words[0]) && !/^(?:call|water|shower|dressing)$/.test(words[0]);
  if (words.length > 1 && (isOrder || words.some((word) => LINKS.has(word)))) return undefined;
  const verb = TOUCHED.has(head)
    ? "Touches"
    : USED.has(head)
      ? "Uses"
      : HANDLED.has(head)
        ? "Handles"
        : undefined;
  return verb && `${verb} ${nounPhrase(words).replace(/^(?!the )/, "the ")}`;
}

function fromVerb([first, ...rest]: string[]): string | undefined {
  const verb =
    first === "setup" ? "set up" : (verbOf(first) ?? (first.length > 3 ? verbOf(`${first}e`) : undefined));
  // "Return ER" is a label, and not something that is done to an ER.
  if (!verb || (rest.length === 1 && /^[A-Z]{1,2}$/.test(rest[0]) && !/^(?:ID|IV|TV)$/.test(rest[0])))
    return undefined;
  if (rest.length === 0) return `${thirdPerson(verb)}${TO_THE_PATIENT.has(verb) ? " the patient" : ""}`;
  const and = rest.indexOf("and");
  const second = and >= 0 && (and === 0 || rest.length > and + 2) && fromVerb(rest.slice(and + 1));
  if (and === 0 && !second) return undefined;
  return [thirdPerson(verb), complement(second ? rest.slice(0, and) : rest), second && `and ${second}`]
    .filter(Boolean)
    .join(" ");
}

/** "Ultrasound configuration", "dressing change", "guidewire install". */
function fromLastWord(words: string[]): string | undefined {
  const [things, last] = [words.slice(0, -1), words[words.length - 1]];
  if (things.some((word) => LINKS.has(word))) return undefined;
  if (last === "care") return `Gives ${words.join(" ")}`;
  // A plural, as in "hands" or "notes", is what something is done to.
  const verb = actionOf(last) ?? (isPlural(last) ? undefined : verbOf(last));
  const isDescribed = things.some((word) => /^and$|^[A-Z]+$|...(?:al|ic|ive)$/.test(word));
  if (PERFORMED.has(last) || (verb && (things.length === 0 || isDescribed)))
    return `Does the ${words.join(" ")}`;
  return verb && `${thirdPerson(verb)} ${nounPhrase(things)}`;
}

/** The sentence that the stage shows unless a caption is typed. A name that cannot be read is shown as it is. */
export function usualSentence({ name, staging: { place, pose } }: Pick<Task, "name" | "staging">): string {
  const words = plainWords(name);
  if (words.length === 0 || /[^\p{L}\p{N}\s_/'’-]/u.test(name)) return name;
  if (words.every((word) => /^\d+$/.test(word))) {
    const doing = place === "outside" ? "Is out" : Object.hasOwn(BY_POSE, pose) && BY_POSE[pose];
    return doing ? `${doing} (${name})` : `Does task ${name}`;
  }
  if (place === "outside" && words.join(" ") === "out") return "Is out";
  if (words.join(" ") === "medication") return `${place === "medicines" ? "Takes" : "Handles"} medication`;
  // In "dressing change" the first word only looks like a verb.
  const endsInAction = words.length === 2 && /ing$/.test(words[0]) && !/s$/.test(words[1]);
  const sentence =
    fromIdiom(words) ??
    fromThing(words) ??
    ((endsInAction && fromLastWord(words)) || fromVerb(words)) ??
    fromLastWord(words);
  return capitalised(sentence ?? guessStaging(name).caption ?? name.replaceAll("_", " "));
}

/** Mining spells out a name that is run together, and saves that as its caption. Any other caption was typed. */
export function typedCaption({ id, name, caption }: Task): string | undefined {
  const isMined = [name, minedNameOf(id) ?? name].some((each) => guessStaging(each).caption === caption);
  return isMined ? undefined : caption || undefined;
}

/** "Touches the patient". */
export const taskSentence = memoised((task: Task): string => typedCaption(task) ?? usualSentence(task));
