// The spells, or the uses, that one rule watches in a stretch of sensor events.

import { DAY_MS, dayOf, MINUTE_MS } from "../calendar";
import { memoised } from "../maps";
import type { AlarmRule, TimedRule } from "../simulation/scenario/alarm-rule";
import type { SensorEvents } from "../simulation/sensing/events";
import { countBelow } from "../stats/summary";
import { isAt, ROLE_NAMES } from "./rule-sensors";
import type { Label, Labels, Period, Spell } from "./spells";
import type { Whereabouts } from "./whereabouts";

/** All that rules are given. */
export type Seen = { events: SensorEvents; labels: Labels; whereabouts: Whereabouts };

/** Anything briefer is someone answering the door. */
const SHORTEST_OUTING_MS = 5 * MINUTE_MS;
/** Activity with no longer a pause than this is one use. */
const ONE_USE_MS = 5 * MINUTE_MS;

const isOuting = ({ fromMs, toMs }: Period) => toMs - fromMs >= SHORTEST_OUTING_MS;

/** By sensor: when it came on and went off. Every layout that is tried on the same days shares them. */
const edgesOf = memoised(({ atMs, sensor, isOn }: SensorEvents) => {
  const edges: ({ onMs: number[]; offMs: number[] } | undefined)[] = [];
  for (let row = 0; row < atMs.length; row++) {
    const own = edges[sensor[row]] ?? { onMs: [], offMs: [] };
    edges[sensor[row]] = own;
    (isOn[row] === 1 ? own.onMs : own.offMs).push(atMs[row]);
  }
  return edges;
});

function sensorsOf({ where }: AlarmRule, { events, labels }: Seen) {
  return labels.flatMap((label, sensor) =>
    label && isAt(where, label) ? { label, ...(edgesOf(events)[sensor] ?? { onMs: [], offMs: [] }) } : [],
  );
}

/** What the rule's sensors are called when they are taken together. */
function subjectOf(rule: AlarmRule, seen: Seen): { about: string; label?: Label } {
  const [{ where }, [{ label }, ...others]] = [rule, sensorsOf(rule, seen)];
  if (where.is === "home") return { about: "Whole home" };
  if (where.is === "room") return { about: label.room };
  return where.is === "role" && others.length > 0
    ? { about: ROLE_NAMES[where.role] }
    : { about: label.name, label };
}

/** When any of the rule's sensors showed someone at work, in order. A seat or an appliance that stays on does not. */
function activityOf({ where }: AlarmRule, { events, labels }: Seen): Period[] {
  const kinds = labels.map((label) => label && isAt(where, label) && label.kind);
  const periods: Period[] = [];
  let moving = 0;
  for (let row = 0; row < events.atMs.length; row++) {
    const kind = kinds[events.sensor[row]];
    const fires = events.isOn[row] === 1;
    if (!kind || (!fires && kind !== "presence")) continue;
    const atMs = events.atMs[row];
    if (moving === 0) periods.push({ fromMs: atMs, toMs: atMs });
    if (kind === "presence") moving += fires ? 1 : -1;
    periods[periods.length - 1].toMs = moving > 0 ? events.endMs : atMs;
  }
  return periods;
}

/** The rest of the events' time. `periods` are in order. */
function gapsBetween(periods: Period[], { startMs, endMs }: SensorEvents): Period[] {
  return [...periods, { fromMs: endMs }].map((next, index) => ({
    fromMs: periods[index - 1]?.toMs ?? startMs,
    toMs: next.fromMs,
  }));
}

/** These hours of every day that the events touch, whole. */
function daily({ fromMinute, toMinute }: NonNullable<AlarmRule["hours"]>, events: SensorEvents): Period[] {
  const ms = ((toMinute - fromMinute + 1440) % 1440) * MINUTE_MS || DAY_MS;
  const firstDay = dayOf(events.startMs) - 1;
  return Array.from({ length: dayOf(events.endMs) - firstDay + 1 }, (_, day) => {
    const fromMs = (firstDay + day) * DAY_MS + fromMinute * MINUTE_MS;
    return { fromMs, toMs: fromMs + ms };
  }).filter(({ fromMs, toMs }) => toMs > events.startMs && fromMs < events.endMs);
}

/** The parts of spells that lie within `periods`, which are in order. */
function within(spells: Spell[], periods: Period[]): Spell[] {
  const endsMs = periods.map(({ toMs }) => toMs);
  return spells.flatMap((spell) => {
    const parts: Spell[] = [];
    for (let at = countBelow(endsMs, spell.fromMs + 1); periods[at]?.fromMs < spell.toMs; at++) {
      const { fromMs, toMs } = periods[at];
      parts.push({ ...spell, fromMs: Math.max(fromMs, spell.fromMs), toMs: Math.min(toMs, spell.toMs) });
    }
    return parts;
  });
}

