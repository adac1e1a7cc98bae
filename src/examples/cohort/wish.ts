// What a cohort is asked to be, and the ranges that its homes are drawn from. The card is written from the same ranges.
import type { Model } from "../../engine/model/model";
import { Refusal } from "../../engine/refusal";
import type { Random } from "../../engine/stats/random";
import { formatCount } from "../../engine/text";

export type CohortWish = {
  homes: number;
  days: number;
  seed: number;
  /** In each home, after its calm days. */
  incidentsAWeek: number;
  /** Every resident lives by a variation of this routine. Left out, of one of the catalogue's. */
  routine?: Model;
};

export const USUAL_COHORT: CohortWish = { homes: 30, days: 56, seed: 1, incidentsAWeek: 1 };

export const COHORT_LIMITS = { homes: 2000, days: 730, homeDays: 30_000, incidentsAWeek: 7 };

export function checkCohort({ homes, days }: CohortWish): void {
  if (homes * days > COHORT_LIMITS.homeDays)
    throw new Refusal(
      `That is ${formatCount(homes * days)} days in all, and a cohort can have ${formatCount(COHORT_LIMITS.homeDays)}. Ask for fewer homes or days, and make more cohorts with other seeds.`,
    );
}

/** Days without incidents, for a monitor to learn from. */
export const calmDaysOf = ({ days }: CohortWish): number => Math.min(14, Math.floor(days / 2));

const SPLITS = ["train", "test", "validation", "train", "train"] as const;

/** By its number alone, so that a larger cohort moves no home to another part. */
export const splitOf = (home: number): (typeof SPLITS)[number] => SPLITS[home % SPLITS.length];

export type Range = readonly [least: number, most: number];

export const within = ([least, most]: Range, random: Random): number => least + (most - least) * random();

export const RANGES = {
  laterHours: [-1.25, 1.25],
  /** Of the gaps between recurring needs, and of how long each behaviour lasts, sleep apart. */
  gapFactor: [0.7, 1.4],
  durationFactor: [0.75, 1.3],
  metresPerSecond: [0.45, 1.1],
  stretch: [1, 1.15],
  holdSeconds: [5, 60],
  missedShare: [0, 0.08],
  falseADay: [0, 0.5],
  /** The chance that a home has each sensor of the full set, besides presence and the front door. */
  fittedShare: [0.3, 1],
} as const satisfies Record<string, Range>;

/** The share of homes that have one of each. */
export const COMPANY = [
  { what: "a partner", share: 0.3, of: ["partner", "partner", "working-partner"] },
  { what: "a carer or a nurse", share: 0.4, of: ["carer", "carer", "nurse"] },
  { what: "visitors", share: 0.6, of: ["family", "neighbour", "cleaner"] },
  { what: "a pet", share: 0.3, of: ["cat", "dog"] },
] as const;

export const PET_IMMUNE_SHARE = 0.5;
