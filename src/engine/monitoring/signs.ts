// What an alarm can be a sign of. A rule is credited only with incidents that would bring about what it watches.

import type { AlarmRule } from "../simulation/scenario/alarm-rule";
import { type Happening, INCIDENT_KINDS, type IncidentKind } from "../simulation/scenario/incident";
import { isAt } from "./rule-sensors";
import type { Label, Labels } from "./spells";

const HELPLESS: IncidentKind[] = ["fall", "not-getting-up"];

/** The kinds that the user's own monitor may give its alarms. They are the ids of the default rules. */
export const ALARM_KINDS = [
  "still",
  "stay",
  "restless",
  "indoors",
  "medication",
  "cooker",
  "silent",
] as const;

export const SIGNS_BY_KIND = new Map<string, IncidentKind[]>([
  ["still", HELPLESS],
  ["stay", HELPLESS],
  ["restless", ["night-wandering"]],
  ["indoors", ["going-out-less"]],
  ["medication", [...HELPLESS, "forgotten-medication", "dead-sensor"]],
  ["cooker", ["cooker-left-on"]],
  ["silent", ["dead-sensor"]],
]);

const WITHOUT_A_BED: Label["roomKind"][] = ["bathroom", "kitchen", "corridor"];

/** `label` is the one sensor that the alarm is about, if there is one. */
export function signsOf({ watches, where }: AlarmRule, labels: Labels, label?: Label): IncidentKind[] {
  const role = label?.role ?? (where.is === "role" ? where.role : undefined);
  switch (watches) {
    case "stillness":
    case "stay": {
      const there = where.is === "room" ? labels.find((each) => each && isAt(where, each)) : undefined;
      return WITHOUT_A_BED.includes(there?.roomKind) ? ["fall"] : HELPLESS;
    }
    case "roaming":
    case "absence":
    case "uses":
      return ["night-wandering"];
    case "outings":
      return ["going-out-less"];
    case "on":
      return role === "cooker" ? ["cooker-left-on"] : label?.isOnBed ? ["not-getting-up"] : [];
    case "silence":
    case "first-use": {
      if (where.is === "each-sensor") return ["dead-sensor"];
      const dead: IncidentKind[] = label ? ["dead-sensor"] : [];
      if (role === "front-door") return ["going-out-less", ...dead];
      return role === "medicines" ? [...HELPLESS, "forgotten-medication", ...dead] : [...HELPLESS, ...dead];
    }
  }
}

/** A rule on a sensor can notice no other's death, and one on stillness or a stay in a room no fall elsewhere. */
export function isOutOfReach(
  { watches, where }: AlarmRule,
  labels: Labels,
  incident: Pick<Happening, "kind" | "where">,
): boolean {
  const reads = (part: "name" | "room") =>
    labels.some((label) => label && isAt(where, label) && label[part] === incident.where);
  if (incident.kind === "dead-sensor") return !reads("name");
  const isOfARoom = where.is === "room" && (watches === "stillness" || watches === "stay");
  return incident.kind === "fall" && isOfARoom && !reads("room");
}

/** The incidents that the rule could catch with these sensors. */
export function purposeOf(rule: AlarmRule, labels: readonly Label[]): IncidentKind[] {
  const isOfMany = rule.where.is === "home" || rule.where.is === "room";
  const own = isOfMany ? [] : labels.filter((label) => isAt(rule.where, label));
  const signs = own.length > 0 ? own.flatMap((label) => signsOf(rule, labels, label)) : signsOf(rule, labels);
  return INCIDENT_KINDS.filter((kind) => signs.includes(kind));
}
