// A log of a nurse's day holds more than her visits: work in the hallway, and whatever interrupts her.
import { isWrittenOnce } from "../layout/grouping";
import type { Log, LogAttribute } from "../log";
import { keepSteps } from "../select";
import type { Cleaning } from "../spec";

export type VisitsOnly = Extract<Cleaning, { do: "visits-only" }>;

export const ROLE = { visit: 0, between: 1, interruption: 2 } as const;

const ROOM_COLUMN =
  /^(patient[\s_-]?)?(room|bed|bay|location|where)([\s_.-]*(no\.?|nr\.?|num|number|id|name|#))?$/i;
const NOT_A_ROOM =
  /^(|-+|n\/?a|none|0)$|hall|corridor|station|med(ication)?s?\W*room|office|utility|store|supply/i;
const INTERRUPTION_COLUMN = /interrupt(?!ed)/i;
const NO = /^(|-+|no?|false|0|n\/?a|none)$/i;

/** `cutBy` is the column whose changes part the observations. */
export function guessOtherWork({ attributes }: Log, cutBy?: string): VisitsOnly {
  const names = attributes.map(({ name }) => name);
  const room = names.find((name) => ROOM_COLUMN.test(name.trim())) ?? names.find((name) => name === cutBy);
  const interruption = names.find((name) => INTERRUPTION_COLUMN.test(name));
  return {
    do: "visits-only",
    ...(room && { room }),
    ...(interruption && { interruption }),
    nested: !interruption,
  };
}

export function columnOf({ attributes }: Log, name: string | undefined): LogAttribute | undefined {
  return attributes.find((each) => each.name === name);
}

/** For each step, one of `ROLE`. */
export function rolesIn(log: Log, { room, interruption, nested }: VisitsOnly): Uint8Array {
  const roles = new Uint8Array(log.tasks.length);
  function mark(column: LogAttribute | undefined, role: number, is: (text: string, code: number) => boolean) {
    const marked = column?.values.map((text, code) => is(text.trim(), code)) ?? [];
    for (const [step, code] of column?.codes.entries() ?? []) if (marked[code]) roles[step] = role;
  }
  const rooms = columnOf(log, room);
  const blanksRepeat = !!rooms && isWrittenOnce(rooms.codes) && isMostlyOnFirstRows(log, rooms);
  mark(rooms, ROLE.between, (text, code) => NOT_A_ROOM.test(text) && !(code === 0 && blanksRepeat));
  mark(columnOf(log, interruption), ROLE.interruption, (text) => !NO.test(text));

  for (let observation = 0; nested && observation < log.observationNames.length; observation++) {
    let host = log.offsets[observation];
    for (let step = host + 1; step < log.offsets[observation + 1]; step++) {
      const isInside =
        log.startMs[step] > log.startMs[host] &&
        log.endMs[step] > log.startMs[step] &&
        log.endMs[step] < log.endMs[host];
      if (isInside && log.tasks[step] !== log.tasks[host]) roles[step] = ROLE.interruption;
      else if (!(log.endMs[step] < log.endMs[host])) host = step;
    }
  }
  return roles;
}

/** Whether most of the column's values stand on the first row of an observation, as merged cells leave them. */
function isMostlyOnFirstRows({ offsets }: Log, { codes }: LogAttribute): boolean {
  const opening = offsets.subarray(0, -1).filter((step) => codes[step] !== 0).length;
  return opening > 0.9 * codes.filter(Boolean).length;
}

/** A step without an end lasts until the next in its observation. */
export function endOf(log: Log, step: number, observation: number): number {
  if (!Number.isNaN(log.endMs[step])) return log.endMs[step];
  return step + 1 < log.offsets[observation + 1] ? log.startMs[step + 1] : Number.NaN;
}

/** Removes the other work and closes up the time that it took, so that no visit's durations or waits include it. */
export function visitsOnly(log: Log, cleaning: VisitsOnly): Log {
  const roles = rolesIn(log, cleaning);
  const [startMs, endMs, totalMs] = [log.startMs.slice(), log.endMs.slice(), log.totalMs.slice()];
  for (let observation = 0; observation < log.observationNames.length; observation++) {
    const [first, after] = [log.offsets[observation], log.offsets[observation + 1]];
    const gaps: [number, number][] = [];
    for (let step = first; step < after; step++) {
      const fromMs = Math.max(log.startMs[step], gaps.at(-1)?.[1] ?? Number.NEGATIVE_INFINITY);
      const toMs = endOf(log, step, observation);
      if (roles[step] !== ROLE.visit && toMs > fromMs) gaps.push([fromMs, toMs]);
    }
    if (gaps.length === 0) continue;
    const lostBefore = (ms: number) =>
      gaps.reduce((lost, [fromMs, toMs]) => lost + Math.max(0, Math.min(ms, toMs) - fromMs), 0);
    for (let step = first; step < after; step++) {
      startMs[step] -= lostBefore(startMs[step]);
      endMs[step] -= lostBefore(endMs[step]);
    }
    totalMs[observation] -= lostBefore(Number.POSITIVE_INFINITY);
  }
  return keepSteps({ ...log, startMs, endMs, totalMs }, (step) => roles[step] === ROLE.visit);
}
