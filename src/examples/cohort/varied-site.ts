import { HOME_ROOM_LABELS } from "../../engine/log/sensing";
import { distance, type Point } from "../../engine/site/geometry";
import { home } from "../../engine/site/layouts/home";
import { house } from "../../engine/site/layouts/house";
import { loggedHome } from "../../engine/site/layouts/logged-home";
import { feelsPets } from "../../engine/site/sensor";
import { layoutsOf } from "../../engine/site/sensors/layouts";
import type { Site } from "../../engine/site/site";
import type { Random } from "../../engine/stats/random";
import { RANGES, within } from "./wish";

const EXTRA_ROOMS = ["dining-room", "study", "spare-bedroom", "second-bathroom", "utility-room"];

function bungalow(random: Random): Site {
  const wanted = new Map(EXTRA_ROOMS.flatMap((room) => (random() < 0.35 ? [[room, []]] : [])));
  return { ...loggedHome(wanted, HOME_ROOM_LABELS), name: "Bungalow" };
}

/** Half are bungalows, since those differ most from each other. */
const PLANS = [home, house, bungalow, bungalow];

/** Wider and deeper by those factors. A negative width gives its mirror image. Furniture and doors keep their sizes. */
function stretched(site: Site, across: number, down: number): Site {
  const isMirrored = across < 0;
  const west = isMirrored ? Math.max(...site.rooms.flatMap(({ outline }) => outline.map(({ x }) => x))) : 0;
  const moved = ({ x, y }: Point) => ({
    x: Math.round((x - west) * across * 1000) / 1000,
    y: Math.round(y * down * 1000) / 1000,
  });
  return {
    ...site,
    rooms: site.rooms.map((room) => ({
      ...room,
      outline: (isMirrored ? room.outline.toReversed() : room.outline).map(moved),
    })),
    walls: site.walls.map((wall) => {
      const [from, to] = [wall.from, wall.to].map(moved);
      const longer = distance(from, to) / distance(wall.from, wall.to);
      return {
        ...wall,
        from,
        to,
        openings: wall.openings.map((each) => ({ ...each, along: each.along * longer })),
      };
    }),
    furniture: site.furniture.map((piece) => ({
      ...piece,
      at: moved(piece.at),
      facing: isMirrored ? (360 - piece.facing) % 360 : piece.facing,
    })),
  };
}

/** One of the plans, at a size of its own, with one layout: presence, the front door, and some of the rest. */
export function variedSite(random: Random, isPetImmune: boolean): Site {
  const plan = PLANS[Math.floor(random() * PLANS.length)](random);
  const across = within(RANGES.stretch, random) * (random() < 0.5 ? -1 : 1);
  const site = stretched(plan, across, within(RANGES.stretch, random));
  const [full, basic] = layoutsOf(site);
  const [fittedShare, holdSeconds] = [RANGES.fittedShare, RANGES.holdSeconds].map((range) =>
    within(range, random),
  );
  const sensors = full.sensors
    .filter((sensor) => basic.sensors.includes(sensor) || random() < fittedShare)
    .map((sensor) => ({
      ...sensor,
      missedShare: Math.round(within(RANGES.missedShare, random) * 1000) / 1000,
      ...(sensor.kind === "presence" && {
        holdMs: 1000 * Math.round(holdSeconds),
        falseADay: Math.round(within(RANGES.falseADay, random) * 100) / 100,
      }),
      ...(isPetImmune && feelsPets(sensor.kind) && { isPetImmune }),
    }));
  return { ...site, layouts: [{ id: "fitted", name: "Fitted", sensors }] };
}
