import {
  ArrowDownToLine,
  DoorOpen,
  Droplets,
  type LucideIcon,
  MoveHorizontal,
  Radar,
  Zap,
} from "lucide-react";
import { memo, type ReactElement, useMemo } from "react";
import type { Sensor, SensorKind } from "../../../engine/site/sensor";
import { coveredOutline } from "../../../engine/site/sensors/coverage";
import { placementOf } from "../../../engine/site/sensors/mounts";
import type { Site } from "../../../engine/site/site";
import { Pin } from "./pin";
import type { Patch } from "./scenery/patches";

export const SENSOR_ICONS: Record<SensorKind, LucideIcon> = {
  presence: Radar,
  pressure: ArrowDownToLine,
  contact: DoorOpen,
  beam: MoveHorizontal,
  flush: Droplets,
  appliance: Zap,
};

/** Metres above the floor. They differ so that two kinds in one place do not hide each other. */
const HEIGHTS: Record<SensorKind, number> = {
  presence: 0.5,
  pressure: 0.2,
  contact: 1,
  beam: 0.1,
  flush: 0.6,
  appliance: 0.9,
};

const LIT = 0.3;

/** The floor that each presence sensor sees. It has the `unlit` strength while the sensor with that index is not lit. */
export function coveragePatches(
  site: Site,
  sensors: readonly Sensor[],
  isLit: (sensor: number, atMs: number) => boolean,
  unlit = 0,
): Patch[] {
  return sensors.flatMap((sensor, index) => {
    const outline = coveredOutline(site, sensor);
    return outline.length > 0
      ? { outline, strengthAt: (atMs: number) => (isLit(index, atMs) ? LIT + unlit : unlit) }
      : [];
  });
}

type Props = { site: Site; sensor: Sensor; isLit: boolean; isElsewhere?: boolean };

/** A child of `Stage`. In a close-up, one that is elsewhere would float over the walls, and shows only when lit. */
export const SensorMark = memo(function SensorMark({
  site,
  sensor,
  isLit,
  isElsewhere,
}: Props): ReactElement | null {
  const anchor = useMemo(() => {
    const at = placementOf(site, sensor)?.at;
    return at && { x: at.x, y: HEIGHTS[sensor.kind], z: at.y };
  }, [site, sensor]);
  const Icon = SENSOR_ICONS[sensor.kind];
  if (!anchor) return null;
  return (
    <Pin anchor={anchor}>
      <span
        className="stage-sensor"
        role="img"
        aria-label={`${sensor.name}${isLit ? ", on" : ""}`}
        title={sensor.name}
        data-filmed={isLit || undefined}
        data-kind={sensor.kind}
        data-elsewhere={isElsewhere || undefined}
        data-lit={isLit || undefined}
      >
        <Icon size={12} aria-hidden />
      </span>
    </Pin>
  );
});
