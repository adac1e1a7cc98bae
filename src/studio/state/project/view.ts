// Where the user is in the open project. Not part of the project, and not undoable.
import { create } from "zustand";
import { useProjectStore } from "./store";

export const TABS = ["Data", "Model", "Site", "Simulate", "Results"] as const;

export type Tab = (typeof TABS)[number];

export type View = { tab: Tab; modelId?: string; scenarioId?: string; results?: "fit" | "trials" };

export const useView = create<View>(() => ({ tab: "Data" }));

useProjectStore.subscribe(({ id }, before) => {
  if (id !== before.id) useView.setState(({ tab }) => ({ tab }), true);
});

export function showTab(tab: Tab): void {
  useView.setState({ tab });
}

export function showModel(modelId: string): void {
  useView.setState({ modelId, scenarioId: undefined });
}

export function showScenario(scenarioId: string, tab = useView.getState().tab): void {
  useView.setState({ scenarioId, tab });
}
