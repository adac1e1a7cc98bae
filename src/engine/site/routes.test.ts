import { expect, test } from "vitest";
import { arena } from "./layouts/arena";
import { garden } from "./layouts/garden";
import { home } from "./layouts/home";
import { shippedSites } from "./layouts/shipped";
import { ward } from "./layouts/ward";
import { PLACES } from "./places";
import { Router } from "./routes";
import { siteSchema } from "./site";
import { SiteBuilder } from "./site-builder";
import { spotsOf } from "./spots";

function twoRooms(...openings) {
  const plan = new SiteBuilder("test", "Test");
  plan.room("all", "All", "office", [0, 0], [10, 10]);
  plan.fence([0, 0], [10, 0], [10, 10], [0, 10], [0, 0]);
  plan.wall([5, 0], [5, 10], ...openings);
  return new Router(plan.site);
}

const [WEST, EAST] = [
  { x: 1, y: 1 },
  { x: 9, y: 1 },
];

test("the way between two rooms is through the nearer door, close by its post", () => {
  const route = twoRooms(["door", 9, 1], ["door", 4, 1]).route(WEST, EAST);
  // The post at y = 3.5, kept 0.225 m off; the wall is 0.12 m thick.
  expect(route.metres).toBeCloseTo(2 * Math.hypot(4 - 0.285, 2.725) + 0.57, 6);
});

test("there is no way through a window, or a door too narrow for a person", () => {
  expect(twoRooms(["window", 4, 2]).route(WEST, EAST)).toBeUndefined();
  expect(twoRooms(["door", 4, 0.4]).route(WEST, EAST)).toBeUndefined();
});

test.each([ward, home, garden, arena])("every spot of %o can be reached from the first", (layOut) => {
  const site = siteSchema.parse(layOut());
  const router = new Router(site);
  const spots = spotsOf(site);
  expect(spots.filter((spot) => !router.route(spots[0].at, spot.at))).toEqual([]);
});

test("each of the ward's eight rooms has its own bedside, sink, equipment and stretch of corridor", () => {
  const site = ward();
  const rooms = site.rooms.filter((room) => room.kind === "patient-room");
  const own = [
    "bedside",
    "sink",
    "hand-rub",
    "gloves",
    "bin",
    "monitor",
    "drip-stand",
    "trolley",
    "corridor",
  ];
  expect(rooms).toHaveLength(8);
  for (const room of rooms) {
    const places = spotsOf(site).flatMap((spot) => (spot.room === room.id ? spot.place : []));
    expect(places).toEqual(expect.arrayContaining(own));
  }
});

test("every kind of place is offered by some site", () => {
  const offered = new Set(shippedSites().flatMap((site) => spotsOf(site).map((spot) => spot.place)));
  expect(PLACES.map(({ id }) => id).filter((id) => !offered.has(id))).toEqual(["here"]);
});
