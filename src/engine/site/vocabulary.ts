import type { Place } from "./places";
import type { Pose } from "./poses";

type Cue = { words: RegExp; place?: Place; pose?: Pose };

/** The endings that leave a word's meaning alone: "stand" is in "standing", but not in "standard". */
const ENDING =
  "(?:e?s?|[bdglmnprt]?(?:ed|ing)|ers?|als?|ance|(?:at|t)?ions?|at(?:e|es|ed|ing)|ments?|i[sz](?:e|ing|ation))";

/** `words` are alternatives that match whole words of a lower-case name; `~` stands for any such ending. */
function cue(words: string, place?: Place, pose?: Pose): Cue {
  const pattern = words.replaceAll("~", ENDING).replaceAll(" .*", " (?:.* )?").replaceAll(", ", "|");
  return { words: new RegExp(`(?<!\\S)(?:${pattern})(?!\\S)`), place, pose };
}

const HAND_RUB =
  "alc, alcohol~, abhr, hh, hand ?(?:rub|gel|hygiene)~, saniti[sz]~, (?:clean|disinfect|rub)~ hands?";
const PROTECTION = "(?:glove|gown|apron|mask|visor)s?, ppe, sterile clothes";
export const MEDICATION = "meds?, medic(?:ation|ine)s?, drugs?, pills?, doses?, antibiotics?";
const MEAL = "meals?, breakfast, lunch, dinner, supper, food";
const any = (words: string) => `(?:${words})`;

/**
 * What words in a task's name suggest. The first cue with a place gives the place, and the first with a pose
 * gives the pose, so phrases come before single words, and what is done before what it is done to.
 */
