// Where the user is in the open project. Not part of the project, and not undoable.
import { create } from "zustand";

export const TABS = ["Data", "Model", "Site", "Simulate", "Results"] as const;

export type Tab = (typeof TABS)[number];

export type View = { tab: Tab; modelId?: string };

export const useView = create<View>(() => ({ tab: "Data" }));

export function showTab(tab: Tab): void {
  useView.setState({ tab });
}

export function showModel(modelId: string): void {
  useView.setState({ modelId });
}
