import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { homeWithCarerProject } from "../../../examples/home-with-carer";
import { resolvedHome } from "../../../testing/homes";
import { DAY_MS, HOUR_MS, timeOfDayMs } from "../../calendar";
import { unionOf } from "../../firings";
import { withIncidents } from "../../simulation/home/plan-incidents";
import { stagedCopies } from "./staged-log";
import { trialsOf } from "./trials";

/** The earliest and latest, in hours from midnight. An evening's are negative. */
function spanOf(timesMs) {
  const hours = timesMs.map((ms) => timeOfDayMs(ms + 12 * HOUR_MS) / HOUR_MS - 12);
  return [Math.min(...hours), Math.max(...hours)];
}

function onTheBench(project) {
  const resolved = resolvedHome({}, project);
  const plan = { kinds: ["night-wandering"], afterFall: ["still"], wandersOut: true, mortal: [] };
  const { incidents } = withIncidents({ ...resolved, scenario: trialsOf(resolved, plan)[1] });
  return spanOf(incidents.map(({ atMs }) => atMs));
}

test("the bench's wanderings are in the heart of the night, and a night owl's in her own", () => {
  for (const project of [homeAloneProject(), homeWithCarerProject()]) {
    const [first, last] = onTheBench(project);
    expect(first).toBeGreaterThan(-2);
    expect(last).toBeLessThan(4);
    expect(last - first).toBeGreaterThan(2);
  }
  const [first, last] = onTheBench(homeAloneProject("night-owl"));
  expect(first).toBeGreaterThan(3);
  expect(last).toBeLessThan(9);
});

test.each([
  [23, 7, 0, 4],
  [4, 12, 5, 10],
])("someone logged as still from %i:00 to %i:00 wanders between %i:00 and %i:00", (bed, up, from, to) => {
  const isUp = (hour) => (hour - up + 24) % 24 <= (bed - up + 24) % 24;
  const onMs = Array.from({ length: 10 * 48 }, (_, half) => (half * HOUR_MS) / 2).filter((ms) =>
    isUp(timeOfDayMs(ms) / HOUR_MS),
  );
  const logged = {
    labels: [{ id: "hall", name: "Hall", kind: "presence", room: "Hall" }],
    firings: [
      unionOf(
        onMs,
        onMs.map((ms) => ms + 1000),
      ),
    ],
    ...{ startMs: 0, endMs: 10 * DAY_MS, absences: [], wandersOut: false },
  };
  const staged = stagedCopies(logged, "night-wandering").flatMap(({ incidents }) => incidents);
  const [first, last] = spanOf(staged.map(({ fromMs }) => fromMs));
  expect([Math.floor(first), Math.ceil(last)]).toEqual([from, to]);
});
