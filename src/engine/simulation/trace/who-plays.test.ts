import { expect, test } from "vitest";
import { mined } from "../../../testing/logs";
import { resolvedFor, sequencesIn } from "../../../testing/runs";
import { inputIdOf } from "../../model/input";
import { isOfOccupations, occupationOf } from "../../model/occupations";
import { defaultScenario } from "../default-scenario";
import { playedThrough } from "../run";
import { nameAs, occupationsOf } from "./who-plays";

const model = mined(
  Array.from({ length: 60 }, (_, visit) =>
    visit % 2 ? { tasks: "In Stethoscope Out", job: "DR" } : { tasks: "In Syringe Out", job: "RN" },
  ),
);

test("a doctor's visit is played by a doctor, and a nurse's by a nurse", () => {
  const resolved = resolvedFor(model, {}, "ward");
  const trace = playedThrough(resolved);
  const who = Array.from(trace.agents[0].observations.startMs, occupationsOf(resolved, trace, 0));
  const played = sequencesIn(resolved, trace).map(([, task], visit) => `${who[visit]} ${task}`);
  expect(new Set(played)).toEqual(new Set(["doctor Stethoscope", "nurse Syringe"]));
});

test("a fixed job title holds for the whole run", () => {
  const resolved = resolvedFor(model, {}, "ward");
  resolved.scenario.cast[0].inputs = [{ input: inputIdOf("job"), value: "DR" }];
  const trace = playedThrough(resolved);
  expect(
    new Set(Array.from(trace.agents[0].observations.startMs, occupationsOf(resolved, trace, 0))),
  ).toEqual(new Set(["doctor"]));
});

test("titles are read as observers abbreviate them, and people's names are not titles", () => {
  expect(
    ["StudN", "Student nurse", "HCA", "Physiotherapist", "Staff Nurse", "Porter"].map(occupationOf),
  ).toEqual(["student", "student", "care-assistant", "therapist", "nurse", undefined]);
  expect(isOfOccupations(["Nurse A", "Nurse B"])).toBe(false);
  expect(["Nurse", "Nurse 2", "Nurse Ada"].map((name) => nameAs(name, "doctor"))).toEqual([
    "Doctor",
    "Doctor 2",
    "Nurse Ada",
  ]);
});

test("a needle under drapes is a doctor's, in the procedure room", () => {
  const { site, scenario } = defaultScenario(mined([["Drape patient", "Puncture"]]));
  expect([site.name, scenario.cast[0].name, scenario.cast[0].figure]).toEqual([
    "Procedure room",
    "Doctor",
    "doctor",
  ]);
});

test("many jobs that work alike each get their share of the visits", () => {
  const jobs = ["Consultant", "Junior doctor", "Physio", "Staff nurse", "Student nurse", "HCA", "Pharmacist"];
  const alike = mined(Array.from({ length: 70 }, (_, visit) => ({ tasks: "In Out", job: jobs[visit % 7] })));
  const resolved = resolvedFor(alike, {}, "ward");
  const trace = playedThrough(resolved);
  expect(
    new Set(Array.from(trace.agents[0].observations.startMs, occupationsOf(resolved, trace, 0))).size,
  ).toBe(6);
});
