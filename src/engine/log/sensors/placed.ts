// Each logged sensor's kind and room: as the user has stated, or else from its name, or else from how it fires.
import { hourOf, MINUTE_MS } from "../../calendar";
import { type Statement, USUAL_ROOMS } from "../sensing";
import { fromBehaviour, type Known } from "./from-behaviour";
import { fromName } from "./from-name";
import { type LoggedSource, recordedDays, type SensorLog } from "./sensor-log";

export type PlacedSensor = Statement & {
  shortName: string;
  basis: "stated" | "name" | "guess" | "unknown";
  /** The reason for a guess. */
  why?: string;
  timesADay: number;
  onMsADay: number;
  /** How many of its firings fall in each hour of the day. */
  hours: number[];
};

const onMsOf = ({ firings: { onMs, offMs } }: LoggedSource) =>
  onMs.reduce((total, ms, row) => total + offMs[row] - ms, 0);

function named(source: LoggedSource): Known {
  const { kind, room } = fromName(source);
  const usual = kind && USUAL_ROOMS[kind];
  const count = source.firings.onMs.length;
  // A motion sensor that is aimed at a bed or a chair bears its name, and is never on for long.
  const isAimed =
    (kind === "bed" || kind === "seat") && count >= 20 && onMsOf(source) / count < MINUTE_MS / 2;
  return { kind: isAimed ? "movement" : kind, room: room ?? usual };
}

/** In the order of the log's sources. */
export function placeSensors(log: SensorLog, statements: readonly Statement[]): PlacedSensor[] {
  const days = Math.max(1, recordedDays(log));
  const stated = log.sources.map((source) => statements.find(({ name }) => name === source.name));
  const given = log.sources.map((source, index) => stated[index] ?? named(source));
  const guessed = fromBehaviour(log, given);
  return log.sources.map((source, index) => {
    const { name, shortName, firings } = source;
    const {
      kind = source.opens ? "room-door" : "movement",
      room,
      why,
    }: Known = stated[index] ?? guessed[index];
    const isPlaced = room !== undefined || kind === "nothing";
    const hours = Array.from({ length: 24 }, () => 0);
    for (const ms of firings.onMs) hours[hourOf(ms)]++;
    return {
      name,
      shortName,
      kind,
      ...(room && { room }),
      basis: stated[index] ? "stated" : why ? "guess" : isPlaced ? "name" : "unknown",
      ...(why && { why }),
      timesADay: firings.onMs.length / days,
      onMsADay: onMsOf(source) / days,
      hours,
    };
  });
}

/** The seat in the living room that she uses most. */
export function mainSeatOf(sensors: readonly PlacedSensor[]): PlacedSensor | undefined {
  return sensors
    .filter(({ kind, room }) => kind === "seat" && room === "living-room")
    .sort((a, b) => b.onMsADay - a.onMsADay)
    .at(0);
}
