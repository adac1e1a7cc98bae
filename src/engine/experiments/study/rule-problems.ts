// Alarm rules that can never raise an alarm with the sensors that a scenario has.

import { dequal } from "dequal";
import { describedRule } from "../../monitoring/described-rules";
import { DEFAULT_RULES } from "../../simulation/scenario/alarm-rule";
import { monitorOf, rulesInUse } from "../../simulation/scenario/monitor";
import type { HomeScenario } from "../../simulation/scenario/scenario";
import { layoutOf } from "../../site/sensors/layouts";
import type { Site } from "../../site/site";

/**
 * Only of rules that the user made or changed: a small layout is meant to do without some of the default ones. One whose
 * room or sensor is not there is a stray reference instead.
 */
export function unservedRules(scenario: HomeScenario, site: Site): string[] {
  return rulesInUse(monitorOf(scenario)).flatMap((rule) => {
    const [{ where }, { sentence, needs }] = [rule, describedRule(rule, site, scenario.layout)];
    const layout = layoutOf(site, scenario.layout);
    const named = where.is === "room" ? site.rooms : layout.sensors;
    const isStray = "id" in where && !named.some(({ id }) => id === where.id);
    return !needs || isStray || DEFAULT_RULES.some((each) => dequal(each, rule))
      ? []
      : `The alarm rule ‘${sentence}’ raises no alarm with “${layout.name}”: it needs ${needs}.`;
  });
}
