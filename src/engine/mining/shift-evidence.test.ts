import { expect, test } from "vitest";
import { imported, linesOf, tasksOf } from "../../testing/files";
import { guessOtherWork } from "../log/clean/other-work";
import { publishedTaskLike } from "../model/published-durations";
import { mean } from "../stats/distribution";
import { shiftEvidence } from "./shift-evidence";

async function evidenceIn(csv, chosen) {
  const split = guessOtherWork((await imported(csv, chosen)).log);
  const [whole, visits] = [
    await imported(csv, chosen),
    await imported(csv, { ...chosen, cleaning: [split] }),
  ];
  return { ...shiftEvidence(whole.log, split), cleaned: visits };
}

const summary = (work) => work.map(({ name, count, duration }) => [name, count, mean(duration.ms) / 60_000]);
const timed = (header, ...rows) => `${header}\n${rows.join("\n").replace(/\d\d:\d\d/g, "2024-03-04 $&")}\n`;

test("blank and hallway rooms are work between visits, and a return to a room is the same patient", async () => {
  const rows = [
    "628,enter",
    "628,give",
    ",chart",
    "630,enter",
    "630,give",
    "Hallway,chart",
    "hallway,get meds",
    "628,enter",
    "628,care",
  ];
  const found = await evidenceIn(`Room Number,Behavior\n${rows.join("\n")}\n`, {
    observation: { columns: [], cut: { at: "change", column: "Room Number" } },
  });
  expect(found).toMatchObject({ visits: 3, returns: 1, interruptions: [] });
  expect(found.between.map(({ name, count }) => [name, count])).toEqual([
    ["chart", 2],
    ["get meds", 1],
  ]);
  expect(Object.values(tasksOf(found.cleaned))).toEqual(["enter give", "enter give", "enter care"]);
});

test("a room written only on a visit's first row leaves the rest in the visit", async () => {
  const found = await evidenceIn("visit,room,task\n1,7,a\n1,,b\n1,,c\n2,8,a\n2,,b\n2,,c\n");
  expect([found.between, found.visits]).toEqual([[], 2]);
});

test("a step inside another is an interruption, whose time is taken out of the visit", async () => {
  const found = await evidenceIn(
    timed("visit,task,start,end", "1,prepare,08:00,08:20", "1,phone,08:05,08:09", "1,give,08:21,08:30"),
  );
  expect([summary(found.interruptions), found.hours]).toEqual([[["phone", 1, 4]], 0.5]);
  expect(linesOf(found.cleaned).map((line) => line.match(/\d\d:\d\d/g).join("-"))).toEqual([
    "08:00-08:16",
    "08:17-08:26",
  ]);
});

test("a column may say which steps interrupt", async () => {
  const found = await evidenceIn(
    timed(
      "visit,task,start,end,is interrupting task?",
      "1,talk,08:00,08:02,no",
      "1,talk,08:02,08:05,Yes",
      "1,give,08:05,08:15,",
      "2,give,09:00,09:15,no",
    ),
  );
  expect([summary(found.interruptions), found.hours]).toEqual([[["talk", 1, 3]], 0.5]);
  expect(tasksOf(found.cleaned)).toEqual({ 1: "talk give", 2: "give" });
});

test("tasks are matched to published ones by their words", () => {
  expect(
    ["Hand hygiene", "give_medication", "Scan wristband", "Gloves on", "Door"].map(publishedTaskLike),
  ).toEqual(["clean hands on entering", "administer meds", "scan patient id", "put on gloves", undefined]);
});
