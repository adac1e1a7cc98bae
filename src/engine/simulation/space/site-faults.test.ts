import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { resolvedHome, watchedOn } from "../../../testing/homes";
import { addPiece, changePiece, moveParts } from "../../site/edit/parts";
import { removeOpening } from "../../site/edit/walls";
import { home } from "../../site/layouts/home";
import { shippedSites } from "../../site/layouts/shipped";
import { Router } from "../../site/routes";
import { changeSensor, layoutOf, removeSensor } from "../../site/sensors/layouts";
import { doorwaysOf, possibleSensors } from "../../site/sensors/mounts";
import { isIndoors, roomAt } from "../../site/site";
import { SiteBuilder } from "../../site/site-builder";
import { spotsOf } from "../../site/spots";
import { looseEnds } from "../loose-ends";
import { taskOfStep, whereabouts } from "../trace/moment";
import { siteFaults } from "./site-faults";

const { scenario, models } = resolvedHome();
const faultsOf = (site) => siteFaults(site, scenario, []).map(({ message }) => message);
const bedroomDoor = doorwaysOf(home()).find(({ room }) => room.id === "bedroom");

test.each(shippedSites())("$name has no faults", (site) => {
  expect(faultsOf(site)).toEqual([]);
});

test("the flat has all that its resident needs, her incidents included", () => {
  const project = homeAloneProject();
  expect(project.scenarios[0].incidents).not.toEqual([]);
  expect(looseEnds(resolvedHome({ incidents: project.scenarios[0].incidents }))).toEqual([]);
});

test("a room with no door, or a blocked one, is named once and not piece by piece", () => {
  const blocked = addPiece(home(), "wardrobe", { ...bedroomDoor.box.centre, y: 4.16 }).site;
  const named = "“Bedroom” cannot be reached from “Hall”. Give it a door, or clear the way.";
  expect(faultsOf(removeOpening(home(), bedroomDoor.opening.id))).toEqual([named]);
  expect(faultsOf(blocked)).toContain(named);
  const spots = spotsOf(blocked);
  const router = new Router(blocked);
  expect(spots.map(({ at }) => router.reachFrom(spots[0].at)(at))).toEqual(
    spots.map(({ at }) => !!router.route(spots[0].at, at)),
  );
});

test("furniture that faces a wall is named", () => {
  expect(faultsOf(changePiece(home(), "fridge-1", { at: { x: 7.01, y: 1.8 }, facing: 90 }))).toEqual([
    "The fridge in “Bathroom” cannot be reached. Turn it, or leave room to stand by it.",
  ]);
});

test("a room that has lost its sensors is named among a run's loose ends", () => {
  const sensed = removeSensor(home(), "full", "presence:bathroom");
  expect(faultsOf(sensed)).toEqual([
    "Sensors cover only part of “Bathroom”: nobody is sensed at the shower, the washbasin or the window.",
  ]);
  const project = { ...homeAloneProject(), sites: [removeSensor(sensed, "full", "flush:toilet-1")] };
  expect(looseEnds(resolvedHome({}, project))).toEqual(["No sensor covers “Bathroom”."]);
});

test.each([
  ["The bed is out of doors. Move it into a room.", "bed-1", { x: 14, y: 2 }],
  ["The bed in “Front garden” is out of doors. Move it into a room.", "bed-1", { x: 6.3, y: 6.9 }],
  ["The sofa in “Living room” goes through a wall. Move or turn it.", "sofa-1", { x: 0.2, y: 5.9 }],
  ["The armchair in “Living room” overlaps the sofa. Move one of them.", "armchair-1", { x: 0.9, y: 6.5 }],
  ["The locker in “Bedroom” stands across a door. Move one of them.", "locker-1", { x: 10.7, y: 3.5 }],
])("%s", (message, id, at) => {
  expect(faultsOf(changePiece(home(), id, { at }))).toContain(message);
});

test("a chair may be under its table, and on the lawn", () => {
  const tucked = changePiece(home(), "dining-chair-1", { at: { x: 1.7, y: 2.45 } });
  expect(faultsOf(changePiece(tucked, "armchair-1", { at: { x: 6, y: 7 } }))).toEqual([]);
});

test("rooms that overlap are named, and so are two of one name", () => {
  expect(faultsOf(moveParts(home(), "full", [{ kind: "room", id: "hall" }], { x: 0, y: 0.5 }))).toContain(
    "“Hall” overlaps “Front garden”. Move or resize one of them.",
  );
  const rooms = home().rooms.map((room) => (room.id === "bathroom" ? { ...room, name: "Hall" } : room));
  expect(faultsOf({ ...home(), rooms })).toEqual([expect.stringContaining("2 rooms are named “Hall”")]);
});

