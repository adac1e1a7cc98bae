// A suggested layout as it is saved with the project: ids and figures, and no name of a person, a room or a sensor.

import { z } from "zod";
import { INCIDENT_KINDS } from "../simulation/scenario/incident";
import { monitorOf } from "../simulation/scenario/monitor";
import type { ResolvedScenario } from "../simulation/scenario/resolved";
import type { HomeScenario } from "../simulation/scenario/scenario";
import { layoutSchema, SENSOR_TRAITS, type Sensor } from "../site/sensor";
import { layoutOf, layoutsOf } from "../site/sensors/layouts";
import { withPossibleSensors } from "../site/sensors/mounts";
import type { Site } from "../site/site";
import { fingerprint } from "./results";
import { incidentsToTry, type Study } from "./study/study";
import { NEW_BUDGET } from "./trials/budget";
import { gainSchema } from "./trials/gains";
import { needSchema, roomsToWatch } from "./trials/required";
import type { Suggestion } from "./trials/suggest";

const countsSchema = z.object({ incidents: z.int(), caught: z.int(), found: z.int() });

const figuresSchema = z.object({
  cost: z.number(),
  sensitivity: z.int().min(1).max(9),
  all: countsSchema,
  byKind: z.array(countsSchema.extend({ kind: z.enum(INCIDENT_KINDS) })),
  falseAWeek: z.object({ mean: z.number(), low: z.number(), high: z.number() }),
});

const purchaseSchema = figuresSchema.extend({
  sensor: layoutSchema.shape.sensors.element.omit({ name: true }),
  price: z.number(),
  isWithinBudget: z.boolean(),
  isClear: z.boolean(),
  isNeeded: z.boolean(),
  isQuieter: z.boolean(),
  needs: z.array(needSchema),
  gains: z.array(gainSchema),
});

export const savedSuggestionSchema = z.object({
  /** A fingerprint of all that it was worked out from. */
  restsOn: z.string(),
  purchases: z.array(purchaseSchema),
  none: figuresSchema,
  fitted: figuresSchema.extend({ id: z.string(), watchers: z.int(), isOpenToPets: z.boolean() }),
  unmet: z.array(needSchema),
  leastCost: z.number(),
  falseAlarmsToBear: z.number(),
  runs: z.int(),
  places: z.int(),
});

export type SavedFigures = z.infer<typeof figuresSchema>;
export type SavedPurchase = z.infer<typeof purchaseSchema>;
export type SavedSuggestion = z.infer<typeof savedSuggestionSchema>;

/** Keeping a suggestion adds a layout, fits it and sets the sensitivity, none of which may put it out of date. */
export function basisOfSuggestion(
  { scenario, site, models }: ResolvedScenario<HomeScenario>,
  study: Study,
): string {
  const { budget = NEW_BUDGET } = study;
  return fingerprint([
    { ...scenario, name: "", layout: "", length: "", monitor: { ...monitorOf(scenario), sensitivity: 0 } },
    { ...site, layouts: undefined, loggedNames: undefined },
    models.map((model) => ({ ...model, name: "" })),
    incidentsToTry(study),
    { ...budget, rooms: roomsToWatch(site, budget).map(({ id }) => id) },
  ]);
}

/** The schema leaves out all that it does not list. */
export function savedSuggestion(suggestion: Suggestion, restsOn: string): SavedSuggestion {
  return savedSuggestionSchema.parse({ ...suggestion, restsOn });
}

/** Those of its purchases, by the names that they have now. */
export function suggestedSensors({ purchases, fitted }: SavedSuggestion, site: Site): Sensor[] {
  const known = [
    ...withPossibleSensors(site, layoutOf(site, fitted.id).sensors),
    ...layoutsOf(site).flatMap(({ sensors }) => sensors),
  ];
  return purchases.map(({ sensor }, index) => ({
    ...sensor,
    name:
      known.find(({ id }) => id === sensor.id)?.name ?? `${SENSOR_TRAITS[sensor.kind].label} ${index + 1}`,
  }));
}
