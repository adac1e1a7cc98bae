// What a sensor whose name says nothing probably is, going by when it fires and what fires before and after it.
import { DAY_MS, HOUR_MS, hourOf, MINUTE_MS } from "../../calendar";
import { indexOfLargest, sum } from "../../stats/summary";
import { HOME_ROOM_LABELS, type HomeRoom, type Watched } from "../sensing";
import { type Firing, firingsInOrder } from "./firing";
import { LONGEST_SILENCE_MS, recordedDays, type SensorLog } from "./sensor-log";

export type Known = { kind?: Watched; room?: HomeRoom; why?: string };

const NIGHT_HOURS = 6;
const FEWEST_DAYS = 2;
const SILENCE_MS = 20 * MINUTE_MS;
/** Two firings this close together come from one spot. */
const TOGETHER_MS = 5000;

type Habits = {
  firings: number;
  /** In firings that last at least ten minutes, by night and by day. */
  heldMs: [number, number];
  /** The time until another sensor fires, by night and by day, and how many such stays there were. */
  stayMs: [number, number];
  stays: [number, number];
  /** Stays that lasted from one minute to twenty. */
  calls: [number, number];
  /** Stays of under twenty seconds. */
  passes: number;
  /** Silences by day that it both began and ended. */
  absences: number;
  /** How often each other sensor fired together with it. */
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
      passes: 0,
      absences: 0,
      company: sources.map(() => 0),
    }),
  );
  const partOf = (fromMs: number, toMs: number) => (isNight((fromMs + toMs) / 2) ? 0 : 1);
  let sinceMs = firings[0].startMs;
  firings.forEach(({ startMs, endMs, source }, i) => {
    const own = habits[source];
    own.firings++;
    if (endMs - startMs >= 10 * MINUTE_MS && endMs - startMs < LONGEST_SILENCE_MS)
      own.heldMs[partOf(startMs, endMs)] += endMs - startMs;
    const next = firings[i + 1];
    if (!next) return;
    if (next.source === source) {
      if (next.startMs - endMs >= SILENCE_MS && partOf(endMs, next.startMs) === 1) own.absences++;
      return;
    }
    const [ms, part] = [next.startMs - sinceMs, partOf(sinceMs, next.startMs)];
    sinceMs = next.startMs;
    if (ms >= LONGEST_SILENCE_MS) return;
    own.stayMs[part] += ms;
    own.stays[part]++;
    if (ms < 20_000) own.passes++;
    else if (ms >= MINUTE_MS && ms < 20 * MINUTE_MS) own.calls[part]++;
    if (next.startMs - startMs > TOGETHER_MS) return;
    own.company[next.source]++;
    habits[next.source].company[source]++;
  });
  return habits;
}

/** Fills in what it can of `known`, which has an entry for each of the log's sources. */
export function fromBehaviour(log: SensorLog, given: readonly Known[]): Known[] {
  const known = given.map((each) => ({ ...each }));
  const days = recordedDays(log);
  const firings = firingsInOrder(log, (source) => known[source].kind !== "nothing");
  const isOpen = (source: number) =>
    known[source].kind !== "nothing" && !(known[source].kind && known[source].room);
  const sources = [...known.keys()];
  if (days < FEWEST_DAYS || firings.length === 0 || !sources.some(isOpen)) return known;
  const habits = habitsIn(log, firings);
  const settle = (source: number, kind: Watched, room: HomeRoom, why: string) => {
    known[source] = { kind: known[source].kind ?? kind, room: known[source].room ?? room, why };
  };
  /** The open sensor with the highest score, if that reaches `least`. */
  function best(score: (own: Habits, source: number) => number, least: number): number | undefined {
    const scores = sources.map((source) => (isOpen(source) ? score(habits[source], source) : 0));
    const top = indexOfLargest(scores);
    return scores[top] >= least ? top : undefined;
  }

  for (const source of sources.filter((each) => !known[each].kind && !log.sources[each].opens)) {
    const { heldMs, firings: count } = habits[source];
    // A presence sensor is held on by a long task too, but fires far more often.
    if (sum(heldMs) / count < 10 * MINUTE_MS) continue;
    if (heldMs[0] >= 3 * HOUR_MS * days) settle(source, "bed", "bedroom", "It is on for hours each night.");
    else if (heldMs[1] >= HOUR_MS * days)
      settle(source, "seat", "living-room", "It is on for long spells by day.");
  }
  if (!known.some(({ kind }) => kind === "front-door")) {
    const door = best(
      ({ absences, firings: count }, source) =>
        !known[source].kind && absences >= (log.sources[source].opens ? 0.1 : 0.25) * count ? absences : 0,
      Math.max(2, days / 7),
    );
    if (door !== undefined)
      settle(door, "front-door", "hall", "The house falls silent between two of its firings.");
  }

  const sees = (source: number) =>
    !log.sources[source].opens && (known[source].kind ?? "movement") === "movement";
  const seek = (room: HomeRoom, why: string, least: number, score: (own: Habits) => number) => {
    if (known.some((each) => each.room === room && each.kind === "movement")) return;
    const found = best((own, source) => (sees(source) ? score(own) : 0), least);
    if (found !== undefined) settle(found, "movement", room, why);
  };
  const isPassedBy = ({ passes, stays }: Habits) => passes >= 0.7 * sum(stays);
  const hasOwn = (kind: Watched) => known.some((each) => each.kind === kind);
  // With a mat in the bed, the night's last firing is the mat's.
  seek(
    "bedroom",
    "She is last seen here at night.",
    (hasOwn("bed") ? 0.5 : 2) * HOUR_MS * days,
    ({ stayMs }) => stayMs[0],
  );
  seek("hall", "She passes it often and seldom stays.", 4 * days, (own) =>
    isPassedBy(own) ? own.passes : 0,
  );
  seek("living-room", "She spends most of the day near it.", 2 * HOUR_MS * days, ({ stayMs }) => stayMs[1]);
  seek("bathroom", "She comes here for a few minutes, also at night.", days / 7, ({ calls }) =>
    calls[1] >= 2 * days ? calls[0] : 0,
  );
  seek("kitchen", "She is busy here several times a day.", DAY_MS * days * 0.02, (own) =>
    own.stays[1] >= 2 * days && own.stayMs[1] / own.stays[1] >= 3 * MINUTE_MS ? own.stayMs[1] : 0,
  );
  if (known.some(({ room }) => room === "kitchen"))
    seek(
      "bathroom",
      "She comes here for a few minutes, many times a day.",
      3 * days,
      ({ calls }) => calls[1],
    );

  // Everything is next to the hall, so its company says nothing.
  const rooms = known.map(({ room }) => (room === "hall" ? undefined : room));
  for (const source of sources.filter((each) => isOpen(each) && !known[each].room)) {
    const { company, firings: count } = habits[source];
    const nearest = indexOfLargest(company);
    const room = rooms[nearest];
    if (!room || company[nearest] < Math.max(3, 0.25 * count, 0.5 * sum(company))) continue;
    const kind = !log.sources[source].opens ? "movement" : room === "kitchen" ? "cupboard" : "room-door";
    settle(
      source,
      kind,
      room,
      `It fires together with a sensor in the ${HOME_ROOM_LABELS[room].toLowerCase()}.`,
    );
  }
  return known;
}
