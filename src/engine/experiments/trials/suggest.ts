// A layout for a given number of sensors, chosen on other seeds than a study's, so that the study is a fair test of it.

import { SENSITIVITIES } from "../../monitoring/limits";
import { labelOf } from "../../monitoring/spells";
import { Refusal } from "../../refusal";
import type { IncidentKind } from "../../simulation/scenario/incident";
import { monitorOf } from "../../simulation/scenario/monitor";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import type { HomeScenario } from "../../simulation/scenario/scenario";
import type { Sensor } from "../../site/sensor";
import { layoutOf } from "../../site/sensors/layouts";
import { withPossibleSensors } from "../../site/sensors/mounts";
import { hashText } from "../../stats/random";
import { average, indexOfLargest } from "../../stats/summary";
import type { ReadAt, Tally } from "./tally";
import { outcomesIn, tallyOf } from "./tally";
import { obstacleToTrial, playTrials, TRIAL_WEEKS } from "./trials";

const RUNS = 4;
/** Each weekly false alarm beyond those allowed costs as much as missing this share of the incidents. */
const COST_OF_EXCESS = 0.25;
/** Even an allowed one costs a little, so that the quieter of two equals wins. */
const COST_OF_ANY = 0.005;

export type Wish = { count: number; falseAlarmsAWeek: number; kinds: IncidentKind[] };

export type Suggestion = { sensors: Sensor[]; sensitivity: number };

/** An incident caught at once is worth 1, and one caught at the last moment a half. */
function worthOf(tallies: Tally[], at: ReadAt, wish: Wish): number {
  const credits = tallies
    .flatMap((tally) => outcomesIn(tally, at))
    .map(({ delayMs, fromMs, toMs }) => (delayMs === undefined ? 0 : 1 - delayMs / (2 * (toMs - fromMs))));
  const aWeek =
    average(tallies.map(({ readings }) => readings[at.sensitivity - 1].falseAlarms.length)) / TRIAL_WEEKS;
  return (
    (average(credits) || 0) -
    COST_OF_EXCESS * Math.max(0, aWeek - wish.falseAlarmsAWeek) -
    COST_OF_ANY * aWeek
  );
}

/** Adds the most useful sensor at a time, then tries to better each choice once. The best of all layouts may be missed. */
export function suggestLayout(
  resolved: ResolvedScenario<HomeScenario>,
  wish: Wish,
  onProgress: (share: number) => void = () => {},
): Suggestion {
  const { site, scenario } = resolved;
  const sensors = withPossibleSensors(site, layoutOf(site, scenario.layout).sensors);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const plan = { kinds: wish.kinds, mortal: [] };
  if (wish.kinds.every((kind) => obstacleToTrial(kind, resolved, plan)))
    throw new Refusal("Choose at least one incident to catch, other than a dead sensor.");
  const wanted = Math.min(wish.count, sensors.length);
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const seed = hashText(`suggest ${run}`, scenario.seed) >>> 0;
    return playTrials({ ...resolved, scenario: { ...scenario, seed } }, plan, sensors);
  });

  function worthsOf(chosen: number[]): number[] {
    const fitted = labels.map((label, index) => (chosen.includes(index) ? label : undefined));
    const tallies = runs.map((played) => tallyOf(played, fitted));
    return SENSITIVITIES.map((sensitivity) =>
      worthOf(tallies, { fallDeadlineMs: monitorOf(scenario).fallDeadlineMs, sensitivity }, wish),
    );
  }

  let chosen: number[] = [];
  for (let turn = 0; turn < 2 * wanted - 1; turn++) {
    onProgress(turn / (2 * wanted));
    const kept = turn < wanted ? chosen : chosen.slice(1);
    const others = [...sensors.keys()].filter((index) => !kept.includes(index));
    chosen = [
      ...kept,
      others[indexOfLargest(others.map((index) => Math.max(...worthsOf([...kept, index]))))],
    ];
  }
  return {
    sensors: sensors.filter((_, index) => chosen.includes(index)),
    sensitivity: SENSITIVITIES[indexOfLargest(worthsOf(chosen))],
  };
}
