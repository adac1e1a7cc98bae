import type { Need } from "../../model/agenda/agenda";
import type { Model } from "../../model/model";
import type { Behaviour } from "../../model/routine";
import type { Site } from "../../site/site";
import type { PlannedIncident } from "./incident";
import type { Scenario } from "./scenario";

/** Without a routine, a need's `behaviour` is an index into `behaviours`, which is otherwise empty. */
export type Cues = { needs: Need[]; behaviours: Behaviour[] };

/** A scenario with what it refers to. `models` and `cues` hold one for each of the cast. */
export type ResolvedScenario<Of extends Scenario = Scenario> = {
  scenario: Of;
  site: Site;
  models: Model[];
  cues?: Cues[];
  /** A home's incidents. */
  incidents?: PlannedIncident[];
  /** A shift's care model. */
  care?: Model;
};

export function isOfKind<Kind extends Scenario["kind"]>(
  resolved: ResolvedScenario,
  kind: Kind,
): resolved is ResolvedScenario<Extract<Scenario, { kind: Kind }>> {
  return resolved.scenario.kind === kind;
}
