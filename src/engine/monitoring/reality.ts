// The elder paper's reality injection: a real log and simulated ones, through the same monitor.

import { DAY_MS, HOUR_MS, hourOf, MINUTE_MS, WEEK_MS } from "../calendar";
import { Refusal } from "../refusal";
import { playedThrough } from "../simulation/run";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { monitorOf } from "../simulation/scenario/scenario";
import { eventsOf } from "../simulation/sensing/events";
import { type Firings, firingsOf, unionOf } from "../simulation/sensing/firings";
import type { Sensor } from "../site/sensor";
import { weeklyRate } from "../stats/intervals";
import { hashText } from "../stats/random";
import { average, sortedCopy, sortedQuantile } from "../stats/summary";
import { formatCount, formatDuration, listed } from "../text";
import { type Alarm, alarmsAt, concernsIn, learn } from "./monitor";
import type { SensorLog } from "./sensor-log";
import { findSpells, type Label, labelOf } from "./spells";

const DAYS = { least: 4, most: 1100 };
const MOST_RUNS = 10;
const SIMULATED_DAYS = 700;
/** A real figure disagrees when it is outside every simulated run's, and this many times larger or smaller than their mean. */
const DISAGREEING_RATIO = 2;

/** `low` and `high` are the least and the most of the simulated runs. */
export type Pair = { real: number; simulated: number; low: number; high: number; disagrees: boolean };

export type LogComparison = {
  days: number;
  runs: number;
  firingsADay: (Pair & { name: string })[];
  /** Each hour's share of all firings. */
  byHour: { hour: number; real: number; simulated: number }[];
  /** Of the times that she was at home and no sensor saw her move. */
  silences: { longADay: Pair; usualMs: Pair; longestMs: Pair };
  alarmsAWeek: Pair;
  realAlarms: Alarm[];
  warnings: string[];
};

type LoggedPeriod = { startMs: number; endMs: number };

/** The monitor learns from the first half, and watches the second. */
function measure(labels: Label[], firings: Firings[], { startMs, endMs }: LoggedPeriod, sensitivity: number) {
  const days = (endMs - startMs) / DAY_MS;
  const middleMs = Math.round((startMs + endMs) / 2);
  const habits = learn(eventsOf(labels, firings, { startMs, endMs: middleMs }), labels);
  const concerns = concernsIn(eventsOf(labels, firings, { startMs: middleMs, endMs }), labels, habits);
  const lengths: number[] = [];
  findSpells(eventsOf(labels, firings, { startMs, endMs }), labels, (kind, _, fromMs, toMs) => {
    if (kind === "still" && toMs - fromMs >= MINUTE_MS) lengths.push(toMs - fromMs);
  });
  const silences = sortedCopy(lengths.length > 0 ? lengths : [0]);
  const hours = new Float64Array(24);
  let total = 0;
  for (const { onMs } of firings) {
    for (const atMs of onMs) hours[hourOf(atMs)]++;
    total += onMs.length;
  }
  return {
    firingsADay: firings.map(({ onMs }) => onMs.length / days),
    hours: hours.map((count) => count / Math.max(1, total)),
    longADay: silences.filter((ms) => ms > HOUR_MS).length / days,
    usualMs: sortedQuantile(silences, 0.5),
    longestMs: silences[silences.length - 1],
    alarms: alarmsAt(concerns, sensitivity),
  };
}

type Measured = ReturnType<typeof measure>;

function warningsOf({
  firingsADay,
  byHour,
  silences,
  alarmsAWeek,
}: Omit<LogComparison, "warnings">): string[] {
  const rate = (value: number) => formatCount(Number(value.toPrecision(2)));
  const versus = ({ real, simulated }: Pair, text: (value: number) => string) =>
    `${text(real)} in the log, ${text(simulated)} in the simulation`;
  const sensors = (more: boolean) =>
    listed(
      firingsADay
        .filter((each) => each.disagrees && each.real > each.simulated === more)
        .map(({ name }) => `“${name}”`),
    );
  const apart = 12 * average(byHour.map(({ real, simulated }) => Math.abs(real - simulated)));
  return [
    sensors(true) && `The log has over twice the simulated firings for ${sensors(true)}.`,
    sensors(false) && `The log has under half the simulated firings for ${sensors(false)}.`,
    apart > 0.25 &&
      `The sensors are busy at other hours: ${Math.round(100 * apart)}% of the firings would have to move.`,
    silences.usualMs.disagrees && `The median silence is ${versus(silences.usualMs, formatDuration)}.`,
    silences.longADay.disagrees && `Silences of over an hour, a day: ${versus(silences.longADay, rate)}.`,
    silences.longestMs.disagrees && `The longest silence is ${versus(silences.longestMs, formatDuration)}.`,
    alarmsAWeek.disagrees && `False alarms a week: ${versus(alarmsAWeek, rate)}.`,
  ].filter((warning): warning is string => !!warning);
}

