import { DAY_MS } from "../calendar";
import type { Firings } from "../firings";
import { isRefusal } from "../refusal";
import { type Anomaly, anomaliesOf } from "../simulation/home/anomalies";
import { startRun } from "../simulation/run";
import { monitorOf } from "../simulation/scenario/monitor";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import { isOfKind } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { eventsOf, type SensorEvents } from "../simulation/sensing/events";
import { firingsOf } from "../simulation/sensing/firings";
import type { Trace } from "../simulation/trace/trace";
import type { Sensor } from "../site/sensor";
import { layoutOf } from "../site/sensors/layouts";
import { hashText } from "../stats/random";
import { type DescribedRule, describedRules } from "./described-rules";
import { type Alarm, alarmsAt, concernsIn, learn } from "./monitor";
import { type Score, scoreAlarms } from "./score";
import { type Label, labelOf } from "./spells";

/** A run as its sensors and the monitor saw it, beside the truth. */
export type Watch = Score & {
  sensors: Sensor[];
  labels: Label[];
  firings: Firings[];
  /** Those of a home that are switched on. */
  rules: DescribedRule[];
  alarms: Alarm[];
  anomalies: Anomaly[];
};

export function sensed(resolved: ResolvedScenario, trace: Trace, sensors: readonly Sensor[]): SensorEvents {
  return eventsOf(sensors, firingsOf(resolved, trace, sensors), trace);
}

export type Lived = { resolved: ResolvedScenario; trace: Trace };

/** The ordinary days before a run, from which a monitor learns: no incidents, and other draws. */
export function learningDays(resolved: ResolvedScenario<HomeScenario>): Lived {
  const { scenario } = resolved;
  const ms = monitorOf(scenario).learningDays * DAY_MS;
  const seed = hashText("learning", scenario.seed);
  const before = {
    ...resolved,
    scenario: { ...scenario, seed, startMs: scenario.startMs - ms, length: { ms }, answers: [] },
    incidents: [],
  };
  const run = startRun(before, { explains: false });
  try {
    run.advance();
  } catch (error) {
    // The run itself reports what is wrong with a model. The monitor makes do with the days before it went wrong.
    if (!isRefusal(error)) throw error;
  }
  return { resolved: before, trace: run.trace() };
}

/** Batteries are fresh when the run starts. */
export function learningEvents({ resolved, trace }: Lived, sensors: readonly Sensor[]): SensorEvents {
  return sensed(
    resolved,
    trace,
    sensors.map((sensor) => ({ ...sensor, batteryDays: undefined })),
  );
}

/** Sensors fire on any site, but only a home has a monitor. */
export function watchOver(resolved: ResolvedScenario, trace: Trace): Watch {
  const { scenario, site } = resolved;
  const { sensors } = layoutOf(site, scenario.layout);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const firings = firingsOf(resolved, trace, sensors);
  const monitor = monitorOf(scenario.kind === "home" ? scenario : {});
  let alarms: Alarm[] = [];
  if (isOfKind(resolved, "home") && sensors.length > 0) {
    const habits = learn(learningEvents(learningDays(resolved), sensors), labels, monitor);
    alarms = alarmsAt(concernsIn(eventsOf(sensors, firings, trace), labels, habits), monitor.sensitivity);
  }
  const score = scoreAlarms(alarms, { ...trace, sensors }, monitor.fallDeadlineMs);
  const rules = scenario.kind === "home" ? describedRules(scenario, site) : [];
  return { sensors, labels, firings, rules, alarms, ...score, anomalies: anomaliesOf(resolved, trace) };
}
