import { expect, test } from "vitest";
import { boxAround } from "../geometry";
import { oneRoom } from "../layouts/shipped";
import { ward } from "../layouts/ward";
import { areaOf, rectangle } from "../outlines";
import { lengthOf, pointOn } from "../segments";
import { addPiece, duplicateParts, moveParts, removeParts, sensorFor } from "./parts";
import { resizeRoom, setWallLength, shiftLine } from "./reshape";
import { addRoom, drawWall } from "./rooms";
import { cornersOn, snapPiece, snapPoint } from "./snapping";
import { findOpening, placeOpening } from "./walls";

const at = (x, y) => ({ x, y });
const line = (x1, y1, x2, y2) => ({ from: at(x1, y1), to: at(x2, y2) });
const areas = (site) => Object.fromEntries(site.rooms.map(({ name, outline }) => [name, areaOf(outline)]));
const walling = (site) => site.walls.reduce((sum, wall) => sum + lengthOf(wall), 0);
const roomPart = (site, name) => ({ kind: "room", id: site.rooms.find((room) => room.name === name).id });

/** 5 m by 4 m, with a door in its south wall, 4 m from the west. */
const ONE = oneRoom("test", "Test", false);
const DOOR = ONE.walls[2].openings[0];
/** With a kitchen of 3 m by 4 m to the east. */
const TWO = addRoom(ONE, rectangle(at(5, 0), at(8, 4)), "kitchen");

test("rooms side by side share one wall", () => {
  expect(areas(TWO)).toEqual({ "Living room": 20, Kitchen: 12 });
  expect(walling(TWO)).toBe(2 * 8 + 3 * 4);
});

test("a room drawn in the corner of another takes its floor", () => {
  const site = addRoom(ONE, rectangle(at(0, 0), at(2, 2)), "bathroom");
  expect(areas(site)).toEqual({ "Living room": 16, Bathroom: 4 });
  expect(walling(site)).toBe(18 + 4);
});

test("a wall across a room makes two, and walls round bare ground make a new one", () => {
  const partWay = drawWall(ONE, line(2, 0, 2, 3), "bedroom");
  expect(areas(partWay)).toEqual({ "Living room": 20 });
  expect(areas(drawWall(partWay, line(2, 3, 2, 4), "bedroom"))).toEqual({
    "Living room": 12,
    "Living room 2": 8,
  });
  const leanTo = [line(5, 0, 8, 4), line(8, 4, 5, 4)].reduce(
    (site, each) => drawWall(site, each, "store"),
    ONE,
  );
  expect(areas(leanTo)).toEqual({ "Living room": 20, Store: 6 });
});

test("a moved wall takes both rooms and the furniture against it, and leaves other walls' doors in place", () => {
  const { site } = addPiece(TWO, "fridge", at(5.39, 1), 90);
  const next = shiftLine(site, line(5, 0, 5, 4), at(1, 7));
  expect(areas(next)).toEqual({ "Living room": 24, Kitchen: 8 });
  expect(next.furniture[0].at).toEqual(at(6.39, 1));
  const { wall, opening } = findOpening(shiftLine(TWO, line(0, 0, 0, 4), at(-2, 0)), DOOR.id);
  expect(pointOn(wall, opening.along)).toEqual(at(4, 4));
});

test("one of two rooms is made deeper and stays closed, but is never turned inside out", () => {
  const deeper = resizeRoom(TWO, TWO.rooms[0], 3.5, 6);
  expect(areas(deeper)).toEqual({ "Living room": 20, Kitchen: 21 });
  expect(walling(deeper)).toBe(18 + 2 * 3.5 + 6 + 2);
  expect(shiftLine(TWO, line(5, 0, 5, 4), at(4, 0))).toBe(TWO);
});

test("typing a wall's length keeps its room square", () => {
  expect(areas(setWallLength(ONE, ONE.walls[0], 6))).toEqual({ "Living room": 24 });
});

test("a room moves, is copied and is deleted with its own walls and furniture, and leaves the shared wall", () => {
  const { site } = addPiece(TWO, "cooker", at(6, 1));
  const kitchen = [roomPart(site, "Kitchen")];
  const apart = moveParts(site, "full", kitchen, at(2, 0));
  expect([walling(apart), apart.furniture[0].at]).toEqual([18 + 14, at(8, 1)]);
  expect(walling(moveParts(apart, "full", kitchen, at(-2, 0)))).toBe(walling(TWO));
  const copied = duplicateParts(site, "full", kitchen).site;
  expect(boxAround(copied.rooms[0].outline).centre).toEqual(at(9.5, 2));
  expect(copied.furniture.map(({ id }) => id)).toEqual(["cooker-1", "cooker-2"]);
  expect(removeParts(site, "full", kitchen)).toEqual(ONE);
  expect(() => removeParts(ONE, "full", [roomPart(ONE, "Living room")])).toThrow("one room at least");
});

test("a room is cut out of a wall that runs the length of a corridor", () => {
  const site = ward();
  const left = removeParts(site, "full", [roomPart(site, "Room 1")]);
  expect(walling(site) - walling(left)).toBeCloseTo(4.8 + 4.4);
});

test("a window goes beside a door that is in its way, and nowhere without a wall", () => {
  const window = { id: "window", kind: "window", width: 1 };
  expect(findOpening(placeOpening(ONE, window, at(3.8, 4.1), 0.5), "window").opening.along).toBe(3.05);
  expect(placeOpening(ONE, window, at(2.5, 2), 0.5)).toBeUndefined();
});

test("points snap to corners, then in line with them, then to the grid", () => {
  const snap = (x, y) => snapPoint(at(x, y), cornersOn(ONE), ONE.walls, 0.2).at;
  expect([snap(5.1, 3.9), snap(7.33, 4.15), snap(7.33, 2.26)]).toEqual([at(5, 4), at(7.3, 4), at(7.3, 2.3)]);
});

test("a fridge turns its back to the wall and slides into the corner, and a table only keeps clear", () => {
  const dropped = (kind, x, y) => snapPiece(ONE, { id: "new", kind, at: at(x, y), facing: 0 });
  expect(dropped("fridge", 4.8, 2)).toMatchObject({ at: at(4.61, 2), facing: 270 });
  expect(dropped("fridge", 0.2, 0.3)).toMatchObject({ at: at(0.4, 0.39), facing: 0 });
  expect(dropped("dining-table", 4.8, 2)).toMatchObject({ at: at(4.33, 2), facing: 0 });
});

test("a sensor fixes to the nearest thing that suits it", () => {
  const { site } = addPiece(ONE, "bed", at(2, 2));
  expect(sensorFor(site, "pressure", at(2.5, 2.5), 0.5).mount).toEqual({ on: "bed-1" });
  expect(sensorFor(site, "contact", at(3.8, 3.8), 0.5).mount).toEqual({ on: DOOR.id });
  expect(sensorFor(site, "flush", at(2, 2), 0.5)).toBeUndefined();
});
