// What a sensor whose name says nothing probably is, going by when it fires and what fires before and after it.
import { HOUR_MS, hourOf, MINUTE_MS } from "../../calendar";
import { indexOfLargest, sum } from "../../stats/summary";
import { HOME_ROOM_LABELS, type HomeRoom, type Watched } from "../sensing";
import { type Firing, firingsInOrder } from "./firing";
import { LONGEST_SILENCE_MS, recordedDays, type SensorLog } from "./sensor-log";
import { zonesOf } from "./zones";

export type Known = { kind?: Watched; room?: HomeRoom; why?: string };

const NIGHT_HOURS = 6;
const FEWEST_DAYS = 2;
const SILENCE_MS = 20 * MINUTE_MS;
/** Two firings this close together come from one spot. */
const TOGETHER_MS = 5000;
/** Sensors beside the front door fire for this long after it. */
const LEAVING_MS = MINUTE_MS;

type Habits = {
  firings: number;
  /** In firings that last at least ten minutes, by night and by day. */
  heldMs: [number, number];
  /** The time until another sensor fires, by night and by day, and how many such stays there were. */
  stayMs: [number, number];
  stays: [number, number];
  /** Stays that lasted from one minute to twenty. */
  calls: [number, number];
  /** Stays by day of three minutes or more, and the time in them for which it was on. */
  visits: number;
  busyMs: number;
  /** Stays of under twenty seconds. */
  passes: number;
  /** Silences by day that it both began and ended. */
  absences: number;
  /** How often each other sensor fired together with it, or was on for the whole of its firing. */
  company: number[];
};

/** The quietest hours. Someone who is out all day leaves it as quiet as the night, so those near 03:00 are favoured. */
function nightIn(firings: Firing[]): (ms: number) => boolean {
  const busy = Array.from({ length: 24 }, () => 1);
  firings.forEach(({ startMs, source }, i) => {
    if (source !== firings[i - 1]?.source) busy[hourOf(startMs)]++;
  });
  const first = indexOfLargest(
    busy.map((_, from) => {
      const count = sum(Array.from({ length: NIGHT_HOURS }, (_, hour) => busy[(from + hour) % 24]));
      return -count * (6 + Math.min(from, 24 - from));
    }),
  );
  return (ms) => (hourOf(ms) - first + 24) % 24 < NIGHT_HOURS;
}

function habitsIn({ sources }: SensorLog, firings: Firing[]): Habits[] {
  const isNight = nightIn(firings);
  const habits = sources.map(
    (): Habits => ({
      firings: 0,
      heldMs: [0, 0],
      stayMs: [0, 0],
      stays: [0, 0],
      calls: [0, 0],
      visits: 0,
      busyMs: 0,
      passes: 0,
      absences: 0,
      company: sources.map(() => 0),
    }),
  );
  const partOf = (fromMs: number, toMs: number) => (isNight((fromMs + toMs) / 2) ? 0 : 1);
  let [sinceMs, onMs] = [firings[0].startMs, 0];
  /** The contacts that were opened within a moment of a firing, going back from it or forward. */
  function openedNear(index: number, step: number): Set<number> {
    const opened = new Set<number>();
    for (let i = index; Math.abs(firings[i]?.startMs - firings[index].startMs) <= LEAVING_MS; i += step)
      if (sources[firings[i].source].opens) opened.add(firings[i].source);
    return opened;
  }
  let lastToEnd = firings[0];
  firings.forEach(({ startMs, endMs, source }, i) => {
    const own = habits[source];
    own.firings++;
    if (endMs > lastToEnd.endMs) lastToEnd = firings[i];
    else if (source !== lastToEnd.source) own.company[lastToEnd.source]++;
    if (endMs - startMs >= 10 * MINUTE_MS && endMs - startMs < LONGEST_SILENCE_MS)
      own.heldMs[partOf(startMs, endMs)] += endMs - startMs;
    const next = firings[i + 1];
    if (!next) return;
    if (next.startMs - endMs >= SILENCE_MS && partOf(endMs, next.startMs) === 1) {
      const [before, after] = [openedNear(i, -1), openedNear(i + 1, 1)];
      if (next.source === source && !before.has(source)) own.absences++;
      for (const door of before) if (after.has(door)) habits[door].absences++;
    }
    onMs += Math.min(endMs, next.startMs) - startMs;
    if (next.source === source) return;
    const [ms, part, busyMs] = [next.startMs - sinceMs, partOf(sinceMs, next.startMs), onMs];
    [sinceMs, onMs] = [next.startMs, 0];
    if (ms >= LONGEST_SILENCE_MS) return;
    own.stayMs[part] += ms;
    own.stays[part]++;
    if (part === 1 && ms >= 3 * MINUTE_MS) {
      own.visits++;
      own.busyMs += busyMs;
    }
    if (ms < 20_000) own.passes++;
    else if (ms >= MINUTE_MS && ms < 20 * MINUTE_MS) own.calls[part]++;
    if (next.startMs - startMs > TOGETHER_MS) return;
    own.company[next.source]++;
    habits[next.source].company[source]++;
  });
  return habits;
}

const settled = (known: Known, kind: Watched, room: HomeRoom, why: string): Known => ({
  kind: known.kind ?? kind,
  room: known.room ?? room,
  why,
});

const isOpen = ({ kind, room }: Known) => kind !== "nothing" && !(kind && room);

/** The open sensor with the highest score, if that reaches `least`. */
function best(known: Known[], score: (source: number) => number, least: number): number | undefined {
  const scores = known.map((each, source) => (isOpen(each) ? score(source) : 0));
  const top = indexOfLargest(scores);
  return scores[top] >= least ? top : undefined;
}

