// What the monitor made of one run of a home, at every sensitivity. It is small enough to be saved, and can be read
// again with another sensitivity or deadline without playing anything.

import { z } from "zod";
import { alarmsAt, concernsIn, learn, reasonFor, SENSITIVITIES } from "../../monitoring/monitor";
import { judged, noticedMs, type Outcome, scoreAlarms } from "../../monitoring/score";
import type { Label } from "../../monitoring/spells";
import { INCIDENT_KINDS } from "../../simulation/scenario/incident";
import type { Monitor } from "../../simulation/scenario/monitor";
import type { Estimate, Median } from "../../stats/intervals";
import { medianEstimate, shareEstimate, weeklyRate } from "../../stats/intervals";
import type { PlayedTrials } from "./trials";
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
});

export type Tally = z.infer<typeof tallySchema>;

/** Of a monitor with only the labelled sensors. A flat battery explains alarms, but is no trial of it. */
export function tallyOf(
  { learning, trials, sensors: all }: PlayedTrials,
  labels: readonly (Label | undefined)[],
): Tally {
  const habits = learn(learning, labels);
  const sensors = all.filter((_, index) => labels[index]);
  const tally: Tally = {
    incidents: [],
    readings: SENSITIVITIES.map(() => ({ delaysMs: [], falseAlarms: [] })),
    without: [],
  };
  trials.forEach(({ incidents, events }, trial) => {
    const concerns = concernsIn(events, labels, habits);
    const truth = { incidents, sensors, startMs: events.startMs, endMs: events.endMs };
    tally.readings.forEach((reading, level) => {
      const alarms = alarmsAt(concerns, SENSITIVITIES[level]);
      const { outcomes, verdicts } = scoreAlarms(alarms, truth, Number.POSITIVE_INFINITY);
      if (trial === 0)
        reading.falseAlarms = alarms.flatMap((alarm, index) =>
          verdicts[index] === "false" ? { atMs: alarm.atMs, cause: reasonFor(alarm) } : [],
        );
      for (const outcome of outcomes.filter(({ isFlatBattery }) => !isFlatBattery)) {
        const { kind, where, fromMs, toMs, watchedMs } = outcome;
        if (level === 0) tally.incidents.push({ kind, where, trial, fromMs, toMs, watchedMs });
        reading.delaysMs.push(noticedMs(outcome) ?? null);
      }
    });
  });
  return tally;
}

/** The monitor learns afresh without each sensor, and meets the same incidents. Dead sensors, which come last, are left out. */
export function withEachSensorRemoved(whole: Tally, played: PlayedTrials, labels: readonly Label[]): Tally {
  const alive = { ...played, trials: played.trials.filter(({ incidents }) => !incidents.at(0)?.sensor) };
  const without = labels.map((removed) => {
    const fewer = tallyOf(
      alive,
      labels.map((label) => (label === removed ? undefined : label)),
    );
    const readings = fewer.readings.map(({ delaysMs, falseAlarms }, level) => ({
      changed: [...delaysMs.entries()].filter(([index, ms]) => ms !== whole.readings[level].delaysMs[index]),
      falseAlarms: falseAlarms.length,
    }));
    return { sensor: removed.name, readings };
  });
  return { ...whole, without };
}

/** How a tally is read. `without` is the index of a sensor to leave out. */
export type ReadAt = Pick<Monitor, "sensitivity" | "fallDeadlineMs"> & { without?: number };

export function outcomesIn(
  tally: Tally,
  { sensitivity, fallDeadlineMs, without = -1 }: ReadAt,
): (Outcome & { trial: number })[] {
  const delaysMs = new Map([
    ...tally.readings[sensitivity - 1].delaysMs.entries(),
    ...(tally.without[without]?.readings[sensitivity - 1].changed ?? []),
  ]);
  return tally.incidents.map((incident, index) =>
    judged({ ...incident, delayMs: delaysMs.get(index) ?? undefined }, fallDeadlineMs),
  );
}

/**
 * Unfinished incidents are not counted. `delayMs` is the median among all that were noticed, in time or not, so that a
 * short deadline cannot flatter it.
 */
export type Catches = { incidents: number; caught: number; share: Estimate; delayMs?: Median };

export function catchesIn(
  tallies: Tally[],
  at: ReadAt,
  counts: (outcome: Outcome) => boolean = () => true,
): Catches {
  return catchesOf(tallies.flatMap((tally) => outcomesIn(tally, at)).filter(counts));
}

export function catchesOf(outcomes: readonly Outcome[]): Catches {
  const incidents = outcomes.filter(({ result }) => result !== "unfinished").length;
  const caught = outcomes.filter(({ result }) => result === "caught").length;
  const delays = outcomes.flatMap((outcome) => noticedMs(outcome) ?? []);
  const delayMs = delays.length > 0 ? medianEstimate(delays) : undefined;
  return { incidents, caught, share: shareEstimate(caught, incidents), delayMs };
}

export const isFall = ({ kind }: Outcome): boolean => kind === "fall";

export function falseAlarmsAWeek(tallies: Tally[], { sensitivity, without = -1 }: ReadAt): Estimate {
  const counts = tallies.map(
    (tally) =>
      tally.without[without]?.readings[sensitivity - 1].falseAlarms ??
      tally.readings[sensitivity - 1].falseAlarms.length,
  );
  return weeklyRate(counts, TRIAL_WEEKS);
}
