import { hourOf } from "../../calendar";
import { getOrInsert } from "../../maps";
import { ln } from "../../stats/math";
import { sum, sumOfSquaredDeviations } from "../../stats/summary";
import type { Bout } from "./bouts";

const FEWEST_IN_A_PART = 6;
const MOST_PARTS = 5;

export type PartOfDay = { fromHour: number; values: number[] };

/** Divides the day wherever an activity lasts clearly longer on one side, judged by BIC on the logs of its durations. */
export function partsOfDay(bouts: Bout[]): PartOfDay[] {
  const logs = Array.from({ length: 24 }, (): number[] => []);
  for (const { startMs, ownMs } of bouts) logs[hourOf(startMs)].push(ln(ownMs + 1000));
  const hoursOf = (from: number, to: number) =>
    Array.from({ length: ((to - from + 23) % 24) + 1 }, (_, i) => (from + i) % 24);
  const costs = new Map<number, number>();
  const costOf = (from: number, to: number) =>
    getOrInsert(costs, from * 24 + to, () => {
      const values = hoursOf(from, to).flatMap((hour) => logs[hour]);
      if (values.length < FEWEST_IN_A_PART) return Number.POSITIVE_INFINITY;
      const variance = sumOfSquaredDeviations(values) / values.length + 0.05;
      return values.length * ln(variance) + 2 * ln(bouts.length);
    });
  const total = (cuts: number[]) => sum(cuts.map((cut, i) => costOf(cut, cuts[(i + 1) % cuts.length])));
  const hours = [...logs.keys()].filter((hour) => logs[hour].length > 0);

  let cuts = [0];
  while (cuts.length < MOST_PARTS) {
    const finer =
      cuts.length === 1
        ? hours.flatMap((a) => hours.filter((b) => b > a).map((b) => [a, b]))
        : hours.filter((hour) => !cuts.includes(hour)).map((hour) => [...cuts, hour].sort((a, b) => a - b));
    const best = finer.reduce((least, each) => (total(each) < total(least) ? each : least), cuts);
    if (best === cuts) break;
    cuts = best;
  }
  return cuts.map((fromHour, i) => {
    const own = hoursOf(fromHour, cuts[(i + 1) % cuts.length]);
    const values = bouts.filter(({ startMs }) => own.includes(hourOf(startMs))).map(({ ownMs }) => ownMs);
    return { fromHour, values };
  });
}
