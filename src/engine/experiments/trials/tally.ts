// What the monitor made of one run of a home, at every sensitivity. It is small enough to be saved, and can be read
// again with another sensitivity or deadline without playing anything.

import { z } from "zod";
import { reasonFor } from "../../monitoring/alarm-text";
import { SENSITIVITIES } from "../../monitoring/limits";
import { type Alarm, alarmsAt, concernsIn, learn } from "../../monitoring/monitor";
import { foundMs, judged, noticedMs, type Outcome, scoreAlarms } from "../../monitoring/score";
import { isOutOfReach } from "../../monitoring/signs";
import type { Label, Labels } from "../../monitoring/spells";
import {
  type AfterFall,
  INCIDENT_KINDS,
  type IncidentKind,
  incidentSchema,
} from "../../simulation/scenario/incident";
import { type Monitor, monitorOf, rulesInUse } from "../../simulation/scenario/monitor";
import type { Estimate, Median } from "../../stats/intervals";
import { medianEstimate, shareEstimate, weeklyRate } from "../../stats/intervals";
import type { Trials } from "./trials";
import { TRIAL_WEEKS } from "./trials";

const delaySchema = z.number().nullable();

export const tallySchema = z.object({
  /** `trial` is an index into the run's trials. */
  incidents: z.array(
    z.object({
      kind: z.enum(INCIDENT_KINDS),
      where: z.string().optional(),
      trial: z.int().nonnegative(),
      fromMs: z.number(),
      toMs: z.number(),
      watchedMs: z.number(),
      member: z.string().optional(),
      goesOut: z.boolean().optional(),
      afterFall: incidentSchema.shape.afterFall,
      found: z.object({ by: z.string(), atMs: z.number() }).optional(),
    }),
  ),
  /** For each sensitivity: how long until each incident's first fitting alarm, and the alarms of the ordinary weeks. */
  readings: z
    .array(
      z.object({
        delaysMs: z.array(delaySchema),
        falseAlarms: z.array(z.object({ atMs: z.number(), cause: z.string() })),
      }),
    )
    .length(SENSITIVITIES.length),
  /** For each sensor, and each sensitivity: the delays that differ without it, and the number of false alarms. */
  without: z.array(
    z.object({
      sensor: z.string(),
      readings: z
        .array(z.object({ changed: z.array(z.tuple([z.int(), delaySchema])), falseAlarms: z.int() }))
        .length(SENSITIVITIES.length),
    }),
  ),
  /** For each rule by itself, and each sensitivity: the incidents that it noticed and how soon, and its false alarms. */
  rules: z
    .array(
      z.object({
        id: z.string(),
        /** The indexes of falls in another room than its own, and of the deaths of sensors that it does not read. */
        outOfReach: z.array(z.int()).optional(),
        readings: z
          .array(z.object({ noticed: z.array(z.tuple([z.int(), z.number()])), falseAlarms: z.int() }))
          .length(SENSITIVITIES.length),
      }),
    )
    .optional(),
});

export type Tally = z.infer<typeof tallySchema>;

type Reading = { delaysMs: (number | null)[]; falseAlarms: Alarm[] };

