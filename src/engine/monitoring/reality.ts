// The elder paper's reality injection: a real log and simulated ones, through the same monitor.

import { DAY_MS } from "../calendar";
import { recordedDays, type SensorLog } from "../log/sensors/sensor-log";
import { playedThrough } from "../simulation/run";
import { monitorOf } from "../simulation/scenario/monitor";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { firingsOf } from "../simulation/sensing/firings";
import type { Sensor } from "../site/sensor";
import { weeklyRate } from "../stats/intervals";
import { hashText } from "../stats/random";
import { average } from "../stats/summary";
import { formatCount, formatDuration, listed } from "../text";
import { asFitted, recordedOnly } from "./as-fitted";
import { whoIsPlayed, withLoggedCast } from "./logged-cast";
import type { Alarm } from "./monitor";
import { replay } from "./replay";
import { labelOf } from "./spells";

const MOST_RUNS = 10;
const SIMULATED_DAYS = 700;
/** A real figure disagrees when it is outside every simulated run's, and this many times larger or smaller than their mean. */
const DISAGREEING_RATIO = 2;

/** `low` and `high` are the least and the most of the simulated runs. */
export type Pair = { real: number; simulated: number; low: number; high: number; disagrees: boolean };

export type LogComparison = {
  days: number;
  runs: number;
  /** Who was played, in a home that has others. */
  played?: string;
  firingsADay: (Pair & { name: string })[];
  /** Each hour's share of all firings. */
  byHour: { hour: number; real: number; simulated: number }[];
  /** Of the times that she was at home and no sensor saw her move. */
  silences: { longADay: Pair; usualMs: Pair; longestMs: Pair };
  alarmsAWeek: Pair;
  realAlarms: Alarm[];
  warnings: string[];
};

type Measured = ReturnType<typeof replay>;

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

/** `mapped` holds the sensor, if any, for each of the log's sources. `home` is without incidents. */
export function compareWithLog(
  home: ResolvedScenario<HomeScenario>,
  log: SensorLog,
  mapped: readonly (Sensor | undefined)[],
  isOfEveryone = false,
  onProgress: (share: number) => void = () => {},
): LogComparison {
  const resolved = withLoggedCast(home, isOfEveryone);
  const { scenario, site } = resolved;
  const ms = log.endMs - log.startMs;
  const { sensors, firings: realFirings } = asFitted(log, mapped);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const monitor = monitorOf(scenario);

  const real = replay(labels, realFirings, log, monitor);
  const runs = Math.max(3, Math.min(MOST_RUNS, Math.floor((SIMULATED_DAYS * DAY_MS) / ms)));
  const simulated = Array.from({ length: runs }, (_, run) => {
    onProgress(run / runs);
    const seed = hashText(`reality ${run}`, scenario.seed);
    const played = { ...resolved, scenario: { ...scenario, seed, startMs: log.startMs, length: { ms } } };
    const firings = firingsOf(played, playedThrough(played), sensors).map((each) => recordedOnly(each, log));
    return replay(labels, firings, log, monitor);
  });

  function pair(read: (measured: Measured) => number): Pair {
    const values = simulated.map(read);
    const [own, mean, low, high] = [read(real), average(values), Math.min(...values), Math.max(...values)];
    const isFar = own > DISAGREEING_RATIO * mean || mean > DISAGREEING_RATIO * own;
    return { real: own, simulated: mean, low, high, disagrees: isFar && (own < low || own > high) };
  }

  // A few alarms, or one bad night's burst, say little. So their own interval must leave out the simulated rate too.
  const days = recordedDays(log);
  const weeks = days / 2 / 7;
  const alarms = pair((each) => each.alarms.length / weeks);
  const daily = Array.from({ length: Math.floor(7 * weeks) }, () => 0);
  for (const { atMs } of real.alarms)
    daily[Math.min(daily.length - 1, Math.floor((log.endMs - atMs) / DAY_MS))]++;
  const { low, high } = weeklyRate(daily, weeks / daily.length);
  const comparison = {
    days,
    runs,
    played: whoIsPlayed(home.scenario, isOfEveryone),
    firingsADay: sensors.map(({ name }, index) => ({
      name,
      ...pair((each) => each.firingsADay[index]),
    })),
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
