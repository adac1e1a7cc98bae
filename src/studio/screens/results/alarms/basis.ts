import type { Production } from "../../../../engine/simulation/run";
import { monitorOf, type Scenario } from "../../../../engine/simulation/scenario";

/** `production` is the scenario without its incidents. */
export type ViewProps = { production: Production; scenario: Scenario };

/** What many runs depend on: not which layout is fitted, how sensitive the monitor is, or how long the user's own run lasts. */
export function basisOf({ scenario, site, models }: Production): unknown {
  const { layout: _, length: __, ...rest } = scenario;
  return [
    { ...rest, monitor: monitorOf(scenario).learningDays },
    { ...site, loggedNames: undefined },
    models,
  ];
}
