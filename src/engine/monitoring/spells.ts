// What the monitor is told of each sensor, and the spells that it reads from their events.

import type { SensorRole } from "../simulation/scenario/alarm-rule";
import type { Sensor, SensorKind } from "../site/sensor";
import { placementOf } from "../site/sensors/mounts";
import type { Room, Site } from "../site/site";

/** What an installer would tell a monitor about a sensor. */
export type Label = {
  id: string;
  name: string;
  kind: SensorKind;
  room: string;
  role?: SensorRole;
  roomId?: string;
  roomKind?: Room["kind"];
  holdMs?: number;
  isOnBed?: boolean;
};

/** One for each sensor of some events. A sensor without one is passed over, as if it had not been fitted. */
export type Labels = readonly (Label | undefined)[];

export function labelOf(site: Site, sensor: Sensor): Label {
  const { id, name, kind, holdMs } = sensor;
  const { room, piece, doorway } = placementOf(site, sensor) ?? {};
  const label = {
    id,
    name,
    kind,
    room: room?.name ?? "Outside",
    roomId: room?.id,
    roomKind: room?.kind,
    holdMs,
  };
  if (doorway?.leadsOut) return { ...label, role: "front-door" };
  if (piece?.kind === "medicine-cupboard") return { ...label, role: "medicines" };
  if (piece?.kind === "cooker") return { ...label, role: "cooker" };
  return piece?.kind === "bed" || piece?.kind === "hospital-bed" ? { ...label, isOnBed: true } : label;
}

export type Period = { fromMs: number; toMs: number };

/**
 * A stretch of time in which something went on, or failed to. Nothing that finds one looks ahead, so its age is known
 * while it is still going on.
 */
export type Spell = Period & {
  /** The room, seat or sensor whose spells it is to be compared with. */
  about: string;
  /** The room that someone was taken to be in. */
  room?: string;
  /** The one sensor that it is of. */
  label?: Label;
  /** It is of one room in a shared home, whatever went on in the others. */
  isApart?: boolean;
};
