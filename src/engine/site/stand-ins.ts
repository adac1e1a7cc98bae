// What she makes do with on a site that lacks a kind of place.
import type { Place } from "./places";

/** In order of preference. With nothing to lie or sit on, she at least sleeps indoors. */
const STAND_INS: Partial<Record<string, Place[]>> = {
  bed: ["sofa", "chair", "dining-chair", "room"],
  sofa: ["chair", "dining-chair", "bed"],
  chair: ["sofa", "dining-chair"],
  "dining-chair": ["chair", "sofa", "table"],
  table: ["desk", "worktop"],
  desk: ["table"],
  worktop: ["table"],
  toaster: ["worktop", "cooker"],
  sink: ["basin"],
  basin: ["sink"],
  shower: ["basin", "sink"],
  ultrasound: ["monitor"],
  medicines: ["cabinet"],
  cabinet: ["medicines"],
} satisfies Partial<Record<Place, Place[]>>;

export function standInsFor(place: string): Place[] {
  return (Object.hasOwn(STAND_INS, place) && STAND_INS[place]) || [];
}
