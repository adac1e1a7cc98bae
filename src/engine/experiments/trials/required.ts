// The sensors that a suggested layout must have, whatever the runs say: for the rooms that must be watched, and for the
// rules that the user added.

import { z } from "zod";
import { lackFor } from "../../monitoring/rule-sensors";
import { labelOf } from "../../monitoring/spells";
import { type AlarmRule, ownRules } from "../../simulation/scenario/alarm-rule";
import { type Monitor, rulesInUse } from "../../simulation/scenario/monitor";
import type { Sensor } from "../../site/sensor";
import { isOutdoors, type Room, type Site } from "../../site/site";
import { type Budget, costOf } from "./budget";

export const needSchema = z.object({ of: z.enum(["room", "rule"]), id: z.string() });

export type Need = z.infer<typeof needSchema>;

/** `unmet` are the needs that the budget cannot cover, and `leastCost` is what would cover them all. */
export type Required = { sensors: { sensor: Sensor; needs: Need[] }[]; unmet: Need[]; leastCost: number };

/** Where any room will do, the last of these is taken first, since she passes through it most. */
const THOROUGHFARES: (Room["kind"] | undefined)[] = ["living-room", "corridor"];

export function watchableRooms({ rooms }: Site): Room[] {
  return rooms.filter((room) => !isOutdoors(room));
}

export function roomsToWatch(site: Site, { rooms }: Budget): Room[] {
  return watchableRooms(site).filter(({ id, kind }) => rooms?.includes(id) ?? kind === "bathroom");
}

/** Those of `offered` that serve the rule, taking the earliest that will do. None, if they cannot. */
function serving(rule: AlarmRule, site: Site, offered: Sensor[]): Sensor[] {
  const lackOf = (sensors: Sensor[]) =>
    lackFor(
      rule,
      sensors.map((sensor) => labelOf(site, sensor)),
    );
  // A cupboard's contact would do for the rule to run, but does not watch the room.
  const chosen = rule.where.is === "room" ? watching(rule.where.id, site, offered) : [];
  for (let lack = lackOf(chosen); lack; lack = lackOf(chosen)) {
    const next = offered.find((sensor) => lackOf([...chosen, sensor]) !== lack);
    if (!next) return [];
    chosen.push(next);
  }
  if (rule.watches !== "stay") return chosen;
  // A stay ends only when she is seen somewhere else.
  const { room } = labelOf(site, chosen[0]);
  const elsewhere = offered.find(
    (sensor) => sensor.kind === "presence" && labelOf(site, sensor).room !== room,
  );
  return elsewhere ? [...chosen, elsewhere] : chosen;
}

function watching(roomId: string, site: Site, offered: Sensor[]): Sensor[] {
  return offered
    .filter((sensor) => sensor.kind === "presence" && labelOf(site, sensor).roomId === roomId)
    .slice(0, 1);
}

/**
 * Rooms come first and then rules, and one that cannot be paid for is passed over. Sensors are pet-immune where
 * `candidates` have that make and the money reaches.
 */
export function requiredOf(site: Site, monitor: Monitor, candidates: Sensor[], budget: Budget): Required {
  const rank = (sensor: Sensor) =>
    sensor.kind === "presence" ? -THOROUGHFARES.indexOf(labelOf(site, sensor).roomKind) : 2;
  const plain = candidates
    .filter(({ isPetImmune }) => !isPetImmune)
    .sort((a, b) => rank(a) - rank(b) || costOf([a], budget) - costOf([b], budget));
  const wishes: { need: Need; metBy(offered: Sensor[]): Sensor[] }[] = [
    ...roomsToWatch(site, budget).map(({ id }) => ({
      need: { of: "room" as const, id },
      metBy: (offered: Sensor[]) => watching(id, site, offered),
    })),
    ...ownRules(rulesInUse(monitor)).map((rule) => ({
      need: { of: "rule" as const, id: rule.id },
      metBy: (offered: Sensor[]) => serving(rule, site, offered),
    })),
  ];
  function within(amount: number): { met: Map<Sensor, Need[]>; unmet: Need[] } {
    const [met, unmet]: [Map<Sensor, Need[]>, Need[]] = [new Map(), []];
    for (const { need, metBy } of wishes) {
      const sensors = metBy([...met.keys(), ...plain]);
      if (costOf([...new Set([...met.keys(), ...sensors])], budget) > amount) unmet.push(need);
      else for (const sensor of sensors) met.set(sensor, [...(met.get(sensor) ?? []), need]);
    }
    return { met, unmet };
  }

  const { met, unmet } = within(budget.amount);
  const chosen = [...met.keys()];
  chosen.forEach((sensor, index) => {
    const immune = candidates.find(({ id, isPetImmune }) => id === sensor.id && isPetImmune);
    if (immune && costOf(chosen.with(index, immune), budget) <= budget.amount) chosen[index] = immune;
  });
  return {
    sensors: [...met.values()].map((needs, index) => ({ sensor: chosen[index], needs })),
    unmet,
    leastCost: costOf([...within(Number.POSITIVE_INFINITY).met.keys()], budget),
  };
}
