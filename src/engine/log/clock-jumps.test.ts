import { expect, test } from "vitest";
import { imported } from "../../testing/files";
import { mined } from "../../testing/logs";
import { MINUTE_MS } from "../calendar";
import { mean } from "../stats/distribution";
import { isoLocal } from "./format-time";
import { observationMs } from "./observation-length";

/** Twelve visits of three steps. In the first, the last step comes `lateMs` late. */
async function withPause(lateMs, tickMs = 7000) {
  const rows = Array.from({ length: 12 }, (_, visit) =>
    ["a", "b", "c"].map((task, step) => {
      const startMs =
        Date.UTC(2024, 0, 13 + visit, 8) + 2 * step * tickMs + (visit === 0 && step === 2 ? lateMs : 0);
      return `${visit},${task},${isoLocal(startMs)},${isoLocal(startMs + tickMs)}`;
    }),
  );
  return imported(`visit,task,start,end\n${rows.flat().join("\n")}`);
}

test.each([60, 120, 1440])(
  "a clock that leaps %i minutes lengthens no visit and no wait, and is reported",
  async (minutes) => {
    const { log, findings } = await withPause(minutes * MINUTE_MS);
    expect([observationMs(log, 0), mean(mined(log).tasks[2].wait.ms)]).toEqual([35_000, 7000]);
    expect(findings.map(({ kind }) => kind)).toEqual(["clock-jumps"]);
  },
);

test.each([
  ["of any other length", 73 * MINUTE_MS, 7000],
  ["on a clock without seconds", 60 * MINUTE_MS, MINUTE_MS],
])("a pause %s is a pause", async (_, lateMs, tickMs) => {
  expect(observationMs((await withPause(lateMs, tickMs)).log, 0)).toBe(lateMs + 5 * tickMs);
});
