import { expect, test } from "vitest";
import { homeAloneProject } from "../../examples/home-alone";
import { resolvedHome, watched } from "../../testing/homes";
import { DAY_MS, HOUR_MS, hourOf, MINUTE_MS } from "../calendar";
import { unionOf } from "../firings";
import { problemsOfRun } from "../project/study-of";
import { looseEnds } from "../simulation/loose-ends";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../simulation/scenario/incident";
import { eventsOf } from "../simulation/sensing/events";
import { layoutsOf } from "../site/sensors/layouts";
import { differenceBetween, medianEstimate, shareEstimate, weeklyRate } from "../stats/intervals";
import { reasonFor } from "./alarm-text";
import { alarmOf } from "./feed";
import { alarmsAt, concernsIn, learn } from "./monitor";
import { judged, scoreAlarms } from "./score";

const incident = (kind, afterMs, more = {}) => ({
  id: kind,
  kind,
  member: "resident",
  when: { afterMs },
  lastsMs: INCIDENT_TRAITS[kind].lastsMs,
  ...more,
});

const LABELS = [
  { id: "a", name: "Hall presence", kind: "presence", room: "Hall" },
  { id: "b", name: "Front door", kind: "contact", room: "Hall", role: "front-door" },
];

/** She moves every five minutes until the hour, uses the door at the given minutes, and is not seen again. */
function stillAlarms(doorMinutes, laterMoves = []) {
  const events = (moves, doors) =>
    eventsOf(
      LABELS,
      [moves, doors].map((minutes) =>
        unionOf(
          minutes.map((m) => m * MINUTE_MS),
          minutes.map((m) => m * MINUTE_MS + 1000),
        ),
      ),
      { startMs: 0, endMs: 4 * HOUR_MS },
    );
  const until = (minute) => Array.from({ length: minute / 5 + 1 }, (_, index) => 5 * index);
  const habits = learn(events(until(240), []), LABELS);
  return alarmsAt(concernsIn(events([...until(60), ...laterMoves], doorMinutes), LABELS, habits), 9)
    .filter(({ kind }) => kind === "still")
    .map(({ atMs }) => Math.round(atMs / MINUTE_MS));
}

test("silence raises an alarm at home, not while she is out, and again once she is back", () => {
  expect(stillAlarms([])).toEqual([70]);
  expect(stillAlarms([61])).toEqual([]);
  expect(stillAlarms([61, 120])).toEqual([130]);
});

test("one stray firing does not bring her home, but two do", () => {
  expect(stillAlarms([61], [100])).toEqual([]);
  expect(stillAlarms([61], [100, 102])).toEqual([112]);
});

test.each(INCIDENT_KINDS)("%s is brought about and caught", (kind) => {
  const where = { fall: "bathroom", "dead-sensor": "contact:fridge-1" }[kind];
  const incidents = [incident(kind, DAY_MS + 15 * HOUR_MS, { where })];
  const { outcomes, alarms, verdicts } = watched(resolvedHome({ incidents, length: { ms: 30 * DAY_MS } }));
  expect(outcomes).toMatchObject([{ kind, result: "caught" }]);
  expect(reasonFor(alarms[verdicts.indexOf("caught")])).toMatch(
    {
      fall: /^Bathroom: no movement/,
      "not-getting-up": /^(Bedroom|Medicine cupboard):/,
      "night-wandering": /^Going from room to room/,
      "going-out-less": /^Fewer than 3 outings/,
      "forgotten-medication": /^Medicine cupboard: not opened/,
      "cooker-left-on": /^Cooker: on for/,
      "dead-sensor": /^Fridge: silent/,
    }[kind],
  );
});

test("the monitor does not look ahead: a run cut short has the same alarms so far", () => {
  const alarmsIn = (ms) =>
    watched(resolvedHome({ length: { ms }, monitor: { sensitivity: 9, learningDays: 7 } })).alarms.map(
      ({ atMs }) => atMs,
    );
  const whole = alarmsIn(14 * DAY_MS);
  const { startMs } = resolvedHome().scenario;
  expect(whole.length).toBeGreaterThan(8);
  for (const atMs of whole.slice(0, 8))
    expect(alarmsIn(atMs + 1 - startMs)).toEqual(whole.filter((each) => each <= atMs));
});

