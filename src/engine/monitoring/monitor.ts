// The system under test. It is given rules, sensor events and labels, and nothing else.

import { DAY_MS, dayOf, MINUTE_MS, timeOfDayMs } from "../calendar";
import { groupBy } from "../maps";
import { type AlarmRule, isLearnt, type TimedRule, type Watched } from "../simulation/scenario/alarm-rule";
import type { IncidentKind } from "../simulation/scenario/incident";
import { type Monitor, monitorOf, rulesInUse } from "../simulation/scenario/monitor";
import type { SensorEvents } from "../simulation/sensing/events";
import { countBelow } from "../stats/summary";
import { hasRhythm, type Lengths, lengthsOf, usualMs, withMargin } from "./limits";
import { type Neighbours, neighboursIn } from "./occupancy";
import { lackFor } from "./rule-sensors";
import { pausesOf, type Seen, spellsOf, usesOf } from "./rule-spells";
import { signsOf } from "./signs";
import type { Labels, Period, Spell } from "./spells";
import { whereaboutsIn } from "./whereabouts";

/**
 * `kind` is the id of its rule, and `sensor` that of the one sensor which it is about. Another monitor gives its
 * `cause` in its own words, with what it `isFor` if its kind is one of the user's rules.
 */
export type Alarm = {
  atMs: number;
  kind?: string;
  sensor?: string;
  cause: Concern | string;
  isFor?: IncidentKind[];
};

/** A spell or a use that went beyond the usual, or beyond a fixed limit. The sensitivity decides if it is an alarm. */
export type Concern = Spell & {
  rule: AlarmRule;
  /** The incidents that it may be a sign of. */
  isFor: IncidentKind[];
  /** A length, or a number of uses. */
  limit: number;
  /** Of a use: how many there had been, with it. It begins at `fromMs`. */
  count?: number;
  /** Times in it during which an alarm must wait. */
  pauses?: Period[];
  /** Of a fixed limit: on what share of the ordinary days it was passed at about this hour, and how often a day in all. */
  ordinarily?: { atThisHour: number; aDay: number };
};

/** What one rule made of the ordinary days, by the thing that it is about. */
type Learnt = {
  rule: AlarmRule;
  lengths: Map<string, Lengths>;
  uses: number;
  passedMs: Map<string, number[]>;
};

export type Habits = { rules: Learnt[]; days: number; neighbours?: Neighbours };

/** These watch for something that fails to come. With no rhythm seen, there is none to miss. */
const NEEDING_RHYTHM: Watched[] = ["silence", "outings"];
/** An alarm this near to another's time of day is at about the same hour. */
const SAME_HOUR_MS = 90 * MINUTE_MS;
/** A use is an instant which an incident can itself bring about, so only one this near would have come anyway. */
const SAME_MOMENT_MS = 15 * MINUTE_MS;

const keyOf = ({ about, isApart }: Spell) => (isApart ? `apart ${about}` : `with all ${about}`);

function limitOf(rule: TimedRule, { lengths }: Learnt, spell: Spell): number {
  if (rule.limit.is === "fixed") return rule.limit.ms;
  const seen = lengths.get(keyOf(spell));
  if (NEEDING_RHYTHM.includes(rule.watches) && !hasRhythm(seen)) return Number.POSITIVE_INFINITY;
  return usualMs(rule.limit, seen, spell.fromMs);
}

function concernsOf(learnt: Learnt, seen: Seen): Concern[] {
  const { rule } = learnt;
  if (rule.watches === "uses") {
    const limit = rule.allowed === "usual" ? learnt.uses : rule.allowed;
    return usesOf(rule, seen).flatMap(({ usesMs, ...day }) =>
      usesMs.slice(limit).map((fromMs, beyond) => ({
        ...day,
        fromMs,
        toMs: fromMs + 1,
        rule,
        isFor: signsOf(rule, seen.labels, day.label),
        limit,
        count: limit + beyond + 1,
      })),
    );
  }
  const leastMs = rule.limit.is === "fixed" ? rule.limit.ms : rule.limit.leastMs;
  const pauses = pausesOf(rule, seen);
  const pausesMs = pauses.map(({ toMs }) => toMs);
  const concerns: Concern[] = [];
  for (const spell of spellsOf(rule, seen)) {
    const { about, room, label, isApart, fromMs, toMs } = spell;
    const limit = toMs - fromMs > leastMs ? limitOf(rule, learnt, spell) : leastMs;
    if (toMs - fromMs <= limit) continue;
    const own = pauses.slice(countBelow(pausesMs, fromMs), countBelow(pausesMs, toMs) + 1);
    const isFor = signsOf(rule, seen.labels, label);
    concerns.push({ about, room, label, isApart, fromMs, toMs, rule, isFor, limit, pauses: own });
  }
  return concerns;
}

