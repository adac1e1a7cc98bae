import { expect, test } from "vitest";
import { imported, linesOf } from "../../../testing/files";
import { xesPieces } from "../write-xes";

const event = (fields) =>
  `<event>${Object.entries(fields)
    .map(([key, value]) => `<string key="${key}" value="${value}"/>`)
    .join("")}</event>`;
const xes = (events, head = "") => `<log>${head}<trace>${events.map(event).join("")}</trace></log>`;

test.each([
  ["concept:name lifecycle:transition", ["Event"]],
  ["'care step' concept:name", ["Event wash", "Event give"]],
  ["care step", ["wash", "give"]],
  ["org:resource", ["Event"]],
])("the classifier %s gives the tasks %j", async (keys, tasks) => {
  const events = ["wash", "give"].map((step) => ({
    "concept:name": "Event",
    "care step": step,
    "org:resource": `${step}er`,
    "lifecycle:transition": "complete",
  }));
  expect((await imported(xes(events, `<classifier name="c" keys="${keys}"/>`))).log.taskNames).toEqual(tasks);
});

test("instances decide pairs however many are open, and an event with no lifecycle completes", async () => {
  const at = (minute) => new Date(minute * 60_000 + Date.UTC(2024, 3, 1)).toISOString();
  const row = (instance, minute, rest) => ({
    "concept:name": "infuse",
    "concept:instance": `i${instance}`,
    "time:timestamp": at(minute),
    ...rest,
  });
  const instances = [...Array(40).keys()];
  const { log, findings } = await imported(
    xes([
      ...instances.map((i) => row(i, i, { "lifecycle:transition": "start" })),
      ...instances.toReversed().map((i) => row(i, 100 - i)),
    ]),
  );
  expect(Array.from(log.endMs, (ms, step) => (ms - log.startMs[step]) / 60_000)).toEqual(
    instances.map((i) => 100 - 2 * i),
  );
  expect(findings.map(({ kind }) => kind)).toEqual(["overlaps"]);
});

test.each([
  [
    "dates",
    "1,wash,2024-04-23T08:00:00,\n1,give,2024-04-23T08:05:00,\n1,give,2024-04-23T08:06:00,2024-04-23T08:07:00\n1,give,,2024-04-23T08:09:00",
  ],
  ["elapsed times", "1,wash,830,\n1,give,905.5,910"],
  ["no times", "1,wash,,\n1,give,,"],
])("our export of steps with %s completes each, and reopens as it was with no alarm", async (_, rows) => {
  const before = await imported(`observation,task,start,end\n${rows}`);
  const text = [...xesPieces(before.log)].join("");
  expect(text.match(/value="complete"/g)).toHaveLength(before.log.tasks.length);
  const after = await imported(text);
  expect([linesOf(after), after.findings]).toEqual([rows.split("\n"), []]);
});
