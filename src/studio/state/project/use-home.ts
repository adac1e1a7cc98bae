import { useMemo } from "react";
import { type Home, homeOf } from "../../../engine/analysis/days/home";
import { useScenario } from "./current-scenario";
import { useProject } from "./store";

/** The home in which Simulate shows a routine. */
export function useHome(modelId: string): Home | undefined {
  const shown = useScenario();
  const sites = useProject((project) => project.sites);
  const scenarios = useProject((project) => project.scenarios);
  return useMemo(
    () => homeOf({ sites, scenarios: shown ? [shown, ...scenarios] : scenarios }, modelId),
    [sites, scenarios, shown, modelId],
  );
}
