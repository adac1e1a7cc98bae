import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { medicationRoundLog } from "../../../examples/medication-round";
import { wardShiftProject } from "../../../examples/ward-shift";
import { clearance } from "../../../testing/clearance";
import { runOf } from "../../../testing/shifts";
import { distance } from "../../site/geometry";
import { pointAlong, whereabouts } from "../trace/moment";
import { standingApart } from "./standing-apart";

const shift = runOf(wardShiftProject(medicationRoundLog(), { nurses: 6, patients: 16 }));

test.each([
  ["a shift of six nurses", () => shift],
  ["the days at home", () => runOf(homeAloneProject())],
])("as staged, nobody jumps or passes through a wall or furniture in %s", (_, run) => {
  const { resolved, trace } = run();
  const { bodies, routes, spots } = standingApart(resolved.site, trace);
  const walked = new Set(bodies.flatMap(({ walks }) => [...walks.route].map((route) => routes[route])));
  let [least, longestJump] = [Number.POSITIVE_INFINITY, 0];
  for (const route of walked)
    for (let metres = 0; metres < route.metres + 0.1; metres += 0.1)
      least = Math.min(least, clearance(resolved.site, pointAlong(route, metres)));
  for (const { walks, firstSpot } of bodies)
    for (let row = 0; row < walks.rows; row++) {
      const { points } = routes[walks.route[row]];
      const [from, to] = [spots[walks.spot[row - 1] ?? firstSpot].at, spots[walks.spot[row]].at];
      longestJump = Math.max(longestJump, distance(from, points[0]), distance(to, points.at(-1)));
    }
  expect(walked.size).toBeGreaterThan(30);
  expect(least).toBeGreaterThan(0.15);
  expect(longestJump).toBeLessThan(0.01);
});

test("nurses who share a spot in the run stand apart on the stage", () => {
  function nearest(trace) {
    const nurses = trace.bodies.filter(({ figure }) => figure === "nurse");
    let least = Number.POSITIVE_INFINITY;
    for (let atMs = trace.startMs; atMs < trace.endMs; atMs += 60_000) {
      const still = nurses.map((body) => whereabouts(trace, body, atMs)).filter(({ moving }) => !moving);
      for (const [index, { at }] of still.entries())
        least = Math.min(least, ...still.slice(0, index).map((other) => distance(at, other.at)));
    }
    return least;
  }
  expect(nearest(shift.trace)).toBeLessThan(0.01);
  expect(nearest(standingApart(shift.resolved.site, shift.trace))).toBeGreaterThan(0.55);
});
