// Which of a layout's sensors a rule reads, and whether they are enough for it.

import type { AlarmRule, SensorRole, Where } from "../simulation/scenario/alarm-rule";
import type { Label } from "./spells";

export function isAt(where: Where, { id, roomId, role }: Label): boolean {
  switch (where.is) {
    case "home":
      return true;
    case "room":
      return roomId === where.id;
    case "sensor":
      return id === where.id;
    case "role":
      return role === where.role;
    case "each-sensor":
      return !where.but || role !== where.but;
  }
}

export const ROLE_NAMES: Record<SensorRole, string> = {
  "front-door": "Front door",
  medicines: "Medicine cupboard",
  cooker: "Cooker",
};

const onThe = (role: SensorRole) => `a sensor on the ${ROLE_NAMES[role].toLowerCase()}`;

/** What the layout would need for the rule to work as it reads, if it lacks anything: "a sensor on the cooker". */
export function lackFor({ watches, where, only }: AlarmRule, labels: readonly Label[]): string | undefined {
  if (!labels.some((label) => isAt(where, label))) {
    if (where.is === "role") return onThe(where.role);
    return where.is === "room" ? "a sensor in that room" : where.is === "sensor" ? "that sensor" : "a sensor";
  }
  const needsDoor = only || watches === "absence" || watches === "outings";
  if (needsDoor && !labels.some(({ role }) => role === "front-door")) return onThe("front-door");
  const rooms = new Set(labels.map(({ room }) => room));
  return watches === "roaming" && rooms.size < 2 ? "sensors in two rooms" : undefined;
}
