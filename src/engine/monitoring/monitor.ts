// The system under test. It is given sensor events and labels, and nothing else.
import { DAY_MS, HOUR_MS, hourOf, MINUTE_MS } from "../calendar";
import type { SensorEvents } from "../simulation/sensing/events";
import { formatDuration } from "../text";
import { ALARM_KINDS, type AlarmKind, findSpells, type Label, OUTINGS_A_SPELL } from "./spells";

/** `sensor` is the id of one that has been silent. Another monitor gives its `cause` in its own words. */
export type Alarm = { atMs: number; kind?: AlarmKind; sensor?: string; cause: Concern | string };

type Rule = {
  /** Nothing shorter is thought unusual. */
  leastMs: number;
  /** The margin grows with the usual length only up to this. */
  widestMs: number;
  /** Whether what is usual depends on the time of day. */
  isHourly: boolean;
  /** It is not raised again about the same thing within this time. */
  repeatMs: number;
  says(about: string, lasted: string): string;
};

const RULES: Record<AlarmKind, Rule> = {
  still: {
    leastMs: 10 * MINUTE_MS,
    widestMs: HOUR_MS,
    isHourly: true,
    repeatMs: 0,
    says: (about, lasted) => `${about}: no movement for ${lasted}`,
  },
  stay: {
    leastMs: 45 * MINUTE_MS,
    widestMs: 90 * MINUTE_MS,
    isHourly: true,
    repeatMs: 0,
    says: (about, lasted) => `${about}: there for ${lasted}`,
  },
  restless: {
    leastMs: 15 * MINUTE_MS,
    widestMs: 20 * MINUTE_MS,
    isHourly: true,
    repeatMs: 0,
    says: (_, lasted) => `Going from room to room for ${lasted}`,
  },
  indoors: {
    leastMs: 3 * DAY_MS,
    widestMs: 3 * DAY_MS,
    isHourly: false,
    repeatMs: 7 * DAY_MS,
    says: (_, lasted) => `Fewer than ${OUTINGS_A_SPELL} outings in ${lasted}`,
  },
  medication: {
    leastMs: HOUR_MS,
    widestMs: HOUR_MS,
    isHourly: true,
    repeatMs: 0,
    says: (about, lasted) => `${about}: not opened for ${lasted}`,
  },
  cooker: {
    leastMs: 20 * MINUTE_MS,
    widestMs: 30 * MINUTE_MS,
    isHourly: false,
    repeatMs: 0,
    says: (about, lasted) => `${about}: on for ${lasted}`,
  },
  silent: {
    leastMs: DAY_MS,
    widestMs: DAY_MS,
    isHourly: false,
    repeatMs: 0,
    says: (about, lasted) => `${about}: silent for ${lasted}`,
  },
};

/** The margin allowed beyond the usual length, as a share of it, at sensitivities 1 to 9. */
const MARGINS = [4, 3, 2.2, 1.6, 1.1, 0.7, 0.4, 0.15, 0];

export const SENSITIVITIES = MARGINS.map((_, index) => index + 1);

/** The two longest spells seen. The second is taken as usual, so that one odd day does not set the limit. */
type Longest = [first: number, second: number];

/** For each kind and thing: its longest spells in each hour of the day, and then in the whole day. */
export type UsualSpells = Record<AlarmKind, Map<string, Longest[]>>;

const ALL_DAY = 24;

function note(longest: Longest, ms: number): void {
  if (ms <= longest[1]) return;
  longest[1] = Math.min(ms, longest[0]);
  longest[0] = Math.max(ms, longest[0]);
}

export function learn(events: SensorEvents, labels: readonly (Label | undefined)[]): UsualSpells {
  const habits = Object.fromEntries(ALARM_KINDS.map((kind) => [kind, new Map()])) as UsualSpells;
  findSpells(events, labels, (kind, about, fromMs, toMs) => {
    const { isHourly, leastMs, widestMs } = RULES[kind];
    const ms = toMs - fromMs;
    let hours = habits[kind].get(about);
    if (!hours) {
      hours = Array.from({ length: ALL_DAY + 1 }, (): Longest => [0, 0]);
      habits[kind].set(about, hours);
    }
    note(hours[ALL_DAY], ms);
    if (!isHourly || ms <= leastMs) return;
    // A spell speaks for the hours around its start, and for each later one with the time that it still had to run.
    const first = Math.floor(fromMs / HOUR_MS);
    for (let hour = first - 1; hour <= Math.min(first + 22, toMs / HOUR_MS + 1); hour++) {
      const leftMs = Math.min(ms, toMs - (hour - 1) * HOUR_MS);
      note(hours[hourOf(hour * HOUR_MS)], Math.max(leftMs, Math.min(ms, widestMs)));
    }
  });
  return habits;
}

/** A spell that outlasted the usual. Whether it becomes an alarm depends on the sensitivity. */
export type Concern = {
  kind: AlarmKind;
  about: string;
  sensor?: string;
  fromMs: number;
  toMs: number;
  usualMs: number;
};

function usualMs(kind: AlarmKind, hours: Longest[] | undefined, fromMs: number): number {
  const { isHourly, leastMs, widestMs } = RULES[kind];
  const [longest, second] = hours?.[ALL_DAY] ?? [0, 0];
  // With no rhythm seen, there is none to miss.
  if (second === 0 && (kind === "silent" || kind === "indoors" || kind === "medication"))
    return Number.POSITIVE_INFINITY;
  if (!isHourly) return Math.max(leastMs, kind === "cooker" ? second : longest);
  const hourly = hours?.[hourOf(fromMs)][1] ?? 0;
  // Wandering is unusual for its hour alone. Anything else that is short and was seen at any hour may come at another.
  return Math.max(leastMs, hourly, kind === "restless" ? 0 : Math.min(second, widestMs));
}

export function concernsIn(
  events: SensorEvents,
  labels: readonly (Label | undefined)[],
  habits: UsualSpells,
): Concern[] {
  const concerns: Concern[] = [];
  findSpells(events, labels, (kind, about, fromMs, toMs, sensor) => {
    if (toMs - fromMs <= RULES[kind].leastMs) return;
    const usual = usualMs(kind, habits[kind].get(about), fromMs);
    if (toMs - fromMs > usual) concerns.push({ kind, about, sensor, fromMs, toMs, usualMs: usual });
  });
  return concerns;
}

/** In order of time. */
export function alarmsAt(concerns: readonly Concern[], sensitivity: number): Alarm[] {
  const raised = concerns
    .map((concern) => {
      const marginMs = MARGINS[sensitivity - 1] * Math.min(concern.usualMs, RULES[concern.kind].widestMs);
      return { concern, atMs: concern.fromMs + Math.round(concern.usualMs + marginMs) };
    })
    .filter(({ concern, atMs }) => atMs < concern.toMs)
    .sort((a, b) => a.atMs - b.atMs);
  const lastMs = new Map<AlarmKind, number>();
  return raised.flatMap(({ concern, atMs }) => {
    const { kind, sensor } = concern;
    if (atMs - (lastMs.get(kind) ?? Number.NEGATIVE_INFINITY) < RULES[kind].repeatMs) return [];
    lastMs.set(kind, atMs);
    return { atMs, kind, sensor, cause: concern };
  });
}

export function reasonFor({ atMs, cause }: Alarm): string {
  if (typeof cause === "string") return cause;
  const lasted = RULES[cause.kind].says(cause.about, formatDuration(atMs - cause.fromMs));
  return `${lasted} (usually up to ${formatDuration(cause.usualMs)})`;
}
