import { describe, expect, test } from "vitest";
import { times } from "../../../testing/edits";
import { logOf, mined, sequencesOf } from "../../../testing/logs";
import { cleanLog } from "../../log/clean/clean-log";
import { randomStream } from "../../stats/random";
import { cleaningFor } from "./broader-tasks";
import { trustReport } from "./trust";

const fewDataOf = (log, sections = []) => {
  const model = mined(log);
  const procedures = [{ ...model.procedures[0], sections }];
  return trustReport({ ...model, procedures }, log).fewData;
};

test("a few observations still show what nearly all did, in what order, and what was seldom seen", () => {
  const log = logOf([
    ...times(11, "in wash on give off out"),
    ...times(7, "in wash give out"),
    "in wash give chat out",
    "in give out",
  ]);
  expect(fewDataOf(log)).toEqual({
    because: "few",
    nearlyAlways: [
      ...["in", "give", "out"].map((task) => ({ task, observations: 20 })),
      { task: "wash", observations: 19 },
    ],
    mostly: ["on", "off"].map((task) => ({ task, observations: 11 })),
    backbone: { tasks: ["in", "wash", "give", "out"], observations: 19 },
    orders: [
      { first: "give", second: "off", observations: 11 },
      { first: "wash", second: "on", observations: 11 },
      { first: "on", second: "give", observations: 11 },
    ],
    rare: [{ task: "chat", observations: 1 }],
    broaderTasks: [],
  });
});

describe("broader tasks", () => {
  const random = randomStream(1, "touches");
  const some = (kind, kinds) => Array.from({ length: 3 }, () => `${kind}${Math.floor(random() * kinds)}`);
  const section = (name, log, kind) => ({
    id: kind,
    name,
    nodes: log.taskNames.filter((task) => task.startsWith(kind)).map((task) => `task:${task}`),
  });

  test("follow the sections, under names that no other task has, and settle the data", () => {
    const log = logOf(Array.from({ length: 40 }, () => ["in", ...some("kit", 5), ...some("bed", 5), "out"]));
    const { because, broaderTasks } = fewDataOf(log, [
      section("Kit", log, "kit"),
      section("out", log, "bed"),
    ]);
    expect(because).toBe("varied");
    expect(broaderTasks).toMatchObject([
      {
        by: "sections",
        merges: [{ to: "Kit" }, { to: "out 2" }],
        tasks: { now: 12, after: 4 },
        agreement: { after: 1 },
      },
    ]);
    const broader = cleanLog(log, cleaningFor(broaderTasks[0].merges)).log;
    expect(sequencesOf(mined(broader), 1)).toEqual([["in", "Kit", "out 2", "out"]]);
    expect(fewDataOf(broader)).toBeNull();
  });

  test("pool the rare ones where there are no sections", () => {
    const log = logOf(Array.from({ length: 40 }, () => ["in", ...some("thing", 60), "out"]));
    const [offer] = fewDataOf(log).broaderTasks;
    expect(offer).toMatchObject({ by: "rarity", merges: [{ to: "Other" }], tasks: { after: 3 } });
  });

  test("are not offered where they would leave the data as varied, or leave nothing to model", () => {
    const log = logOf(Array.from({ length: 40 }, () => [...some("kit", 9), ...some("kit", 9)]));
    expect(fewDataOf(log, [section("All", log, "kit")])).toMatchObject({
      because: "varied",
      broaderTasks: [],
    });
  });
});
