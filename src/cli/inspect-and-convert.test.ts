import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchFiles, understudy } from "../testing/command-line";
import { casePath } from "../testing/files";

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

test("how a file was read is said in a sentence", () => {
  expect(understudy("convert", casePath("same-room-next-day.csv")).stderr).toContain(
    "Each row is a step. The task is Task. A new visit starts when Room or Date changes.",
  );
});

test("where no reading is clearly best it refuses, and the flags that it gives for each are taken as they stand", () => {
  const unclear = file(
    "unclear.csv",
    "visit,task,it's $time\n1,a,90\n1,b,20\n1,c,70\n2,a,80\n2,b,15\n2,c,60\n",
  );
  const { status, stdout, stderr } = understudy("convert", unclear);
  expect([status, stdout]).toEqual([1, ""]);
  const firstSteps = stderr.match(/^ {2}--.*/gm).map((flags) => {
    const command = `"${process.execPath}" dist/cli/understudy.js convert "${unclear}" ${flags}`;
    return execSync(command, { encoding: "utf8", stdio: "pipe" }).split("\n")[1];
  });
  expect(firstSteps).toEqual(["1,a,0,90", "1,b,20,"]);
});

test.each([
  [["--start", "none"], "12,Wash hands,,"],
  [["--observation", "none"], "room-header,Wash hands,28920,"],
])("a guess is overruled by %j", (flags, opening) => {
  expect(understudy("convert", casePath("room-header.csv"), ...flags).stdout.split("\n")[1]).toMatch(opening);
});
