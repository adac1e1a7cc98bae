// A diary shows when activities began, and a routine says when needs arise: often earlier, and sometimes to no effect.
// So the routine is played, compared with the diary and corrected, a few times over.
import { DAY_MS, dayOf, hourOf, isWeekend, MINUTE_MS, timeOfDayMs } from "../../model/routine/calendar";
import type { Routine } from "../../model/routine/routine";
import { type SampledEpisode, sampleDays } from "../../model/routine/sample-days";
import { scaled } from "../../stats/distribution";
import { average, sum } from "../../stats/summary";
import { type Bout, boutsOf } from "./bouts";
import { blurred, type FittedRate } from "./rates";
import type { FittedSlot } from "./slots";

const ROUNDS = 10;
const WEEKS = 40;
/** Weights that vary by less than this are not worth showing. */
const FLAT = 0.15;

/** What the diary shows of one behaviour. Its rates and slots are the routine's own objects, and are changed in place. */
export type Target = { rate?: FittedRate; whileAsleep?: FittedRate; slots: FittedSlot[]; meanMs: number };

type Played = Bout<SampledEpisode>[];

const bounded = (factor: number, most = 2): number =>
  Number.isNaN(factor) ? 1 : Math.min(most, Math.max(1 / most, factor));

export function calibrate(routine: Routine, targets: Target[]): void {
  const wanted = targets.map(({ slots }) => slots.map(({ slot }) => slot.probability));
  for (let round = 0; round < ROUNDS; round++) {
    const played = boutsOf(sampleDays(routine, { days: 7 * WEEKS, seed: 0 }));
    targets.forEach(({ rate, whileAsleep, slots, meanMs }, index) => {
      const own = played.filter(({ behaviour }) => behaviour === index);
      const from = (source: number | "asleep" | undefined) =>
        own.filter(({ need }) => need.source === source);
      if (rate) correctRate(rate, from(undefined));
      if (whileAsleep) correctRate(whileAsleep, from("asleep"));
      for (const [source, slot] of slots.entries()) correctSlot(slot, wanted[index][source], from(source));
      const { stopsForSchedule, durations = [] } = routine.behaviours[index];
      if (!stopsForSchedule || round >= ROUNDS / 2) return;
      const factor = bounded(meanMs / average(own.map(({ ownMs }) => ownMs)), 1.1);
      for (const part of durations) part.ms = scaled(part.ms, factor);
    });
  }
  for (const rate of targets.flatMap(({ rate, whileAsleep }) => [rate, whileAsleep]))
    if (rate) normalise(rate);
}

/** Richardson-Lucy: an hour's weight follows the shortfall in the hours when its needs were in fact met. */
function correctRate({ rate, starts }: FittedRate, played: Played): void {
  if (!rate.hourly) {
    rate.gap = scaled(rate.gap, bounded(played.length / (7 * WEEKS) / sum(starts[0])));
    return;
  }
  const kinds = rate.weekendHourly ? [rate.hourly, rate.weekendHourly] : [rate.hourly];
  kinds.forEach((weights, weekend) => {
    const own = played.filter(
      ({ startMs }) => kinds.length === 1 || isWeekend(dayOf(startMs)) === (weekend === 1),
    );
    const days = WEEKS * (kinds.length === 1 ? 7 : weekend ? 2 : 5);
    const zeros = () => weights.map(() => 0);
    const [begun, arisen, shortfall] = [zeros(), zeros(), zeros()];
    for (const { startMs } of own) begun[hourOf(startMs)]++;
    const ratios = starts[weekend].map((daily, hour) => (daily * days + 1) / (begun[hour] + 1));
    for (const { startMs, need } of own) {
      arisen[hourOf(need.atMs)]++;
      shortfall[hourOf(need.atMs)] += ratios[hourOf(startMs)];
    }
    const [above, below] = [
      shortfall.map((each, hour) => each + ratios[hour]),
      arisen.map((each) => each + 1),
    ].map((each) => blurred(each, 0.5));
    for (const hour of weights.keys()) weights[hour] *= bounded(above[hour] / below[hour], 1.6);
  });
}

function correctSlot({ slot, offsets }: FittedSlot, probability: number, played: Played): void {
  const days = WEEKS * { all: 7, weekdays: 5, weekends: 2 }[slot.days];
  if (probability < 1)
    slot.probability = Math.min(0.99, slot.probability * bounded((probability * days) / played.length));
  if (slot.widthMinutes === 0 || played.length === 0) return;
  const offsetOf = ({ startMs, need }: SampledEpisode) =>
    startMs - need.atMs + ((timeOfDayMs(need.atMs) - slot.opensMinute * MINUTE_MS + DAY_MS) % DAY_MS);
  slot.start = scaled(slot.start, bounded(average(offsets) / average(played.map(offsetOf)), 1.05));
}

/** Makes the weights average 1 over the time in which the clock runs, so that the gap means what it says. */
function normalise({ rate, exposure }: FittedRate): void {
  const { hourly, weekendHourly } = rate;
  if (!hourly) return;
  const overTime = (values: number[]) =>
    sum(values.map((value, hour) => value * exposure[hour])) / sum(exposure);
  const typical = overTime(hourly) || 1;
  rate.gap = scaled(rate.gap, 1 / typical);
  for (const weights of [hourly, weekendHourly ?? []]) {
    for (const [hour, weight] of weights.entries()) weights[hour] = Number((weight / typical).toFixed(2));
  }
  if (!weekendHourly && overTime(hourly.map((weight) => Math.abs(weight - 1))) < FLAT) delete rate.hourly;
}
