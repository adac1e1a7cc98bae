// The times of day around which an activity's starts gather, each as a slot.
import { DAY_MS, dayOf, isWeekend, MINUTE_MS, timeOfDayMs } from "../../calendar";
import { daysAhead, type Slot } from "../../model/routine";
import { ksBetween } from "../../stats/kolmogorov-smirnov";
import { exp } from "../../stats/math";
import { average, indexOfLargest, sortedCopy, sortedQuantile } from "../../stats/summary";
import type { Bout } from "./bouts";
import { curveFor } from "./curves";
import type { Diary } from "./diary";

const STEP_MINUTES = 10;
const SMOOTHING_MINUTES = 40;
/** A trough this far below the lower of its two peaks parts them. */
const DEEPEST_TROUGH = 0.3;
/** Done on this share of days, it is taken to be done on all. */
const EVERY_DAY = 0.97;
/** Lower for nights, because a very short one is counted as a nap although she did go to bed. */
const EVERY_NIGHT = 0.85;
/** How far a slot reaches either side of a start that was observed only once. */
const LONE_START_MINUTES = 90;
const FEWEST_DAYS_OF_A_KIND = 4;

/** Bouts whose starts lie between two troughs of the day, in minutes that run on past midnight. */
export type Cluster = { bouts: Bout[]; minutes: number[] };

/** `isOne` parts the day only where it is quietest. */
export function clustersOf(bouts: Bout[], isOne = false): Cluster[] {
  const size = 1440 / STEP_MINUTES;
  const minuteOf = (bout: Bout) => timeOfDayMs(bout.startMs) / MINUTE_MS;
  const counts = new Float64Array(size);
  for (const bout of bouts) counts[Math.floor(minuteOf(bout) / STEP_MINUTES)]++;
  const kernel = counts.map((_, apart) => {
    const spread = (Math.min(apart, size - apart) * STEP_MINUTES) / SMOOTHING_MINUTES;
    return exp((-spread * spread) / 2);
  });
  const density = counts.map((_, at) =>
    counts.reduce((total, count, from) => total + count * kernel[(at - from + size) % size], 0),
  );

  const quietest = indexOfLargest(density.map((each) => -each));
  const cuts = [quietest];
  for (let step = 1, peak = 0, trough = quietest; step < size; step++) {
    const at = (quietest + step) % size;
    const low = density[trough % size];
    if (low < DEEPEST_TROUGH * Math.min(peak, density[at])) {
      cuts.push(trough);
      peak = 0;
    }
    if (density[at] >= peak) [peak, trough] = [density[at], quietest + step];
    else if (density[at] < low) trough = quietest + step;
  }
  if (isOne) cuts.length = 1;
  const unwrapped = (bout: Bout) => minuteOf(bout) + (minuteOf(bout) < quietest * STEP_MINUTES ? 1440 : 0);
  const edges = [...cuts.map((cut) => cut * STEP_MINUTES), Number.POSITIVE_INFINITY];
  return cuts
    .map((_, i) => bouts.filter((bout) => unwrapped(bout) >= edges[i] && unwrapped(bout) < edges[i + 1]))
    .filter((some) => some.length > 0)
    .map((some) => ({ bouts: some, minutes: some.map(unwrapped) }));
}

/** Whether it has enough bouts for a slot of its own. */
export function isLarge({ bouts }: Cluster, diary: Diary): boolean {
  return bouts.length >= Math.max(2, 0.1 * diary.days.all);
}

/** On how many days it has a bout. */
export function daysWith({ bouts, minutes }: Cluster): number {
  return new Set(bouts.map(({ startMs }, i) => Math.round((startMs - minutes[i] * MINUTE_MS) / DAY_MS))).size;
}

/** Parts that each have a bout a day at most, and all the bouts among them. Those at odd times share one wide part. */
export function dailyParts(bouts: Bout[], diary: Diary): Cluster[] {
  if (bouts.length === 0) return [];
  const parts = clustersOf(bouts).flatMap((cluster) => onceADay(cluster, diary));
  const strays = parts.filter((part) => !isLarge(part, diary)).flatMap((part) => part.bouts);
  strays.sort((a, b) => a.startMs - b.startMs);
  return [
    ...parts.filter((part) => isLarge(part, diary)),
    ...(strays.length > (1 - EVERY_DAY) * bouts.length
      ? clustersOf(strays, true).flatMap((cluster) => onceADay(cluster, diary))
      : []),
  ];
}

