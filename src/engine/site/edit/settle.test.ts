import fc from "fast-check";
import { expect, test } from "vitest";
import { drawingFaults } from "../checks/drawing-faults";
import { home } from "../layouts/home";
import { house } from "../layouts/house";
import { oneRoom } from "../layouts/shipped";
import { areaOf, edgesOf, rectangle } from "../outlines";
import { changeSensor, layoutOf } from "../sensors/layouts";
import { roomAt } from "../site";
import { standClear } from "./free-place";
import { addPiece, moveParts } from "./parts";
import { resizeRoom, shiftLine } from "./reshape";
import { addRoom, drawWall } from "./rooms";
import { settled } from "./settle";

const at = (x, y) => ({ x, y });
const roomOf = (site, id) => site.rooms.find((room) => room.id === id);
const homes = (site) => site.furniture.map((piece) => `${piece.id} in ${roomAt(site, piece.at)?.id}`).sort();
const moveRoom = (site, id, by) => settled(site, moveParts(site, "full", [{ kind: "room", id }], by));

/** 5 m by 4 m, with a bed 1.4 m wide and 2.05 m long towards its east end. */
const BEDSIT = addPiece(oneRoom("test", "Test", false), "bed", at(4, 1.1)).site;
const narrowed = (site, width) => settled(site, resizeRoom(site, site.rooms[0], width, 4));

test("a narrowed room keeps its bed, against the wall that came in", () => {
  expect(narrowed(BEDSIT, 3).site.furniture[0].at).toEqual(at(2.23, 1.1));
});

test("a room is not made too narrow for its bed", () => {
  expect(narrowed(BEDSIT, 1.4)).toEqual({
    refusal: "The bed would no longer fit in “Living room”. Move, turn or delete it first.",
  });
});

test("a narrowed room keeps its presence sensor", () => {
  const sensed = changeSensor(BEDSIT, "full", "presence:room-1", {
    mount: { at: at(4.5, 3), rangeMetres: 4 },
  });
  expect(layoutOf(narrowed(sensed, 3).site, "full").sensors[0].mount).toEqual({
    at: at(1.5, 2),
    rangeMetres: 4,
  });
});

test("a wall drawn through a bed leaves it on the side where most of it was", () => {
  const { site } = settled(BEDSIT, drawWall(BEDSIT, { from: at(3.4, 0), to: at(3.4, 4) }, "bedroom"));
  expect([site.rooms.length, site.furniture[0].at]).toEqual([2, at(4.17, 1.1)]);
});

test("a room is not moved or stretched over another", () => {
  expect(moveRoom(home(), "bedroom", at(-0.1, 0)).refusal).toMatch("“Bedroom” would overlap “Bathroom”");
  const apart = addRoom(BEDSIT, rectangle(at(6, 1), at(8, 3)), "store");
  expect(settled(apart, resizeRoom(apart, apart.rooms[1], 7, 4)).refusal).toMatch("would overlap “Store”");
});

test("a room moved on to a lawn takes that floor, and leaves the lawn its tree", () => {
  const lawn = addPiece(addRoom(BEDSIT, rectangle(at(5, 0), at(10, 4)), "lawn"), "tree", at(5.5, 2)).site;
  const { site } = moveRoom(lawn, "room-1", at(2, 0));
  expect(site.rooms.map(({ outline }) => areaOf(outline))).toEqual([20, 12]);
  expect(homes(site)).toEqual(homes(lawn));
});

test("a garden drawn right round a room leaves it its floor when it is moved", () => {
  const lawn = addRoom(BEDSIT, rectangle(at(20, -3), at(32, 8)), "lawn");
  const { site } = moveRoom(lawn, lawn.rooms[0].id, at(-23, 0));
  expect([homes(site), drawingFaults(site)]).toEqual([homes(BEDSIT), []]);
});

test("whatever walls and rooms are moved, each room keeps its furniture and the plan stays sound", () => {
  const metres = fc.integer({ min: -25, max: 25 }).map((tenths) => tenths / 10);
  const gesture = fc.record({ room: fc.nat(), edge: fc.option(fc.nat()), x: metres, y: metres });
  let made = 0;
  const property = fc.property(
    fc.constantFrom(home(), house()),
    fc.array(gesture, { maxLength: 4 }),
    (first, gestures) => {
      let site = first;
      for (const { room, edge, x, y } of gestures) {
        const { id, outline } = site.rooms[room % site.rooms.length];
        const result =
          edge === null
            ? moveRoom(site, id, at(x, y))
            : settled(site, shiftLine(site, edgesOf(outline)[edge % outline.length], at(x, y)));
        if (result.site && result.site !== site) made++;
        site = result.site ?? site;
        expect(drawingFaults(site)).toEqual([]);
        const kept = (piece) => roomOf(first, roomAt(site, piece.at).id)?.id ?? roomAt(first, piece.at).id;
        expect(site.furniture.map((piece) => `${piece.id} in ${kept(piece)}`).sort()).toEqual(homes(first));
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 80 });
  expect(made).toBeGreaterThan(40);
});

test("furniture that is put down leaves walls, doorways and other furniture, or only walls if it is placed freely", () => {
  const put = (kind, point, options = {}) => {
    const { site, parts } = addPiece(BEDSIT, kind, point);
    return standClear(site, [parts[0].id], options).furniture[1].at;
  };
  expect(put("fridge", at(0.1, 2))).toEqual(at(0.4, 2));
  expect(put("fridge", at(3.4, 1))).toEqual(at(2.96, 1));
  expect(put("fridge", at(4, 3.6))).toEqual(at(4, 3.37));
  expect(put("fridge", at(3.4, 1), { wallsOnly: true })).toEqual(at(3.4, 1));
  expect(put("rug", at(3.4, 1.5))).toEqual(at(3.4, 1.5));
});
