import { produce } from "immer";
import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { HOME_ROOMS, USUAL_ROOMS, WATCHED } from "../../log/sensing";
import { faultsBeforeARun } from "../../simulation/loose-ends";
import { placementOf } from "../../site/sensors/mounts";
import { spotsOf } from "../../site/spots";
import { withLoggedHouse } from "./with-logged-house";

const sensor = (name, kind, room = USUAL_ROOMS[kind]) => ({ name, shortName: name, kind, room, onMsADay: 1 });
const placesIn = ({ sites: [site] }) =>
  Object.fromEntries(
    site.layouts[0].sensors.map((each) => [each.name, `${each.kind} ${placementOf(site, each).room.id}`]),
  );

test("every kind of sensor and every room has a place, and she can get everywhere", () => {
  const table = [
    ...WATCHED.filter((kind) => USUAL_ROOMS[kind]).map((kind) => sensor(kind, kind)),
    ...HOME_ROOMS.map((room) => sensor(room, "movement", room)),
    sensor("pills", "medicines", "bathroom"),
    sensor("beam", "doorway", "study"),
  ];
  const project = withLoggedHouse(homeAloneProject(), table, true);
  expect(Object.values(placesIn(project)).map((place) => place.split(" ")[1])).toEqual(
    table.map(({ room }) => room),
  );
  expect(spotsOf(project.sites[0]).some(({ place }) => place === "outside")).toBe(true);
  expect(faultsBeforeARun(project.sites[0], project.scenarios[0], project.models)).toEqual([]);
});

test("the house follows the table, and keeps the settings and the plan that the user has changed", () => {
  const table = [
    sensor("M1", "movement", "kitchen"),
    sensor("M2", "movement", "hall"),
    sensor("D1", "fridge"),
  ];
  const built = withLoggedHouse(homeAloneProject(), table, true);
  expect(withLoggedHouse(built, table, false)).toEqual(built);
  const tuned = produce(built, ({ sites: [site] }) => {
    site.layouts[0].sensors[0].holdMs = 5000;
  });
  const moved = [table[0], sensor("M2", "movement", "study"), sensor("D1", "nothing")];
  const rebuilt = withLoggedHouse(tuned, moved, false);
  expect(placesIn(rebuilt)).toEqual({ M1: "presence kitchen", M2: "presence study" });
  expect(rebuilt.sites[0].layouts[0].sensors[0].holdMs).toBe(5000);

  const furnished = produce(tuned, ({ sites: [site] }) => {
    site.furniture.pop();
  });
  expect(withLoggedHouse(furnished, moved, false).sites[0].furniture).toEqual(furnished.sites[0].furniture);
});
