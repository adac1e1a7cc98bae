import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { looseEnds } from "../../engine/simulation/loose-ends";
import { scratchFiles, understudy } from "../../testing/command-line";
import { residentModel } from "../residents";
import { cohortZip, homesOf } from "./cohort";
import { homeFiles } from "./home-files";
import { variedHome } from "./varied-home";

const WISH = { homes: 4, days: 6, seed: 3, incidentsAWeek: 7 };
const bytes = Buffer.concat([...cohortZip(WISH, homesOf(WISH))]);
const files = Object.fromEntries(
  Object.entries(unzipSync(bytes)).map(([name, data]) => [name, strFromU8(data)]),
);
const rowsOf = (name) => Papa.parse(files[name], { header: true, skipEmptyLines: true }).data;

test("each home is in one part of the split, with as many events and incidents as the index says", () => {
  const homes = rowsOf("homes.csv");
  expect(homes.map(({ split }) => split)).toEqual(["train", "test", "validation", "train"]);
  expect(Object.keys(files)).toHaveLength(2 + 4 * homes.length);
  for (const { split, home, events, incidents } of homes) {
    const [fired, befell] = ["sensors", "incidents"].map((name) => rowsOf(`${split}/${home}/${name}.csv`));
    expect([fired.length, befell.length]).toEqual([Number(events), Number(incidents)]);
    expect(fired.filter(({ who, activity, task }) => !(who && activity && task))).toEqual([]);
    expect(befell.length).toBeGreaterThan(0);
    expect(befell.filter(({ start }) => start < "2024-01-04")).toEqual([]);
  }
  expect(files["README.md"]).toMatch(/This data is synthetic[\s\S]*The first 3 days have none/);
});

test("an event's label is an activity that its author was at", () => {
  const [events, activities] = ["sensors", "activities"].map((name) => rowsOf(`train/home-0001/${name}.csv`));
  const labelled = events.filter(
    ({ who, activity, state, kind }) =>
      who !== "Nobody" &&
      !["Nothing in particular", "Go to bed"].includes(activity) &&
      state === "ON" &&
      kind !== "flush",
  );
  const isAt = ({ who, activity, time }) =>
    activities.some(
      (each) => each.who === who && each.activity === activity && each.start <= time && time <= each.end,
    );
  expect(labelled.length).toBeGreaterThan(500);
  expect(labelled.filter((event) => !isAt(event))).toEqual([]);
});

test("a cooker is left on only where it has a sensor", () => {
  const cookers = Array.from({ length: 12 }, (_, number) => variedHome({ ...WISH, days: 30 }, number)).map(
    ({ site, scenario }) =>
      [
        site.layouts[0].sensors.some(({ name }) => name === "Cooker"),
        scenario.incidents.some(({ kind }) => kind === "cooker-left-on"),
      ].join(),
  );
  expect(cookers).toEqual(expect.arrayContaining(["true,true", "false,false"]));
  expect(cookers).not.toContain("false,true");
});

test("the card's command gives the same bytes, and a home is the same in a larger cohort", () => {
  const path = scratchFiles()("cohort.zip", "");
  const words = /understudy (cohort .*) cohort\.zip/.exec(files["README.md"])[1].split(" ");
  expect(understudy(...words, path).status).toBe(0);
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(homeFiles({ ...WISH, homes: 400 }, 1).facts.events).toBe(Number(rowsOf("homes.csv")[1].events));
  expect(understudy("cohort", "--homes", "2000", "--days", "700", "-o", path).stderr).toMatch(
    "a cohort can have 30,000",
  );
});

test("homes differ, and each can be lived in", () => {
  const homes = Array.from({ length: 12 }, (_, number) => variedHome(WISH, number));
  for (const of of [
    ({ site }) => site.rooms[0].outline,
    ({ models }) => models[0].routine,
    ({ site }) => site.layouts,
  ])
    expect(new Set(homes.map((home) => JSON.stringify(of(home)))).size).toBe(12);
  expect(new Set(homes.flatMap(({ scenario }) => scenario.cast.map(({ role }) => role))).size).toBe(5);
  // With no study, she reads at the dining table.
  expect(homes.flatMap(looseEnds).filter((fault) => !fault.endsWith("the dining table for “Desk”."))).toEqual(
    [],
  );
});

test("a cohort like one's own resident has her activities", () => {
  const own = residentModel("night-owl", "Hers");
  own.routine.behaviours[0].name = "Kip";
  expect(variedHome({ ...WISH, routine: own }, 0).models[0].routine.behaviours[0].name).toBe("Kip");
});
