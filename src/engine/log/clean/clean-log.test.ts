import { expect, test } from "vitest";
import { imported, tasksOf } from "../../../testing/files";
import { summariseTasks } from "../overview/task-summary";
import { withCleaning, withoutCleaning } from "./clean-log";
import { populationName } from "./describe";

const WARD = `case,task,start,end,role
a,wash,2024-04-22 23:59:00,2024-04-22 23:59:20,RN
a,scan,2024-04-23 00:01:00,2024-04-23 00:01:05,
a,give,2024-04-23 00:02:00,2024-04-23 00:04:00,
b,wash,2024-04-23 09:00:00,2024-04-23 09:00:40,Aide
b,wash,2024-04-23 09:01:00,2024-04-23 09:01:45,Aide
c,give,2024-04-24 09:00:00,2024-04-24 09:01:00,`;

test.each([
  [{ do: "keep-values", attribute: "role", values: ["RN"] }, "a"],
  [{ do: "keep-values", attribute: "role", values: ["Aide", ""] }, "b c"],
  [{ do: "keep-dates", from: "2024-04-23", to: "2024-04-24" }, "b c"],
  [{ do: "keep-lengths", min: 2, max: 2 }, "b"],
  [{ do: "keep-by-task", task: "give", present: true }, "a c"],
  [{ do: "keep-by-task", task: "give", present: false }, "b"],
])("the filter %j keeps whole observations", async (filter, names) => {
  const all = tasksOf(await imported(WARD));
  expect(Object.entries(tasksOf(await imported(WARD, { cleaning: [filter] })))).toEqual(
    names.split(" ").map((name) => [name, all[name]]),
  );
});

test("tasks are merged, renamed and dropped in order, and an emptied observation goes", async () => {
  const cleaning = [
    { do: "rename", tasks: ["wash", "scan"], to: "wash" },
    { do: "rename", tasks: ["wash"], to: "prepare" },
    { do: "drop", tasks: ["give"] },
  ];
  expect(tasksOf(await imported(WARD, { cleaning }))).toEqual({ a: "prepare prepare", b: "prepare prepare" });
});

test("a filter follows its task to a new name, and names the population", async () => {
  const cleaning = withCleaning([{ do: "keep-by-task", task: "scan", present: true }], {
    do: "rename",
    tasks: ["scan"],
    to: "check",
  });
  expect(tasksOf(await imported(WARD, { cleaning }))).toEqual({ a: "wash check give" });
  expect(populationName(cleaning)).toBe("with “check”");
});

test("the task table counts steps, observations and durations", async () => {
  const [wash] = summariseTasks((await imported(WARD)).log).tasks;
  expect(wash).toMatchObject({ name: "wash", steps: 3, observations: 2, medianMs: 40_000 });
  expect(wash.histogram.slice(4, 8)).toEqual([0, 1, 2, 0]);
});

test("swapping reversed times leaves alone a night that is written under one date", async () => {
  const text = `case,task,start,end
a,wash,2024-04-22 21:10:00,2024-04-22 21:00:00
a,sleep,2024-04-22 23:00:00,2024-04-22 07:00:00`;
  const { log } = await imported(text, { cleaning: [{ do: "swap-reversed" }] });
  expect([...log.endMs].map((endMs, step) => (endMs - log.startMs[step]) / 60_000)).toEqual([10, 480]);
});

test("taking back a rename gives the old name to the filters and changes that used the new one", () => {
  const rename = { do: "rename", tasks: ["wash"], to: "clean" };
  const after = (task) => [
    { do: "keep-by-task", task, present: true },
    { do: "join-repeats", tasks: [task, "give"] },
  ];
  expect(withoutCleaning([rename, ...after("clean")], rename)).toEqual(after("wash"));
});
