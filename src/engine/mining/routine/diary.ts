// A log of daily life as one unbroken timeline, on the wall clock.
import { type Log, wallEndMs, wallStartMs, wallTimeMs } from "../../log/log";
import { DAY_MS, dayOf, HOUR_MS, isWeekend, MINUTE_MS } from "../../model/routine/calendar";
import type { Episode } from "../../model/routine/sample-days";
import { Refusal } from "../../refusal";
import { median } from "../../stats/summary";
import { compareText } from "../../text";
import { allObservations } from "../corpus";

/** With nothing recorded for longer, the diary was not being kept. */
const LONGEST_HOLE_MS = 20 * HOUR_MS;
const ASSUMED_MS = MINUTE_MS;

/** `behaviour` indexes the diary's names. `movedDays` is how far it was moved to close up days that are missing. */
export type Entry = Episode & {
  movedDays: number;
  /** How much longer it really went on, into a day that is missing. */
  cutMs?: number;
};

export type Diary = {
  names: string[];
  /** In order of start. */
  entries: Entry[];
  /** Indexes of the entries before which days were closed up. */
  seams: number[];
  days: { all: number; weekdays: number; weekends: number };
};

/** Daily life, rather than visits: times of day, observations that fill a day, and never two at once. */
export function looksLikeDiary(log: Log): boolean {
  if (log.clock !== "calendar") return false;
  const spans = allObservations(log)
    .map((observation) =>
      [log.offsets[observation], log.offsets[observation + 1] - 1].map((step) => wallTimeMs(log, step)),
    )
    .filter((span) => span.every(Number.isFinite))
    .sort((a, b) => a[0] - b[0]);
  const overlapping = spans.filter(([firstMs], i) => i > 0 && firstMs < spans[i - 1][1]).length;
  const hours = spans.map(([firstMs, lastMs]) => (lastMs - firstMs) / HOUR_MS);
  const stepsADay = (24 * log.tasks.length) / hours.reduce((a, b) => a + b, 0);
  return median(hours) >= 8 && stepsADay >= 4 && overlapping <= 0.1 * spans.length;
}

/** The steps of one observation. Without an end, a step lasts until the next; if others have one, as long as those. */
export function episodesIn(log: Log, observation: number, typicalMs: (number | undefined)[]): Episode[] {
  const episodes: Episode[] = [];
  for (let step = log.offsets[observation], end = log.offsets[observation + 1]; step < end; step++) {
    const behaviour = log.tasks[step];
    let [startMs, endMs] = [wallStartMs(log, step), wallEndMs(log, step)];
    if (Number.isNaN(startMs)) startMs = endMs - (typicalMs[behaviour] ?? ASSUMED_MS);
    const untilNextMs = step + 1 < end ? wallTimeMs(log, step + 1) - startMs : Number.NaN;
    if (!(endMs >= startMs)) endMs = startMs + (typicalMs[behaviour] ?? (untilNextMs || ASSUMED_MS));
    if (!Number.isNaN(startMs)) episodes.push({ behaviour, startMs, endMs });
  }
  return episodes.sort((a, b) => a.startMs - b.startMs);
}

export function typicalDurations(log: Log): (number | undefined)[] {
  const known = log.taskNames.map((): number[] => []);
  log.tasks.forEach((task, step) => {
    const ms = log.endMs[step] - log.startMs[step];
    if (ms >= 0) known[task].push(ms);
  });
  return known.map((durations) => (durations.length > 0 ? median(durations) : undefined));
}

/** Tasks that take no time and only ever open or close an observation, such as Start and End. */
export function markersIn(log: Log): Set<number> {
  const markers = new Set(log.taskNames.keys());
  for (const observation of allObservations(log)) {
    const [first, last] = [log.offsets[observation], log.offsets[observation + 1] - 1];
    for (let step = first; step <= last; step++) {
      const isAtEdge =
        wallTimeMs(log, step) === wallTimeMs(log, first) || wallTimeMs(log, step) === wallTimeMs(log, last);
      if (!isAtEdge || log.endMs[step] !== log.startMs[step]) markers.delete(log.tasks[step]);
    }
  }
  return markers;
}

/**
 * Stretches of the diary are moved by whole days until each follows the last, so that every time of day is covered
 * equally often, whether days are missing or several people were recorded at once.
 */
export function diaryOf(log: Log, observations = allObservations(log)): Diary {
  if (log.clock !== "calendar") {
    throw new Refusal(
      "A daily routine needs the date and time of each activity, and this file has none. Choose the start column on the Data tab, or build the model from visits.",
    );
  }
  const [typicalMs, markers] = [typicalDurations(log), markersIn(log)];
  const stretches = observations
    .flatMap((observation) =>
      splitAtHoles(
        episodesIn(log, observation, typicalMs).filter(({ behaviour }) => !markers.has(behaviour)),
      ),
    )
    .sort((a, b) => a[0].startMs - b[0].startMs || a.length - b.length);
  const used = new Set(stretches.flat().map(({ behaviour }) => behaviour));
  const names = log.taskNames.filter((_, task) => used.has(task)).sort(compareText);
  const codes = log.taskNames.map((name) => names.indexOf(name));

  const diary: Diary = { names, entries: [], seams: [], days: { all: 0, weekdays: 0, weekends: 0 } };
  const { entries } = diary;
  for (const stretch of stretches) {
    const last = entries.at(-1);
    const movedDays = last ? Math.ceil((last.startMs - 3 * HOUR_MS - stretch[0].startMs) / DAY_MS) : 0;
    if (last && movedDays !== last.movedDays) diary.seams.push(entries.length);
    for (const { behaviour, startMs, endMs } of stretch) {
      const movedMs = startMs + movedDays * DAY_MS;
      const fromMs = Math.max(movedMs, last?.startMs ?? movedMs);
      entries.push({
        behaviour: codes[behaviour],
        startMs: fromMs,
        endMs: fromMs + endMs - startMs,
        movedDays,
      });
    }
  }
  entries.forEach((entry, i) => {
    const days = ((entries[i + 1]?.startMs ?? entry.endMs) - entry.startMs) / DAY_MS;
    diary.days.all += days;
    diary.days[isWeekend(dayOf(entry.startMs) - entry.movedDays) ? "weekends" : "weekdays"] += days;
  });
  if (diary.days.all < 0.75) {
    throw new Refusal(
      "A daily routine needs at least one whole day, and these observations cover less. Build the model from visits instead.",
    );
  }
  return diary;
}

function splitAtHoles(episodes: Episode[]): Episode[][] {
  const stretches: Episode[][] = [];
  let latestMs = Number.NEGATIVE_INFINITY;
  for (const episode of episodes) {
    if (episode.startMs - latestMs > LONGEST_HOLE_MS) stretches.push([]);
    stretches[stretches.length - 1].push(episode);
    latestMs = Math.max(latestMs, episode.endMs);
  }
  return stretches;
}