export const CUES: Cue[] = [
  // Hands and protection
  cue(`${any(HAND_RUB)}.* (?:outside|corridor|hall(?:way)?)`, "hand-rub-outside", "wash-hands"),
  cue(HAND_RUB, "hand-rub", "wash-hands"),
  cue(
    "hand ?wash~, wash~ hands?, soap, taps?, faucet, sink, scrub~, paper towels?, dry~ hands",
    "sink",
    "wash-hands",
  ),
  cue(`${any(PROTECTION)} off, (?:remov~|doff~|tak~ off) .*${any(PROTECTION)}`, "bin", "dress"),
  cue(PROTECTION, "gloves", "dress"),
  cue(
    "waste, bins?, sharps, trash, rubbish, garbage, dispos~, discard~, throw~ (?:away|out)",
    "bin",
    "discard",
  ),

  // Coming and going
  cue(
    "(?:leav~|exit~) (?:the )?(?:house|home), ^leaving$, outdoors?, go~ (?:out|outside), shopping, errands?",
    "outside",
    "stand",
  ),
  cue("^out$, ^leave$, ^exit$, (?:leav~|exit~) .*\\w*room", "corridor", "stand"),
  cue(
    "^in$, enter(?:s|ed|ing)?(?: .*(?:\\w*room|home|house))?$, (?:go|come)~ (?:in|inside|home), arriv~",
    "room",
    "stand",
  ),
  cue("hall, hallway, corridor", "corridor"),
  cue("doors?, knock~", "doorway", "touch"),
  cue("windows?, blinds?", "window", "reach"),
  cue("curtains?", "curtain", "reach"),

  // Named equipment
  cue(
    "dispensing, pyxis, omnicell, pharmacy, cabinet, (?:meds?|medications?|medicines?|drug|supply|store) ?room",
    "cabinet",
    "reach",
  ),
  cue("station, desk, office, handover", "desk", "type"),
  cue(
    "(?:obs|observations?) (?:trolley|cart|machine), monitors?, ecg, ekg, ultrasound, ventilator",
    "monitor",
    "touch",
  ),
  cue("drips?, iv (?:stand|pole|pump|bag), infusion~, pumps?, fluids?", "drip-stand", "reach"),
  cue("scan~ .*(?:id|wristband|band|bracelet), scan~ patient$", "bedside", "scan"),
  cue("scan~, barcode~", "computer", "scan"),
  cue("(?:tablet|handheld) (?:computer|pc), ipad, phone~, pager", "here", "write"),
  cue(
    "computer, laptop, keyboard, workstation, log~ ?(?:in|on|out|off), e[hm]r, e?mar, document~, charting, register~, registration",
    "computer",
    "type",
  ),
  cue("notes?, charts?, records?, paperwork, clipboard", "bed-foot", "write"),

  // Daily life
  cue("toaster, toast~", "toaster", "prepare"),
  cue("fridge, refrigerator, freezer", "fridge", "reach"),
  cue(
    `cook~, stove, hob, oven, boil~, fry~, stir~, (?:prep~|prepar~|mak~) .*${any(MEAL)}, ${any(MEAL)} ?prep\\w*`,
    "cooker",
    "cook",
  ),
  cue("dishes, wash~ up", "sink", "wash-hands"),
  cue(
    "(?:feed|wash|bath|toilet|dress|turn|assist|help)~ .*(?:patient|resident), dress~ .*wounds?, bed bath",
    "bedside",
    "examine",
  ),
  cue(`eat~, eating\\w+, dining, ${MEAL}`, "dining-chair", "eat"),
  cue(`tak~ .*${any(MEDICATION)}`, "medicines", "eat"),
  cue("snack~, drink~, tea, coffee, kettle", "worktop", "eat"),
  cue("toilet~, wc, lavatory, bathroom", "toilet", "sit"),
  cue("shower~, bath, bathe, bathing", "shower", "groom"),
  cue("groom~, shav~, teeth, personal ?hygiene", "basin", "groom"),
  cue("sleep~, asleep, naps?, napping, (?:go~ to|in) bed", "bed", "lie"),
  cue("(?:un)?dress, (?:un)?dressed, ^dressing$, clothes, wardrobe", "wardrobe", "dress"),
  cue("(?:watch~ ?)?tv, television, relax~, rest, resting, spare time, leisure, sofa, couch", "sofa", "sit"),
  cue("^read(?:ing)?$, books?, newspaper", "sofa", "write"),
  cue("^work(?:ing)?$, study~", "desk", "type"),

  // Care
  cue(
    "explain~, educat~, teach~, greet~, talk~, discuss~, ask~, consent~, reassur~, comfort~, refus~, introduc~",
    "bedside",
    "talk",
  ),
  cue(
    "administer~, administration, inject~, an(?:a)?estheti[sz]~, vaccin~, nebuli[sz]~, inhaler, oxygen, iv, cannulas?, cannul~",
    "bedside",
    "give",
  ),
  cue(`giv~ .*${any(MEDICATION)}`, "bedside", "give"),
  cue(`(?:obtain|fetch|collect|retriev|get)~ .*${any(MEDICATION)}`, "cabinet", "reach"),
  cue("wipes?, wiping, clean~, disinfect~, mop~, dust~, tidy~, tidies, housework", undefined, "wipe"),
  cue("prepar~, draw~ up, crush~, mix~", "trolley", "prepare"),
  cue(
    `trolley, cart, trays?, eq, equip~, supplies, kit, ${any(MEDICATION)} (?:box|drawer)`,
    "trolley",
    "prepare",
  ),
  cue("syringes?, needles?", "here", "prepare"),
  cue("(?:sign|signing|fluid|balance|flow|handover|record|time|work)(?: \\w+)? sheets?", "here", "write"),
  cue("bedding, linen, sheets?, pillows?, blankets?", "bedside", "wipe"),
  cue(
    "assess~, examin~, triage, vitals?, obs, blood, pulse, temperature, stethoscope, auscultat~, palpat~",
    "bedside",
    "examine",
  ),
  cue(
    "wounds?, dressings?, catheter~, punctur~, probe, (?:guide)?wire, sutur~, drains?, drap~, doppler",
    "bedside",
    "examine",
  ),
  cue("patients?, residents?, bed, bedside, care, reposition~", "bedside", "examine"),
  cue(MEDICATION, "trolley", "prepare"),
  cue("chairs?, seat", "chair"),
  cue("tables?", "table"),
  cue("worktop, counter, chop~, slic~, butter~", "worktop", "prepare"),

  // Games
  cue("throw~, toss~", "outside", "throw"),
  cue("chas~, fetch~", "lawn", "crouch"),
  cue("crouch~, duck~, hide, hiding, take cover", "cover", "crouch"),
  cue("ammo, ammunition, reload~", "ammunition", "crouch"),
  cue("heal, healing, first aid, medkit, health pack", "first-aid", "crouch"),
  cue("flag, checkpoint, captur~, seiz(?:e|ing)", "flag", "reach"),
  cue("shoot~, aim~, attack~", undefined, "aim"),
  cue("wins?, celebrat~", undefined, "cheer"),
  cue("die, dies, falls?, collaps~", undefined, "fall"),

  // Gestures that can be made anywhere
  cue("sit, sitting", "chair", "sit"),
  cue("read~, writ~, review~, check~, sign, signing", undefined, "write"),
  cue("call~, speak~, chat~, tell~, communicat~", undefined, "talk"),
  cue("wait~, idle, stand~, walk~, watch~, look~, paus~", undefined, "stand"),
];

/** Shorthand that observers of care commonly use. */
export const ABBREVIATIONS = new Map([
  ["alc", "hand rub"],
  ["abhr", "hand rub"],
  ["hh", "hand hygiene"],
  ["bp", "blood pressure"],
  ["obs", "observations"],
  ["eq", "equipment"],
  ["equip", "equipment"],
  ["med", "medication"],
  ["meds", "medication"],
  ["misc", "miscellaneous"],
  ["prep", "preparation"],
  ["pt", "patient"],
]);
