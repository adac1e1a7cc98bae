import { expect, test } from "vitest";
import { logFromObservations } from "../from-observations";
import { cleanLog } from "./clean-log";

const observation = (...steps) => ({
  name: steps.join(),
  steps: steps.map(([task, startMs, endMs]) => ({ task, startMs, endMs })),
  attributes: new Map(),
});

test("a run of a named task becomes one step that spans it, within one observation", () => {
  const read = logFromObservations(
    [
      observation(["a", 0, 1], ["a", 2, 9], ["a", 3, 4], ["b", 10, 11], ["b", 12, 13], ["a", 14, 15]),
      observation(["a", 20, 21], ["a", 22, 23]),
    ],
    "elapsed",
  );
  const { log } = cleanLog(read, [{ do: "join-repeats", tasks: ["a"] }]);
  expect([...log.offsets]).toEqual([0, 4, 5]);
  expect(
    Array.from(log.tasks, (task, step) => [log.taskNames[task], log.startMs[step], log.endMs[step]]),
  ).toEqual([
    ["a", 0, 9],
    ["b", 10, 11],
    ["b", 12, 13],
    ["a", 14, 15],
    ["a", 20, 23],
  ]);
});
