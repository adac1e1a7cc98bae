import { createProjectState } from "./project-state";

export const TABS = ["Data", "Model", "Site", "Simulate", "Results"] as const;

export type Tab = (typeof TABS)[number];

export type View = {
  tab: Tab;
  modelId?: string;
  scenarioId?: string;
  results?: "fit" | "trials" | "alarms";
  /** The question that Data is answering, if any. */
  question?: "Audit" | "Compare groups";
};

export const useView = createProjectState<View>({ tab: "Data" }, ["tab"]);

export function showTab(tab: Tab): void {
  useView.setState({ tab });
}

export function showModel(modelId: string): void {
  useView.setState({ modelId, scenarioId: undefined });
}

export function showScenario(scenarioId: string, tab = useView.getState().tab): void {
  useView.setState({ scenarioId, tab });
}
