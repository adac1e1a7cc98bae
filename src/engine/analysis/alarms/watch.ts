import { DAY_MS } from "../../model/routine/calendar";
import { isRefusal } from "../../refusal";
import { type Anomaly, anomaliesOf } from "../../simulation/anomalies";
import { type Production, startRun } from "../../simulation/run";
import { monitorOf } from "../../simulation/scenario";
import { eventsOf, type SensorEvents } from "../../simulation/sensing/events";
import { type Firings, firingsOf } from "../../simulation/sensing/firings";
import type { Trace } from "../../simulation/trace";
import { layoutOf } from "../../site/sensors/layouts";
import type { Sensor } from "../../site/sensors/sensor";
import { hashText } from "../../stats/random";
import { type Alarm, alarmsAt, concernsIn, learn } from "./monitor";
import { type Score, scoreAlarms } from "./score";
import { type Label, labelOf } from "./spells";

/** A run as its sensors and the monitor saw it, beside the truth about the first of the cast. */
export type Watch = Score & {
  sensors: Sensor[];
  labels: Label[];
  firings: Firings[];
  alarms: Alarm[];
  anomalies: Anomaly[];
};

export function playedThrough(production: Production): Trace {
  const run = startRun(production);
  run.advance();
  return run.trace();
}

export function sensed(production: Production, trace: Trace, sensors: readonly Sensor[]): SensorEvents {
  return eventsOf(sensors, firingsOf(production, trace, sensors), trace);
}

/** The ordinary days before a run, from which a monitor learns: no incidents, fresh batteries and other draws. */
export function learningEvents(production: Production, sensors: readonly Sensor[]): SensorEvents {
  const { scenario } = production;
  const ms = monitorOf(scenario).learningDays * DAY_MS;
  const seed = hashText("learning", scenario.seed);
  const before = {
    ...production,
    scenario: { ...scenario, seed, startMs: scenario.startMs - ms, length: { ms }, answers: [] },
    incidents: [],
  };
  const fresh = sensors.map((sensor) => ({ ...sensor, batteryDays: undefined }));
  const run = startRun(before);
  try {
    run.advance();
  } catch (error) {
    // The run itself reports what is wrong with a model. The monitor makes do with the days before it went wrong.
    if (!isRefusal(error)) throw error;
  }
  return sensed(before, run.trace(), fresh);
}

/** Only a routine has habits to learn, so any other model raises no alarms. */
export function watchOver(production: Production, trace: Trace): Watch {
  const { scenario, site, models } = production;
  const { sensors } = layoutOf(site, scenario.layout);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const firings = firingsOf(production, trace, sensors);
  let alarms: Alarm[] = [];
  if (models[0].routine && sensors.length > 0) {
    const habits = learn(learningEvents(production, sensors), labels);
    const concerns = concernsIn(eventsOf(sensors, firings, trace), labels, habits);
    alarms = alarmsAt(concerns, monitorOf(scenario).sensitivity);
  }
  const score = scoreAlarms(alarms, { ...trace, sensors }, monitorOf(scenario).fallDeadlineMs);
  return { sensors, labels, firings, alarms, ...score, anomalies: anomaliesOf(production, trace, 0) };
}
