import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { scratchFiles, understudy } from "../testing/command-line";

const file = scratchFiles();
const json = (...words) => JSON.parse(understudy(...words).stdout);
const [round, example, project] = ["round.csv", "example.json", "round.json"].map((name) => file(name));

beforeAll(() => {
  understudy("example", "medication-round", "-o", example, "--csv", round);
  understudy("mine", round, "-o", project);
});

test("an example's CSV mines to the example's own model", () => {
  const description = json("describe", project);
  expect(description).toEqual(json("describe", example));
  expect(description.decisionPoints).toContainEqual({
    name: "Isolation?",
    cycles: [],
    rules: ["If isolation is yes: put on gloves (95% of 58)", "Otherwise: enter room (96% of 255)"],
  });
});

test.each(["magic", "refined"])(
  "%s finds the one cycle of fetch in a file with a sequence on each line",
  (method) => {
    const lines = [3, 2, 1, 3, 2, 4, 3, 3, 2, 3].map(
      (throws) => `go-out ${"throw-ball chase-dog ".repeat(throws)}go-in\n`,
    );
    understudy("mine", file("fetch.txt", lines.join("")), "--method", method, "-o", file("fetch.json"));
    expect(json("describe", file("fetch.json")).decisionPoints.map(({ cycles }) => cycles)).toEqual([
      [["throw-ball", "chase-dog"]],
    ]);
  },
);

test("a sample is a clean table with its inputs, and the same for the same seed", () => {
  const sample = (seed) => understudy("sample", project, "--count", "20", "--seed", seed).stdout;
  const table = sample("3");
  expect(table.split("\n")[0]).toMatch(/^observation,task,start,end,.*isolation,medications/);
  expect(json("inspect", file("sample.csv", table)).observations).toBe(20);
  expect(sample("3")).toBe(table);
  expect(sample("4")).not.toBe(table);
});

test("an ignored attribute is not read, and an unknown one is refused before anything is written", () => {
  understudy("mine", round, "--ignore", "isolation,medications", "-o", file("blind.json"));
  expect(JSON.stringify(json("describe", file("blind.json")))).not.toMatch(/isolation|than medications/);
  const { status, stderr } = understudy("mine", round, "--ignore", "wing", "-o", file("none.json"));
  expect([status, existsSync(file("none.json"))]).toEqual([1, false]);
  expect(stderr).toContain("There is no attribute “wing”. There are nurse, approach");
});

test("score prints the fit report", () => {
  const small = file("small.txt", "a b c\na c\na b c\n".repeat(21));
  understudy("mine", small, "-o", file("small.json"));
  expect(json("score", file("small.json"), small)).toMatchObject({
    verdict: { level: "good" },
    compared: { real: 63, isOwnData: true },
    steps: { tasks: expect.arrayContaining([expect.objectContaining({ task: "b" })]) },
    countDistance: { model: expect.any(Number) },
    protocol: "halves",
    observations: { trained: 32, tested: 31, simulated: 200_000 },
    replay: { share: 1 },
    duration: null,
  });
});

test("run writes the steps that were played", () => {
  expect(understudy("run", project, "--seed", "1", "-o", file("run")).status).toBe(0);
  expect(readFileSync(file("run/steps.csv"), "utf8")).toMatch(
    /^observation,task,start,end.*,scan patient meds,/s,
  );
});

test("a file that is no project is refused in one line", () => {
  const { status, stderr, stdout } = understudy("describe", round);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
});

test("the observations are never written over", () => {
  const before = readFileSync(round, "utf8");
  const { status, stderr } = understudy("mine", round, "-o", round);
  expect([status, readFileSync(round, "utf8")]).toEqual([1, before]);
  expect(stderr).toContain("would be lost");
});

test("score lives a routine in the project's own home, at its resident's pace", () => {
  const [home, diary] = [file("home.json"), file("diary.csv")];
  understudy("example", "home-alone", "-o", home, "--csv", diary);
  const slow = JSON.parse(readFileSync(home, "utf8"));
  slow.scenarios[0].cast[0].metresPerSecond = 0.05;
  const [usual, slowed] = [home, file("slow.json", JSON.stringify(slow))].map((path) =>
    json("score", path, diary),
  );
  expect(slowed.timeUseDistance.model).toBeGreaterThan(usual.timeUseDistance.model);
}, 60_000);
