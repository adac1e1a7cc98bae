import { expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { resolvedHome, watched } from "../../testing/homes";
import { householdProject, lived } from "../../testing/households";
import { realBytes, withoutRealData } from "../../testing/real-data";
import { loggedText } from "../../testing/sensor-logs";
import { DAY_MS } from "../calendar";
import { readSensorLog } from "../log/sensors/sensor-log";
import { readTable } from "../log/table/read-table";
import { layoutOf } from "../site/sensors/layouts";
import { possibleSensors } from "../site/sensors/mounts";
import { casasText, sensorsCsv } from "./event-files";
import { feedOf, nextStepEnd, readReply, stepMessage } from "./feed";
import { guessSensor } from "./guess-sensor";
import { withLoggedCast } from "./logged-cast";
import { compareWithLog } from "./reality";

const read = async (text, order) =>
  readSensorLog(
    await readTable({
      name: "log.txt",
      bytes: typeof text === "string" ? new TextEncoder().encode(text) : text,
    }),
    order,
  );

const resolved = resolvedHome();
const guesses = (log) =>
  log.sources.map(({ name }) => guessSensor(resolved.site, possibleSensors(resolved.site), name));

function exported(write, resident = "regular") {
  const own = resolvedHome({ seed: 77, length: { ms: 20 * DAY_MS } }, homeAloneProject(resident));
  const watch = watched(own);
  return { watch, text: [...write(own, watch.trace, watch)].join("") };
}

test.each([sensorsCsv, casasText])(
  "what is exported is read back and mapped to the same sensors",
  async (write) => {
    const { watch, text } = exported(write);
    const log = await read(text);
    expect(log.setAside).toEqual([]);
    expect(log.sources).toHaveLength(watch.sensors.length);
    guesses(log).forEach(({ id }, source) => {
      expect(log.sources[source].firings.onMs).toEqual(
        watch.firings[watch.sensors.findIndex((each) => each.id === id)].onMs,
      );
    });
  },
);

test("CASAS text has the data sets' form, and every activity that begins ends", () => {
  const lines = exported(casasText).text.trimEnd().split("\n");
  expect(
    lines.filter(
      (line) =>
        !/^\d{4}-\d\d-\d\d\t\d\d:\d\d:\d\d\.\d{6}\t\S+\t(ON|OFF|OPEN|CLOSE)(\t\S+ (begin|end))?$/.test(line),
    ),
  ).toEqual([]);
  const marks = (mark) => lines.filter((line) => line.endsWith(mark)).length;
  expect([marks("\tMeal begin"), marks("\tMeal end")]).toEqual([60, 60]);
});

test("a log of the same resident agrees, and one of another does not", async () => {
  const compared = async (resident) => {
    const log = await read(exported(sensorsCsv, resident).text);
    return compareWithLog(resolved, log, guesses(log)).warnings;
  };
  expect(await compared("regular")).toEqual([]);
  expect(await compared("frail")).toContainEqual(expect.stringMatching(/under half .*“Front door”/));
  expect(await compared("night-owl")).toContainEqual(expect.stringContaining("busy at other hours"));
});

test("rows out of order, bad rows and open dates are dealt with or named", async () => {
  const text = `Date,Time,Sensor,Value
02/03/2024,08:00:09,Hall,0
02/03/2024,08:00:00,Hall,1
02/03/2024,08:01:00,Thermometer,21.5
02/03/2024,soon,Hall,1
02/03/2024,09:00:00,Hall,1
`;
  const log = await read(text);
  const eight = Date.UTC(2024, 2, 2, 8);
  expect(log.sources.map(({ name, firings }) => [name, ...firings.onMs, ...firings.offMs])).toEqual([
    ["Hall", eight, eight + 3_600_000, eight + 9000, eight + 3_601_000],
  ]);
  expect(log.setAside.map(({ first }) => first)).toEqual(["line 4", "line 5"]);
  expect(log.openDate).toContain("02/03/2024");
  expect((await read(text, "mdy")).startMs).toBe(Date.UTC(2024, 1, 3, 8));
  expect(() => compareWithLog(resolved, log, guesses(log))).toThrow(/covers 60 min/);
});

test("a start and an end may share one date, across midnight", async () => {
  const { sources } = await read(
    "date,start,end,sensor\n2024-03-01,23:00,07:00,Bed\n2024-03-02,14:00,15:00,Bed\n",
  );
  const { onMs, offMs } = sources[0].firings;
  expect(Array.from(onMs, (ms, row) => (offMs[row] - ms) / 3_600_000)).toEqual([8, 1]);
});

test.skipIf(withoutRealData)("the public sensor logs are read", async () => {
  const ordonez = await read(realBytes("home/OrdonezB_Sensors.txt"));
  expect(ordonez.setAside).toEqual([]);
  expect(new Set(guesses(ordonez).flatMap((sensor) => sensor?.id ?? [])).size).toBe(12);
  const kyoto = await read(realBytes("home/casas-kyoto.txt"));
  expect(kyoto.sources.map(({ name }) => name)).toContain("M17");
  expect(guesses(kyoto).filter(Boolean)).toEqual([]);
});

test("a feed's steps hold every event once, and none from the future", () => {
  const feed = feedOf(resolved);
  let sent = 0;
  for (let fromMs = feed.learning.startMs; fromMs < feed.watching.endMs; ) {
    const untilMs = nextStepEnd(feed, fromMs, 7_000_000);
    const { events } = JSON.parse(stepMessage(feed, 1, fromMs, untilMs));
    expect(
      events.map(({ time }) => Date.parse(`${time}Z`)).filter((atMs) => atMs < fromMs || atMs >= untilMs),
    ).toEqual([]);
    [sent, fromMs] = [sent + events.length, untilMs];
  }
  expect(sent).toBe(feed.learning.atMs.length + feed.watching.atMs.length);
});

test.each([
  [new Uint8Array(2), /binary/],
  ["null", /the form is wrong/],
  ['{"type":"done","step":"1"}', /“step” is wrong/],
  ['{"type":"alarm","kind":"fire"}', /“kind” is wrong/],
  ["x".repeat(20_000), /too long/],
])("nonsense in an answer is named", (data, message) => {
  expect(() => readReply(data, { rules: [] })).toThrow(message);
});

test("the others in a home are played only beside a log that has them in it", async () => {
  const alone = lived([], { days: 4.5 });
  const shared = resolvedHome({}, householdProject(["cat"]));
  const sensors = layoutOf(shared.site, undefined).sensors.slice(0, 1);
  const log = await read(loggedText(alone, sensors));
  const [hers, without] = [alone.resolved, shared].map((home) => compareWithLog(home, log, sensors));
  expect(without.firingsADay).toEqual(hers.firingsADay);
  expect(without.played).toMatch(/alone, without Cat/);
  expect(withLoggedCast(shared, true).scenario.cast).toHaveLength(2);
});
