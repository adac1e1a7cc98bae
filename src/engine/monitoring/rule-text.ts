// A rule read back as a sentence, with the names that its room and sensor have now.

import { clockText, DAY_MS, HOUR_MS, MINUTE_MS } from "../calendar";
import type { AlarmRule, TimedRule, Where } from "../simulation/scenario/alarm-rule";
import { layoutOf, layoutsOf } from "../site/sensors/layouts";
import { possibleSensors } from "../site/sensors/mounts";
import type { Site } from "../site/site";
import { capitalised, counted, timesText } from "../text";
import { ROLE_NAMES } from "./rule-sensors";

/** Names that read as common nouns. Any other is quoted as it was typed. */
const COMMON_ROOM =
  /^(?:(?:bed|bath|living |sitting |dining |spare |shower |utility )room|kitchen|hall(?:way)?|corridor|landing|lounge|study|office|store|toilet|entrance)$/i;

/** Exactly: "1 h 40 min", "3 days". */
function lengthText(ms: number): string {
  if (ms % DAY_MS === 0) return counted(ms / DAY_MS, "day");
  const [hours, minutes] = [Math.floor(ms / HOUR_MS), Math.round((ms % HOUR_MS) / MINUTE_MS)];
  return [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`].filter(Boolean).join(" ");
}

/** `inside` and `activity` are of a room or the home, and `thing` of a sensor. */
type Words = { inside?: string; activity?: string; thing?: string; opens?: boolean };

function wordsFor(where: Where, site: Site, layout: string | undefined): Words {
  switch (where.is) {
    case "home":
      return { activity: "activity" };
    case "room": {
      const name = site.rooms.find(({ id }) => id === where.id)?.name;
      if (name && COMMON_ROOM.test(name))
        return { inside: `in the ${name.toLowerCase()}`, activity: `${name.toLowerCase()} activity` };
      const inside = name === undefined ? "in a room that has gone" : `in “${name}”`;
      return { inside, activity: `activity ${inside}` };
    }
    case "sensor": {
      const sensor = [layoutOf(site, layout), ...layoutsOf(site), { sensors: possibleSensors(site) }]
        .flatMap(({ sensors }) => sensors)
        .find(({ id }) => id === where.id);
      return {
        thing: sensor ? `“${sensor.name}”` : "A sensor that has gone",
        opens: sensor?.kind === "contact",
      };
    }
    case "role":
      return { thing: ROLE_NAMES[where.role], opens: where.role !== "cooker" };
    case "each-sensor":
      return {
        thing: where.but ? `Any sensor but the ${ROLE_NAMES[where.but].toLowerCase()}’s` : "Any sensor",
      };
  }
}

function timedText(rule: TimedRule, { inside, activity, thing, opens }: Words): string {
  const { limit } = rule;
  const tooLong = `for longer than ${limit.is === "fixed" ? lengthText(limit.ms) : "usual"}`;
  const unused = thing ? `${thing} not ${opens ? "opened" : "used"}` : `No ${activity}`;
  switch (rule.watches) {
    case "stillness":
      return `No movement ${inside ? `${inside} ` : ""}${tooLong}`;
    case "stay":
      return `${capitalised(inside ?? "in one room")} ${tooLong}`;
    case "roaming":
      return `Going from room to room ${tooLong}`;
    case "absence":
      return `Out ${tooLong}`;
    case "outings": {
      const few = rule.count === 1 ? "No outing" : `Fewer than ${counted(rule.count, "outing")}`;
      return `${few} in ${limit.is === "fixed" ? lengthText(limit.ms) : "the usual time"}`;
    }
    case "silence":
      return `${rule.where.is === "each-sensor" ? `${thing} silent` : unused} ${tooLong}`;
    case "on":
      return `${thing} on ${tooLong}`;
    case "first-use":
      return `${unused} by ${limit.is === "fixed" ? clockText(rule.sinceMinute + limit.ms / MINUTE_MS) : "the usual time"}`;
  }
}

function usesText(
  { allowed, hours }: Exclude<AlarmRule, TimedRule>,
  { activity, thing, opens }: Words,
): string {
  const use = thing ? `${thing} ${opens ? "opens" : "is used"}` : `There is ${activity}`;
  if (allowed === 0) return use;
  const often = allowed === "usual" ? "more often than usual" : `more than ${timesText(allowed)}`;
  return `${use} ${often}${hours ? "" : " in a day"}`;
}

/** `layout` is the id of the one that is fitted, whose names for its sensors come first. */
export function ruleSentence(rule: AlarmRule, site: Site, layout?: string): string {
  const [{ hours, only }, words] = [rule, wordsFor(rule.where, site, layout)];
  return [
    rule.watches === "uses" ? usesText(rule, words) : timedText(rule, words),
    hours && ` between ${clockText(hours.fromMinute)} and ${clockText(hours.toMinute)}`,
    only && (only === "in" ? ", unless out" : ", while out"),
  ].join("");
}
