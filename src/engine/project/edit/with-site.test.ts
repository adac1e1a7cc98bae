import fc from "fast-check";
import { freeze } from "immer";
import { expect, test } from "vitest";
import { homeAloneProject } from "../../../examples/home-alone";
import { builtExample } from "../../../testing/shared";
import { HOUR_MS } from "../../calendar";
import { isRefusal } from "../../refusal";
import { resolveScenario } from "../../simulation/resolve";
import { playedThrough } from "../../simulation/run";
import { siteFaults } from "../../simulation/space/site-faults";
import { idMaker } from "../../site/edit/ids";
import {
  addPiece,
  duplicateParts,
  moveParts,
  partsOf,
  placeSensor,
  removeParts,
  sensorFor,
  turnPieces,
} from "../../site/edit/parts";
import { moveRoomCorner } from "../../site/edit/reshape";
import { addRoom, drawWall } from "../../site/edit/rooms";
import { placeOpening } from "../../site/edit/walls";
import { FURNITURE_KINDS } from "../../site/furniture";
import { house } from "../../site/layouts/house";
import { oneRoom } from "../../site/layouts/shipped";
import { rectangle } from "../../site/outlines";
import { lengthOf } from "../../site/segments";
import { SENSOR_KINDS } from "../../site/sensor";
import { layoutOf } from "../../site/sensors/layouts";
import { placementOf } from "../../site/sensors/mounts";
import { ROOM_KINDS } from "../../site/site";
import { openSaved, writeProjectFile } from "../project-file";
import { problemsOfRun, withoutStray } from "../study-of";
import { asShift } from "./as-shift";
import { onSite, withSite } from "./with-site";

const round = (await builtExample("medication-round")).project;
const shift = asShift(round, round.models[0], { nurses: 2, patients: 4, medicationTasks: [] });

function homeWithIncidents() {
  const project = homeAloneProject();
  const incidents = [
    { id: "fall", kind: "fall", when: { afterMs: HOUR_MS }, lastsMs: HOUR_MS, where: "bathroom" },
    { id: "dead", kind: "dead-sensor", when: { afterMs: 0 }, lastsMs: HOUR_MS, where: "pressure:bed-1" },
  ];
  const [site] = project.sites;
  const fitted = placeSensor(site, "full", sensorFor(site, "beam", { x: 8, y: 5.8 }, 1)).site;
  return { ...project, sites: [fitted], scenarios: [{ ...project.scenarios[0], incidents }] };
}

const without = (project, kind, id) =>
  withSite(project, removeParts(project.sites[0], "full", [{ kind, id }]));
const patients = ({ scenarios: [{ objects }] }) => objects.map(({ id, at }) => `${id} ${at}`);

test("a patient leaves with the bed, unless another is free, and a new bed gets one", () => {
  const fewer = without(round, "piece", "hospital-bed-1");
  expect(patients(fewer)).toEqual(patients(round).slice(1));
  expect(fewer.scenarios[0].cast[0].subjects).not.toContain("patient-1");
  expect(patients(without(shift, "room", "room-1"))[0]).toBe("patient-1 hospital-bed-5");
  const more = withSite(round, addPiece(round.sites[0], "hospital-bed", { x: 3, y: 2 }).site);
  expect(patients(more).at(-1)).toBe("patient-9 hospital-bed-9");
  expect(more.scenarios[0].cast[0].subjects).toContain("patient-9");
});

test("sensors go with their furniture, and an incident with a deleted room or sensor is a listed problem", () => {
  const project = without(without(homeWithIncidents(), "piece", "bed-1"), "room", "bathroom");
  const ids = layoutOf(project.sites[0], "full").sensors.map(({ id }) => id);
  expect(ids).toContain("presence:bedroom");
  expect(ids.filter((id) => /bed-1|bathroom|toilet/.test(id))).toEqual([]);
  const problems = problemsOfRun(project, project.scenarios[0]);
  expect(problems.map(({ stray }) => stray.id)).toEqual(["bathroom", "pressure:bed-1"]);
  const settled = problems.reduce(withoutStray, project);
  expect(problemsOfRun(settled, settled.scenarios[0])).toEqual([]);
});

