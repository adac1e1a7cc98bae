import { appendTo } from "../../maps";
import type { Model } from "../../model/model";
import { drawingFaults, pieceInWords, type SiteFault } from "../../site/checks/drawing-faults";
import { FURNITURE, furnitureLabel } from "../../site/furniture";
import type { Point } from "../../site/geometry";
import { pointsIn } from "../../site/outlines";
import { PLACES, placeLabel } from "../../site/places";
import { Router } from "../../site/routes";
import { layoutOf } from "../../site/sensors/layouts";
import { roomAt, type Site } from "../../site/site";
import { spotsOf } from "../../site/spots";
import { quoted } from "../../text";
import type { CastMember, Scenario } from "../scenario/scenario";
import { ownFurnitureOf } from "./ground";
import { sensorFaults } from "./sensor-faults";
import { spotsFor } from "./wayfinder";

type Reach = { start: Point; isReached: (point: Point) => boolean };

function startOf(site: Site, member: CastMember, { objects }: Scenario): Point {
  const spots = spotsOf(site);
  const subject = objects.find(({ id }) => id === member.subjects[0]);
  const bed =
    ownFurnitureOf(member, site).get(member.base) ?? site.furniture.find(({ id }) => id === subject?.at);
  return spots[spotsFor(site, spots, member.base, bed).flat()[0] ?? 0].at;
}

/** Rooms, and furniture in the other rooms, that cannot be walked to from where she starts. */
function unreachable(site: Site, { start, isReached }: Reach): SiteFault[] {
  const reached = spotsOf(site).filter(({ at }) => isReached(at));
  const entered = new Set([roomAt(site, start), ...reached.map(({ at }) => roomAt(site, at))]);
  const cutOff = new Set(
    site.rooms.filter((room) => !entered.has(room) && !pointsIn(room.outline).some(isReached)),
  );
  const from = roomAt(site, start);
  const rooms = [...cutOff].map(
    ({ id, name }): SiteFault => ({
      kind: "unreachable",
      part: { kind: "room", id },
      message: `“${name}” cannot be reached${from ? ` from “${from.name}”` : ""}. Give it a door, or clear the way.`,
    }),
  );
  const used = new Set(reached.map(({ piece }) => piece));
  const pieces = site.furniture.flatMap((piece): SiteFault[] => {
    const { id, kind, at } = piece;
    if (used.has(id) || FURNITURE[kind].offers.length === 0) return [];
    const room = roomAt(site, at);
    if (room && cutOff.has(room)) return [];
    const message = `${pieceInWords(site, piece)} cannot be reached. Turn it, or leave room to stand by it.`;
    return [{ kind: "unreachable", part: { kind: "piece", id }, message }];
  });
  return [...rooms, ...pieces];
}

/** The places that tasks need and the site lacks, with what a run uses for each. */
function lacking(site: Site, models: readonly Model[], isHome: boolean): SiteFault[] {
  const spots = spotsOf(site);
  const wanted = new Set(
    models.flatMap(({ tasks }) => tasks.flatMap(({ opens, staging }) => (opens ? [] : staging.place))),
  );
  // In a home, the bedside is wherever the resident is.
  if (isHome) wanted.delete("bedside");
  const replaced = new Map<string, string[]>();
  const lacked: string[] = [];
  const faults: SiteFault[] = [];
  // An incident names the very spot, which is no kind of place.
  for (const place of PLACES.flatMap(({ id }) => (id !== "here" && wanted.has(id) ? id : []))) {
    const spot = spots.at(spotsFor(site, spots, place, undefined).flat()[0] ?? spots.length);
    if (spot?.place === place) continue;
    const piece = site.furniture.find(({ id }) => id === spot?.piece);
    const used = piece ? `the ${furnitureLabel(piece.kind).toLowerCase()}` : "the floor";
    if (!spot) lacked.push(placeLabel(place));
    else if (place !== "bed") appendTo(replaced, used, placeLabel(place));
    else
      faults.push({
        kind: "stand-in",
        message: `There is no bed indoors, so she sleeps on ${used}. Add a bed.`,
      });
  }
  const uses = [...replaced].map(([used, places]) => `${used} for ${quoted(places)}`);
  if (uses.length > 0)
    faults.push({
      kind: "stand-in",
      message: `This plan lacks places that tasks need, so she uses ${uses.join(", and ")}.`,
    });
  if (lacked.length > 0)
    faults.push({
      kind: "lacking",
      message: `Tasks need ${quoted(lacked)}, which this plan lacks. Add what is missing, or give them other places.`,
    });
  return faults;
}

/** What to put right, or to know, before a scenario is played on a site. The `models` are those of its cast. */
export function siteFaults(site: Site, scenario: Scenario, models: readonly Model[]): SiteFault[] {
  const { cast } = scenario;
  const router = new Router(site);
  // Those who share a base start near enough together.
  const reaches = cast
    .filter((member) => member === cast.find(({ base }) => base === member.base))
    .map((member) => startOf(site, member, scenario))
    .map((start): Reach => ({ start, isReached: router.reachFrom(start) }));
  const drawn = drawingFaults(site);
  // A piece that is out of place is not named again for being out of reach.
  const misplaced = new Set(drawn.map(({ part }) => part?.kind === "piece" && part.id));
  const cutOff = new Map(
    reaches.flatMap((reach) => unreachable(site, reach)).map((fault) => [fault.part?.id, fault]),
  );
  return [
    ...drawn,
    ...[...cutOff.values()].filter(({ part }) => !misplaced.has(part?.id ?? "")),
    ...lacking(site, models, scenario.kind === "home"),
    ...sensorFaults(site, layoutOf(site, scenario.layout).sensors, (point) =>
      reaches.some(({ isReached }) => isReached(point)),
    ),
  ];
}
