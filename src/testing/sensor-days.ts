// A few days of sensor events, written by hand, for a hall that leads to a bathroom and a kitchen.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../engine/calendar";
import { unionOf } from "../engine/firings";
import { reasonFor } from "../engine/monitoring/alarm-text";
import { alarmsAt, concernsIn, learn } from "../engine/monitoring/monitor";
import { eventsOf } from "../engine/simulation/sensing/events";

const HOLD_MS = 30_000;

const presence = (id, room) => ({
  id,
  name: `${room} presence`,
  kind: "presence",
  room,
  roomId: id,
  roomKind: id === "hall" ? "corridor" : id,
  holdMs: HOLD_MS,
});

export const LABELS = [
  presence("hall", "Hall"),
  presence("bathroom", "Bathroom"),
  presence("kitchen", "Kitchen"),
  { id: "door", name: "Front door", kind: "contact", room: "Hall", roomId: "hall", role: "front-door" },
  { id: "cooker", name: "Cooker", kind: "appliance", room: "Kitchen", roomId: "kitchen", role: "cooker" },
];

/** "10:30" or "10:30:05", on the first day or a later one. */
export function at(clock, day = 0) {
  const [hours, minutes, seconds = 0] = clock.split(":").map(Number);
  return day * DAY_MS + hours * HOUR_MS + minutes * MINUTE_MS + 1000 * seconds;
}

/** Each entry is a sensor's id and a time, and for a longer cause its end: "kitchen 08:00 08:20". */
function firingsOn(days) {
  const causes = days.flatMap((entries, day) =>
    entries.map((entry) => {
      const [id, from, to] = entry.split(" ");
      return { id, fromMs: at(from, day), toMs: to ? at(to, day) : at(from, day) + 1000 };
    }),
  );
  return LABELS.map(({ id, holdMs = 0 }) => {
    const own = causes.filter((cause) => cause.id === id);
    return unionOf(
      own.map(({ fromMs }) => fromMs),
      own.map(({ toMs }) => toMs + holdMs),
    );
  });
}

const eventsOn = (days) => eventsOf(LABELS, firingsOn(days), { startMs: 0, endMs: days.length * DAY_MS });

/** The alarms of some rules on one day, after a week of `usual` ones. */
export function alarmsOn(day, rules, { usual = [], isShared = false, sensitivity = 9 } = {}) {
  const habits = learn(eventsOn(Array(7).fill(usual)), LABELS, { rules, isShared });
  return alarmsAt(concernsIn(eventsOn([day]), LABELS, habits), sensitivity);
}

export const said = (alarms) =>
  alarms.map((alarm) => `${new Date(alarm.atMs).toISOString().slice(11, 16)} ${reasonFor(alarm)}`);