test("a night owl wanders in her own night, and a fall waits until she is home", () => {
  const owl = watched(
    resolvedHome({ incidents: [incident("night-wandering", 23 * HOUR_MS)] }, homeAloneProject("night-owl")),
  );
  expect([5, 6]).toContain(hourOf(owl.outcomes[0].fromMs));

  const ordinary = resolvedHome();
  const { behaviours } = watched(ordinary).trace.agents[0];
  const outing = behaviours.behaviour.findIndex(
    (index) => ordinary.models[0].routine.behaviours[index].name === "Go out",
  );
  const afterMs = behaviours.startMs[outing] + 5 * MINUTE_MS - ordinary.scenario.startMs;
  const [fall] = watched(resolvedHome({ incidents: [incident("fall", afterMs)] })).outcomes;
  expect(fall.fromMs - behaviours.endMs[outing]).toBeGreaterThanOrEqual(0);
  expect(fall.fromMs - behaviours.endMs[outing]).toBeLessThan(MINUTE_MS);
});

test("random incidents come at their rate", () => {
  const incidents = [{ ...incident("fall", 0), when: { aWeek: 3 } }];
  const { outcomes } = watched(resolvedHome({ incidents, length: { ms: 280 * DAY_MS } }));
  expect(Math.abs(outcomes.length - 120)).toBeLessThan(3 * Math.sqrt(120));
  expect(new Set(outcomes.map(({ where }) => where)).size).toBe(5);
});

test("too long in one room is the anomalous state, from the routine's own limit", () => {
  expect(watched(resolvedHome()).anomalies).toEqual([]);
  const { anomalies, outcomes } = watched(
    resolvedHome({ incidents: [incident("fall", 16 * HOUR_MS, { where: "bathroom" })] }),
  );
  expect(anomalies).toMatchObject([{ room: "Bathroom", fromMs: outcomes[0].fromMs + 2 * HOUR_MS }]);
});

test("an incident that cannot happen is named, not silently dropped", () => {
  const project = structuredClone(homeAloneProject());
  for (const { staging } of project.models[0].tasks)
    if (staging.place === "medicines") staging.place = "sink";
  const resolved = resolvedHome({ incidents: [incident("forgotten-medication", 0)] }, project);
  expect(looseEnds(resolved)).toEqual([expect.stringContaining("“Forgotten medication” is skipped")]);
});

const truthOf = (incidents, endMs, sensors = LABELS) => ({ incidents, sensors, startMs: 0, endMs });

test("a dead sensor is caught only by an alarm about itself, and is no incident unless it is fitted", () => {
  const dead = { kind: "dead-sensor", sensor: "a", fromMs: 0, toMs: 5 * DAY_MS };
  const score = (replies, sensors) => {
    const alarms = replies.map((reply, day) => alarmOf({ labels: LABELS }, reply, (day + 1) * DAY_MS));
    return scoreAlarms(alarms, truthOf([dead], 9 * DAY_MS, sensors), HOUR_MS);
  };
  const others = [
    { kind: "silent", sensor: "b" },
    { kind: "silent", reason: "Front door is quiet" },
    { kind: "medication" },
  ];
  expect(score(others)).toMatchObject({
    outcomes: [{ result: "missed" }],
    verdicts: ["false", "false", "false"],
  });
  expect(score([...others, { kind: "silent", sensor: "a" }]).outcomes[0].delayMs).toBe(4 * DAY_MS);
  expect(score([{ kind: "silent" }], [LABELS[1]])).toEqual({ outcomes: [], verdicts: ["false"] });
  expect(() => score([{ sensor: "c" }])).toThrow(/“c”/);
});

test("a dead sensor that the layout lacks is named, and is not counted", () => {
  const incidents = [incident("dead-sensor", DAY_MS, { where: "contact:fridge-1" })];
  const resolved = resolvedHome({ incidents, layout: "basic" });
  expect(watched(resolved).outcomes).toEqual([]);
  expect(problemsOfRun(homeAloneProject(), resolved.scenario)).toHaveLength(1);
});

