import { expect, test } from "vitest";
import { diaryOfTwo } from "../../../testing/diary-of-two";
import { imported } from "../../../testing/files";
import { householdProject } from "../../../testing/households";
import { datesBehind } from "../../analysis/observed-sequences";
import { diaristsIn, styleOfDiarist } from "../../mining/routine/diarists";
import { looksLikeDiary } from "../../mining/routine/diary";
import { guestVisitsIn } from "./guest-visits";
import { withoutMember } from "./household";
import { withGuests } from "./with-guests";

const row = (day, from, to, rest) =>
  [from, to]
    .map((time) => `2024-03-${String(day).padStart(2, "0")}T${time}:00`)
    .concat(rest)
    .join();

const DIARY = [
  diaryOfTwo(),
  ...[4, 5, 6, 7, 8, 11].flatMap((day) => [
    row(day, "09:00", "09:10", "Give medication,Cedar Example"),
    row(day, "09:10", "09:30", "Help with breakfast,Cedar Example"),
  ]),
  row(10, "15:00", "17:00", "Chat,Damson Example"),
].join("\n");

test("those who only call are guests with a timetable, are added once, and are not named", async () => {
  const { log, findings } = await imported(DIARY);
  expect(looksLikeDiary(log)).toBe(true);
  expect(findings.map(({ kind }) => kind)).not.toContain("diaries");
  expect(diaristsIn(log)).toMatchObject({
    names: ["Alder Example", "Birch Example"],
    guests: ["Cedar Example", "Damson Example"],
  });
  const guests = guestVisitsIn(log);
  const project = withGuests(householdProject([]), guests);
  const [, carer, visitor] = project.scenarios[0].cast;
  expect(carer).toMatchObject({ role: "carer", comes: [{ days: [0, 1, 2, 3, 4], minute: 540, chance: 1 }] });
  expect(visitor).toMatchObject({ role: "visitor", comes: [{ days: [6], minute: 900 }] });
  expect(guests[0].model.tasks.map(({ staging }) => staging.place)).toEqual(["bedside", "bedside"]);
  expect(JSON.stringify(project)).not.toMatch(/Cedar|Damson/);
  expect(withGuests(withoutMember(project, "baseline", carer.id), guests).scenarios[0].cast).toHaveLength(2);
});

test("someone of whom only meals are written still lives there", async () => {
  const rows = diaryOfTwo()
    .split("\n")
    .filter((line) => !/(Sleep|TV),Birch/.test(line));
  expect(diaristsIn((await imported(rows.join("\n"))).log).guests).toEqual([]);
});

test("an observed day is of one person", async () => {
  const { log } = await imported(DIARY);
  const steps = datesBehind(styleOfDiarist("person", "Birch Example"), log)[2].steps();
  expect(steps.map(({ name }) => name).join()).toBe("Sleep,Breakfast,Watch TV,Dinner");
});
