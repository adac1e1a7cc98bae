// A run from the bench, shown again on the stage. It is no part of the project, and is forgotten on leaving Simulate.
import { create } from "zustand";
import type { Scenario } from "../../../engine/simulation/scenario";
import { useProjectStore } from "./store";
import { showTab, useView } from "./view";

export type Replay = { scenario: Scenario; atMs: number; about: string };

export const useReplay = create<{ replay?: Replay }>(() => ({}));

export function showReplay(replay: Replay): void {
  showTab("Simulate");
  useReplay.setState({ replay });
}

export function endReplay(): void {
  useReplay.setState({ replay: undefined });
}

useView.subscribe(endReplay);
useProjectStore.subscribe((state, before) => state.id !== before.id && endReplay());
