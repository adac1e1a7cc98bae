// Changes to one slot, each of which leaves alone what the user did not touch.

import { MINUTE_MS } from "../../calendar";
import { type Distribution, lognormalWith, quantile, scaled } from "../../stats/distribution";
import { type Behaviour, durationAt, type Slot } from "../routine";

/** A longer span between two typed times is taken for the same two, the other way round. */
const WIDEST_PLAIN_MINUTES = 18 * 60;

const wrapped = (minute: number) => ((minute % 1440) + 1440) % 1440;

/** Starts that gather near the middle. */
function startsWithin(widthMinutes: number): Distribution {
  return { family: "gamma", shape: 5, scale: (widthMinutes * MINUTE_MS) / 11 };
}

export function newSlot(opensMinute: number): Slot {
  const start = startsWithin(120);
  return { opensMinute: wrapped(opensMinute), widthMinutes: 120, start, probability: 1, days: "all" };
}

export function movedSlot(slot: Slot, byMinutes: number): Slot {
  return { ...slot, opensMinute: wrapped(slot.opensMinute + byMinutes) };
}

function withMedianMs(ms: Distribution, wanted: number): Distribution {
  const now = quantile(ms, 0.5);
  return now > 0 ? scaled(ms, Math.max(MINUTE_MS, wanted) / now) : { family: "fixed", value: wanted };
}

/** Moves one edge, no further than the other. The starts stretch to fit, and a set end stays when it was. */
export function resizedSlot(slot: Slot, edge: "opens" | "closes", byMinutes: number): Slot {
  const grown = edge === "opens" ? -byMinutes : byMinutes;
  const widthMinutes = Math.min(1440, Math.max(0, slot.widthMinutes + grown));
  const earlier = edge === "opens" ? widthMinutes - slot.widthMinutes : 0;
  if (widthMinutes === slot.widthMinutes) return slot;
  const start: Distribution =
    widthMinutes === 0
      ? { family: "fixed", value: 0 }
      : slot.widthMinutes === 0
        ? startsWithin(widthMinutes)
        : scaled(slot.start, widthMinutes / slot.widthMinutes);
  const { length } = slot;
  return {
    ...movedSlot(slot, -earlier),
    widthMinutes,
    start,
    ...(length?.kind === "until" && {
      length: { ...length, ms: withMedianMs(length.ms, quantile(length.ms, 0.5) + earlier * MINUTE_MS) },
    }),
  };
}

/** Minutes from the slot's opening to its usual start and end. Without a duration, the two are the same. */
export function usualTimes(behaviour: Behaviour, slot: Slot): { start: number; end: number } {
  const start = Math.min(slot.widthMinutes, quantile(slot.start, 0.5) / MINUTE_MS);
  const ms = slot.length?.ms ?? durationAt(behaviour, (slot.opensMinute + start) * MINUTE_MS);
  const minutes = ms ? quantile(ms, 0.5) / MINUTE_MS : 0;
  return { start, end: slot.length?.kind === "until" ? minutes : start + minutes };
}

/** Switches between a duration and an end time, keeping the usual end where it is. */
export function withLengthKind(behaviour: Behaviour, slot: Slot, kind?: "for" | "until"): Slot {
  const { length: _, ...rest } = slot;
  if (!kind) return rest;
  const { start, end } = usualTimes(behaviour, slot);
  const ms = Math.max(1, kind === "until" ? end : end - start) * MINUTE_MS;
  return { ...rest, length: { kind, ms: lognormalWith(ms, Math.min(ms / 4, 25 * MINUTE_MS)) } };
}

/**
 * Puts one edge at a time on the clock, by the shortest way round. Where that takes it past the other edge, the whole
 * slot moves instead. So does one at an exact time, when that time is changed.
 */
export function withEdgeAt(slot: Slot, edge: "opens" | "closes", minute: number): Slot {
  const { opensMinute, widthMinutes } = slot;
  const by = minutesBetween(opensMinute + (edge === "closes" ? widthMinutes : 0), minute);
  const width = widthMinutes + (edge === "opens" ? -by : by);
  // If both edges then lie in order within one day, that span is meant, however far the edge moves.
  const span = edge === "opens" ? opensMinute + widthMinutes - minute : minute - opensMinute;
  const isPlain = opensMinute + widthMinutes < 1440 && span >= 0 && span <= WIDEST_PLAIN_MINUTES;
  if (edge === "opens" && widthMinutes === 0) return movedSlot(slot, by);
  if (!isPlain && width < 0) return movedSlot(slot, by);
  const grown = (isPlain ? span : width % 1440) - widthMinutes;
  return resizedSlot(slot, edge, edge === "opens" ? -grown : grown);
}

/**
 * For a slot that lasts until a set time: makes that usually `minute` on the clock. Returns nothing for a time that
 * is shortly before the usual start, and would make it last nearly all day.
 */
export function endingAt(behaviour: Behaviour, slot: Slot, minute: number): Slot | undefined {
  if (slot.length?.kind !== "until") return slot;
  const { start, end } = usualTimes(behaviour, slot);
  const next = start + (wrapped(minute - slot.opensMinute - start) || 1440);
  const isBeforeStart = next > end && next - start > WIDEST_PLAIN_MINUTES && next - end > start + 1440 - next;
  if (isBeforeStart) return undefined;
  const endMs = (next + 1440 * Math.max(0, Math.round((end - next) / 1440))) * MINUTE_MS;
  return { ...slot, length: { kind: "until", ms: withMedianMs(slot.length.ms, endMs) } };
}

/** The shortest way round the clock from one minute to another. */
export function minutesBetween(from: number, to: number): number {
  return wrapped(to - from + 720) - 720;
}
