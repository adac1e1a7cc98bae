import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFiles, understudy } from "../testing/command-line";

const file = scratchFiles();

test("a run of home-alone writes its sensors, its alarms and its anomalous state", () => {
  understudy("example", "home-alone", "-o", file("home.json"));
  expect(understudy("run", file("home.json"), "--days", "4", "--casas", "-o", file("out")).status).toBe(0);
  const text = (name) => readFileSync(file(`out/${name}`), "utf8");
  expect(text("sensors.csv")).toMatch(/^time,sensor,kind,room,state,activity,task,who\n2024-01-01T00:00:00,/);
  expect(text("sensors.txt").split("\n")).toHaveLength(text("sensors.csv").split("\n").length - 1);
  expect(text("alarms.csv")).toMatch(/,still,Kitchen: no movement .*,caught,Fall,2024-01-03T16:00:/);
  expect(JSON.parse(text("summary.json"))).toMatchObject({
    incidents: [{ kind: "fall", where: "Kitchen", result: "caught" }],
    anomalousStates: [{ room: "Kitchen" }],
  });
});