/** For an activity that is done more than once in a cluster: its first times, its second times, and so on. */
function onceADay(cluster: Cluster, { days }: Diary): Cluster[] {
  if (cluster.bouts.length <= Math.min(1.3 * daysWith(cluster), Math.ceil(days.all))) return [cluster];
  const parts: Cluster[] = [];
  const done = new Map<number, number>();
  cluster.bouts.forEach((bout, i) => {
    const day = Math.round((bout.startMs - cluster.minutes[i] * MINUTE_MS) / DAY_MS);
    const rank = done.get(day) ?? 0;
    done.set(day, rank + 1);
    parts[rank] ??= { bouts: [], minutes: [] };
    parts[rank].bouts.push(bout);
    parts[rank].minutes.push(cluster.minutes[i]);
  });
  return parts;
}

export type FittedSlot = { slot: Slot; bouts: Bout[]; offsets: number[]; lengths: number[] };

type SleepKind = { isSleep: boolean; isNight: boolean };

/** One slot, or one for weekdays and one for weekends where they differ. */
export function slotsOf(cluster: Cluster, diary: Diary, { isSleep, isNight }: SleepKind): FittedSlot[] {
  const whole = slotOf(cluster, "all", diary, { isSleep, isNight });
  const ahead = daysAhead({ isSleep }, whole.slot);
  const [weekdays, weekends] = [false, true].map((weekend) => {
    const own = whole.bouts.flatMap(({ startMs, movedDays }, i) =>
      isWeekend(dayOf(startMs - whole.offsets[i]) - movedDays + ahead) === weekend ? i : [],
    );
    return { own, days: weekend ? diary.days.weekends : diary.days.weekdays };
  });
  if (Math.min(weekdays.days, weekends.days) < FEWEST_DAYS_OF_A_KIND) return [whole];

  const differs = (values: number[]) => {
    const [a, b] = [weekdays, weekends].map(({ own }) => sortedCopy(own.map((i) => values[i])));
    return a.length > 0 && b.length > 0 && ksBetween(a, b).p < 0.001;
  };
  const share = Math.min(0.99, whole.bouts.length / diary.days.all);
  const error = Math.sqrt(share * (1 - share) * (1 / weekdays.days + 1 / weekends.days));
  const isRarer =
    !isNight &&
    Math.abs(weekdays.own.length / weekdays.days - weekends.own.length / weekends.days) > 3.3 * error;
  if (!isRarer && !differs(whole.offsets) && !differs(whole.lengths)) return [whole];
  return [weekdays, weekends].flatMap(({ own }, weekend) => {
    const some = {
      bouts: own.map((i) => whole.bouts[i]),
      minutes: own.map((i) => whole.slot.opensMinute + whole.offsets[i] / MINUTE_MS),
    };
    return own.length > 0 ? slotOf(some, weekend ? "weekends" : "weekdays", diary, { isSleep, isNight }) : [];
  });
}

function slotOf(
  { bouts, minutes }: Cluster,
  days: Slot["days"],
  diary: Diary,
  { isSleep, isNight }: SleepKind,
): FittedSlot {
  const sorted = sortedCopy(minutes);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  // The slot reaches beyond the first and last start by about the room that one more start would take.
  const room = Math.max(
    1,
    LONE_START_MINUTES / (sorted.length * sorted.length),
    (sortedQuantile(sorted, 0.9) - sortedQuantile(sorted, 0.1)) / Math.sqrt(sorted.length) / 2,
  );
  const isExact = sorted.length >= 3 && sortedQuantile(sorted, 0.6) - sortedQuantile(sorted, 0.05) < 1;
  const opens = isExact ? Math.round(sortedQuantile(sorted, 0.3)) : 5 * Math.floor((first - room) / 5);
  const widthMinutes = isExact ? 0 : Math.min(1440, 5 * Math.ceil((last + room - opens) / 5));
  const offsets = minutes.map((minute) => (minute - opens) * MINUTE_MS);
  const durations = bouts.map(({ ownMs }) => ownMs);
  const ends = bouts.map(
    ({ startMs, endMs, cutMs = 0, ownMs }, i) => offsets[i] + (isSleep ? endMs + cutMs - startMs : ownMs),
  );
  const spread = (values: number[]) => average(values.map((value) => Math.abs(value - average(values))));
  // The length is an end time if ends vary less than durations, as waking does. For nights that is favoured.
  const kind = (isNight ? 0.75 : 1) * spread(ends) < spread(durations) ? "until" : "for";
  const lengths = kind === "until" ? ends : durations;
  const share = bouts.length / diary.days[days];
  const slot: Slot = {
    opensMinute: (opens + 1440) % 1440,
    widthMinutes,
    start: isExact ? { family: "fixed", value: 0 } : curveFor(offsets, "gamma"),
    probability: share >= (isNight ? EVERY_NIGHT : EVERY_DAY) ? 1 : share,
    days,
    length: { kind, ms: curveFor(lengths) },
    ...(isSleep && kind === "until" && { endsOnTime: true }),
  };
  return { slot, bouts, offsets, lengths };
}