test("choosing another site keeps the one that was changed, and not one that was only looked at", () => {
  const { id } = homeAloneProject().scenarios[0];
  const ids = (project) => onSite(project, id, house()).sites.map((site) => site.id);
  expect(ids(homeAloneProject())).toEqual(["house"]);
  expect(ids(homeWithIncidents())).toEqual(["home", "house"]);
});

const metres = fc.integer({ min: -20, max: 130 }).map((tenths) => tenths / 10);
const point = fc.record({ x: metres, y: metres });
const step = fc.record({ edit: fc.nat(10), pick: fc.nat(), a: point, b: point });

function edited(site, { edit, pick, a, b }) {
  const anyOf = (items) => items[pick % items.length];
  const parts = [anyOf(partsOf(site, "full"))];
  const room = anyOf(site.rooms);
  const by = { x: (a.x - b.x) / 4, y: (a.y - b.y) / 4 };
  const sensor = sensorFor(site, anyOf(SENSOR_KINDS), a, 5);
  return [
    () => addRoom(site, rectangle(a, b), anyOf(ROOM_KINDS)),
    () => drawWall(site, { from: anyOf(room.outline), to: b }, "bedroom"),
    () => placeOpening(site, { id: idMaker(site)("door"), kind: "door", width: 0.9 }, a, 3) ?? site,
    () => addPiece(site, anyOf(FURNITURE_KINDS), a).site,
    () => (sensor ? placeSensor(site, "full", sensor).site : site),
    () => turnPieces(moveParts(site, "full", parts, by), parts, 45),
    () => moveParts(site, "full", [{ kind: "room", id: room.id }], by),
    () => moveRoomCorner(site, room, anyOf(room.outline), a),
    () => duplicateParts(site, "full", [...parts, { kind: "room", id: room.id }]).site,
    () => removeParts(site, "full", parts),
    () => removeParts(site, "full", [{ kind: "room", id: room.id }]),
  ][edit]();
}

test.each([
  ["home", homeWithIncidents()],
  ["ward", round],
  ["shift", shift],
  ["new plan", onSite(shift, shift.scenarios[0].id, oneRoom("own", "Own", true))],
])(
  "random edits of a %s leave it valid and playable, and every earlier state untouched for undo",
  (_, start) => {
    const saved = writeProjectFile(start);
    const property = fc.property(fc.array(step, { minLength: 4, maxLength: 14 }), (steps) => {
      const siteOf = ({ sites, scenarios }) => sites.find(({ id }) => id === scenarios[0].site);
      let project = start;
      for (const each of steps) {
        try {
          project = withSite(freeze(project, true), edited(siteOf(project), each));
        } catch (error) {
          if (!isRefusal(error)) throw error;
        }
      }
      const opened = openSaved(writeProjectFile(project), "edited");
      expect([opened.project, opened.repairs]).toEqual([project, []]);
      const [site, [scenario]] = [siteOf(project), project.scenarios];
      const ids = partsOf(site, "full").map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      for (const wall of site.walls)
        for (const { along, width } of wall.openings)
          expect(along + width / 2).toBeLessThan(lengthOf(wall) + 0.01);
      for (const sensor of layoutOf(site, "full").sensors) expect(placementOf(site, sensor)).toBeDefined();
      const listed = problemsOfRun(project, project.scenarios[0]).map(({ stray }) => stray.id);
      for (const { where } of scenario.incidents ?? []) expect([...ids, ...listed]).toContain(where);
      for (const { part } of siteFaults(site, scenario, [])) expect(ids).toContain(part.id);
      const trace = playedThrough(resolveScenario(project, { ...scenario, length: { ms: 3 * HOUR_MS } }));
      expect(trace.agents).toHaveLength(scenario.cast.length);
      expect(writeProjectFile(start)).toBe(saved);
    });
    fc.assert(property, { seed: 8, numRuns: 12 });
  },
  60_000,
);
