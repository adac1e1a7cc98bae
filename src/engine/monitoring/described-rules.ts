// A home's rules as they stand with its plan and its sensors.

import { z } from "zod";
import type { AlarmRule } from "../simulation/scenario/alarm-rule";
import { INCIDENT_KINDS } from "../simulation/scenario/incident";
import { monitorOf, rulesInUse } from "../simulation/scenario/monitor";
import type { HomeScenario } from "../simulation/scenario/scenario";
import type { Sensor } from "../site/sensor";
import { layoutOf } from "../site/sensors/layouts";
import type { Site } from "../site/site";
import { lackFor } from "./rule-sensors";
import { ruleSentence } from "./rule-text";
import { purposeOf } from "./signs";
import { labelOf } from "./spells";

export const describedRuleSchema = z.object({
  id: z.string(),
  sentence: z.string(),
  /** The incidents that it can be credited with. */
  isFor: z.array(z.enum(INCIDENT_KINDS)),
  /** What the layout lacks, without which it raises no alarm. */
  needs: z.string().optional(),
});

export type DescribedRule = z.infer<typeof describedRuleSchema>;

export function describedRule(
  rule: AlarmRule,
  site: Site,
  layout: string | undefined,
  sensors = layoutOf(site, layout).sensors,
): DescribedRule {
  const labels = sensors.map((sensor) => labelOf(site, sensor));
  const needs = lackFor(rule, labels);
  const sentence = ruleSentence(rule, site, layout);
  return { id: rule.id, sentence, isFor: purposeOf(rule, labels), ...(needs && { needs }) };
}

/** Those that are switched on, with the fitted layout unless other `sensors` are given. */
export function describedRules(scenario: HomeScenario, site: Site, sensors?: Sensor[]): DescribedRule[] {
  return rulesInUse(monitorOf(scenario)).map((rule) => describedRule(rule, site, scenario.layout, sensors));
}
