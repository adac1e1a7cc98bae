// A diary's rows as written, each given a start and an end on the wall clock.

import { HOUR_MS, MINUTE_MS, timeOfDayMs } from "../../calendar";
import { type Log, wallEndMs, wallStartMs, wallTimeMs } from "../../log/log";
import type { Episode } from "../../model/agenda/sample-days";
import { guessStagingAtHome } from "../../site/home-staging";
import type { Place } from "../../site/places";
import { isAboutMedication } from "../../site/staging";
import { median } from "../../stats/summary";
import { allObservations } from "../corpus/corpus";

/** With nothing recorded for longer, a row says nothing of the time until the next. */
export const LONGEST_SILENCE_MS = 20 * HOUR_MS;
const ASSUMED_MS = MINUTE_MS;
/** What is done at these places takes about so many minutes, and does not fill the hours until the next row. */
const BRIEF_MINUTES: Partial<Record<Place, number>> = {
  toilet: 5,
  medicines: 3,
  basin: 10,
  wardrobe: 10,
  shower: 15,
  fridge: 10,
  "dining-chair": 30,
};
/** A brief activity does not fill a gap to the next row of over this many times its usual length, and over an hour. */
const FURTHEST_REACH = 4;
const BACK_TO_BED_MS = 90 * MINUTE_MS;
const LONGEST_NIGHT_MS = 12 * HOUR_MS;

/** `step` is its index in the log. */
type Written = Episode & { step: number };

/** A row's one time, and how far it is from there to its neighbour on the side where it has none. */
type Row = Written & { reachMs: number };

/**
 * Each observation's rows in order of start, without markers. `behaviour` indexes the log's tasks. A row with one time
 * lasts as long as the timed rows of its activity. If there are none, it reaches to its neighbour, also overnight, unless
 * it is by nature brief.
 */
export function writtenEpisodes(log: Log): Written[][] {
  const markers = markersIn(log);
  const observations = allObservations(log)
    .map((observation) => rowsOf(log, observation).filter(({ behaviour }) => !markers.has(behaviour)))
    .filter((rows) => rows.length > 0);
  const places = log.taskNames.map((name) =>
    isAboutMedication(name) ? "medicines" : guessStagingAtHome(name).place,
  );
  measureReaches(observations);
  sleepThroughTrips(observations.flat(), places);

  const byTask = log.taskNames.map((): Row[] => []);
  for (const row of observations.flat()) byTask[row.behaviour].push(row);
  const medianOf = (values: number[]) => (values.length > 0 ? median(values) : undefined);
  const timedMs = byTask.map((rows) => medianOf(rows.map(lengthOf).filter((ms) => ms >= 0)));
  const usualReachMs = byTask.map((rows) => {
    const reaches = rows.map(({ reachMs }) => reachMs);
    // Where every next day is missing, the day after it still shows when a night ends.
    return medianOf(reaches.filter(isNear)) ?? medianOf(reaches.map(timeOfDayMs).filter(isNear));
  });

  return observations.map((rows) =>
    rows
      .map(({ reachMs, ...row }): Written => {
        const { behaviour, startMs, endMs } = row;
        if (lengthOf(row) >= 0) return row;
        const ms =
          timedMs[behaviour] ??
          believable(places[behaviour], (isNear(reachMs) ? reachMs : usualReachMs[behaviour]) ?? ASSUMED_MS);
        return Number.isNaN(startMs) ? { ...row, startMs: endMs - ms } : { ...row, endMs: startMs + ms };
      })
      .sort((a, b) => a.startMs - b.startMs),
  );
}

/** The log with an end for each row that has only a start. An end may rest on the next day, so take it before leaving days out. */
export function withWrittenEnds(log: Log): Log {
  const [endMs, endZoneMinutes] = [log.endMs.slice(), log.endZoneMinutes.slice()];
  for (const row of writtenEpisodes(log).flat()) {
    if (!Number.isNaN(endMs[row.step])) continue;
    endMs[row.step] = log.startMs[row.step] + lengthOf(row);
    endZoneMinutes[row.step] = log.startZoneMinutes[row.step];
  }
  return { ...log, endMs, endZoneMinutes };
}

