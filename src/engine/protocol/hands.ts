// What each task means for the hands: WHO's five moments, and touches with hands that were not cleaned.
import { z } from "zod";
import { guessStaging } from "../site/staging";
import { wordsOf } from "../text";
import type { Sequence, Standard } from "./standard";

export const HAND_ROLES = [
  "rub",
  "soap",
  "glovesOn",
  "glovesOff",
  "patient",
  "aseptic",
  "fluid",
  "surroundings",
  "other",
  "nothing",
] as const;

export type HandRole = (typeof HAND_ROLES)[number];

/** The names of the tasks that have each role. One that is in no list is guessed from its name. */
export const handsSchema = z.partialRecord(z.enum(HAND_ROLES), z.array(z.string()));

export type Hands = Record<HandRole, string[]>;

/** With a flag for each task of a log or a model. */
export type HandFlags = Record<HandRole, Uint8Array>;

const ASEPTIC =
  /\b(?:iv$|iv (?:line|site|port|access|flush)|inject|cannul|punctur|an(?:a)?estheti[sz]|sutur|wound|dressings?\b.+|.+\bdressings?|aseptic|advance catheter|catheteri[sz]|insert|guidewire|draw blood|take blood|venep|phlebot)/;
const FLUID =
  /\b(?:draw blood|take blood|blood return|venep|phlebot|wound|urin|bedpan|commode|suction|vomit|drain|specimen|catheter bag|stoma)/;
const SURROUNDINGS =
  /\b(?:bed|bedding|bedside|linen|rails?|table|tray table|chair|curtain|locker|call bell|iv (?:drip|stand|pump|pole)|drip|near)\b/;
const ITSELF = /\b(?:patient|resident|pt)\b/;
const EQUIPMENT = /\b(?:stethoscope|nebuli[sz]er|probe|cuff|thermometer|eq|equipment)\b/;
const DRYING = /\b(?:taps?|faucet|sink|towels?|dry|dishes|up)\b/;

export function guessHandRoles(name: string): HandRole[] {
  const words = wordsOf(name).join(" ").toLowerCase();
  const { place, pose, kit } = guessStaging(name);
  if (pose === "wash-hands") return [place !== "sink" ? "rub" : DRYING.test(words) ? "nothing" : "soap"];
  if (kit?.gloves !== undefined) return [kit.gloves ? "glovesOn" : "glovesOff"];
  if (pose === "stand" || pose === "talk") return ["nothing"];
  const risks: HandRole[] = [
    ...(ASEPTIC.test(words) ? (["aseptic"] as const) : []),
    ...(FLUID.test(words) ? (["fluid"] as const) : []),
  ];
  // A line is handled without touching the patient.
  if (risks.length > 0) return /^iv\b/.test(words) ? risks : ["patient", ...risks];
  if (SURROUNDINGS.test(words) && !ITSELF.test(words)) return ["surroundings"];
  const isOnThePatient = place === "bedside" && (ITSELF.test(words) || !EQUIPMENT.test(words));
  return [isOnThePatient ? "patient" : "other"];
}

export function touchesPatient({ patient, aseptic, fluid }: HandFlags, task: number): boolean {
  return !!(patient[task] || aseptic[task] || fluid[task]);
}

/**
 * The steps that touch the patient with hands that have not been cleaned since touching something else. Hands come
 * from other work, so they begin unclean, and gloves do not clean them.
 */
export function uncleanTouches(hands: HandFlags, sequence: Sequence): number[] {
  const steps: number[] = [];
  let isClean = false;
  for (let step = 0; step < sequence.length; step++) {
    const task = sequence[step];
    if (hands.rub[task] || hands.soap[task]) isClean = true;
    else if (touchesPatient(hands, task)) {
      if (!isClean) steps.push(step);
    } else if (hands.surroundings[task] || hands.other[task]) isClean = false;
  }
  return steps;
}

const MOMENTS = [
  { name: "Hands cleaned before touching the patient", kind: "before", role: "patient" },
  { name: "Hands cleaned before an aseptic task", kind: "before-each", role: "aseptic" },
  { name: "Hands cleaned after a risk of body fluid", kind: "after-each", role: "fluid" },
  { name: "Hands cleaned after touching the patient", kind: "after", role: "patient" },
  { name: "Hands cleaned after touching the surroundings", kind: "after", role: "surroundings" },
] as const;

const ONCE = { before: "before", after: "after", "before-each": "before", "after-each": "after" } as const;

export const isMoment = ({ id }: Standard): boolean => /^moment-\d$/.test(id);

/** Those that have a task to be triggered by. */
export function fiveMoments(hands: Hands): Standard[] {
  const tasks = [...hands.rub, ...hands.soap];
  const touches = [...new Set([...hands.patient, ...hands.fluid, ...hands.surroundings])];
  const undoneBy = touches.filter((name) => !hands.aseptic.includes(name));
  // From scrubbing to the end, work in a sterile field is one aseptic task, which nobody leaves to clean hands.
  const isSterile = Object.values(hands)
    .flat()
    .some((name) => guessStaging(name).pose === "drape");
  return MOMENTS.flatMap(({ name, kind, role }, index) =>
    hands[role].length > 0
      ? {
          id: `moment-${index + 1}`,
          name,
          kind: isSterile ? ONCE[kind] : kind,
          tasks,
          of: hands[role],
          ...(role === "aseptic" && !isSterile && { undoneBy }),
        }
      : [],
  );
}
