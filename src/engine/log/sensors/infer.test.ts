import { describe, expect, test } from "vitest";
import { imported, importedCase } from "../../../testing/files";
import { lived } from "../../../testing/households";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import {
  agreement,
  crowded,
  loggedText,
  reallyDone,
  sensedFrom,
  tableOf,
  writtenIn,
} from "../../../testing/sensor-logs";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../calendar";
import { layoutsOf } from "../../site/sensors/layouts";
import { withCorrection, withCorrections } from "./corrections";
import { isBestInferred, recogniseSensorLog } from "./recognise";
import { readSensorRows } from "./sensor-log";
import { sharedMs } from "./spans";

const run = lived([], { days: 14 });
const [full, basic] = layoutsOf(run.resolved.site).map(({ sensors }) => sensors);
const presence = (change) => basic.map((each) => (each.kind === "presence" ? { ...each, ...change } : each));

describe("activities of a simulated home", () => {
  test.each([
    ["every usual sensor", full, 0.95],
    ["presence and the front door", basic, 0.95],
    ["no door contact", basic.filter(({ kind }) => kind === "presence"), 0.8],
    ["a fifth of the firings missed", full.map((each) => ({ ...each, missedShare: 0.2 })), 0.85],
    ["three false firings a day from each", presence({ falseADay: 3 }), 0.9],
    ["sensors that stay on for five minutes", presence({ holdMs: 5 * MINUTE_MS }), 0.95],
  ])("with %s", async (_, sensors, outings) => {
    const sensed = await sensedFrom(loggedText(run, sensors));
    expect(agreement(sensed, "Sleep", reallyDone(run, "Sleep"))).toBeGreaterThan(0.95);
    expect(agreement(sensed, "Out", reallyDone(run, "Go out"))).toBeGreaterThan(outings);
    expect(agreement(sensed, "Meal", reallyDone(run, "Meal"))).toBeGreaterThan(0.8);
    expect(sensed.doubts).toEqual([]);
  });

  test("a gap in the recording is neither an outing nor sleep", async () => {
    const gaps = [
      [3 * 24 + 13, 5 * 24 + 9],
      [8 * 24 + 13, 8 * 24 + 19],
      [10 * 24 + 19, 11 * 24 + 11],
    ].map(([from, to]) => ({ startMs: from * HOUR_MS, endMs: to * HOUR_MS }));
    const sensed = await sensedFrom(
      loggedText(run, full, (ms) => !gaps.some((gap) => ms >= gap.startMs && ms < gap.endMs)),
    );
    const inGaps = sensed.inferred.filter(({ startMs, endMs }) =>
      gaps.some(
        (gap) =>
          sharedMs(gap, { startMs: startMs - run.trace.startMs, endMs: endMs - run.trace.startMs }) > HOUR_MS,
      ),
    );
    expect(inGaps).toEqual([]);
    expect(sensed.days).toBeCloseTo(14 - 44 / 24, 0);
  });

  test("sensors whose names say nothing are placed by how they fire, as guesses until they are confirmed", async () => {
    const text = loggedText(
      run,
      basic.map((each, s) => ({ ...each, name: `M00${s}` })),
    );
    const { sensors, doubts } = await sensedFrom(text);
    expect(sensors.map(({ kind, room, basis }) => `${kind} ${room} ${basis}`)).toEqual([
      ...["kitchen", "bathroom", "bedroom", "living-room", "hall"].map((room) => `movement ${room} guess`),
      "front-door hall guess",
    ]);
    expect(doubts).toEqual([expect.stringContaining("6 sensors are placed by a guess")]);
    expect((await sensedFrom(text, { sensors })).doubts).toEqual([]);
  });

  test("several numbered sensors in each room are placed together", async () => {
    const sensed = await sensedFrom(loggedText(run, crowded(basic)));
    expect(sensed.sensors.map(({ room }) => room)).toEqual([
      ...["kitchen", "bathroom", "bedroom", "living-room", "hall"].flatMap((room) => [room, room, room]),
      "hall",
    ]);
    expect(agreement(sensed, "Out", reallyDone(run, "Go out"))).toBeGreaterThan(0.95);
  });

  test("a numbered sensor on a thing goes to the room whose sensor is on while it is used", async () => {
    const { sensors } = await sensedFrom(
      loggedText(
        run,
        full.map((each, s) => ({ ...each, name: `M${100 + s}` })),
      ),
    );
    const roomOf = (name) => sensors[full.findIndex((each) => each.name === name)].room;
    expect(["Fridge", "Cooker", "Toilet"].map(roomOf)).toEqual(["kitchen", "kitchen", "bathroom"]);
  });

  test("a second person is a doubt, and a cat on the bed is not her sleep", async () => {
    const doubtsWith = async (sensors) =>
      (await sensedFrom(loggedText(lived(["partner"]), sensors))).doubts.join();
    expect(await doubtsWith(full)).toContain("more than one person");
    expect(await doubtsWith(basic)).toContain("may stay in while she is out");
    const withCat = lived(["cat"]);
    expect(
      agreement(await sensedFrom(loggedText(withCat, full)), "Sleep", reallyDone(withCat, "Sleep")),
    ).toBeGreaterThan(0.85);
  });
});

