// What sensors cost, and what may be spent on them. Amounts are in whatever currency the user thinks in.

import { z } from "zod";
import { feelsPets, SENSOR_KINDS, SENSOR_TRAITS, type Sensor, type SensorKind } from "../../site/sensor";
import { sum } from "../../stats/summary";

export const MOST_MONEY = 1e9;

const moneySchema = z.number().min(0).max(MOST_MONEY);

/** What a price is set for: a kind of sensor, or the extra for one that ignores pets. */
export const PRICED = [...SENSOR_KINDS, "pet-immune"] as const;

export type Priced = SensorKind | "pet-immune";

export const budgetSchema = z.object({
  amount: moneySchema,
  falseAlarmsAWeek: z.number().min(0).max(100),
  /** Those that the user has set. */
  prices: z.partialRecord(z.enum(PRICED), moneySchema),
  /** The ids of the rooms that must have a presence sensor. Left out, the bathrooms. */
  rooms: z.array(z.string()).optional(),
});

export type Budget = z.infer<typeof budgetSchema>;

export const NEW_BUDGET: Budget = { amount: 300, falseAlarmsAWeek: 1, prices: {} };

export const ASSUMED_PRICES: Record<Priced, number> = {
  presence: 40,
  pressure: 80,
  contact: 25,
  beam: 50,
  flush: 45,
  appliance: 60,
  "pet-immune": 15,
};

export function priceName(what: Priced): string {
  return what === "pet-immune" ? "Extra if pet-immune" : SENSOR_TRAITS[what].label;
}

export function priceOf(what: Priced, { prices }: Budget = NEW_BUDGET): number {
  return prices[what] ?? ASSUMED_PRICES[what];
}

/** To the hundredth, so that prices which add up to the budget are within it. */
export function costOf(sensors: readonly Sensor[], budget?: Budget): number {
  const prices = sensors.map(
    ({ kind, isPetImmune }) =>
      priceOf(kind, budget) + (isPetImmune && feelsPets(kind) ? priceOf("pet-immune", budget) : 0),
  );
  return Math.round(100 * sum(prices)) / 100;
}
