import { expect, test } from "vitest";
import { imported } from "../../../testing/files";

const times = (count, item) => Array(count).fill(item);
const MAPPING = { task: ["task"], observation: { columns: ["visit"] } };

async function hintsIn(lines) {
  const { findings } = await imported(lines.join("\n"), MAPPING);
  return findings.filter(({ kind }) => kind === "near-spelling").map(({ message }) => message);
}

/** Each visit is a list of tasks. */
const forTasks = (visits) =>
  hintsIn(["visit,task", ...visits.flatMap((tasks, v) => ["Enter", ...tasks].map((task) => `${v},${task}`))]);

const forColumn = (heading, values) =>
  hintsIn([
    `visit,task,${heading}`,
    ...values.flatMap((value, v) => [`${v},wash,${value}`, `${v},give,${value}`]),
  ]);

test.each([
  ["Wash hnads", "Wash hands"],
  ["Documnet", "Document"],
  ["Give medicaton", "Give medication"],
  ["Trage", "Triage"],
  ["Triaga", "Triage"],
  ["Scna", "Scan"],
  ["Wsh hands", "Wash hands"],
  ["Wash hand", "Wash hands"],
  ["Asesment", "Assessment"],
  ["Walkng", "Walking"],
  ["Sleepping", "Sleeping"],
  ["Hand-over", "Handover"],
  ["Dejeuner", "Déjeuner"],
  ["Перевяка", "Перевязка"],
])("%s is offered as a slip for %s", async (rare, common) => {
  expect(await forTasks([...times(8, [common]), [rare]])).toEqual([
    `“${rare}” may be another spelling of “${common}”.`,
  ]);
});

test.each([
  ["fold", "hold"],
  ["talk", "walk"],
  ["Feel", "Feed"],
  ["tying", "lying"],
  ["Talking to patient", "Walking to patient"],
  ["PatientTalk", "PatientWalk"],
  ["Undress", "Dress"],
  ["Seating", "Eating"],
  ["Extubation", "Intubation"],
  ["Hypotension", "Hypertension"],
  ["Asymptomatic", "Symptomatic"],
  ["Transport", "Transporter"],
  ["Gloves off", "Gloves on"],
  ["Stage VII", "Stage VIII"],
  ["Give 1.5 mg", "Give 15 mg"],
  ["Group AB-", "Group AB"],
])("%s is not taken for %s, however rare", async (rare, common) => {
  expect(await forTasks([...times(60, [common]), [rare]])).toEqual([]);
});

test("names that are used side by side are two things", async () => {
  expect(await forTasks([...times(40, ["Charting"]), ...times(2, ["Charting", "Chatting"])])).toEqual([]);
  expect(await forTasks([...times(40, ["Charting"]), ...times(2, ["Chatting"])])).toHaveLength(1);
});

test("one observer's steady misspelling is offered, and so is a slip beside the right name", async () => {
  expect(await forTasks([...times(30, ["Give medication"]), ...times(12, ["Give medicaton"])])).toHaveLength(
    1,
  );
  expect(await forTasks([...times(5, ["Wash hands"]), ["Wash hands", "Wash hnads"]])).toHaveLength(1);
});

const NOTES = ["calm", "asleep", "in pain", "family here", "refused", "door shut", "went home", "on phone"];

test.each([
  ["Notes", "restless", "restles"],
  ["Media file", "morning round", "morning ronud"],
  ["source", "morning.mp4", "mornign.mp4"],
  ["Tag ID", "abcdefgh", "abcdefhg"],
  ["Observer", "Kristina", "Kristine"],
  ["Entered by", "kristina", "kristine"],
  ["extra", "Johanna Andersen", "Johanna Anderson"],
  ["seen", "3 March 2024 08:00", "3 March 2024 08.00"],
  ["extra", "she was asleep when we came in", "she was aslep when we came in"],
])("the column %s gets no hints", async (heading, common, rare) => {
  expect(await forColumn(heading, [...times(8, common), rare])).toEqual([]);
});

test("a column whose values seldom come again gets none, and a column of labels does", async () => {
  const values = ["restless", "restless", "restles"];
  expect(await forColumn("extra", [...NOTES, ...values])).toEqual([]);
  expect(await forColumn("extra", [...NOTES, ...NOTES, ...values])).toHaveLength(1);
});