test.skipIf(withoutRealData)("Ordonez B agrees with its diary, also without the bed's sensor", async () => {
  const { log } = await imported(realBytes("home/OrdonezB_ADLs.txt"));
  for (const sensors of [[], [{ name: "Bed Pressure Bedroom", kind: "nothing" }]]) {
    const sensed = await sensedFrom(realBytes("home/OrdonezB_Sensors.txt"), { sensors });
    expect(agreement(sensed, "Sleep", writtenIn(log, "Sleeping"))).toBeGreaterThan(0.97);
    expect(agreement(sensed, "Out", writtenIn(log, "Leaving"))).toBeGreaterThan(0.97);
  }
  const kyoto = [await tableOf(realBytes("home/casas-kyoto.txt"))];
  expect([recogniseSensorLog(kyoto), isBestInferred(kyoto)]).toEqual([{ hasMarks: true }, false]);
});

test.each([
  ["home-assistant.csv", true],
  ["sensor-id-constant-value.txt", true],
  ["casas-new.csv", true],
  ["format-as-header.csv", false],
  ["diary-sparse.csv", false],
  ["named-patients.csv", false],
  ["toggl.csv", false],
])("whether %s is a sensor log", async (name, is) => {
  const { files } = await importedCase(name);
  expect(recogniseSensorLog(files.map(({ table }) => table)) !== undefined).toBe(is);
});

test("she is up when the toilet is flushed at night, whatever holds the bed's mat down", async () => {
  const rows = [13, 14, 15].flatMap((day) =>
    [
      ["Bed", "00:00", "07:00"],
      ["Bathroom motion", "03:00", "03:04"],
      ["Toilet flush", "03:03", "03:04"],
      ["Sofa", "07:05", "23:00"],
    ].map(([name, ...times]) => [...times.map((time) => `2024-05-${day} ${time}`), name]),
  );
  const { inferred } = await sensedFrom(["start,end,sensor", ...rows].join("\n"));
  expect(
    inferred.slice(0, 3).map(({ activity, startMs }) => [activity, (startMs % DAY_MS) / MINUTE_MS]),
  ).toEqual([
    ["Sleep", 0],
    ["Toilet", 180],
    ["Sleep", 184],
  ]);
});

test("sensors in no known room give no activities, and no routine", async () => {
  const rows = Array.from(
    { length: 6 },
    (_, i) => `2024-05-1${3 + Math.floor(i / 3)} ${10 + 4 * (i % 3)}:00,S${i % 2},ON`,
  );
  const { inferred, hindrance } = await sensedFrom(["time,sensor,state", ...rows].join("\n"));
  expect([inferred, hindrance]).toEqual([[], expect.stringContaining("Say which room")]);
});

