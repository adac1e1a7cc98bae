// Sleep that a diary has in pieces, as whole nights with breaks in them.
import { DAY_MS, dayOf, HOUR_MS, hourOf, MINUTE_MS } from "../../calendar";
import { guessStagingAtHome } from "../../site/home-staging";
import { addTo, indexOfLargest, sum } from "../../stats/summary";
import { type Bout, boutsOf, SLACK_MS } from "./bouts";
import type { Diary, Entry } from "./diary";
import { blurred } from "./rates";

/** Sleep that starts again within this time is the same night's, or the same nap's. */
const LONGEST_WAKING_MS = 45 * MINUTE_MS;
const LONGEST_WAKING_AT_NIGHT_MS = 4 * HOUR_MS;
const LONGEST_NIGHT_HOURS = 13;
/** With no more of the night's trips written inside a row of sleep than this, the diary stops sleep for each. */
const SELDOM_INSIDE = 0.2;
const FEW_NIGHTS = 0.1;

/** From the end of one piece of a night to the start of the next. */
type Break = { night: Entry; fromMs: number; toMs: number };

export type DiaryNights = {
  /** Of the whole diary. An unrecorded gap in a night is a bout of one extra behaviour, numbered `names.length`. */
  bouts: Bout[];
  isRecordedInPieces: boolean;
  /** The sleep that was added, less what was taken away, to make nights whole where days are missing. */
  mendedMs: number;
  /** How many nights were not recorded, and so say nothing of whether she slept. */
  unrecorded: number;
  /** The hours in which she is mostly asleep, from `fromMs` after midnight. */
  night: { fromMs: number; ms: number };
};

/** The activity that is done in bed for longest, or failing that the one that fills the small hours. */
export function sleepIn({ names, entries, days }: Diary): number | undefined {
  const hours = names.map(() => 0);
  for (const { behaviour, startMs, endMs } of entries) {
    const isInBed = guessStagingAtHome(names[behaviour]).place === "bed";
    if (isInBed) hours[behaviour] += (100 * (endMs - startMs)) / HOUR_MS;
    for (let ms = startMs + HOUR_MS; ms < endMs && !isInBed; ms += HOUR_MS)
      hours[behaviour] += Number(hourOf(ms) >= 1 && hourOf(ms) < 6);
  }
  const sleep = indexOfLargest(hours);
  return hours[sleep] >= 2 * days.all ? sleep : undefined;
}

/** The hours round the one with most sleep that have at least half as much. */
function usualNight({ entries }: Diary, sleep: number | undefined): DiaryNights["night"] {
  const asleepMs = new Array<number>(24).fill(0);
  for (const { startMs, endMs } of entries.filter(({ behaviour }) => behaviour === sleep)) {
    for (let ms = startMs - (startMs % HOUR_MS); ms < endMs; ms += HOUR_MS)
      asleepMs[hourOf(ms)] += Math.min(endMs, ms + HOUR_MS) - Math.max(startMs, ms);
  }
  const smooth = blurred(asleepMs, 1);
  const at = (hour: number) => smooth[(hour + 24) % 24];
  const deepest = indexOfLargest(blurred(asleepMs, 3));
  let [first, last] = [deepest, deepest];
  while (last - first + 1 < LONGEST_NIGHT_HOURS && Math.max(at(first - 1), at(last + 1)) >= at(deepest) / 2) {
    if (at(first - 1) > at(last + 1)) first--;
    else last++;
  }
  return { fromMs: first * HOUR_MS, ms: (last - first + 1) * HOUR_MS };
}

/** The night in whose usual hours most of some time lies, by its number, and how much does. */
export function nightOf(
  { fromMs, ms }: DiaryNights["night"],
  { startMs, endMs }: { startMs: number; endMs: number },
): { day: number; sharedMs: number } {
  const day = Math.round(((startMs + endMs) / 2 - fromMs - ms / 2) / DAY_MS);
  const opensMs = day * DAY_MS + fromMs;
  return { day, sharedMs: Math.min(endMs, opensMs + ms) - Math.max(startMs, opensMs) };
}

/** A stretch may begin with night-time trips but no row for the sleep around them. Returns the entry after those. */
function morningFrom(entries: Entry[], first: number, night: Entry): number {
  let morning = first;
  for (let i = first; i + 1 < entries.length && entries[i].behaviour !== night.behaviour; i++) {
    if (entries[i].endMs > night.endMs - LONGEST_WAKING_MS) break;
    if (entries[i + 1].startMs - entries[i].endMs > LONGEST_WAKING_MS) morning = i + 1;
  }
  return morning;
}

