import { expect, test } from "vitest";
import { DAY_MS } from "../../../engine/calendar";
import { resolveScenario } from "../../../engine/simulation/resolve";
import { playedThrough } from "../../../engine/simulation/run";
import { homeAloneProject } from "../../../examples/home-alone";
import { openingMs } from "./opening";

test("a routine opens on a day with no alarm, or on its typical day if each has one", () => {
  const project = homeAloneProject();
  const resolved = resolveScenario(project, project.scenarios[0]);
  const trace = playedThrough(resolved);
  const openingWith = (timesMs) =>
    openingMs({ resolved, trace, watch: { alarms: timesMs.map((atMs) => ({ atMs })) } }, 0);
  const dayOf = (atMs) => Math.floor(atMs / DAY_MS);

  const typical = openingWith([]);
  for (const atMs of [typical - 60_000, typical + DAY_MS / 2])
    expect(dayOf(openingWith([atMs]))).not.toBe(dayOf(typical));
  const days = Math.ceil((trace.endMs - trace.startMs) / DAY_MS);
  expect(openingWith(Array.from({ length: days + 1 }, (_, day) => trace.startMs + day * DAY_MS))).toBe(
    typical,
  );
});