function findMatsAndDoor(log: SensorLog, known: Known[], habits: Habits[], days: number): void {
  known.forEach((each, source) => {
    const { heldMs, firings: count } = habits[source];
    // A presence sensor is held on by a long task too, but fires far more often.
    if (each.kind || log.sources[source].opens || sum(heldMs) / count < 10 * MINUTE_MS) return;
    if (heldMs[0] >= 3 * HOUR_MS * days)
      known[source] = settled(each, "bed", "bedroom", "It is on for hours each night.");
    else if (heldMs[1] >= HOUR_MS * days)
      known[source] = settled(each, "seat", "living-room", "It is on for long spells by day.");
  });
  if (known.some(({ kind }) => kind === "front-door")) return;
  const absencesAt = (source: number) => {
    const { absences, firings: count } = habits[source];
    return !known[source].kind && absences >= (log.sources[source].opens ? 0.1 : 0.25) * count ? absences : 0;
  };
  const door = best(known, absencesAt, Math.max(2, days / 7));
  if (door !== undefined)
    known[door] = settled(
      known[door],
      "front-door",
      "hall",
      "The house falls silent between two of its firings.",
    );
}

const isPassedBy = ({ passes, stays }: Habits) => passes >= 0.7 * sum(stays);
const AT_NIGHT = "She is last seen here at night.";
const PASSED_BY = "She passes it often and seldom stays.";

/** One zone for each of the main rooms. */
function findRooms(known: Known[], habits: Habits[], sees: boolean[], days: number): void {
  const seek = (room: HomeRoom, why: string, least: number, score: (own: Habits) => number) => {
    if (known.some((each) => each.room === room && each.kind === "movement")) return;
    const found = best(known, (source) => (sees[source] ? score(habits[source]) : 0), least);
    if (found !== undefined) known[found] = settled(known[found], "movement", room, why);
  };
  // With a mat in the bed, the night's last firing is the mat's.
  const nightHours = known.some(({ kind }) => kind === "bed") ? 0.5 : 2;
  seek("bedroom", AT_NIGHT, nightHours * HOUR_MS * days, ({ stayMs }) => stayMs[0]);
  // One that watches the bed and one that watches the room share the night, and seldom fire by turns.
  habits.forEach(({ stayMs }, source) => {
    if (sees[source] && !known[source].room && stayMs[0] >= Math.max((HOUR_MS / 2) * days, stayMs[1]))
      known[source] = settled(known[source], "movement", "bedroom", AT_NIGHT);
  });
  seek("hall", PASSED_BY, 4 * days, (own) => (isPassedBy(own) ? own.passes : 0));
  seek("living-room", "She spends most of the day near it.", 2 * HOUR_MS * days, ({ stayMs }) => stayMs[1]);
  seek("bathroom", "She comes here for a few minutes, also at night.", days / 7, ({ calls }) =>
    calls[1] >= 2 * days ? calls[0] : 0,
  );
  seek("kitchen", "She is busy here several times a day.", 1, ({ visits, stayMs, busyMs }) =>
    visits >= 1.5 * days && stayMs[1] >= 20 * MINUTE_MS * days ? busyMs : 0,
  );
  if (known.some(({ room }) => room === "kitchen"))
    seek(
      "bathroom",
      "She comes here for a few minutes, many times a day.",
      3 * days,
      ({ calls }) => calls[1],
    );
}

const together = (room: HomeRoom) =>
  `It fires together with a sensor in the ${HOME_ROOM_LABELS[room].toLowerCase()}.`;

/** What is left goes with the room whose sensors fire with it, or else is on the way between rooms. */
function placeTheRest(log: SensorLog, known: Known[], habits: Habits[], days: number): void {
  // Everything is next to the hall, so its company says nothing.
  const rooms = known.map(({ room }) => (room === "hall" ? undefined : room));
  known.forEach((each, source) => {
    if (!isOpen(each) || each.room) return;
    const { company, stays, passes } = habits[source];
    const { opens } = log.sources[source];
    const room = rooms[indexOfLargest(company)];
    const shared = sum(company.filter((_, other) => rooms[other] === room));
    if (room && shared >= Math.max(3, 0.25 * sum(stays), 0.5 * sum(company))) {
      const kind = !opens ? "movement" : room === "kitchen" ? "cupboard" : "room-door";
      known[source] = settled(each, kind, room, together(room));
    } else if (!opens && !each.kind && passes >= 4 * days && isPassedBy(habits[source]))
      known[source] = settled(each, "movement", "hall", PASSED_BY);
  });
}

/** Fills in what it can of `given`, which has an entry for each of the log's sources. */
export function fromBehaviour(log: SensorLog, given: readonly Known[]): Known[] {
  const known = [...given];
  const days = recordedDays(log);
  if (days < FEWEST_DAYS || !known.some(isOpen)) return known;
  const firings = firingsInOrder(log, (source) => known[source].kind !== "nothing");
  if (firings.length === 0) return known;
  findMatsAndDoor(log, known, habitsIn(log, firings), days);

  // Where several sensors watch a room, she never stays long with any one of them. So each zone is taken as one sensor.
  const sees = known.map(
    ({ kind = "movement" }, source) => kind === "movement" && !log.sources[source].opens,
  );
  const zones = zonesOf(firings, sees);
  const habits = habitsIn(
    log,
    firings.map((firing) => ({ ...firing, source: zones[firing.source] })),
  );
  const passOn = (from: number, to: number) => {
    const { room } = known[from];
    if (room && !known[to].room) known[to] = settled(known[to], "movement", room, together(room));
  };
  for (const [source, centre] of zones.entries()) passOn(source, centre);
  findRooms(known, habits, sees, days);
  placeTheRest(log, known, habits, days);
  for (const [source, centre] of zones.entries()) passOn(centre, source);
  return known;
}
