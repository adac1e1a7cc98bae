import { changedMonitor, type Monitor } from "../../../engine/simulation/scenario/monitor";
import type { HomeScenario } from "../../../engine/simulation/scenario/scenario";
import { setScenario } from "../../state/project/current-scenario";
import { currentProject } from "../../state/project/store";

/** A field that is left as its form closes commits late, so the change is made to the scenario as it is by then. */
export function changeMonitor(
  { id }: HomeScenario,
  label: string,
  change: Partial<Monitor> | ((scenario: HomeScenario) => Partial<Monitor>),
): void {
  const scenario = currentProject().scenarios.find((each) => each.id === id);
  if (scenario?.kind !== "home") return;
  const monitor = changedMonitor(scenario, typeof change === "function" ? change(scenario) : change);
  setScenario(scenario, label, { monitor });
}
