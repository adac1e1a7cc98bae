import { DAY_MS } from "../../calendar";
import { boutsOf } from "../../mining/routine/bouts";
import { FIRST_DAY_MS } from "../../model/agenda/sample-days";
import type { Model } from "../../model/model";
import { type Timekeeping, timekeepingOf } from "../../model/reading/timekeeping";
import type { Home } from "./home";
import type { RecordedPeriod } from "./measures";
import { doingsOf } from "./measures";
import { DAYS_SIMULATED, simulatedEpisodes } from "./simulated-days";

/** The figures come from the year that the week begins, in the routine's order. `msADay` is without interruptions. */
export type SampleWeek = {
  days: RecordedPeriod[];
  timesADay: number[];
  msADay: number[];
  times: Timekeeping;
};

export function sampleWeek(model: Model, seed: number, home?: Home): SampleWeek {
  const { routine = { behaviours: [], longestStays: [] } } = model;
  const [timesADay, msADay] = [0, 1].map(() => routine.behaviours.map(() => 0));
  const episodes = simulatedEpisodes(model, { days: DAYS_SIMULATED, seed, home });
  for (const { behaviour, startMs, ownMs } of boutsOf(episodes)) {
    // What is under way as the sample opens began the day before.
    if (startMs > FIRST_DAY_MS) timesADay[behaviour] += 1 / DAYS_SIMULATED;
    msADay[behaviour] += ownMs / DAYS_SIMULATED;
  }
  const names = routine.behaviours.map(({ name }) => name);
  const doings = doingsOf(episodes, names);
  const days = Array.from({ length: 7 }, (_, day) => {
    const [fromMs, toMs] = [FIRST_DAY_MS + day * DAY_MS, FIRST_DAY_MS + (day + 1) * DAY_MS];
    return { fromMs, toMs, doings: doings.filter(({ startMs, endMs }) => startMs < toMs && endMs > fromMs) };
  });
  return { days, timesADay, msADay, times: timekeepingOf(routine, episodes, DAYS_SIMULATED) };
}
