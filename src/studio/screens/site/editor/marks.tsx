// What the editor draws over the plan. `scale` is in pixels a metre, and keeps marks one size at any zoom.
import { memo, type ReactElement, type ReactNode } from "react";
import { type Part, pointsOf } from "../../../../engine/site/edit/parts";
import { findOpening } from "../../../../engine/site/edit/walls";
import { moved, type Point } from "../../../../engine/site/geometry";
import { edgesOf, isUprightRectangle, signedAreaOf } from "../../../../engine/site/outlines";
import { lengthOf, midpointOf, normalOf, pointOn, type Segment } from "../../../../engine/site/segments";
import type { Sensor } from "../../../../engine/site/sensor";
import { coveredOutline } from "../../../../engine/site/sensors/coverage";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { placementOf } from "../../../../engine/site/sensors/mounts";
import type { Site } from "../../../../engine/site/site";
import { svgPoints } from "../../../views/plan/plan-drawing";
import { SENSOR_ICONS } from "../../../views/stage/sensor-marks";

type Plan = { site: Site; layout: string };

export function formatMetres(metres: number): string {
  return `${metres.toFixed(2).replace(/0$/, "")} m`;
}

type AtProps = { point: Point; scale: number; children: ReactNode };

/** Its children are in pixels. */
export function At({ point, scale, children }: AtProps): ReactElement {
  return <g transform={`translate(${point.x} ${point.y}) scale(${1 / scale})`}>{children}</g>;
}

/** A dimension line, to the left of someone who walks along the segment. */
export function Measure({ segment, scale }: { segment: Segment; scale: number }): ReactElement | null {
  if (lengthOf(segment) * scale < 14) return null;
  const aside = (point: Point, pixels: number) => moved(point, normalOf(segment), -pixels / scale);
  const distance = 18 + 14 * Math.abs(normalOf(segment).x);
  const ticks = [segment.from, segment.to].map(
    (end) => `M${svgPoints([aside(end, distance - 4), aside(end, distance + 4)])}`,
  );
  const text = formatMetres(lengthOf(segment));
  const width = text.length * 6.4 + 8;
  return (
    <g className="editor-measure">
      <path
        d={`M${svgPoints([aside(segment.from, distance), aside(segment.to, distance)])}${ticks.join("")}`}
      />
      <At point={aside(midpointOf(segment), distance)} scale={scale}>
        <rect x={-width / 2} y={-9} width={width} height={18} rx={5} />
        <text y={4}>{text}</text>
      </At>
    </g>
  );
}

/** The lengths that describe a part: a room's sides, a wall, or an opening and the wall either side of it. */
export function measuresOf({ site, layout }: Plan, part: Part): Segment[] {
  const points = pointsOf(site, layout, part);
  if (part.kind === "wall") return edgesOf(points).slice(0, 1);
  if (part.kind === "room") {
    const edges = edgesOf(signedAreaOf(points) > 0 ? points : points.toReversed());
    return isUprightRectangle(points) ? edges.slice(0, 2) : edges;
  }
  const found = part.kind === "opening" && findOpening(site, part.id);
  if (!found) return [];
  const { wall, opening } = found;
  const posts = [-1, 1].map((side) => pointOn(wall, opening.along + (side * opening.width) / 2));
  // Its own width runs the other way, which puts it on the other side of the wall.
  return [
    { from: wall.from, to: posts[0] },
    { from: posts[1], to: posts[0] },
    { from: posts[1], to: wall.to },
  ];
}

export function Outline({
  site,
  layout,
  part,
  className,
}: Plan & { part: Part; className: string }): ReactElement | null {
  if (part.kind === "sensor") return null;
  return (
    <polygon className={className} data-kind={part.kind} points={svgPoints(pointsOf(site, layout, part))} />
  );
}

type CoverageProps = { site: Site; sensor: Sensor };

export const Coverage = memo(function Coverage({ site, sensor }: CoverageProps): ReactElement {
  return (
    <polygon className="plan-coverage" opacity={0.16} points={svgPoints(coveredOutline(site, sensor))} />
  );
});

export const SensorMarks = memo(function SensorMarks({
  site,
  layout,
  selection,
  scale,
}: Plan & { selection: Part[]; scale: number }): ReactElement {
  const placed = layoutOf(site, layout).sensors.flatMap((sensor) => {
    const at = placementOf(site, sensor)?.at;
    return at ? { sensor, at } : [];
  });
  return (
    <g>
      {placed.map(({ sensor, at }, index) => {
        const Icon = SENSOR_ICONS[sensor.kind];
        const earlier = placed.slice(0, index).filter((other) => other.at.x === at.x && other.at.y === at.y);
        // One that is fixed to something stands aside, so that the thing itself can still be picked up.
        const aside = "on" in sensor.mount ? 9 : 0;
        const isSelected = selection.some(({ kind, id }) => kind === "sensor" && id === sensor.id);
        return (
          <At key={sensor.id} point={at} scale={scale}>
            <g
              className="editor-sensor"
              data-part="sensor"
              data-id={sensor.id}
              data-selected={isSelected || undefined}
              transform={`translate(${aside + earlier.length * 17} ${aside})`}
            >
              <title>{sensor.name}</title>
              <circle r={8.5} />
              <Icon x={-5.5} y={-5.5} size={11} strokeWidth={1.1} />
            </g>
          </At>
        );
      })}
    </g>
  );
});
