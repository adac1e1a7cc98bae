import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { resolvedHome } from "../../../testing/homes";
import { addPiece, changePiece } from "../../site/edit/parts";
import { removeOpening } from "../../site/edit/walls";
import { home } from "../../site/layouts/home";
import { shippedSites } from "../../site/layouts/shipped";
import { Router } from "../../site/routes";
import { removeSensor } from "../../site/sensors/layouts";
import { doorwaysOf } from "../../site/sensors/mounts";
import { spotsOf } from "../../site/spots";
import { looseEnds } from "../loose-ends";
import { siteFaults } from "./site-faults";

const { scenario } = resolvedHome();
const faultsOf = (site) => siteFaults(site, scenario).map(({ message }) => message);
const bedroomDoor = doorwaysOf(home()).find(({ room }) => room.id === "bedroom");

test.each(shippedSites())("$name has no faults", (site) => {
  expect(faultsOf(site)).toEqual([]);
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
  expect(faultsOf(sensed)).toEqual([]);
  const project = { ...homeAloneProject(), sites: [removeSensor(sensed, "full", "flush:toilet-1")] };
  expect(looseEnds(resolvedHome({}, project))).toEqual(["No sensor covers “Bathroom”."]);
});
