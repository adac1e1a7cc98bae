// A layout for a given number of sensors, chosen on other seeds than the bench's, so that the bench is a fair test of it.
import { Refusal } from "../../refusal";
import type { IncidentKind } from "../../simulation/incidents/incident";
import { obstacleTo } from "../../simulation/incidents/plan";
import type { Production } from "../../simulation/run";
import { layoutOf } from "../../site/sensors/layouts";
import { withPossibleSensors } from "../../site/sensors/mounts";
import type { Sensor } from "../../site/sensors/sensor";
import { average, indexOfLargest } from "../../stats/summary";
import { addToTallies, emptyTallies, type Tally } from "./bench";
import { SENSITIVITIES } from "./monitor";
import { labelOf } from "./spells";
import { replicate, TRIAL_WEEKS } from "./trials";

const RUNS = 4;
/** Each weekly false alarm beyond those allowed costs as much as missing this share of the incidents. */
const COST_OF_EXCESS = 0.25;
/** Even an allowed one costs a little, so that the quieter of two equals wins. */
const COST_OF_ANY = 0.005;

export type Wish = { count: number; falseAlarmsAWeek: number; kinds: IncidentKind[] };

export type Suggestion = { sensors: Sensor[]; sensitivity: number };

/** An incident caught at once is worth 1, and one caught at the last moment a half. */
function worthOf({ outcomes, falseAlarms }: Tally, { falseAlarmsAWeek }: Wish): number {
  const credits = outcomes.map(({ delayMs, fromMs, toMs }) =>
    delayMs === undefined ? 0 : 1 - delayMs / (2 * (toMs - fromMs)),
  );
  const aWeek = average(falseAlarms.map(({ length }) => length)) / TRIAL_WEEKS;
  return (
    (average(credits) || 0) - COST_OF_EXCESS * Math.max(0, aWeek - falseAlarmsAWeek) - COST_OF_ANY * aWeek
  );
}

/** Adds the most useful sensor at a time, then tries to better each choice once. The best of all layouts may be missed. */
export function suggestLayout(
  production: Production,
  wish: Wish,
  onProgress: (share: number) => void = () => {},
): Suggestion {
  const { site, scenario } = production;
  const sensors = withPossibleSensors(site, layoutOf(site, scenario.layout).sensors);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const possible = wish.kinds.filter((kind) => kind !== "dead-sensor" && !obstacleTo(kind, production));
  if (possible.length === 0)
    throw new Refusal("Choose at least one incident to catch, other than a dead sensor.");
  const wanted = Math.min(wish.count, sensors.length);
  const replications = Array.from({ length: RUNS }, (_, run) =>
    replicate(production, `suggest ${run}`, { sensors, kinds: possible, mortal: [] }),
  );

  function worthsOf(chosen: number[]): number[] {
    const fitted = labels.map((label, index) => (chosen.includes(index) ? label : undefined));
    const tallies = emptyTallies();
    for (const each of replications) addToTallies(tallies, each, fitted);
    return tallies.map((tally) => worthOf(tally, wish));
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