/** A bedroom and a bathroom off a landing that runs along them and turns the corner. It has two doors to the outside. */
function landing() {
  const plan = new SiteBuilder("upstairs", "Upstairs");
  plan.room("bedroom", "Bedroom", "bedroom", [0, 0], [4, 4]);
  plan.room("bathroom", "Bathroom", "bathroom", [4, 0], [7, 4]);
  const outline = [
    [7, 0],
    [9, 0],
    [9, 5.2],
    [0, 5.2],
    [0, 4],
    [7, 4],
  ].map(([x, y]) => ({ x, y }));
  plan.site.rooms.push({ id: "landing", name: "Landing", kind: "corridor", outline });
  plan.wall([0, 0], [9, 0]);
  plan.wall([0, 4], [7, 4], ["door", 3, 0.9], ["door", 5, 0.9]);
  plan.wall([0, 5.2], [9, 5.2], ["door", 1, 0.9], ["door", 2.5, 0.9]);
  for (const [x, y] of [
    [0, 5.2],
    [4, 4],
    [7, 4],
  ])
    plan.wall([x, 0], [x, y]);
  plan.wall([9, 0], [9, 5.2], ["window", 1, 1]);
  plan.put("bed", 1.5, 1.1);
  plan.put("toilet", 5.5, 0.4);
  return plan.site;
}

test("a landing is covered if its sensor really fires, which the usual one does", () => {
  expect(faultsOf(landing())).toEqual([]);
  expect(watchedOn(landing()).fired).toContain("Landing presence");
  const mount = { at: { x: 7.2, y: 1 }, rangeMetres: 3 };
  const roundTheCorner = changeSensor(landing(), "full", "presence:landing", { mount });
  expect(faultsOf(roundTheCorner)).toEqual([
    "Sensors cover only part of “Landing”: nobody is sensed at the door.",
  ]);
  expect(watchedOn(roundTheCorner).fired).not.toContain("Landing presence");
});

test.each([
  ["it is inside a wall", { mount: { at: { x: 6, y: 3.8 }, rangeMetres: 9 } }],
  ["it misses every firing", { missedShare: 1 }],
  ["its battery is flat from the start", { batteryDays: 0 }],
  ["it is fixed to nothing that it can sense", { mount: { on: "sofa-1" } }],
])("a sensor covers nothing if %s", (reason, change) => {
  const site = changeSensor(home(), "full", "presence:hall", change);
  expect(faultsOf(site)).toEqual([
    expect.stringContaining("only part of “Hall”"),
    `“Hall presence” can never fire: ${reason}.`,
  ]);
  expect(watchedOn(site).fired).not.toContain("Hall presence");
});

test("no two sensors are given one name, and two that have one are named", () => {
  const names = possibleSensors(landing()).map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(["Front door", "Landing outside door"]));
  const layout = layoutOf(landing(), "full");
  const sensors = layout.sensors.map((each) =>
    each.kind === "contact" ? { ...each, name: "Front door" } : each,
  );
  expect(faultsOf({ ...landing(), layouts: [{ ...layout, sensors }] })).toEqual([
    expect.stringContaining("2 sensors are named “Front door”"),
  ]);
});

const without = (site, ...kinds) => ({
  ...site,
  furniture: site.furniture.filter(({ kind }) => !kinds.includes(kind)),
});

test.each([
  ["the sofa", "sofa-1", without(home(), "bed")],
  ["the sofa", "sofa-1", changePiece(home(), "bed-1", { at: { x: 14, y: 2 } })],
  ["the armchair", "armchair-1", without(home(), "bed", "sofa")],
  ["the floor", undefined, { ...home(), furniture: [] }],
])("with no bed indoors she sleeps on %s, as the check says", (used, piece, site) => {
  const { resolved, trace } = watchedOn(site);
  expect(looseEnds(resolved)).toContain(`There is no bed indoors, so she sleeps on ${used}. Add a bed.`);
  const [[agent], [body]] = [trace.agents, trace.bodies];
  const steps = [...agent.steps.actMs].map((atMs, step) => ({
    place: models[0].tasks[taskOfStep(agent, step)].staging.place,
    spot: whereabouts(trace, body, atMs).spot,
  }));
  expect(new Set(steps.filter(({ place }) => place === "bed").map(({ spot }) => spot.piece))).toEqual(
    new Set([piece]),
  );
  const outdoors = steps.filter(({ spot }) => !isIndoors(roomAt(site, spot.at)));
  expect(outdoors.filter(({ place }) => place !== "outside")).toEqual([]);
});
