// Many seeded weeks, through the monitor at every sensitivity, for every layout and for each without one of its sensors.
import { dequal } from "dequal";
import { Refusal } from "../../refusal";
import type { IncidentKind } from "../../simulation/incidents/incident";
import { obstacleTo } from "../../simulation/incidents/plan";
import type { Production } from "../../simulation/run";
import { monitorOf, type Scenario } from "../../simulation/scenario";
import { layoutsOf } from "../../site/sensors/layouts";
import type { Layout, Sensor } from "../../site/sensors/sensor";
import { type Alarm, alarmsAt, concernsIn, learn, SENSITIVITIES } from "./monitor";
import { type Outcome, scoreAlarms } from "./score";
import { type Label, labelOf } from "./spells";
import { type Replication, replicate } from "./trials";

export type BenchSettings = { runs: number; kinds: IncidentKind[] };

/** `trial` is an index into the report's scenarios. */
type Traced<Item> = Item & { trial: number };

/** One set of sensors at one sensitivity. False alarms are those of the trials without incidents, run by run. */
export type Tally = { outcomes: Traced<Outcome>[]; falseAlarms: Traced<Alarm>[][] };

/** Each holds a tally for every sensitivity. `without` goes with the layout's sensors, and leaves dead sensors out. */
export type LayoutResult = { layout: Layout; tallies: Tally[]; without: Tally[][] };

export type BenchReport = { runs: number; scenarios: Scenario[]; layouts: LayoutResult[] };

export function emptyTallies(): Tally[] {
  return SENSITIVITIES.map(() => ({ outcomes: [], falseAlarms: [] }));
}

/** What a monitor with only the labelled sensors makes of each trial. A flat battery explains alarms, but is no trial of it. */
export function addToTallies(
  tallies: Tally[],
  { learning, trials, sensors: all }: Replication,
  labels: readonly (Label | undefined)[],
  firstTrial = 0,
): void {
  const habits = learn(learning, labels);
  const sensors = all.filter((_, index) => labels[index]);
  trials.forEach(({ scenario, incidents, events }, index) => {
    const concerns = concernsIn(events, labels, habits);
    const truth = { incidents, sensors, startMs: events.startMs, endMs: events.endMs };
    const traced = <Item>(item: Item) => ({ ...item, trial: firstTrial + index });
    tallies.forEach((tally, level) => {
      const alarms = alarmsAt(concerns, SENSITIVITIES[level]);
      const { outcomes, verdicts } = scoreAlarms(alarms, truth, monitorOf(scenario).fallDeadlineMs);
      if (index === 0) tally.falseAlarms.push(alarms.filter((_, i) => verdicts[i] === "false").map(traced));
      else tally.outcomes.push(...outcomes.filter(({ isFlatBattery }) => !isFlatBattery).map(traced));
    });
  });
}

/** Only a sensor that every layout has is made to die, so that they all meet the same incidents. */
function sensorsInCommon(layouts: readonly Layout[]): Sensor[] {
  return layouts[0].sensors.filter(({ id }) =>
    layouts.every(({ sensors }) => sensors.some((each) => each.id === id)),
  );
}

export function benchObstacleTo(kind: IncidentKind, production: Production): string | undefined {
  const lacksSensor = kind === "dead-sensor" && sensorsInCommon(layoutsOf(production.site)).length === 0;
  return lacksSensor ? "The layouts have no sensor in common." : obstacleTo(kind, production);
}

/** `production` is without incidents. */
export function runBench(
  production: Production,
  { runs, kinds }: BenchSettings,
  onProgress: (share: number) => void = () => {},
): BenchReport {
  const { site, models } = production;
  if (!models[0].routine) throw new Refusal("Alarms can be tested only on a daily routine.");
  const layouts = layoutsOf(site);
  const sensors = layouts
    .flatMap((layout) => layout.sensors)
    .filter((sensor, index, all) => all.findIndex((other) => dequal(sensor, other)) === index);
  const labelsFor = (fitted: Sensor[]) =>
    sensors.map((sensor) =>
      fitted.some((each) => dequal(each, sensor)) ? labelOf(site, sensor) : undefined,
    );
  const plan = {
    sensors,
    kinds: kinds.filter((kind) => !benchObstacleTo(kind, production)),
    mortal: sensorsInCommon(layouts),
  };
  const results = layouts.map((layout) => ({
    layout,
    tallies: emptyTallies(),
    without: layout.sensors.map(emptyTallies),
  }));
  const scenarios: Scenario[] = [];

  for (let run = 0; run < runs; run++) {
    onProgress(run / runs);
    const whole = replicate(production, `bench ${run}`, plan);
    const alive = { ...whole, trials: whole.trials.filter(({ incidents }) => !incidents[0]?.sensor) };
    for (const { layout, tallies, without } of results) {
      const labels = labelsFor(layout.sensors);
      addToTallies(tallies, whole, labels, scenarios.length);
      layout.sensors.forEach(({ id }, index) => {
        const fewer = labels.map((label) => (label?.id === id ? undefined : label));
        addToTallies(without[index], alive, fewer, scenarios.length);
      });
    }
    scenarios.push(...whole.trials.map(({ scenario }) => scenario));
  }
  return { runs, scenarios, layouts: results };
}
