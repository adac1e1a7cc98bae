// A layout for a budget. It is chosen on some runs and measured on others, and a study's seeds are different again.

import { getOrInsert } from "../../maps";
import { SENSITIVITIES } from "../../monitoring/limits";
import { judged, type Outcome } from "../../monitoring/score";
import { labelOf } from "../../monitoring/spells";
import { Refusal } from "../../refusal";
import { isPet } from "../../simulation/home/household";
import { monitorOf } from "../../simulation/scenario/monitor";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import type { HomeScenario } from "../../simulation/scenario/scenario";
import { feelsPets, type Sensor } from "../../site/sensor";
import { layoutOf } from "../../site/sensors/layouts";
import { sharePlace, withPossibleSensors } from "../../site/sensors/mounts";
import { type Estimate, weeklyRate } from "../../stats/intervals";
import { hashText } from "../../stats/random";
import { indexOfLargest } from "../../stats/summary";
import { type Budget, costOf } from "./budget";
import { type Gain, gainsOf } from "./gains";
import { besides, LEAST_GAIN, type Market, shoppingList, withoutIdle } from "./layout-search";
import {
  gainOf,
  isClearlyBetter,
  isClearlyQuieter,
  type Result,
  type Worth,
  worthOfRun,
  worthOfRuns,
} from "./layout-worth";
import { type Need, requiredOf } from "./required";
import { type Catches, catchesByKind, catchesOf, type KindCatches, monitored } from "./tally";
import { liveTrials, obstacleToTrial, senseTrials, TRIAL_WEEKS, type TrialPlan, type Trials } from "./trials";

const RUNS = { choosing: 4, checking: 6 };
const SHOWN_PAST_THE_BUDGET = 3;

/** How some sensors did in the runs that they were not chosen on. */
export type Checked = {
  cost: number;
  sensitivity: number;
  all: Catches;
  byKind: KindCatches[];
  falseAWeek: Estimate;
};

/** One more sensor, with the figures of it and all before it. */
type Purchase = Checked & {
  sensor: Sensor;
  price: number;
  isWithinBudget: boolean;
  /** What it adds to those before it is more than chance in the runs. */
  isClear: boolean;
  /** So is what the whole suggested layout would lose without it. */
  isNeeded: boolean;
  /** The rooms and rules for which it had to be bought. */
  needs: Need[];
  gains: Gain[];
  /** It cuts false alarms by more than chance. */
  isQuieter: boolean;
};

/** `none` is the home without sensors, and `fitted` with the layout that it has now, at the sensitivity that suits it. */
export type Suggestion = {
  purchases: Purchase[];
  none: Checked;
  /** `watchers` counts its presence sensors, and `isOpenToPets` says that a pet could set some sensor off. */
  fitted: Checked & { id: string; name: string; watchers: number; isOpenToPets: boolean };
  /** What the budget cannot cover, of the rooms that must be watched and the user's own rules, and what all would cost. */
  unmet: Need[];
  leastCost: number;
  falseAlarmsToBear: number;
  runs: number;
  places: number;
};

/** Every sensor that could be bought. The layout's own keep their settings. With a pet, some come in two makes. */
function candidatesFor({ site, scenario }: ResolvedScenario<HomeScenario>): Sensor[] {
  const own = layoutOf(site, scenario.layout).sensors;
  const plain = withPossibleSensors(site, own).map(
    ({ batteryDays: _, isPetImmune: __, ...sensor }) => sensor,
  );
  const immune = plain.flatMap((sensor) => (feelsPets(sensor.kind) ? { ...sensor, isPetImmune: true } : []));
  return scenario.cast.some(isPet) ? [...plain, ...immune] : plain;
}

