import type { Part } from "../../site/edit/parts";
import { FURNITURE, furnitureLabel } from "../../site/furniture";
import { middleOf, pointsIn } from "../../site/outlines";
import { Router } from "../../site/routes";
import { coverageOf } from "../../site/sensors/coverage";
import { layoutOf } from "../../site/sensors/layouts";
import { placementOf } from "../../site/sensors/mounts";
import { isOutdoors, roomAt, type Site } from "../../site/site";
import { spotsOf } from "../../site/spots";
import type { CastMember, Scenario } from "../scenario/scenario";
import { ownFurnitureOf } from "./ground";
import { spotsFor } from "./wayfinder";

export type SiteFault = { kind: "unreachable" | "uncovered"; part: Part; message: string };

/** Rooms, and furniture in the other rooms, that cannot be walked to from where she starts. */
function unreachable(site: Site, member: CastMember, { objects }: Scenario): SiteFault[] {
  const spots = spotsOf(site);
  const subject = objects.find(({ id }) => id === member.subjects[0]);
  const bed =
    ownFurnitureOf(member, site).get(member.base) ?? site.furniture.find(({ id }) => id === subject?.at);
  const start = spots[spotsFor(site, spots, member.base, bed).flat()[0] ?? 0].at;
  const isReached = new Router(site).reachFrom(start);
  const reached = spots.filter(({ at }) => isReached(at));
  const entered = new Set([roomAt(site, start), ...reached.map(({ at }) => roomAt(site, at))]);
  const cutOff = site.rooms.filter((room) => !entered.has(room) && !pointsIn(room.outline).some(isReached));
  const from = roomAt(site, start);
  const rooms = cutOff.map(
    ({ id, name }): SiteFault => ({
      kind: "unreachable",
      part: { kind: "room", id },
      message: `“${name}” cannot be reached${from ? ` from “${from.name}”` : ""}. Give it a door, or clear the way.`,
    }),
  );
  const used = new Set(reached.map(({ piece }) => piece));
  const pieces = site.furniture.flatMap(({ id, kind, at }): SiteFault[] => {
    if (used.has(id) || FURNITURE[kind].offers.length === 0) return [];
    const room = roomAt(site, at);
    if (room && cutOff.includes(room)) return [];
    const message = `The ${furnitureLabel(kind).toLowerCase()} ${room ? `in “${room.name}”` : "outside"} cannot be reached. Turn it, or leave room to stand by it.`;
    return [{ kind: "unreachable", part: { kind: "piece", id }, message }];
  });
  return [...rooms, ...pieces];
}

/** Indoor rooms with no sensor in them and none that sees their middle. One in a doorway watches neither side. */
function uncovered(site: Site, { layout }: Scenario): SiteFault[] {
  const { sensors } = layoutOf(site, layout);
  // Nobody has set out to watch this site.
  if (sensors.length === 0) return [];
  const fitted = new Set(
    sensors.map((sensor) => placementOf(site, sensor)).map((place) => !place?.doorway && place?.room),
  );
  const views = sensors.map((sensor) => coverageOf(site, sensor));
  return site.rooms
    .filter((room) => !isOutdoors(room) && !fitted.has(room))
    .filter(({ outline }) => {
      const middle = middleOf(outline);
      return !views.some((sees) => sees(middle));
    })
    .map(({ id, name }) => ({
      kind: "uncovered",
      part: { kind: "room", id },
      message: `No sensor covers “${name}”.`,
    }));
}

/** What to put right, or to know, before a scenario is played on a site. */
export function siteFaults(site: Site, scenario: Scenario): SiteFault[] {
  const { cast } = scenario;
  // Those who share a base start near enough together.
  const starters = cast.filter((member) => member === cast.find(({ base }) => base === member.base));
  const faults = [
    ...starters.flatMap((each) => unreachable(site, each, scenario)),
    ...uncovered(site, scenario),
  ];
  return [...new Map(faults.map((fault) => [`${fault.kind} ${fault.part.id}`, fault])).values()];
}
