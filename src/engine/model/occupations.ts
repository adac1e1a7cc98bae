// Who is playing, going by the job titles that observers write down.

import { wordsOf } from "../text";
import type { Value } from "./input";

/** A title is matched against these in turn, so a student nurse is a student. */
const TITLES = {
  student: ["Student", /^(?:stud\w*|trainee|learner)\b|\bstudent\b/],
  "care-assistant": [
    "Care assistant",
    /\b(?:aux\w*|hca|cna|csw|aide|carer|assistant|support worker|orderly)\b/,
  ],
  doctor: [
    "Doctor",
    /\b(?:dr|md|doc|doctor|physician|surgeon|consultant|registrar|intern|medic|an(?:a)?esthe\w+ist|gp)\b/,
  ],
  phlebotomist: ["Phlebotomist", /\bphleb\w*/],
  therapist: ["Therapist", /\b(?:phys|physio\w*|\w*therapist)\b/],
  pharmacist: ["Pharmacist", /\bpharmacist\b/],
  nurse: ["Nurse", /\b(?:nurse|rn|sn|lpn|lvn|rgn|sister|midwife)\b/],
} as const;

export type Occupation = keyof typeof TITLES;

export const OCCUPATIONS = Object.keys(TITLES) as Occupation[];

export const occupationLabel = (occupation: Occupation): string => TITLES[occupation][0];

export function occupationOf(title: Value | undefined): Occupation | undefined {
  const text = wordsOf(String(title ?? ""))
    .join(" ")
    .toLowerCase();
  return OCCUPATIONS.find((each) => TITLES[each][1].test(text));
}

/** Most of its values are job titles, and not all of one job, as the names “Nurse A” and “Nurse B” are. */
export function isOfOccupations(values: readonly Value[]): boolean {
  const known = values.flatMap((value) => occupationOf(value) ?? []);
  return known.length * 2 > values.length && new Set(known).size > 1;
}
