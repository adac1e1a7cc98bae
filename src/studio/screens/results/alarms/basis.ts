import { monitorOf } from "../../../../engine/simulation/scenario/monitor";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import type { HomeScenario } from "../../../../engine/simulation/scenario/scenario";

/** `resolved` is the scenario without its incidents. */
export type ViewProps = { resolved: ResolvedScenario<HomeScenario>; scenario: HomeScenario };

/** What many runs depend on: not which layout is fitted, how sensitive the monitor is, or how long the user's own run lasts. */
export function basisOf({ scenario, site, models }: ResolvedScenario<HomeScenario>): unknown {
  const { layout: _, length: __, ...rest } = scenario;
  return [
    { ...rest, monitor: [monitorOf(scenario).learningDays, monitorOf(scenario).rules] },
    { ...site, loggedNames: undefined },
    models,
  ];
}