export function suggestLayout(
  resolved: ResolvedScenario<HomeScenario>,
  wanted: Omit<TrialPlan, "mortal">,
  budget: Budget,
  onProgress: (share: number) => void = () => {},
): Suggestion {
  const { site, scenario } = resolved;
  const { fallDeadlineMs } = monitorOf(scenario);
  const plan = { ...wanted, mortal: [] };
  if (plan.kinds.every((kind) => obstacleToTrial(kind, resolved, plan)))
    throw new Refusal("Choose at least one incident to catch, other than a dead sensor.");
  const candidates = candidatesFor(resolved);

  function play(purpose: keyof typeof RUNS, sensors: Sensor[]): Trials[] {
    return Array.from({ length: RUNS[purpose] }, (_, run) => {
      onProgress((purpose === "choosing" ? 0 : 0.85) + (0.15 * run) / RUNS[purpose]);
      const seed = hashText(`${purpose} ${run}`, scenario.seed) >>> 0;
      return senseTrials(
        liveTrials({ ...resolved, scenario: { ...scenario, seed } }, plan),
        sensors,
        monitorOf(scenario),
      );
    });
  }
  function resultsWith(sensors: readonly Sensor[], played: Trials): (sensitivity: number) => Result {
    const labels = played.sensors.map((sensor) =>
      sensors.includes(sensor) ? labelOf(site, sensor) : undefined,
    );
    const { incidents, read } = monitored(played, labels);
    return (sensitivity) => {
      const { delaysMs, falseAlarms } = read(sensitivity);
      const outcomes = incidents.map((each, at) =>
        judged({ ...each, delayMs: delaysMs[at] ?? undefined }, fallDeadlineMs),
      );
      return { outcomes, falseAlarms: falseAlarms.length };
    };
  }
  const summed = (result: Result) => worthOfRun(result, fallDeadlineMs);
  const worthOf = (runs: Worth[]) => worthOfRuns(runs, budget.falseAlarmsAWeek);

  const choosing = play("choosing", candidates);
  const known = new Map<string, Worth[]>();
  /** At each sensitivity. */
  function worthsOf(chosen: readonly number[], runs = choosing.length): number[] {
    const byRun = choosing.slice(0, runs).map((played, run) =>
      getOrInsert(known, `${run}: ${chosen.toSorted((a, b) => a - b)}`, () =>
        SENSITIVITIES.map(
          resultsWith(
            chosen.map((item) => candidates[item]),
            played,
          ),
        ).map(summed),
      ),
    );
    return SENSITIVITIES.map((_, level) => worthOf(byRun.map((worths) => worths[level])));
  }
  const sensitivityFor = (chosen: number[]) => SENSITIVITIES[indexOfLargest(worthsOf(chosen))];
  const usual = layoutOf({ ...site, layouts: undefined }, undefined).sensors;
  const market: Market = {
    prices: candidates.map((sensor) => costOf([sensor], budget)),
    generous: usual
      .map((sensor) => candidates.findLastIndex((each) => sharePlace(site, each, sensor)))
      .filter((item) => item >= 0),
    clash: (a, b) => candidates[a].id === candidates[b].id,
    worthOf: (chosen) => Math.max(...worthsOf(chosen)),
    roughWorthOf: (chosen) => Math.max(...worthsOf(chosen, 1)),
  };
  const { sensors: required, unmet, leastCost } = requiredOf(site, monitorOf(scenario), candidates, budget);
  const first = required.map(({ sensor }) => candidates.indexOf(sensor));
  const sensorsOf = (items: number[]) => items.map((item) => candidates[item]);
  const wish = { budget: budget.amount - costOf(sensorsOf(first), budget), more: SHOWN_PAST_THE_BUDGET };
  const { bought, next } = shoppingList(besides(market, first), wish, (share) =>
    onProgress(0.15 + 0.7 * share),
  );

  const { id, name, sensors: own } = layoutOf(site, scenario.layout);
  const owned = own.map(({ id, isPetImmune }) =>
    candidates.findLastIndex((each) => each.id === id && (isPetImmune || !each.isPetImmune)),
  );
  const checkable = [...sensorsOf([...first, ...bought, ...next]), ...own];
  const checking = play("checking", checkable);
  const monitors = new Map<string, ReturnType<typeof resultsWith>[]>();
  function check(
    fitted: Sensor[],
    sensitivity: number,
  ): { figures: Checked; worths: Worth[]; outcomes: Outcome[] } {
    const key = checkable.map((sensor) => Number(fitted.includes(sensor))).join("");
    const byRun = getOrInsert(monitors, key, () => checking.map((played) => resultsWith(fitted, played)));
    const results = byRun.map((resultAt) => resultAt(sensitivity));
    const outcomes = results.flatMap((result) => result.outcomes);
    const byKind = catchesByKind(outcomes);
    const falseAWeek = weeklyRate(
      results.map(({ falseAlarms }) => falseAlarms),
      TRIAL_WEEKS,
    );
    return {
      figures: { cost: costOf(fitted, budget), sensitivity, all: catchesOf(outcomes), byKind, falseAWeek },
      worths: results.map(summed),
      outcomes,
    };
  }
  const checked = (items: number[]) => check(sensorsOf(items), sensitivityFor(items));
  function isBetter(items: number[], than: number[]): boolean {
    const [is, was] = [items, than].map((each) => checked(each).worths);
    return gainOf(is, was, budget.falseAlarmsAWeek) >= LEAST_GAIN;
  }
  // A sensor that only had luck in the choosing is not worth anyone's money.
  const thenOnly = (had: number[], items: number[]) => [
    ...had,
    ...withoutIdle(items, (is, was) => isBetter([...had, ...is], [...had, ...was])),
  ];
  const order = thenOnly(thenOnly(first, bought), next);
  const steps = Array.from({ length: order.length + 1 }, (_, count) => checked(order.slice(0, count)));
  const affordable = order.filter((_, index) => steps[index + 1].figures.cost <= budget.amount);
  const whole = steps[affordable.length];
  const purchases = order.map((item, index): Purchase => {
    const [before, after] = [steps[index], steps[index + 1]];
    const isWithinBudget = index < affordable.length;
    const others = sensorsOf(affordable.filter((each) => each !== item));
    const alike = check(sensorsOf(order.slice(0, index)), after.figures.sensitivity).outcomes;
    return {
      ...after.figures,
      needs: required[index]?.needs ?? [],
      gains: gainsOf(labelOf(site, candidates[item]), {
        before: before.outcomes,
        alike,
        after: after.outcomes,
      }),
      isQuieter: isClearlyQuieter(after.worths, before.worths),
      sensor: candidates[item],
      price: market.prices[item],
      isWithinBudget,
      isClear: isClearlyBetter(after.worths, before.worths),
      isNeeded:
        isWithinBudget && isClearlyBetter(whole.worths, check(others, whole.figures.sensitivity).worths),
    };
  });
  return {
    purchases,
    none: steps[0].figures,
    fitted: {
      ...{ id, name, ...check(own, sensitivityFor(owned)).figures },
      watchers: own.filter(({ kind }) => kind === "presence").length,
      isOpenToPets: own.some(({ kind, isPetImmune }) => feelsPets(kind) && !isPetImmune),
    },
    unmet,
    leastCost,
    falseAlarmsToBear: budget.falseAlarmsAWeek,
    runs: RUNS.checking,
    places: new Set(candidates.map(({ id }) => id)).size,
  };
}