/** Undefined if it is over before then. */
function dueMs(
  { rule, limit, count = 0, fromMs, toMs, pauses }: Concern,
  sensitivity: number,
): number | undefined {
  if (rule.watches === "uses")
    return count > (isLearnt(rule) ? withMargin(limit, 1, sensitivity) : limit) ? fromMs : undefined;
  const ms = rule.limit.is === "fixed" ? limit : withMargin(limit, rule.limit.widestMs, sensitivity);
  const passedMs = fromMs + Math.round(ms);
  const atMs = pauses?.find((pause) => pause.fromMs <= passedMs && passedMs < pause.toMs)?.toMs ?? passedMs;
  return atMs < toMs ? atMs : undefined;
}

function learnRule(rule: AlarmRule, seen: Seen): Learnt {
  const learnt: Learnt = { rule, lengths: new Map(), uses: 0, passedMs: new Map() };
  if (!isLearnt(rule)) {
    for (const [key, concerns] of groupBy(concernsOf(learnt, seen), keyOf))
      learnt.passedMs.set(
        key,
        concerns.flatMap((concern) => dueMs(concern, 1) ?? []),
      );
  } else if (rule.watches === "uses") {
    const counts = usesOf(rule, seen).map(({ usesMs }) => usesMs.length);
    learnt.uses = counts.sort((a, b) => b - a).at(1) ?? 0;
  } else if (rule.limit.is === "learnt") {
    for (const [key, spells] of groupBy(spellsOf(rule, seen), keyOf))
      learnt.lengths.set(key, lengthsOf(spells, rule.limit));
  }
  return learnt;
}

/** A rule that is switched off, or that the sensors cannot serve, is left out. */
export function learn(
  events: SensorEvents,
  labels: Labels,
  monitor: Pick<Monitor, "rules" | "isShared"> = monitorOf({}),
): Habits {
  const fitted = labels.filter((label) => !!label);
  const neighbours = monitor.isShared ? neighboursIn(events, labels) : undefined;
  const seen = { events, labels, whereabouts: whereaboutsIn(events, labels, neighbours) };
  return {
    rules: rulesInUse(monitor).flatMap((rule) => (lackFor(rule, fitted) ? [] : learnRule(rule, seen))),
    days: (events.endMs - events.startMs) / DAY_MS,
    neighbours,
  };
}

/** Once is no habit. */
function howOrdinary(rule: AlarmRule, passedMs: number[], atMs: number, days: number): Concern["ordinarily"] {
  const nearMs = rule.watches === "uses" ? SAME_MOMENT_MS : SAME_HOUR_MS;
  const near = passedMs.flatMap((ms) => {
    const sinceMs = ms - atMs + nearMs;
    return timeOfDayMs(sinceMs) <= 2 * nearMs ? dayOf(sinceMs) : [];
  });
  const shareOf = (times: number) => (times > 1 ? times / days : 0);
  return { atThisHour: shareOf(new Set(near).size), aDay: shareOf(passedMs.length) };
}

export function concernsIn(events: SensorEvents, labels: Labels, habits: Habits): Concern[] {
  const seen = { events, labels, whereabouts: whereaboutsIn(events, labels, habits.neighbours) };
  return habits.rules.flatMap((learnt) => {
    const concerns = concernsOf(learnt, seen);
    for (const concern of learnt.passedMs.size > 0 ? concerns : []) {
      const [passedMs = [], atMs] = [learnt.passedMs.get(keyOf(concern)), dueMs(concern, 1)];
      if (atMs !== undefined) concern.ordinarily = howOrdinary(learnt.rule, passedMs, atMs, habits.days);
    }
    return concerns;
  });
}

/** In order of time. No rule's alarms depend on another's. */
export function alarmsAt(concerns: readonly Concern[], sensitivity: number): Alarm[] {
  const due: (Alarm & { cause: Concern })[] = [];
  for (const cause of concerns) {
    const atMs = dueMs(cause, sensitivity);
    if (atMs !== undefined) due.push({ atMs, kind: cause.rule.id, sensor: cause.label?.id, cause });
  }
  const lastMs = new Map<AlarmRule, number>();
  const openUntilMs = new Map<string, number>();
  return due
    .sort((a, b) => a.atMs - b.atMs)
    .filter(({ atMs, cause: { rule, room, toMs } }) => {
      if (atMs - (lastMs.get(rule) ?? Number.NEGATIVE_INFINITY) < (rule.repeatMs ?? 0)) return false;
      if (room !== undefined) {
        // In a shared home, a room by itself and the whole home may tell of the same person.
        const key = JSON.stringify([rule.id, room]);
        if (atMs < (openUntilMs.get(key) ?? atMs)) return false;
        openUntilMs.set(key, toMs);
      }
      lastMs.set(rule, atMs);
      return true;
    });
}