function silencesOf(rule: AlarmRule, seen: Seen): Spell[] {
  const { events } = seen;
  if (rule.where.is === "home" || rule.where.is === "room") {
    const subject = subjectOf(rule, seen);
    return gapsBetween(activityOf(rule, seen), events).map((gap) => ({ ...gap, ...subject }));
  }
  // A busy sensor has thousands of gaps too short for any limit. Two are enough to show that it has a rhythm.
  const leastMs = "limit" in rule ? (rule.limit.is === "fixed" ? rule.limit.ms : rule.limit.leastMs) : 0;
  return sensorsOf(rule, seen).flatMap(({ label, onMs }) => {
    const spells: Spell[] = [];
    for (let row = 0; row <= onMs.length; row++) {
      const fromMs = row > 0 ? onMs[row - 1] : events.startMs;
      const toMs = row < onMs.length ? onMs[row] : events.endMs;
      if (toMs - fromMs > leastMs || row < 3) spells.push({ about: label.name, label, fromMs, toMs });
    }
    return spells;
  });
}

function wholeSpellsOf(rule: TimedRule, seen: Seen): Spell[] {
  const { events, whereabouts } = seen;
  switch (rule.watches) {
    case "stillness":
    case "stay": {
      if (rule.where.is === "home") return whereabouts[rule.watches];
      const { about } = subjectOf(rule, seen);
      return whereabouts[rule.watches].filter(({ room }) => room === about);
    }
    case "roaming":
      return whereabouts.roaming;
    case "absence":
      return whereabouts.absence.map((period) => ({ ...period, about: "" }));
    case "outings": {
      const over = whereabouts.absence.filter((each) => isOuting(each) && each.toMs < events.endMs);
      const returnsMs = [events.startMs, ...over.map(({ toMs }) => toMs)];
      return returnsMs
        .slice(0, Math.max(1, returnsMs.length - rule.count + 1))
        .map((fromMs, index) => ({ about: "", fromMs, toMs: returnsMs[index + rule.count] ?? events.endMs }));
    }
    case "silence":
      return silencesOf(rule, seen);
    case "on":
      return sensorsOf(rule, seen).flatMap(({ label, onMs, offMs }) =>
        onMs.map((fromMs, row) => ({ about: label.name, label, fromMs, toMs: offMs[row] ?? events.endMs })),
      );
    case "first-use": {
      const subject = subjectOf(rule, seen);
      const gaps = gapsBetween(activityOf(rule, seen), events).map((gap) => ({ ...gap, ...subject }));
      return within(gaps, daily({ fromMinute: rule.sinceMinute, toMinute: rule.sinceMinute }, events));
    }
  }
}

/** The layout must lack nothing that the rule needs. */
export function spellsOf(rule: TimedRule, seen: Seen): Spell[] {
  const [{ hours, only }, { events, whereabouts }] = [rule, seen];
  let spells = wholeSpellsOf(rule, seen);
  if (hours && hours.fromMinute !== hours.toMinute) spells = within(spells, daily(hours, events));
  if (only === "out") spells = within(spells, whereabouts.absence);
  if (only === "in") spells = within(spells, gapsBetween(whereabouts.absence.filter(isOuting), events));
  return rule.watches === "first-use"
    ? spells.filter(({ fromMs }) => (fromMs - rule.sinceMinute * MINUTE_MS) % DAY_MS === 0)
    : spells;
}

/** The times in which an alarm of the rule must wait, since it is not yet known whether she has gone out. */
export function pausesOf({ only }: AlarmRule, { whereabouts }: Seen): Period[] {
  return only === "in" ? whereabouts.absence.filter((each) => !isOuting(each)) : [];
}

/** For each day, or its hours: when each use began. */
export function usesOf(rule: AlarmRule, seen: Seen): (Spell & { usesMs: number[] })[] {
  const [subject, activity] = [subjectOf(rule, seen), activityOf(rule, seen)];
  const startsMs = activity.map(({ fromMs }) => fromMs);
  return daily(rule.hours ?? { fromMinute: 0, toMinute: 0 }, seen.events).map((day) => {
    const own = activity.slice(countBelow(startsMs, day.fromMs), countBelow(startsMs, day.toMs));
    const usesMs = own.flatMap(({ fromMs }, at) =>
      at === 0 || fromMs - own[at - 1].toMs > ONE_USE_MS ? fromMs : [],
    );
    return { ...day, ...subject, usesMs };
  });
}
