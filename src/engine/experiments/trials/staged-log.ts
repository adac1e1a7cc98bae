// Incidents written into a real sensor log, so that rules can be tried on a real person's days with their truth known.

import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../calendar";
import { type Firings, unionOf } from "../../firings";
import { memoised } from "../../maps";
import type { Label, Period } from "../../monitoring/spells";
import { type Nights, nightsFrom } from "../../simulation/home/nights";
import { type Happening, INCIDENT_TRAITS, type IncidentKind } from "../../simulation/scenario/incident";
import { countBelow, sum } from "../../stats/summary";

/** A home's sensors, and what they reported in the days that are watched. `absences` are when she seems to have been out. */
export type Logged = {
  labels: Label[];
  firings: Firings[];
  startMs: number;
  endMs: number;
  absences: Period[];
  wandersOut: boolean;
};

type Firing = Period & { sensor: number };

/** While it lasts, the `silenced` sensors report nothing but what is `added`. */
type Staged = { happening: Happening; silenced: number[]; added: Firing[] };

/** `turn` counts those of its kind. It gives nothing if the log has no chance for it in the day from `wantedMs`. */
type Stager = (logged: Logged, wantedMs: number, turn: number) => Staged | undefined;

const GLIMPSE_MS = 2000;
/** Successive ones are this share of a day, or of a night, apart, which spreads any number of them evenly over it. */
const GOLDEN = 0.618;
/** A night ends between these hours. */
const MORNING = { from: 4, to: 13 };
/** A bed that is pressed for less than this a day is not telling of her sleep. */
const LEAST_IN_BED_MS = 3 * HOUR_MS;
const LEAST_QUIET_MS = HOUR_MS;
/** These stand for her nights in a log that shows none. */
const PLAIN_NIGHT = { startMs: 0, endMs: 7 * HOUR_MS };

const sensorsWhere = ({ labels }: Logged, isWanted: (label: Label) => unknown) =>
  labels.flatMap((label, sensor) => (isWanted(label) ? sensor : []));

const seesMovement = ({ kind, role }: Label) => (kind === "presence" || kind === "beam") && !role;

/** Those of the sensors that begin in the period, in order. */
function firingsIn({ firings }: Logged, sensors: number[], { fromMs, toMs }: Period): Firing[] {
  return sensors
    .flatMap((sensor) => {
      const { onMs, offMs } = firings[sensor];
      const first = countBelow(onMs, fromMs);
      return Array.from(onMs.subarray(first, countBelow(onMs, toMs)), (ms, row) => ({
        sensor,
        fromMs: ms,
        toMs: offMs[first + row],
      }));
    })
    .sort((a, b) => a.fromMs - b.fromMs);
}

/** By the bed, or else by the long silences while she is in. */
const nightsIn = memoised((logged: Logged): Nights => {
  const { startMs, endMs, absences } = logged;
  const days = (endMs - startMs) / DAY_MS;
  const watched = (isWanted: (label: Label) => unknown) =>
    firingsIn(logged, sensorsWhere(logged, isWanted), { fromMs: startMs, toMs: endMs });
  // A sensor that is on when the log ends never goes off.
  const inBed = watched(({ isOnBed }) => isOnBed).map(({ fromMs, toMs }) => ({
    fromMs,
    toMs: Math.min(toMs, endMs),
  }));
  const quiet = watched(({ isOnBed }) => !isOnBed)
    .map(({ fromMs }, at, all) => ({ fromMs, toMs: all[at + 1]?.fromMs ?? fromMs }))
    .filter(({ fromMs, toMs }) => toMs - fromMs >= LEAST_QUIET_MS)
    .filter(
      ({ fromMs, toMs }) =>
        !absences.some((out) => out.fromMs < (fromMs + toMs) / 2 && (fromMs + toMs) / 2 < out.toMs),
    );
  const isBedTelling = sum(inBed.map(({ fromMs, toMs }) => toMs - fromMs)) >= days * LEAST_IN_BED_MS;
  const sleeps = (isBedTelling ? inBed : quiet).map(({ fromMs, toMs }) => ({ startMs: fromMs, endMs: toMs }));
  return sleeps.length > 0 ? nightsFrom(sleeps, days) : nightsFrom([PLAIN_NIGHT], 1);
});

const dayFrom = (fromMs: number): Period => ({ fromMs, toMs: fromMs + DAY_MS });

function lasting(kind: IncidentKind, fromMs: number, more?: Partial<Happening>): Happening {
  return { kind, fromMs, toMs: fromMs + INCIDENT_TRAITS[kind].lastsMs, ...more };
}

