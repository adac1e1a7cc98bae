import { type ReactElement, useMemo } from "react";
import { distance, grown, type Point } from "../../../engine/site/geometry";
import type { Sensor } from "../../../engine/site/sensor";
import { coveredOutline } from "../../../engine/site/sensors/coverage";
import { placementOf } from "../../../engine/site/sensors/mounts";
import type { Site } from "../../../engine/site/site";
import { boundsOf, PlanDrawing, svgPoints } from "./plan-drawing";
import { RoomNames } from "./room-names";

/** The plan is drawn for about this size, in pixels. */
const SIZE = 420;
const RADIUS = 11;

type Props = {
  site: Site;
  label: string;
  sensors: { sensor: Sensor; isFaint: boolean }[];
  pointedAt?: number;
};

/** A plan with some sensors numbered from 1, and the floor that those which are not faint can see. */
export function NumberedSensors({ site, label, sensors, pointedAt }: Props): ReactElement {
  const { centre, width, depth } = grown(boundsOf(site), 0.5);
  const scale = SIZE / Math.max(width, depth);
  const outlines = useMemo(() => sensors.map(({ sensor }) => coveredOutline(site, sensor)), [site, sensors]);
  const points: Point[] = [];
  for (const { sensor } of sensors) {
    const at = { ...(placementOf(site, sensor)?.at ?? centre) };
    // Two on one door or cupboard stand side by side.
    while (points.some((other) => distance(other, at) < (2 * RADIUS) / scale)) at.x += RADIUS / scale;
    points.push(at);
  }
  return (
    <svg
      className="plan"
      role="img"
      aria-label={label}
      viewBox={`${centre.x - width / 2} ${centre.y - depth / 2} ${width} ${depth}`}
    >
      <PlanDrawing site={site} />
      {sensors.map(({ sensor, isFaint }, index) => (
        <polygon
          key={sensor.id}
          className="plan-coverage"
          opacity={index === pointedAt ? 0.3 : isFaint ? 0 : 0.12}
          points={svgPoints(outlines[index])}
        />
      ))}
      <RoomNames site={site} scale={scale} hasAreas={false} />
      {sensors.map(({ sensor, isFaint }, index) => (
        <g
          key={sensor.id}
          className="plan-sensor-number"
          data-faint={isFaint}
          transform={`translate(${points[index].x} ${points[index].y}) scale(${(index === pointedAt ? 1.3 : 1) / scale})`}
        >
          <title>{sensor.name}</title>
          <circle r={RADIUS} />
          <text y={4}>{index + 1}</text>
        </g>
      ))}
    </svg>
  );
}
