import { expect, test } from "vitest";
import { resolvedHome, watched } from "../../../testing/homes";
import { householdProject } from "../../../testing/households";
import { DAY_MS } from "../../calendar";
import { recordedOnly } from "../../monitoring/as-fitted";
import { rulesToAdd } from "../../monitoring/rule-edits";
import { DEFAULT_RULES } from "../../simulation/scenario/alarm-rule";
import { INCIDENT_KINDS } from "../../simulation/scenario/incident";
import { firingsOf } from "../../simulation/sensing/firings";
import { possibleSensors } from "../../site/sensors/mounts";
import { scoreRulesOnLog } from "./rules-on-log";

const lone = resolvedHome({ length: { ms: 20 * DAY_MS } });
const { sensors, firings, trace } = watched(lone);
const log = {
  fileName: "synthetic.csv",
  startMs: trace.startMs,
  endMs: trace.endMs,
  gaps: [],
  sources: firings.map((each) => ({ firings: each })),
};
const [, doorAtNight] = rulesToAdd([], lone.site, sensors);
const monitor = { sensitivity: 5, learningDays: 28, rules: [...DEFAULT_RULES, doorAtNight] };

function scored(kinds, { others = [], logged = log, mapped = sensors } = {}) {
  return scoreRulesOnLog(resolvedHome({ monitor }, householdProject(others)), logged, mapped, {
    kinds,
    wandersOut: true,
  });
}

test("each incident that is staged in a log is caught by the rule that is for it", () => {
  const { rules, together } = scored(INCIDENT_KINDS).asLogged;
  const needed = rules.flatMap(({ id, lost }) =>
    lost.flatMap(({ kind, missed }) => (missed > 4 ? `${id}: ${kind}` : [])),
  );
  expect(needed).toEqual([
    "still: fall",
    "restless: night-wandering",
    "medication: forgotten-medication",
    "cooker: cooker-left-on",
    "silent: dead-sensor",
    "rule-1: night-wandering",
  ]);
  expect(together.catches.find(({ kind }) => kind === "not-getting-up").caught).toBeGreaterThan(15);
});

test("what the log's sensors could not show is not staged, and the rule says what it lacks", () => {
  const mapped = sensors.map((sensor) => (sensor.name === "Cooker" ? undefined : sensor));
  const { rules, asLogged } = scored(["cooker-left-on"], { mapped });
  expect(asLogged.together.catches).toEqual([]);
  expect(rules.find(({ id }) => id === "cooker").needs).toBe("a sensor on the cooker");
});

test("a cat that is laid over the log hides falls", () => {
  const { asLogged, withOthers } = scored(["fall"], { others: ["cat"] });
  const [alone, withCat] = [asLogged, withOthers].map(({ together }) => together.catches[0]);
  expect(withCat.incidents).toBe(alone.incidents);
  expect(withCat.caught).toBeLessThan(0.75 * alone.caught);
});

test("with others at home, wandering is still seen by beams in the doorways alone", () => {
  const beams = possibleSensors(lone.site).filter(({ kind }) => kind === "beam");
  const logged = { ...log, sources: firingsOf(lone, trace, beams).map((each) => ({ firings: each })) };
  const { withOthers } = scored(["night-wandering"], { others: ["carer"], logged, mapped: beams });
  const [{ caught, incidents }] = withOthers.rules.find(({ id }) => id === "restless").catches;
  expect(caught).toBeGreaterThan(incidents / 3);
});

test("days on which nothing was recorded raise no alarms, and are not counted as watched", () => {
  const gappy = {
    ...log,
    gaps: [{ startMs: log.startMs + 13.6 * DAY_MS, endMs: log.startMs + 17.2 * DAY_MS }],
  };
  const logged = { ...gappy, sources: firings.map((each) => ({ firings: recordedOnly(each, gappy) })) };
  const { watchedDays, asLogged } = scored([], { logged });
  expect([watchedDays, asLogged.rules.find(({ id }) => id === "silent").falseAWeek.mean]).toEqual([8, 0]);
});
