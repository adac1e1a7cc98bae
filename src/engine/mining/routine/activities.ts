// What kind of behaviour each of a diary's activities is, and who may interrupt whom.

import { HOUR_MS, MINUTE_MS } from "../../calendar";
import type { TriggerKind } from "../../model/routine";
import { guessStagingAtHome } from "../../site/home-staging";
import type { Place } from "../../site/places";
import { PLACES } from "../../site/places";
import type { Pose } from "../../site/poses";
import { isAboutMedication } from "../../site/staging";
import { average, median, sortedCopy, sortedQuantile, sum } from "../../stats/summary";
import type { Bout } from "./bouts";
import type { Diary } from "./diary";
import { stagingOfInferred } from "./inferred";
import { type Cluster, clustersOf, daysWith, isLarge } from "./slots";

const AWAKE = "Awake at night";
const WIDEST_SLOT_HOURS = 4;
const PASTIME_PLACES: Place[] = ["sofa", "desk", "chair"];

/** The ward's places, as a home has them. */
const AT_HOME: Partial<Record<Place, Place>> = {
  trolley: "worktop",
  cabinet: "worktop",
  computer: "desk",
  bedside: "bed",
  "bed-foot": "desk",
  "hand-rub": "basin",
  "hand-rub-outside": "basin",
  gloves: "wardrobe",
  lawn: "outside",
};
const IN_A_HOME: Place[] = PLACES.filter(({ group }) => group === "Anywhere" || group === "Home")
  .map(({ id }) => id)
  .filter((id) => id !== "here" && id !== "room");

export type Activity = {
  name: string;
  bouts: Bout[];
  isSleep: boolean;
  kind: TriggerKind;
  place: Place;
  pose: Pose;
  /** The activities that it was seen to interrupt. */
  hosts: number[];
};

export function activityOf(
  diary: Diary,
  index: number,
  all: Bout[],
  sleep: number | undefined,
  chosen?: TriggerKind,
): Activity {
  const name = diary.names[index];
  const bouts = all.filter(({ behaviour }) => behaviour === index);
  const isSleep = index === sleep;
  const awake = bouts.filter(({ host }) => host === undefined || host !== sleep);
  const found = clustersOf(awake.length > 0 ? awake : bouts);
  const large = found.filter((cluster) => isLarge(cluster, diary));
  const hosts = [...new Set(bouts.flatMap(({ host }) => host ?? []))].filter((host) => {
    const times = bouts.filter((bout) => bout.host === host).length;
    return times >= Math.max(host === sleep ? 1 : 2, 0.02 * bouts.length);
  });

  const meanMs = average(bouts.map(({ ownMs }) => ownMs));
  const staging = (diary.inferred && stagingOfInferred(name)) ?? stagingOf(name, isSleep, meanMs);
  const isPastime = PASTIME_PLACES.includes(staging.place) && meanMs >= 10 * MINUTE_MS;
  const guess =
    isSleep || hasRegularTimes(large, awake.length) ? "scheduled" : isPastime ? "spare-time" : "recurring";
  return { name, bouts, isSleep, kind: chosen ?? guess, hosts, ...staging };
}

/** The gaps in a night in which the diary has neither sleep nor any activity. They are assumed to be spent in bed. */
export function lyingAwake({ names }: Diary, all: Bout[], sleep: number | undefined): Activity[] {
  const bouts = all.filter(({ behaviour }) => behaviour === names.length);
  if (bouts.length === 0 || sleep === undefined) return [];
  const name = names.includes(AWAKE) ? `${AWAKE} (between rows)` : AWAKE;
  return [{ name, bouts, isSleep: false, kind: "scheduled", hosts: [sleep], place: "bed", pose: "lie" }];
}

/** Whether nearly all of an activity's `count` starts fall in a few narrow parts of the day, seldom twice in one. */
function hasRegularTimes(clusters: Cluster[], count: number): boolean {
  const regular = clusters.filter((cluster) => {
    const sorted = sortedCopy(cluster.minutes);
    const hours = (sortedQuantile(sorted, 0.9) - sortedQuantile(sorted, 0.1)) / 60;
    return hours <= WIDEST_SLOT_HOURS && sorted.length <= 1.15 * daysWith(cluster);
  });
  const held = sum(regular.map(({ bouts }) => bouts.length));
  // Any few starts can be grouped, so each slot must hold several.
  return (
    held >= 0.85 * count &&
    held >= Math.min(4 * regular.length, Math.max(2, count)) &&
    (regular.length === 1 || held >= 4 * regular.length)
  );
}

/** By its name, and failing that by how long it takes. */
function stagingOf(name: string, isSleep: boolean, meanMs: number): { place: Place; pose: Pose } {
  if (isSleep) return { place: "bed", pose: "lie" };
  const guess = guessStagingAtHome(name);
  const place =
    guess.place !== "outside" && isAboutMedication(name)
      ? "medicines"
      : (AT_HOME[guess.place] ?? guess.place);
  if (IN_A_HOME.includes(place)) return { place, pose: guess.pose };
  if (meanMs >= 3 * HOUR_MS) return { place: "outside", pose: "stand" };
  return meanMs >= 25 * MINUTE_MS && guess.pose === "touch"
    ? { place: "sofa", pose: "sit" }
    : { place: guess.pose === "wipe" ? "sink" : "worktop", pose: guess.pose };
}

/** An activity outranks any that it was seen to interrupt. Otherwise scheduled and brief ones rank higher. */
export function prioritiesOf(activities: Activity[]): number[] {
  const lengths = activities.map(({ bouts }) => median(bouts.map(({ ownMs }) => ownMs)));
  const priorities = activities.map(({ kind, isSleep, bouts }): number => {
    if (kind === "spare-time") return 1;
    if (isSleep) return 3;
    if (kind === "scheduled") return 5;
    return average(bouts.map(({ ownMs }) => ownMs)) > 40 * MINUTE_MS ? 2 : 4;
  });
  for (const index of [...activities.keys()].sort((a, b) => lengths[b] - lengths[a])) {
    for (const host of activities[index].hosts.filter((each) => !activities[each].isSleep))
      priorities[index] = Math.max(priorities[index], priorities[host] + 1);
  }
  return priorities;
}
