// The flags that say what a log's sensors are, and the table of them that is printed in reply.
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  HOME_ROOM_LABELS,
  HOME_ROOMS,
  MOST_SHIFT_HOURS,
  NOTHING_STATED,
  type Sensing,
  type Statement,
  USUAL_ROOMS,
  WATCHED,
  WATCHED_LABELS,
} from "../engine/log/sensing";
import { placeSensors } from "../engine/log/sensors/placed";
import { type Sensed, sensorRowsOf } from "../engine/log/sensors/sensed";
import type { LoggedSource } from "../engine/log/sensors/sensor-log";
import type { SourceTable } from "../engine/log/table/table";
import { Refusal } from "../engine/refusal";
import { lowerCaseWords, quoted } from "../engine/text";
import { numberFrom, valuesIn } from "./arguments";

type Stated = { name: string } & Partial<Statement>;

export type SensorOptions = {
  holds?: "sensors" | "activities";
  sensor?: Stated[];
  without?: string[];
  sensorColumns?: string;
  shiftHours?: number;
  dateOrder?: Sensing["dateOrder"];
};

function stated(text: string, earlier: Stated[] = []): Stated[] {
  const [, name, list] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  const words = valuesIn(list ?? "").map((word) => lowerCaseWords(word).replaceAll(" ", "-"));
  const [kind, room] = [
    WATCHED.find((each) => words.includes(each)),
    HOME_ROOMS.find((each) => words.includes(each)),
  ];
  if (name !== undefined && words.length === [kind, room].filter(Boolean).length)
    return [...earlier, { name: name.trim(), kind, room }];
  throw new InvalidArgumentError(
    `Give NAME=KIND,ROOM, or only one of the two. The kinds are ${WATCHED.join(", ")}. The rooms are ${HOME_ROOMS.join(", ")}.`,
  );
}

export function withSensorOptions(command: Command): Command {
  return command
    .option(
      "--sensor <name=kind,room>",
      "what a logged sensor is, as in M007=movement,kitchen; may be repeated",
      stated,
    )
    .option(
      "--without <name>",
      "a logged sensor to withhold; may be repeated",
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option("--sensor-columns <columns>", "the column, or columns, that name a sensor")
    .option(
      "--shift-hours <hours>",
      "how far the home's clock is ahead of the log's",
      numberFrom(-MOST_SHIFT_HOURS, MOST_SHIFT_HOURS),
    );
}

export const holdsOption = (): Option =>
  new Option("--holds <what>", "whether activities are inferred from the files, or written in them").choices([
    "sensors",
    "activities",
  ]);

export const namesSensors = ({ sensor, without, sensorColumns }: SensorOptions): boolean =>
  !!(sensor ?? without ?? sensorColumns);

/** By its whole name, or by words that only its name has. */
function sourceCalled(sources: LoggedSource[], wanted: string): string {
  const words = lowerCaseWords(wanted);
  const tests = [
    ({ name, shortName, written }: LoggedSource) => [name, shortName, written].includes(wanted),
    ({ name, written = name }: LoggedSource) => ` ${lowerCaseWords(written)} `.includes(` ${words} `),
  ];
  const found = tests.map((test) => sources.filter(test)).find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0].name;
  const names = quoted(
    (found.length > 0 ? found : sources).map(({ name }) => name),
    found.length > 0 ? "or" : "and",
  );
  throw new Refusal(
    found.length > 0
      ? `“${wanted}” could be ${names}. Give the whole name.`
      : `The log has no sensor “${wanted}”. It has ${names}.`,
  );
}

/** What the flags say, over what a project has `saved`. */
export function sensingIn(tables: SourceTable[], options: SensorOptions, saved = NOTHING_STATED): Sensing {
  const { sensor = [], without = [], sensorColumns, shiftHours, dateOrder = saved.dateOrder } = options;
  const namedBy = sensorColumns
    ? tables[0].find(sensorColumns)
      ? [sensorColumns]
      : valuesIn(sensorColumns)
    : saved.namedBy;
  const reading = {
    ...saved,
    ...(namedBy && { namedBy }),
    ...(dateOrder && { dateOrder }),
    ...(shiftHours !== undefined && { shiftHours }),
  };
  const { log } = sensorRowsOf(tables, reading);
  if (log.openDate && !dateOrder)
    throw new Refusal(
      `${log.fileName}: “${log.openDate}” could have the day or the month first. Add --date-order dmy or --date-order mdy.`,
    );
  const given: Stated[] = [...sensor, ...without.map((name) => ({ name, kind: "nothing" as const }))];
  const guesses = given.length > 0 ? placeSensors(log, saved.sensors) : [];
  const statements = given.map(({ name: called, kind, room }): Statement => {
    const name = sourceCalled(log.sources, called);
    const guess = guesses.find((each) => each.name === name);
    const where = room ?? (kind && USUAL_ROOMS[kind]) ?? guess?.room;
    return {
      name,
      kind: kind ?? guess?.kind ?? "movement",
      ...(where && kind !== "nothing" && { room: where }),
    };
  });
  const byName = new Map([...saved.sensors, ...statements].map((each) => [each.name, each]));
  return { ...reading, sensors: [...byName.values()] };
}

export function describeSensed({ log, sensors, doubts }: Sensed, { shiftHours }: Sensing): string[] {
  const width = Math.max(...sensors.map(({ shortName }) => shortName.length));
  const rows = sensors.map(({ shortName, kind, room, basis, why }) => {
    const what =
      kind === "nothing"
        ? "Left out"
        : `${WATCHED_LABELS[kind]}, ${room ? HOME_ROOM_LABELS[room] : "room unknown"}`;
    const how = { stated: " (as stated)", name: "", guess: ` (a guess: ${why})`, unknown: "" }[basis];
    return `  ${shortName.padEnd(width)}  ${what}${how}`;
  });
  return [
    `${log.fileName} is read as a sensor log, so its activities are inferred. ${log.reading}`,
    ...rows,
    "Correct any of these with --sensor NAME=KIND,ROOM.",
    ...(log.isUtc && shiftHours === undefined
      ? ["Its times are in UTC. If the home’s clock differs, add --shift-hours."]
      : []),
    ...doubts,
  ];
}
