// A diary's entries as a routine would have produced them: nights made whole, and interruptions told from the rest.
import { HOUR_MS, hourOf, MINUTE_MS } from "../../model/routine/calendar";
import type { Episode } from "../../model/routine/sample-days";
import { guessStaging } from "../../site/staging";
import { indexOfLargest } from "../../stats/summary";
import type { Diary, Entry } from "./diary";

/** Sleep that starts again within this time is the same night's. */
const LONGEST_WAKING_MS = 45 * MINUTE_MS;
const LONGEST_WAKING_AT_NIGHT_MS = 3 * HOUR_MS;
const SLACK_MS = MINUTE_MS;

/** `host` is the behaviour that it interrupted, and `ownMs` its length without the interruptions that it had. */
export type Bout<Of extends Episode = Entry> = Of & { host?: number; ownMs: number };

/** The activity that is done in bed for longest, or failing that the one that fills the small hours. */
export function sleepIn({ names, entries, days }: Diary): number | undefined {
  const hours = names.map(() => 0);
  for (const { behaviour, startMs, endMs } of entries) {
    const isInBed = guessStaging(names[behaviour]).place === "bed";
    if (isInBed) hours[behaviour] += (100 * (endMs - startMs)) / HOUR_MS;
    for (let ms = startMs + HOUR_MS; ms < endMs && !isInBed; ms += HOUR_MS)
      hours[behaviour] += Number(hourOf(ms) >= 1 && hourOf(ms) < 6);
  }
  const sleep = indexOfLargest(hours);
  return hours[sleep] >= 2 * days.all ? sleep : undefined;
}

/** A stretch may open with trips out of a bed that it does not mention. This is the first entry after them. */
function morningFrom(entries: Entry[], first: number, night: Entry): number {
  let morning = first;
  for (let i = first; i + 1 < entries.length && entries[i].behaviour !== night.behaviour; i++) {
    if (entries[i].endMs > night.endMs - LONGEST_WAKING_MS) break;
    if (entries[i + 1].startMs - entries[i].endMs > LONGEST_WAKING_MS) morning = i + 1;
  }
  return morning;
}

/** `pieces` counts the entries that were joined to an earlier one. */
export function wholeNights(
  { entries, seams }: Diary,
  sleep: number | undefined,
): { entries: Entry[]; pieces: number } {
  const joined: Entry[] = [];
  const isSeam = new Set(seams);
  let night: Entry | undefined;
  let pieces = 0;
  entries.forEach((entry, i) => {
    const last = joined.at(-1);
    if (isSeam.has(i) && last) {
      // A night that was cut off by the end of a stretch goes on until the next stretch has something to say.
      const isCutOff =
        night && last.startMs < night.endMs + LONGEST_WAKING_MS && entry.startMs - night.endMs < 10 * HOUR_MS;
      if (night && isCutOff) {
        const endMs = entries[morningFrom(entries, i, night)].startMs;
        const isWhole = Math.abs(night.endMs - endMs) < LONGEST_WAKING_AT_NIGHT_MS;
        Object.assign(night, { endMs, cutMs: isWhole ? night.endMs - endMs : 0 });
      } else if (last.endMs > entry.startMs)
        Object.assign(last, { endMs: entry.startMs, cutMs: last.endMs - entry.startMs });
    }
    const longestMs = hourOf(entry.startMs) < 6 ? LONGEST_WAKING_AT_NIGHT_MS : LONGEST_WAKING_MS;
    if (entry.behaviour === sleep && night && entry.startMs - night.endMs <= longestMs) {
      night.endMs = Math.max(night.endMs, entry.endMs);
      night.cutMs = 0;
      pieces++;
      return;
    }
    joined.push({ ...entry });
    if (entry.behaviour === sleep) night = joined[joined.length - 1];
  });
  return { entries: joined, pieces };
}

export function boutsOf<Of extends Episode & Pick<Entry, "cutMs">>(episodes: Of[]): Bout<Of>[] {
  const open: Bout<Of>[] = [];
  return episodes.map((episode) => {
    const bout: Bout<Of> = { ...episode, ownMs: episode.endMs - episode.startMs + (episode.cutMs ?? 0) };
    const isInside = (outer: Bout<Of>) =>
      bout.startMs < outer.endMs &&
      bout.endMs <= outer.endMs + SLACK_MS &&
      bout.behaviour !== outer.behaviour;
    while (open.length > 0 && !isInside(open[open.length - 1])) open.pop();
    const host = open.at(-1);
    if (host) {
      bout.host = host.behaviour;
      host.ownMs = Math.max(0, host.ownMs - bout.ownMs);
    }
    open.push(bout);
    return bout;
  });
}