/** `mapped` holds the sensor, if any, for each of the log's sources. `resolved` is without incidents. */
export function compareWithLog(
  resolved: ResolvedScenario<HomeScenario>,
  log: SensorLog,
  mapped: readonly (Sensor | undefined)[],
  onProgress: (share: number) => void = () => {},
): LogComparison {
  const { scenario, site } = resolved;
  const ms = log.endMs - log.startMs;
  if (ms < DAYS.least * DAY_MS || ms > DAYS.most * DAY_MS)
    throw new Refusal(
      `${log.fileName} covers ${formatDuration(ms)}. The monitor needs from ${DAYS.least} to ${formatCount(DAYS.most)} days: half to learn from, and half to watch.`,
    );
  const sensors = [...new Map(mapped.flatMap((sensor) => (sensor ? [[sensor.id, sensor]] : []))).values()];
  if (sensors.length === 0)
    throw new Refusal("Say which of the home’s sensors at least one name in the log stands for.");
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const { sensitivity } = monitorOf(scenario);

  const realFirings = sensors.map(({ id }) => {
    const sources = log.sources.filter((_, index) => mapped[index]?.id === id);
    const all = (edge: keyof Firings) => sources.flatMap(({ firings }) => Array.from(firings[edge]));
    return unionOf(all("onMs"), all("offMs"));
  });
  const real = measure(labels, realFirings, log, sensitivity);
  const runs = Math.max(3, Math.min(MOST_RUNS, Math.floor((SIMULATED_DAYS * DAY_MS) / ms)));
  const simulated = Array.from({ length: runs }, (_, run) => {
    onProgress(run / runs);
    const seed = hashText(`reality ${run}`, scenario.seed);
    const played = { ...resolved, scenario: { ...scenario, seed, startMs: log.startMs, length: { ms } } };
    return measure(labels, firingsOf(played, playedThrough(played), sensors), log, sensitivity);
  });

  function pair(read: (measured: Measured) => number): Pair {
    const values = simulated.map(read);
    const [own, mean, low, high] = [read(real), average(values), Math.min(...values), Math.max(...values)];
    const isFar = own > DISAGREEING_RATIO * mean || mean > DISAGREEING_RATIO * own;
    return { real: own, simulated: mean, low, high, disagrees: isFar && (own < low || own > high) };
  }

  // A few alarms, or one bad night's burst, say little. So their own interval must leave out the simulated rate too.
  const weeks = ms / 2 / WEEK_MS;
  const alarms = pair((each) => each.alarms.length / weeks);
  const daily = Array.from({ length: Math.floor(7 * weeks) }, () => 0);
  for (const { atMs } of real.alarms)
    daily[Math.min(daily.length - 1, Math.floor((log.endMs - atMs) / DAY_MS))]++;
  const { low, high } = weeklyRate(daily, weeks / daily.length);
  const comparison = {
    days: ms / DAY_MS,
    runs,
    firingsADay: sensors.map(({ name }, index) => ({ name, ...pair((each) => each.firingsADay[index]) })),
    byHour: Array.from(real.hours, (share, hour) => ({
      hour,
      real: share,
      simulated: average(simulated.map(({ hours }) => hours[hour])),
    })),
    silences: {
      longADay: pair((each) => each.longADay),
      usualMs: pair((each) => each.usualMs),
      longestMs: pair((each) => each.longestMs),
    },
    alarmsAWeek: {
      ...alarms,
      disagrees: alarms.disagrees && (alarms.simulated < low || alarms.simulated > high),
    },
    realAlarms: real.alarms,
  };
  return { ...comparison, warnings: warningsOf(comparison) };
}
