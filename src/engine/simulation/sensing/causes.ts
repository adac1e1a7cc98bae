// When a perfect sensor would be on. It is told of a body's place and pose, and never of a task.
import { type Box, crosses, grown, type Point } from "../../site/geometry";
import { isHandling } from "../../site/poses";
import type { Route } from "../../site/routes";
import { feelsPets, type Sensor } from "../../site/sensor";
import { coverageOf } from "../../site/sensors/coverage";
import { placementOf } from "../../site/sensors/mounts";
import type { Site } from "../../site/site";
import type { CastMember } from "../scenario/scenario";
import { pointAlong } from "../trace/moment";
import type { Trace } from "../trace/trace";
import type { Motion, Stay } from "./motion";

export type OnCause = (fromMs: number, toMs: number) => void;

const SAMPLE_METRES = 0.1;
/** A door is open while she is this near to it on her way through. */
const DOOR_SWEEP_METRES = 0.9;
const CUPBOARD_OPEN_MS = 8000;
const MOST_SAMPLES = 10_000;
const FLUSH_MS = 1000;

/** The parts of a route whose points pass a test, as shares of its length. */
function partsOf(route: Route, passes: (point: Point) => boolean): [from: number, to: number][] {
  const samples = Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(route.metres / SAMPLE_METRES)));
  const parts: [number, number][] = [];
  for (let i = 0; i < samples; i++) {
    if (!passes(pointAlong(route, (route.metres * (i + 0.5)) / samples))) continue;
    const last = parts.at(-1);
    if (last?.[1] === i / samples) last[1] = (i + 1) / samples;
    else parts.push([i / samples, (i + 1) / samples]);
  }
  return parts;
}

function passingThrough(box: Box, margin: number): (route: Route) => [number, number][] {
  const near = grown(box, margin);
  return (route) =>
    route.points.some((point, leg) => leg > 0 && crosses(box, route.points[leg - 1], point))
      ? partsOf(route, (point) => crosses(near, point, point))
      : [];
}

export function canSetOff({ role }: CastMember, { kind, isPetImmune }: Sensor): boolean {
  return role !== "pet" || (feelsPets(kind) && !isPetImmune);
}

/** Causes come in no order, and may overlap. */
export function findCauses(site: Site, trace: Trace, motion: Motion, sensor: Sensor, onCause: OnCause): void {
  const placement = placementOf(site, sensor);
  if (!placement) return;
  const { piece, doorway } = placement;

  function whileWalking(partsIn: (route: Route) => [number, number][]): void {
    const { rows, route, startMs, endMs } = motion.walks;
    const known: [number, number][][] = [];
    for (let row = 0; row < rows; row++) {
      const ms = endMs[row] - startMs[row];
      known[route[row]] ??= partsIn(trace.routes[route[row]]);
      for (const [from, to] of known[route[row]])
        onCause(startMs[row] + Math.round(from * ms), startMs[row] + Math.round(to * ms));
    }
  }

  function atPiece(onStay: (stay: Stay, next: Stay | undefined) => void): void {
    const isHere = trace.spots.map((spot) => !!piece && spot.piece === piece.id);
    motion.stays.forEach((stay, index) => {
      if (isHere[stay.spot]) onStay(stay, motion.stays[index + 1]);
    });
  }

  if (sensor.kind === "presence") {
    const covers = coverageOf(site, sensor);
    whileWalking((route) => partsOf(route, covers));
    for (const [spot, times] of motion.stirs) {
      const { at, rest } = trace.spots[spot];
      if (!covers(at) && !(rest && covers(rest.at))) continue;
      for (let i = 0; i < times.length; i += 2) onCause(times[i], times[i + 1]);
    }
  } else if (doorway) {
    whileWalking(passingThrough(doorway.box, sensor.kind === "beam" ? SAMPLE_METRES : DOOR_SWEEP_METRES));
  } else {
    atPiece(({ fromMs, toMs, pose, rests, spot }, next) => {
      const works = !rests && isHandling(pose);
      if (sensor.kind === "pressure" ? rests : sensor.kind === "appliance" && works) onCause(fromMs, toMs);
      if (sensor.kind === "contact" && works) onCause(fromMs, Math.min(toMs, fromMs + CUPBOARD_OPEN_MS));
      if (sensor.kind === "flush" && rests && next && next.spot !== spot) onCause(toMs, toMs + FLUSH_MS);
    });
  }
}