const STAGERS: Partial<Record<IncidentKind, Stager>> = {
  // She falls just after a sensor has seen her on her feet, and lies still.
  fall(logged, wantedMs) {
    const afoot = sensorsWhere(logged, ({ kind, role }) => kind !== "pressure" && role !== "front-door");
    const seen = firingsIn(logged, afoot, dayFrom(wantedMs)).at(0);
    if (!seen) return undefined;
    const happening = lasting("fall", seen.fromMs + GLIMPSE_MS, { where: logged.labels[seen.sensor].room });
    return { happening, silenced: [...logged.labels.keys()], added: [] };
  },

  "not-getting-up"(logged, wantedMs) {
    const [earliestMs, latestMs] = [MORNING.from, MORNING.to].map(
      (hour) => (dayOf(wantedMs) + 1) * DAY_MS + hour * HOUR_MS,
    );
    const rising = firingsIn(
      logged,
      sensorsWhere(logged, ({ isOnBed }) => isOnBed),
      dayFrom(latestMs - DAY_MS),
    ).findLast(({ toMs }) => toMs >= earliestMs && toMs < latestMs);
    if (!rising) return undefined;
    const happening = lasting("not-getting-up", rising.toMs - 1);
    return {
      happening,
      silenced: [...logged.labels.keys()],
      added: [{ ...happening, sensor: rising.sensor }],
    };
  },

  "night-wandering"(logged, wantedMs, turn) {
    const rooms = sensorsWhere(logged, seesMovement);
    const nightMs = nightsIn(logged).inHeartOf((dayOf(wantedMs) + 1) * DAY_MS, (turn * GOLDEN) % 1);
    const happening = lasting("night-wandering", nightMs);
    const { fromMs, toMs } = happening;
    if (rooms.length === 0 || logged.absences.some((out) => out.fromMs < fromMs && fromMs < out.toMs))
      return undefined;
    const at = (sensor: number, ms: number) => ({ sensor, fromMs: ms, toMs: ms + GLIMPSE_MS });
    const steps = Array.from({ length: (toMs - fromMs) / MINUTE_MS }, (_, step) =>
      at(rooms[step % rooms.length], fromMs + step * MINUTE_MS + GLIMPSE_MS),
    );
    const silenced = [...logged.labels.keys()];
    const [door] = sensorsWhere(logged, ({ role }) => role === "front-door");
    if (!logged.wandersOut || door === undefined || turn % 2 === 0)
      return { happening, silenced, added: steps };
    const leaving = [
      ...steps.slice(0, rooms.length),
      at(door, fromMs + rooms.length * MINUTE_MS),
      at(door, toMs),
    ];
    return { happening: { ...happening, goesOut: true }, silenced, added: leaving };
  },

  "forgotten-medication"(logged, wantedMs) {
    const silenced = sensorsWhere(logged, ({ role }) => role === "medicines");
    const dose = firingsIn(logged, silenced, dayFrom(wantedMs)).at(0);
    return dose && { happening: lasting("forgotten-medication", dose.fromMs), silenced, added: [] };
  },

  // She turns it on when she is next seen in the kitchen, whether or not she cooked that day.
  "cooker-left-on"(logged, wantedMs) {
    const sensor = sensorsWhere(logged, ({ role }) => role === "cooker").at(0);
    if (sensor === undefined) return undefined;
    const inKitchen = sensorsWhere(logged, ({ room }) => room === logged.labels[sensor].room);
    const seen = firingsIn(logged, inKitchen, dayFrom(wantedMs)).at(0);
    if (!seen) return undefined;
    const happening = lasting("cooker-left-on", seen.fromMs);
    return { happening, silenced: [], added: [{ ...happening, sensor }] };
  },

  "dead-sensor"({ labels }, wantedMs, turn) {
    const sensor = turn % labels.length;
    const { id, name } = labels[sensor];
    return {
      happening: lasting("dead-sensor", wantedMs, { sensor: id, where: name }),
      silenced: [sensor],
      added: [],
    };
  },
};

/** About so many of each kind are staged, in copies of the log that each have one every two days, or a week for a dead sensor. */
const WANTED = 24;
const MOST_COPIES = 12;

function withStaged({ firings }: Logged, staged: Staged[]): Firings[] {
  return firings.map(({ onMs, offMs }, sensor) => {
    const silences = staged.flatMap(({ happening, silenced }) =>
      silenced.includes(sensor) ? happening : [],
    );
    const endsMs = silences.map(({ toMs }) => toMs);
    const kept = Array.from(onMs).flatMap((fromMs, row): Period | [] => {
      const nextMs = silences[countBelow(endsMs, fromMs)]?.fromMs ?? Number.POSITIVE_INFINITY;
      return fromMs < nextMs ? { fromMs, toMs: Math.min(offMs[row], nextMs) } : [];
    });
    const all = [...kept, ...staged.flatMap(({ added }) => added.filter((each) => each.sensor === sensor))];
    return unionOf(
      all.map(({ fromMs }) => fromMs),
      all.map(({ toMs }) => toMs),
    );
  });
}

/** Copies of the log with incidents of one kind. There are none if its sensors could not show such an incident. */
export function stagedCopies(
  logged: Logged,
  kind: IncidentKind,
): { incidents: Happening[]; firings: Firings[] }[] {
  const { startMs, endMs } = logged;
  const everyMs = (kind === "dead-sensor" ? 7 : 2) * DAY_MS;
  const slots = Math.max(1, Math.floor((endMs - startMs) / everyMs));
  return Array.from({ length: Math.min(MOST_COPIES, Math.ceil(WANTED / slots)) }, (_, copy) => {
    const staged = Array.from({ length: slots }, (_, slot) => {
      const turn = copy * slots + slot;
      return STAGERS[kind]?.(
        logged,
        startMs + slot * everyMs + Math.round(((turn * GOLDEN) % 1) * DAY_MS),
        turn,
      );
    });
    return staged.flatMap((each) =>
      each && each.happening.fromMs >= startMs && each.happening.toMs <= endMs ? each : [],
    );
  }).flatMap((staged) =>
    staged.length > 0
      ? { incidents: staged.map(({ happening }) => happening), firings: withStaged(logged, staged) }
      : [],
  );
}
