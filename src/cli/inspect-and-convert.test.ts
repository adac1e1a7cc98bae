import { expect, test } from "vitest";
import { scratchFiles, understudy } from "../testing/command-line";

const file = scratchFiles();

const ward = file(
  "ward.csv",
  "Visit;Room;Task;Start;End\n1;628;wash;03/04/2024 08:00;03/04/2024 08:01\n1;628;;;\n1;630;give;03/04/2024 08:05;03/04/2024 08:02\n2;628;wash;03/04/2024 09:00;03/04/2024 09:01\n",
);

test("inspect reports counts, and each row set aside or flagged", () => {
  expect(JSON.parse(understudy("inspect", ward, "--date-order", "dmy").stdout)).toMatchObject({
    observations: 2,
    steps: 3,
    tasks: { wash: 2, give: 1 },
    rowsRead: 4,
    setAside: [{ row: 3, reason: "has no task" }],
    flagged: [{ row: 4, reason: "ends before it starts" }],
    mapping: { task: ["Task"], start: "Start", end: "End" },
  });
});

test("convert writes the clean table, with flags over guesses and problems on standard error", () => {
  const { stdout, stderr } = understudy("convert", ward, "--date-order", "mdy", "--split-on-change", "Room");
  expect(stdout.split("\n")).toEqual([
    "observation,task,start,end,Visit,Room",
    "628,wash,2024-03-04T08:00:00,2024-03-04T08:01:00,1,628",
    "630,give,2024-03-04T08:05:00,,1,630",
    "628 (2),wash,2024-03-04T09:00:00,2024-03-04T09:01:00,2,628",
    "",
  ]);
  expect(stderr).toMatch(/ends before it starts.*See line 4\./);
});

test("what convert writes as XES, it reads again", () => {
  const table = "observation,task,start,end,role\nNA,wash,2024-04-23T08:00:00,2024-04-23T08:01:00,RN\n";
  const xes = understudy("convert", file("clean.csv", table), "--format", "xes").stdout;
  expect(understudy("convert", file("clean.xes", xes)).stdout).toBe(table);
});

test.each([
  ["open dates", [ward], /03\/04\/2024.*--date-order dmy/],
  ["a column that is not there", [ward, "--task", "Job"], /no column “Job”. It has “Visit”/],
  ["a file that is not there", [file("none.csv")], /There is no file/],
])("a refusal for %s is one line and a failing status", (_, words, cause) => {
  const { status, stdout, stderr } = understudy("convert", ...words);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(cause)]]);
});

test("a task column that is not called one is named, with the way to overrule it", () => {
  const { stderr } = understudy(
    "convert",
    file("unnamed.csv", "visit,zone\n1,sink\n1,bed\n2,sink\n2,door\n"),
  );
  expect(stderr).toContain("The task is taken from “zone”");
});