describe("rows", () => {
  const eight = Date.UTC(2024, 4, 13, 8);
  const firingsIn = async (texts, sensing) =>
    readSensorRows(await Promise.all(texts.map((text) => tableOf(text))), sensing).log.sources.map(
      ({ name, firings }) => [
        name,
        ...[...firings.onMs, ...firings.offMs].map((ms) => (ms - eight) / MINUTE_MS),
      ],
    );

  test.each([
    ["seconds since 1970", [`ts,sensor,state\n${eight / 1000},Kettle,1\n${eight / 1000 + 120},Kettle,0`]],
    ["the end before the start", ["end,start,sensor\n2024-05-13 08:02,2024-05-13 08:00,Kettle"]],
    [
      "files that overlap",
      [2, 2].map(() => "time,sensor,state\n2024-05-13 08:00,Kettle,ON\n2024-05-13 08:02,Kettle,OFF"),
    ],
  ])("with %s", async (_, texts) => expect(await firingsIn(texts)).toEqual([["Kettle", 0, 2]]));

  test("Home Assistant's prefix is dropped from a name, unless that would make two alike", async () => {
    const names = ["binary_sensor.bed", "binary_sensor.hall", "sensor.hall"];
    const rows = names.map((name, minute) => `${name},on,2024-05-13T06:0${minute}:00Z`);
    const { log } = readSensorRows([await tableOf(["entity_id,state,last_changed", ...rows].join("\n"))]);
    expect(log.sources.map(({ shortName }) => shortName)).toEqual(["bed", ...names.slice(1)]);
  });

  test("a plug's watts are on and off, a thermometer at 1 is not, and UTC can be shifted", async () => {
    const rows = [
      ["kettle_power", 0.4],
      ["kettle_power", 1810],
      ["kettle_power", 1790],
      ["kettle_power", 0],
      ["outside", 1],
      ["outside", 2],
    ];
    const lines = rows.map(([name, state], minute) => `${name},${state},2024-05-13T06:0${minute}:00Z`);
    expect(
      await firingsIn([["entity_id,state,last_changed", ...lines].join("\n")], { shiftHours: 2 }),
    ).toEqual([["kettle_power", 1, 3]]);
  });

  test("of several homes are refused", async () => {
    const text = "home,time,sensor,state\n1,2024-05-13 08:00,Bed,ON\n2,2024-05-13 08:02,Bed,ON";
    await expect(firingsIn([text])).rejects.toThrow(/2 homes in “home”/);
  });
});

describe("corrections", () => {
  const bout = (activity, from, to) => ({
    activity,
    startMs: DAY_MS + from * MINUTE_MS,
    endMs: DAY_MS + to * MINUTE_MS,
  });
  const [meal, toilet, sitting] = [bout("Meal", 0, 30), bout("Toilet", 10, 12), bout("Sitting", 30, 90)];
  const corrected = (...changes) =>
    withCorrections([meal, toilet, sitting], changes.reduce(withCorrection, [])).map(
      ({ isCorrected: _, ...each }) => each,
    );

  test("a longer activity pushes its neighbour aside, and keeps what lay within it", () => {
    expect(corrected({ was: meal, now: bout("Meal", 0, 40) })).toEqual([
      bout("Meal", 0, 40),
      toilet,
      bout("Sitting", 40, 90),
    ]);
  });

  test("moving an end back restores the neighbour, and leaves nothing saved", () => {
    const changes = [
      { was: meal, now: bout("Meal", 0, 40) },
      { was: bout("Meal", 0, 40), now: meal },
    ];
    expect(changes.reduce(withCorrection, [])).toEqual([]);
  });

  test("one still holds when the inferred ends have moved a little", () => {
    expect(corrected({ was: bout("Sitting", 33, 95) })).toEqual([meal, toilet]);
  });
});