test("an alarm for a flat battery is true, in a run", () => {
  const project = structuredClone(homeAloneProject());
  project.sites[0].layouts = layoutsOf(project.sites[0]).slice(0, 1);
  project.sites[0].layouts[0].sensors.find(({ name }) => name === "Fridge").batteryDays = 2;
  const resolved = resolvedHome({ length: { ms: 14 * DAY_MS } }, project);
  const { outcomes, alarms, verdicts } = watched(resolved);
  expect(outcomes).toMatchObject([{ where: "Fridge", isFlatBattery: true, result: "caught" }]);
  expect(reasonFor(alarms[verdicts.indexOf("caught")])).toMatch(/^Fridge: silent/);
});

test("a fall that is noticed after the deadline is missed in a run, as on the bench", () => {
  const incidents = [incident("fall", 16 * HOUR_MS, { where: "bathroom" })];
  const within = (fallDeadlineMs) =>
    watched(resolvedHome({ incidents, monitor: { sensitivity: 5, learningDays: 28, fallDeadlineMs } }));
  const [soon, late] = [within(undefined), within(5 * MINUTE_MS)];
  expect(late.outcomes).toMatchObject([
    { result: "missed", delayMs: undefined, lateMs: soon.outcomes[0].delayMs },
  ]);
  expect([soon, late].map(({ verdicts }) => verdicts.includes("caught"))).toEqual([true, false]);
  expect(judged(late.outcomes[0], HOUR_MS)).toEqual(soon.outcomes[0]);
});

test("a median has an interval only from six values on", () => {
  expect(medianEstimate([7])).toEqual({ median: 7 });
  expect(medianEstimate([1, 2, 3, 4, 5])).toEqual({ median: 3 });
  expect(medianEstimate([1, 2, 3, 4, 5, 6])).toEqual({ median: 3.5, low: 1, high: 6 });
  expect(medianEstimate(Array.from({ length: 2000 }, (_, index) => index + 1)).low).toBe(956);
});

test("an alarm counts only in time and for an incident of its kind", () => {
  const at = (hours, kind) => ({ atMs: hours * HOUR_MS, kind, cause: "" });
  const lasting = (kind, from, to) => ({ kind, fromMs: from * HOUR_MS, toMs: to * HOUR_MS });
  const { outcomes, verdicts } = scoreAlarms(
    [at(0, "still"), at(2, "silent"), at(3, "still"), at(4), at(31, "still"), at(40, "cooker")],
    truthOf(
      [lasting("fall", 1, 7), lasting("cooker-left-on", 30, 33), lasting("fall", 98, 104)],
      100 * HOUR_MS,
    ),
    3 * HOUR_MS,
  );
  expect(verdicts).toEqual(["false", "related", "caught", "related", "false", "related"]);
  expect(outcomes.map(({ result, delayMs }) => [result, delayMs])).toEqual([
    ["caught", 2 * HOUR_MS],
    ["missed", undefined],
    ["unfinished", undefined],
  ]);
});

test("an alarm of no kind takes no credit for a slow incident", () => {
  const decline = { kind: "going-out-less", fromMs: 0, toMs: 28 * DAY_MS };
  const alarms = [
    { atMs: DAY_MS, cause: "" },
    { atMs: 9 * DAY_MS, kind: "indoors", cause: "" },
  ];
  expect(scoreAlarms(alarms, truthOf([decline], decline.toMs), HOUR_MS).verdicts).toEqual([
    "false",
    "caught",
  ]);
});

test("intervals agree with the published tables", () => {
  // Garwood's limits for counts of 10 and 0, and the sign test's ranks for 100 values.
  const { low, high } = weeklyRate([5, 5], 0.5);
  expect([low, high, weeklyRate([0], 1).high].map((each) => each.toFixed(2))).toEqual([
    "4.80",
    "18.39",
    "3.69",
  ]);
  // Newcombe's limits for 56 of 70 against 48 of 80.
  const apart = differenceBetween(shareEstimate(56, 70), shareEstimate(48, 80));
  expect([apart.low, apart.high].map((each) => each.toFixed(4))).toEqual(["0.0524", "0.3339"]);
  expect(weeklyRate([0, 10], 0.5).high).toBeGreaterThan(2 * high);
  expect(medianEstimate(Array.from({ length: 100 }, (_, index) => index + 1))).toEqual({
    median: 50.5,
    low: 40,
    high: 61,
  });
});