/** What a monitor with only the labelled sensors made of the trials. `read` scores its alarms, or those of one rule. */
export function monitored({ learning, trials, monitor, sensors: all }: Trials, labels: Labels) {
  const habits = learn(learning, labels, monitor);
  const sensors = all.filter((_, index) => labels[index]);
  const watched = trials.map(({ incidents, events }) => ({
    concerns: concernsIn(events, labels, habits),
    truth: { incidents, sensors, startMs: events.startMs, endMs: events.endMs },
  }));
  // A flat battery explains alarms, but is no trial of the monitor.
  const tried = (outcomes: Outcome[]) => outcomes.filter(({ isFlatBattery }) => !isFlatBattery);
  const incidents: Tally["incidents"] = watched.flatMap(({ truth }, trial) =>
    tried(scoreAlarms([], truth, 0).outcomes).map(
      ({ kind, where, fromMs, toMs, watchedMs, member, afterFall, goesOut, found }) => ({
        ...{ kind, where, trial, fromMs, toMs, watchedMs },
        ...(member !== undefined && { member }),
        ...(afterFall && { afterFall }),
        ...(goesOut && { goesOut }),
        ...(found && { found }),
      }),
    ),
  );
  function read(sensitivity: number, rule?: string): Reading {
    const reading: Reading = { delaysMs: [], falseAlarms: [] };
    watched.forEach(({ concerns, truth }, trial) => {
      const own = rule === undefined ? concerns : concerns.filter((each) => each.rule.id === rule);
      const alarms = alarmsAt(own, sensitivity);
      const { outcomes, verdicts } = scoreAlarms(alarms, truth, Number.POSITIVE_INFINITY);
      if (trial === 0) reading.falseAlarms = alarms.filter((_, index) => verdicts[index] === "false");
      for (const outcome of tried(outcomes)) reading.delaysMs.push(noticedMs(outcome) ?? null);
    });
    return reading;
  }
  return { incidents, read };
}

export function tallyOf(played: Trials, labels: Labels): Tally {
  const { incidents, read } = monitored(played, labels);
  const readings = SENSITIVITIES.map((level) => read(level)).map(({ delaysMs, falseAlarms }) => ({
    delaysMs,
    falseAlarms: falseAlarms.map((alarm) => ({ atMs: alarm.atMs, cause: reasonFor(alarm) })),
  }));
  const rules = rulesInUse(played.monitor).map((rule) => ({
    id: rule.id,
    outOfReach: incidents.flatMap((incident, index) => (isOutOfReach(rule, labels, incident) ? index : [])),
    readings: SENSITIVITIES.map((level) => read(level, rule.id)).map(({ delaysMs, falseAlarms }) => ({
      noticed: delaysMs.flatMap((ms, index): [number, number][] => (ms === null ? [] : [[index, ms]])),
      falseAlarms: falseAlarms.length,
    })),
  }));
  return { incidents, readings, without: [], rules };
}

/** The monitor learns afresh without each sensor, and meets the same incidents. Dead sensors, which come last, are left out. */
export function withEachSensorRemoved(whole: Tally, played: Trials, labels: readonly Label[]): Tally {
  const alive = { ...played, trials: played.trials.filter(({ incidents }) => !incidents.at(0)?.sensor) };
  const without = labels.map((removed) => {
    const { read } = monitored(
      alive,
      labels.map((label) => (label === removed ? undefined : label)),
    );
    const readings = SENSITIVITIES.map((level) => read(level)).map(({ delaysMs, falseAlarms }, level) => ({
      changed: [...delaysMs.entries()].filter(([index, ms]) => ms !== whole.readings[level].delaysMs[index]),
      falseAlarms: falseAlarms.length,
    }));
    return { sensor: removed.name, readings };
  });
  return { ...whole, without };
}

/** How a tally is read. `without` is the index of a sensor to leave out, and `rules` are the ids of the only ones to heed. */
export type ReadAt = Pick<Monitor, "sensitivity" | "fallDeadlineMs"> & { without?: number; rules?: string[] };

/** By the index of the incident. */
function delaysIn(tally: Tally, { sensitivity, without = -1, rules }: ReadAt): Map<number, number | null> {
  const level = sensitivity - 1;
  if (!rules)
    return new Map([
      ...tally.readings[level].delaysMs.entries(),
      ...(tally.without[without]?.readings[level].changed ?? []),
    ]);
  const noticed = (tally.rules ?? []).flatMap(({ id, readings }) =>
    rules.includes(id) ? readings[level].noticed : [],
  );
  // The soonest comes last, and stays.
  return new Map(noticed.sort((a, b) => b[1] - a[1]));
}

