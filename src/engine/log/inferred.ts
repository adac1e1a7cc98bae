// Inferred activities say so in a column of their own, so that the mark survives cleaning, export and import.
import type { Log } from "./log";

export const ORIGIN_COLUMN = "origin";
export const ORIGINS = { inferred: "inferred", corrected: "corrected" };
/** The kinds of sensor that fired during an activity. */
export const EVIDENCE_COLUMN = "evidence";
export const EVIDENCE_JOINER = " + ";

export function isInferred({ attributes }: Log): boolean {
  const values = attributes.find(({ name }) => name === ORIGIN_COLUMN)?.values ?? [];
  return values.includes(ORIGINS.inferred);
}
