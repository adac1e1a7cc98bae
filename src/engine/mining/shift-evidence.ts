// What a log says of the shift around its visits.

import { HOUR_MS } from "../calendar";
import { columnOf, endOf, ROLE, rolesIn, type VisitsOnly } from "../log/clean/other-work";
import { clockTickMs, type Log, timeMs } from "../log/log";
import { appendTo } from "../maps";
import { ASSUMED_DURATION } from "../model/assumed-timing";
import type { Timing } from "../model/task";
import { bestDistribution } from "../stats/fit";
import { sortedCopy } from "../stats/summary";
import { compareText } from "../text";

/** A visit to a room that was visited so lately is a return to the same patient. Without times, visits are counted. */
const SAME_ROUND = { ms: 2 * HOUR_MS, visits: 6 };

export type OtherWork = { name: string; count: number; duration: Timing };

export type ShiftEvidence = {
  split: VisitsOnly;
  visits: number;
  /** Of the visits, those that return to a patient. */
  returns: number;
  /** The time under observation; 0 where the log has no times. */
  hours: number;
  between: OtherWork[];
  interruptions: OtherWork[];
};

export function shiftEvidence(log: Log, split: VisitsOnly): ShiftEvidence {
  const [roles, rooms] = [rolesIn(log, split), columnOf(log, split.room)];
  const lengths = [0, 1, 2].map(() => new Map<string, number[]>());
  const visits: { room: number; ms: number }[] = [];
  let watchedMs = 0;
  for (let observation = 0; observation < log.observationNames.length; observation++) {
    const first = log.offsets[observation];
    let visit: (typeof visits)[number] | undefined;
    let lastMs = Number.NEGATIVE_INFINITY;
    for (let step = first; step < log.offsets[observation + 1]; step++) {
      const [name, endMs] = [log.taskNames[log.tasks[step]], endOf(log, step, observation)];
      for (const ms of [timeMs(log, step), endMs]) if (ms > lastMs) lastMs = ms;
      if (roles[step] === ROLE.visit) visit ??= { room: rooms?.codes[step] ?? 0, ms: timeMs(log, step) };
      else appendTo(lengths[roles[step]], name, endMs - log.startMs[step]);
    }
    if (lastMs > timeMs(log, first)) watchedMs += lastMs - timeMs(log, first);
    if (visit) visits.push(visit);
  }

  const isTimed = log.clock === "calendar" && visits.every(({ ms }) => !Number.isNaN(ms));
  const latest = new Map<number, number>();
  let returns = 0;
  for (const [index, { room, ms }] of (isTimed ? visits.toSorted((a, b) => a.ms - b.ms) : visits).entries()) {
    const now = isTimed ? ms / SAME_ROUND.ms : index / SAME_ROUND.visits;
    if (room !== 0 && now - (latest.get(room) ?? Number.NEGATIVE_INFINITY) <= 1) returns++;
    else latest.set(room, now);
  }

  const tickMs = clockTickMs(log);
  const workIn = (role: number) =>
    [...lengths[role]]
      .map(([name, all]): OtherWork => {
        const known = sortedCopy(all.flatMap((ms) => (ms >= 0 ? ms || tickMs / 2 : [])));
        const duration: Timing =
          known.length > 0
            ? { ms: bestDistribution(known, tickMs), origin: "observed", count: known.length }
            : ASSUMED_DURATION;
        return { name, count: all.length, duration };
      })
      .sort((a, b) => b.count - a.count || compareText(a.name, b.name));
  return {
    split,
    visits: visits.length,
    returns,
    hours: watchedMs / HOUR_MS,
    between: workIn(ROLE.between),
    interruptions: workIn(ROLE.interruption),
  };
}