const lengthOf = ({ startMs, endMs }: Episode) => endMs - startMs;
const timeOf = ({ startMs, endMs }: Episode) => (Number.isNaN(startMs) ? endMs : startMs);
const isNear = (reachMs: number) => reachMs > 0 && reachMs <= LONGEST_SILENCE_MS;

function believable(place: Place, reachMs: number): number {
  const briefMs = (BRIEF_MINUTES[place] ?? Number.POSITIVE_INFINITY) * MINUTE_MS;
  return reachMs > Math.max(HOUR_MS, FURTHEST_REACH * briefMs) ? briefMs : reachMs;
}

/** A visit to the toilet with hours of nothing after it does not end a night that has only a start. */
function sleepThroughTrips(rows: Row[], places: Place[]): void {
  rows.forEach((night, index) => {
    if (places[night.behaviour] !== "bed" || !Number.isNaN(night.endMs)) return;
    for (let next = index + 1; places[rows[next]?.behaviour] === "toilet"; next++) {
      const { startMs, reachMs } = rows[next];
      const longerMs = startMs + reachMs - night.startMs;
      if (!(reachMs >= BACK_TO_BED_MS && longerMs > 0 && longerMs <= LONGEST_NIGHT_MS)) return;
      night.reachMs = longerMs;
    }
  });
}

function rowsOf(log: Log, observation: number): Row[] {
  const rows: Row[] = [];
  for (let step = log.offsets[observation]; step < log.offsets[observation + 1]; step++) {
    const [startMs, endMs] = [wallStartMs(log, step), wallEndMs(log, step)];
    const row = { step, behaviour: log.tasks[step], startMs, endMs, reachMs: Number.NaN };
    if (!Number.isNaN(timeOf(row))) rows.push(row);
  }
  return rows.sort((a, b) => timeOf(a) - timeOf(b));
}

/** Sets `reachMs`. An observation's last row reaches to the log's next one if that follows soon, or else the next in time. */
function measureReaches(observations: Row[][]): void {
  const inTime = observations.toSorted((a, b) => timeOf(a[0]) - timeOf(b[0]));
  const ranks = new Map(inTime.map((rows, rank) => [rows, rank]));
  const link = (row: Row, next: Row) => {
    if (Number.isNaN(row.endMs)) row.reachMs = timeOf(next) - row.startMs;
    if (Number.isNaN(next.startMs)) next.reachMs = next.endMs - (row.endMs || row.startMs);
  };
  observations.forEach((rows, index) => {
    for (let i = 1; i < rows.length; i++) link(rows[i - 1], rows[i]);
    const last = rows[rows.length - 1];
    const gapTo = (other: Row[] | undefined) => (other ? timeOf(other[0]) - timeOf(last) : Number.NaN);
    let rank = (ranks.get(rows) ?? 0) + 1;
    while (gapTo(inTime[rank]) <= 0) rank++;
    const next = isNear(gapTo(observations[index + 1])) ? observations[index + 1] : inTime[rank];
    if (next) link(last, next[0]);
  });
}

/** Tasks that take no time and only ever open or close an observation, as Start and End do, beside its real first or last. */
function markersIn(log: Log): Set<number> {
  const markers = new Set(log.taskNames.keys());
  const apart = log.taskNames.map(() => 0);
  for (const observation of allObservations(log)) {
    const [first, last] = [log.offsets[observation], log.offsets[observation + 1] - 1];
    for (let step = first; step <= last; step++) {
      const atMs = wallTimeMs(log, step);
      const isAtEdge = atMs === wallTimeMs(log, first) || atMs === wallTimeMs(log, last);
      if (!isAtEdge || log.endMs[step] !== log.startMs[step]) markers.delete(log.tasks[step]);
      const touches = (other: number) =>
        other >= first &&
        other <= last &&
        [wallStartMs(log, other), wallEndMs(log, other)].some((ms) => Math.abs(ms - atMs) <= MINUTE_MS);
      if (last > first) apart[log.tasks[step]] += touches(step - 1) || touches(step + 1) ? -1 : 1;
    }
  }
  const found = [...markers].filter((task) => apart[task] <= 0);
  return new Set(found.length < log.taskNames.length ? found : []);
}