export function readAt(scenario: Parameters<typeof monitorOf>[0]): ReadAt {
  const { sensitivity, fallDeadlineMs } = monitorOf(scenario);
  return { sensitivity, fallDeadlineMs };
}

export function outcomesIn(tally: Tally, at: ReadAt): (Outcome & { trial: number })[] {
  const [{ fallDeadlineMs }, delaysMs] = [at, delaysIn(tally, at)];
  return tally.incidents.map((incident, index) =>
    judged({ ...incident, delayMs: delaysMs.get(index) ?? undefined }, fallDeadlineMs),
  );
}

/**
 * `incidents` are those that were left to the monitor: not the unfinished, nor those that someone `found` first and in
 * time. `delayMs` is the median among them all, in time or not, so that neither a short deadline nor never noticing the
 * hard ones can flatter it; there is none if it noticed no more than half. `caughtAfterMs` is among the caught alone.
 * `helped` is the share, of those and the found, that either got help to in time, and `helpedAfterMs` the median until
 * either did, in time or not.
 */
export type Catches = {
  incidents: number;
  caught: number;
  share: Estimate;
  delayMs?: Median;
  caughtAfterMs?: Median;
  found: number;
  foundAfterMs?: Median;
  helped: Estimate;
  helpedAfterMs?: Median;
};

export function catchesIn(
  tallies: Tally[],
  at: ReadAt,
  counts: (outcome: Outcome) => boolean = () => true,
): Catches {
  return catchesOf(tallies.flatMap((tally) => outcomesIn(tally, at)).filter(counts));
}

/** What never came counts as longest. */
function medianOf(delaysMs: (number | undefined)[]): Median | undefined {
  if (delaysMs.length === 0) return undefined;
  const { median, low, high } = medianEstimate(delaysMs.map((ms) => ms ?? Number.POSITIVE_INFINITY));
  if (!Number.isFinite(median)) return undefined;
  return Number.isFinite(high) ? { median, low, high } : { median };
}

export function catchesOf(outcomes: readonly Outcome[]): Catches {
  const [caught, found, missed] = ["caught", "found", "missed"].map((each) =>
    outcomes.filter(({ result }) => result === each),
  );
  const incidents = caught.length + missed.length;
  return {
    incidents,
    caught: caught.length,
    share: shareEstimate(caught.length, incidents),
    delayMs: medianOf([...caught, ...missed].map(noticedMs)),
    caughtAfterMs: medianOf(caught.map(noticedMs)),
    found: found.length,
    foundAfterMs: medianOf(found.map(foundMs)),
    helped: shareEstimate(caught.length + found.length, incidents + found.length),
    helpedAfterMs: medianOf([...caught, ...found, ...missed].map((each) => noticedMs(each) ?? foundMs(each))),
  };
}

export const missedOf = ({ incidents, caught }: Catches): number => incidents - caught;

export type KindCatches = Catches & { kind: IncidentKind };

/** Of each kind that there is. */
export function catchesByKind(outcomes: readonly Outcome[]): KindCatches[] {
  return INCIDENT_KINDS.flatMap((kind) => {
    const own = outcomes.filter((outcome) => outcome.kind === kind);
    return own.length > 0 ? { kind, ...catchesOf(own) } : [];
  });
}

export const isFall = ({ kind }: Outcome): boolean => kind === "fall";

export function isFallThat(sort: AfterFall): (outcome: Outcome) => boolean {
  return (outcome) => isFall(outcome) && (outcome.afterFall ?? "still") === sort;
}

export function falseAlarmsAWeek(tallies: Tally[], { sensitivity, without = -1 }: ReadAt): Estimate {
  const counts = tallies.map(
    (tally) =>
      tally.without[without]?.readings[sensitivity - 1].falseAlarms ??
      tally.readings[sensitivity - 1].falseAlarms.length,
  );
  return weeklyRate(counts, TRIAL_WEEKS);
}
