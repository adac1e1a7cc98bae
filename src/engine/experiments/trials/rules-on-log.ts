// Alarm rules on a real sensor log. They learn from its first half. The second gives their false alarms as it is, and
// what they catch once incidents are staged in it.

import { DAY_MS, WEEK_MS } from "../../calendar";
import { type Firings, unionOf } from "../../firings";
import type { SensorLog } from "../../log/sensors/sensor-log";
import { asFitted } from "../../monitoring/as-fitted";
import { withGapsClosed } from "../../monitoring/closed-gaps";
import { type DescribedRule, describedRule } from "../../monitoring/described-rules";
import { labelOf } from "../../monitoring/spells";
import { whereaboutsIn } from "../../monitoring/whereabouts";
import { hasOthers } from "../../simulation/home/household";
import { playedThrough } from "../../simulation/run";
import type { Happening } from "../../simulation/scenario/incident";
import { monitorOf, rulesInUse } from "../../simulation/scenario/monitor";
import type { ResolvedScenario } from "../../simulation/scenario/resolved";
import type { HomeScenario } from "../../simulation/scenario/scenario";
import { eventsOf } from "../../simulation/sensing/events";
import { firingsOf } from "../../simulation/sensing/firings";
import type { Sensor } from "../../site/sensor";
import { countBelow } from "../../stats/summary";
import { type RuleScores, ruleScoresOf } from "./rule-scores";
import { stagedCopies } from "./staged-log";
import { readAt, tallyOf } from "./tally";
import type { TrialPlan } from "./trials";

/** `withOthers` has the scenario's other people and pets simulated, and laid over the log. */
export type LogScores = {
  rules: DescribedRule[];
  watchedDays: number;
  asLogged?: RuleScores;
  withOthers?: RuleScores;
};

/** `isOfEveryone` says that the log has the others in it already. */
export type LogTrial = Pick<TrialPlan, "kinds" | "wandersOut"> & { isOfEveryone?: boolean };

type Period = { startMs: number; endMs: number };

/** What all but the first resident would set off in the same days. The log has its own false firings. */
function firingsOfOthers(
  resolved: ResolvedScenario<HomeScenario>,
  sensors: Sensor[],
  { startMs, endMs }: Period,
): Firings[] {
  const scenario = { ...resolved.scenario, startMs, length: { ms: endMs - startMs } };
  const trace = playedThrough({ ...resolved, scenario }, { explains: false });
  const resident = scenario.cast.findIndex(({ role }) => role === "resident");
  const others = <Each>(all: Each[]) => all.filter((_, member) => member !== resident);
  return firingsOf(
    { ...resolved, scenario: { ...scenario, cast: others(scenario.cast) }, models: others(resolved.models) },
    { ...trace, agents: others(trace.agents) },
    sensors.map((sensor) => ({ ...sensor, falseADay: 0 })),
  );
}

/** A dead sensor reports nothing of the others either. */
function laidOver(own: Firings, others: Firings, deaths: Happening[]): Firings {
  const endsMs = deaths.map(({ toMs }) => toMs);
  const isHeard = (_: number, row: number) =>
    others.offMs[row] <= (deaths[countBelow(endsMs, others.onMs[row])]?.fromMs ?? Number.POSITIVE_INFINITY);
  return unionOf(
    [...own.onMs, ...others.onMs.filter(isHeard)],
    [...own.offMs, ...others.offMs.filter(isHeard)],
  );
}

/** `mapped` holds the sensor, if any, for each of the log's sources. `resolved` is without incidents. */
export function scoreRulesOnLog(
  resolved: ResolvedScenario<HomeScenario>,
  log: SensorLog,
  mapped: readonly (Sensor | undefined)[],
  { kinds, wandersOut, isOfEveryone }: LogTrial,
): LogScores {
  const { scenario, site } = resolved;
  const fitted = asFitted(log, mapped);
  const sensors = fitted.sensors.map(({ batteryDays: _, ...sensor }) => sensor);
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const { firings, startMs, endMs } = withGapsClosed(fitted.firings, log);
  const middleMs = Math.round((startMs + endMs) / 2);
  const watched = { startMs: middleMs, endMs };
  const { absence: absences } = whereaboutsIn(eventsOf(sensors, firings, watched), labels);
  const logged = { labels, firings, ...watched, absences, wandersOut };
  const copies = [{ incidents: [], firings }, ...kinds.flatMap((kind) => stagedCopies(logged, kind))];
  const monitor = monitorOf(scenario);

  function scored(isShared: boolean, others?: Firings[]): RuleScores | undefined {
    function eventsIn({ incidents, firings: own }: (typeof copies)[number], period: Period) {
      const deathsOf = (sensor: number) => incidents.filter((each) => each.sensor === sensors[sensor].id);
      const all = others ? own.map((each, sensor) => laidOver(each, others[sensor], deathsOf(sensor))) : own;
      return eventsOf(sensors, all, period);
    }
    const learning = eventsIn(copies[0], { startMs, endMs: middleMs });
    const trials = copies.map((copy) => ({ incidents: copy.incidents, events: eventsIn(copy, watched) }));
    const tally = tallyOf({ sensors, monitor: { ...monitor, isShared }, learning, trials }, labels);
    return ruleScoresOf([tally], readAt(scenario), (endMs - middleMs) / WEEK_MS);
  }
  const isLaidOver = hasOthers(scenario) && !isOfEveryone;
  return {
    rules: rulesInUse(monitor).map((rule) => describedRule(rule, site, scenario.layout, sensors)),
    watchedDays: (endMs - middleMs) / DAY_MS,
    asLogged: scored(monitor.isShared && !isLaidOver),
    withOthers: isLaidOver ? scored(true, firingsOfOthers(resolved, sensors, { startMs, endMs })) : undefined,
  };
}