function joinedNights(
  { entries, seams }: Diary,
  sleep: number | undefined,
  usual: DiaryNights["night"],
): { joined: Entry[]; breaks: Break[]; mendedMs: number } {
  const joined: Entry[] = [];
  const breaks: Break[] = [];
  const isSeam = new Set(seams);
  let night: Entry | undefined;
  let mendedMs = 0;
  entries.forEach((entry, i) => {
    const last = joined.at(-1);
    if (isSeam.has(i) && last) {
      // A night cut off by the end of a stretch is extended to the next stretch's morning, or the usual waking time.
      const isCutOff =
        night && last.startMs < night.endMs + LONGEST_WAKING_MS && entry.startMs - night.endMs < 10 * HOUR_MS;
      if (night && isCutOff) {
        const risesMs = nightOf(usual, night).day * DAY_MS + usual.fromMs + usual.ms;
        const morningMs = entries[morningFrom(entries, i, night)].startMs;
        const endMs = Math.min(morningMs, Math.max(night.endMs, risesMs));
        const isWhole = Math.abs(night.endMs - endMs) < 3 * HOUR_MS;
        if (!isWhole) mendedMs += endMs - night.endMs;
        Object.assign(night, { endMs, cutMs: isWhole ? night.endMs - endMs : 0 });
      } else if (last.endMs > entry.startMs)
        Object.assign(last, { endMs: entry.startMs, cutMs: last.endMs - entry.startMs });
    }
    if (entry.behaviour === sleep && night && isSameSleep(night, entry, usual)) {
      if (!isSeam.has(i))
        breaks.push({ night, fromMs: Math.min(night.endMs, entry.startMs), toMs: entry.startMs });
      night.endMs = Math.max(night.endMs, entry.endMs);
      mendedMs -= night.cutMs ?? 0;
      night.cutMs = 0;
      return;
    }
    joined.push({ ...entry });
    if (entry.behaviour === sleep) night = joined[joined.length - 1];
  });
  return { joined, breaks, mendedMs };
}

function isSameSleep(earlier: Entry, later: Entry, usual: DiaryNights["night"]): boolean {
  const [a, b] = [earlier, later].map((piece) => nightOf(usual, piece));
  const isSameNight = a.day === b.day && a.sharedMs > 0 && b.sharedMs > 0;
  return later.startMs - earlier.endMs <= (isSameNight ? LONGEST_WAKING_AT_NIGHT_MS : LONGEST_WAKING_MS);
}

/** Nights with no sleep, and little else, written in them: all those where days are missing, and the others if they are few. */
function unrecordedNights(
  diary: Diary,
  joined: Entry[],
  sleep: number | undefined,
  usual: DiaryNights["night"],
): number {
  const slept = new Set<number>();
  const filledMs = new Map<number, number>();
  for (const entry of joined) {
    for (let day = dayOf(entry.startMs - usual.fromMs); day * DAY_MS + usual.fromMs < entry.endMs; day++) {
      const opensMs = day * DAY_MS + usual.fromMs;
      const sharedMs = Math.min(entry.endMs, opensMs + usual.ms) - Math.max(entry.startMs, opensMs);
      if (sharedMs > 0 && entry.behaviour === sleep) slept.add(day);
      else if (sharedMs > 0) addTo(filledMs, day, sharedMs);
    }
  }
  const atSeams = new Set(diary.seams.map((i) => dayOf(diary.entries[i].startMs - usual.fromMs)));
  const [first, last] = [Math.min(...slept), Math.max(...slept)];
  const blank = Array.from({ length: Math.max(0, last - first) }, (_, i) => first + i).filter(
    (day) => !slept.has(day) && (filledMs.get(day) ?? 0) < usual.ms / 2,
  );
  const missing = blank.filter((day) => atSeams.has(day)).length;
  return blank.length - missing <= FEW_NIGHTS * diary.days.all ? blank.length : missing;
}

export function nightsIn(diary: Diary, sleep: number | undefined): DiaryNights {
  const night = usualNight(diary, sleep);
  const { joined, breaks, mendedMs } = joinedNights(diary, sleep, night);
  const bouts = boutsOf(joined);
  const boutOf = new Map(joined.map((entry, i) => [entry, bouts[i]]));
  const trips = bouts.filter(({ host }) => host !== undefined && host === sleep);

  let next = 0;
  const filled = breaks.map((each) => {
    while (trips[next]?.startMs < each.fromMs - SLACK_MS) next++;
    const first = next;
    while (trips[next]?.startMs < each.toMs) next++;
    const inside = trips.slice(first, next);
    for (const trip of inside.slice(1)) trip.followsWaking = true;
    const blankMs = each.toMs - each.fromMs - sum(inside.map(({ startMs, endMs }) => endMs - startMs));
    return { ...each, inside, blankMs };
  });

  const pieces = diary.entries.filter(({ behaviour }) => behaviour === sleep);
  let piece = 0;
  const writtenInside = trips.filter(({ startMs, endMs, movedDays }) => {
    while (pieces[piece + 1]?.startMs <= startMs) piece++;
    return pieces[piece].movedDays === movedDays && endMs <= pieces[piece].endMs;
  });
  const wakings = trips.filter(({ followsWaking }) => !followsWaking);
  const isRecordedInPieces = breaks.length > 0 && writtenInside.length <= SELDOM_INSIDE * wakings.length;

  // In a diary that stops sleep for each trip, a short gap beside the trip is not counted as lying awake.
  const awake = filled
    .filter(({ inside, blankMs, fromMs, toMs }) =>
      inside.length > 0 ? !isRecordedInPieces || blankMs > 2 * SLACK_MS : toMs > fromMs,
    )
    .map(({ night: { movedDays }, night: entry, fromMs, inside, blankMs }): Bout => {
      const ownMs = Math.max(0, blankMs);
      const host = boutOf.get(entry);
      if (host) host.ownMs = Math.max(0, host.ownMs - ownMs);
      const times = { startMs: fromMs, endMs: fromMs + ownMs, ownMs, movedDays };
      return { behaviour: diary.names.length, ...times, host: sleep, followsWaking: inside.length > 0 };
    });
  return {
    bouts: [...bouts, ...awake].sort((a, b) => a.startMs - b.startMs),
    isRecordedInPieces,
    mendedMs,
    unrecorded: unrecordedNights(diary, joined, sleep, night),
    night,
  };
}
